#include "hp-step-item.h"

G_DEFINE_FINAL_TYPE (HpStepItem, hp_step_item, G_TYPE_OBJECT)

HpStepPlace *
hp_place_steps (const HpTrace *trace, int n_cells)
{
  HpStepPlace *places = g_new0 (HpStepPlace, hp_trace_get_length (trace));
  g_autofree int *marked_at = g_new0 (int, n_cells); /* the step of each cell's mark, from 1 */
  guint16 depth = 0;

  for (int index = 0; index < hp_trace_get_length (trace); index++)
    {
      HpStep step = hp_trace_get_step (trace, index);

      if (step.action == HP_ACTION_UNDO && marked_at[step.cell] > 0)
        {
          places[marked_at[step.cell] - 1].is_undone = TRUE;
          depth = MIN (depth, places[marked_at[step.cell] - 1].depth);
        }
      places[index].depth = depth;
      marked_at[step.cell] = step.action == HP_ACTION_UNDO ? 0 : index + 1;
      depth += step.action != HP_ACTION_UNDO && g_str_equal (step.technique, "guess") && depth < G_MAXUINT16;
    }
  return places;
}

HpStepItem *
hp_step_item_new (const HpTrace *trace, int index, int cols, HpStepPlace place)
{
  HpStepItem *self = g_object_new (HP_TYPE_STEP_ITEM, NULL);
  HpStep step = hp_trace_get_step (trace, index);

  self->place = place;
  self->action = step.action;
  self->row = step.cell / cols;
  self->col = step.cell % cols;
  self->title = g_strdup (step.words != NULL ? step.words : hp_trace_get_step_title (trace, index));
  return self;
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
