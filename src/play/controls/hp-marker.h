#pragma once

#include "hp-controls.h"
#include "hp-play-event.h"

/* One try at carrying out a plan. */
typedef struct
{
  guint board; /* as the tracker counts them */
  const HpPlan *plan;
  guint8 *marks; /* (inout): what the clicks so far should have left */
  void (*aim_func) (int cell, gpointer user_data);
  gpointer user_data;

  /* The marker fills these in. */
  cairo_surface_t *before; /* (transfer full) (nullable): the frame before the winning click, once that has been sent */
  HpLastSight last_sight;
  char *why_missed; /* (transfer full) (nullable): if it can tell */
} HpClicks;

/* How a game's cells are marked, and how a mark is confirmed. */
struct _HpMarker
{
  /* (nullable): makes sure of the marks that the board in sight has. */
  gboolean (*look_closely) (const HpControls *controls, GError **error);
  HpOutcome (*click_plan) (const HpControls *controls, HpClicks *clicks, GError **error);
  /* (nullable): clears all paint that hides a number. */
  HpOutcome (*clear_hidden) (const HpControls *controls, guint board, GError **error);
  HpResult result;       /* once the ending agrees */
  gboolean keeps_others; /* so that a board that is solved may still have clicks to come */
};

/* For a game whose profile says what a click does. */
extern const HpMarker hp_known_marker;

/* Reads the tracker's frame. Returns: whether it shows the marks of @clicks. */
gboolean hp_clicks_are_shown (const HpClicks *clicks, HpBoardTracker *tracker);
