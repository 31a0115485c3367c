#pragma once

#include "hp-trace.h"

#include <glib-object.h>

/* One step of a trace, as an item of a list. */
#define HP_TYPE_STEP_ITEM (hp_step_item_get_type ())
G_DECLARE_FINAL_TYPE (HpStepItem, hp_step_item, HP, STEP_ITEM, GObject)

/* @cols: the board's width. */
HpStepItem *hp_step_item_new (const HpTrace *trace, int index, int cols);

HpAction hp_step_item_get_action (HpStepItem *self);
/* These two count from 0. */
int hp_step_item_get_row (HpStepItem *self);
int hp_step_item_get_col (HpStepItem *self);
/* Returns: (transfer none): the translated name of its technique. */
const char *hp_step_item_get_title (HpStepItem *self);
