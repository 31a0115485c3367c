#pragma once

#include "controls/hp-controls.h"

/* The click that should have won. */
typedef struct
{
  const HpControls *controls;
  guint board;             /* as the tracker counts them */
  const guint8 *painted;   /* afterwards */
  cairo_surface_t *before; /* the last frame before it */
  gboolean *saw_dialog;    /* lasts over a pause */
} HpLastClick;

/* How a win is seen, and the next game begun. */
typedef struct
{
  HpOutcome (*await_win) (const HpLastClick *last, GError **error);
  /* (nullable): for a sign that lasts, and so outlives a pause or a cover. It judges the frame that was read last. */
  gboolean (*shows_win) (const HpLastClick *last);
  /* (nullable): after a pause, takes up a win whose sign hides the board. */
  HpOutcome (*resume) (const HpLastClick *last, GError **error);
  /* (nullable): an untranslated sentence, if a win may go unshown for another cause than a misreading. */
  const char *why_no_win;

  /* Returns once a clean board is in sight. */
  gboolean (*start_next) (const HpControls *controls, GError **error);
  /* (nullable): gives a solved game the focus, where keys go by that. Since a run that has not won cannot be sure that
   * it sees a game, such an ending starts a game after every win, the last included. */
  HpOutcome (*focus) (const HpControls *controls, GError **error);
  gboolean person_starts_next;
} HpEnding;

/* @target: a known game */
const HpEnding *hp_choose_ending (const HpTarget *target);
