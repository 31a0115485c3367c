#include "hp-step-item.h"

struct _HpStepItem
{
  GObject parent_instance;

  HpAction action;
  int row;
  int col;
  char *title;
};

G_DEFINE_FINAL_TYPE (HpStepItem, hp_step_item, G_TYPE_OBJECT)

HpStepItem *
hp_step_item_new (const HpTrace *trace, int index, int cols)
{
  HpStepItem *self = g_object_new (HP_TYPE_STEP_ITEM, NULL);
  HpStep step = hp_trace_get_step (trace, index);

  self->action = step.action;
  self->row = step.cell / cols;
  self->col = step.cell % cols;
  self->title = g_strdup (step.words != NULL ? step.words : hp_trace_get_step_title (trace, index));
  return self;
}

HpAction
hp_step_item_get_action (HpStepItem *self)
{
  return self->action;
}

int
hp_step_item_get_row (HpStepItem *self)
{
  return self->row;
}

int
hp_step_item_get_col (HpStepItem *self)
{
  return self->col;
}

const char *
hp_step_item_get_title (HpStepItem *self)
{
  return self->title;
}

static void
hp_step_item_finalize (GObject *object)
{
  g_free (HP_STEP_ITEM (object)->title);
  G_OBJECT_CLASS (hp_step_item_parent_class)->finalize (object);
}

static void
hp_step_item_class_init (HpStepItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_step_item_finalize;
}

static void
hp_step_item_init (HpStepItem *self)
{
}
