#pragma once

#include "hp-corrections.h"
#include "hp-press.h"
#include "hp-solver.h"

#include <cairo.h>

typedef struct
{
  HpSolver solver;
  guint games; /* 0 plays on until stopped */
  gboolean instant;
  gboolean dry_run;           /* plans one game and touches nothing */
  double resume_after;        /* seconds of rest after which a moved mouse is taken again; 0 stops instead */
  double show_time;           /* seconds between solving and clicking, for the person to watch the search */
  HpReading *last_seen;       /* (nullable): the target's board as a watcher last read it */
  HpCorrections *corrections; /* (nullable) */

  gboolean any_board; /* the person has asked for this target, so it is played even if it is no known game */
  HpMove paint, keep; /* what gives a plain cell of such a target those marks, if the person has said */
  gboolean may_ask;   /* whether the person can be asked to show a move */
  /* The button that brings up the next board of such a target. With neither kind, the person is waited for. */
  const char *next_label;             /* (nullable) */
  cairo_rectangle_int_t next_button;  /* a small area round the point to press; empty for none */
  cairo_surface_t *next_button_frame; /* (nullable): the frame on which the person pointed that out */
} HpPlayOptions;

static inline gboolean
hp_play_options_have_next_button (const HpPlayOptions *self)
{
  return self->next_label != NULL || (self->next_button.width > 0 && self->next_button_frame != NULL);
}
