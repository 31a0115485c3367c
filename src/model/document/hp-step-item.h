#pragma once

#include "hp-trace.h"

#include <glib-object.h>

/* Where a step stands in the tree of a search. */
typedef struct
{
  guint16 depth;    /* how many guesses it rests on */
  guint8 is_undone; /* later on */
} HpStepPlace;

/* Returns: (transfer full): one for each step. */
HpStepPlace *hp_place_steps (const HpTrace *trace, int n_cells);

/* One step of a trace, as an item of a list. */
#define HP_TYPE_STEP_ITEM (hp_step_item_get_type ())
G_DECLARE_FINAL_TYPE (HpStepItem, hp_step_item, HP, STEP_ITEM, GObject)

struct _HpStepItem
{
  GObject parent_instance;

  HpAction action;
  int row, col; /* from 0 */
  char *title;  /* of its technique, translated */
  HpStepPlace place;
};

/* @cols: the board's width. */
HpStepItem *hp_step_item_new (const HpTrace *trace, int index, int cols, HpStepPlace place);
