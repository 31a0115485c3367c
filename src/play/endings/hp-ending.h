#pragma once

#include "controls/hp-controls.h"

/* The click that should have won. */
typedef struct
{
  const HpControls *controls;
  guint board;             /* as the tracker counts them */
  const guint8 *painted;   /* afterwards */
  cairo_surface_t *before; /* the last frame before it */
} HpLastClick;

/* How a win is seen, and the next game begun. */
typedef struct
{
  HpOutcome (*await_win) (const HpLastClick *last, GError **error);
  /* (nullable): for a sign that lasts, and so outlives a pause or a cover. It judges the frame that was read last. */
  gboolean (*shows_win) (const HpLastClick *last);
  /* (nullable): an untranslated sentence, if a win may go unshown for another cause than a misreading. */
  const char *why_no_win;

  /* Returns once a clean board is in sight. */
  gboolean (*deal) (const HpControls *controls, GError **error);
  /* Whether that is safe only straight after a win. It then follows every win, the last included. */
  gboolean deals_only_after_win;
  gboolean is_dealt_by_person;
} HpEnding;
