#include "hp-check.h"

#include "hp-solver-tasks.h"

struct _HpCheck
{
  GObject parent_instance;

  HpPosition *position;
  GCancellable *cancellable;
  HpConsistentMarks *consistent;
  gboolean is_revealed;
};

G_DEFINE_FINAL_TYPE (HpCheck, hp_check, G_TYPE_OBJECT)

static guint changed_signal;

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  HpConsistentMarks *consistent = hp_find_consistent_marks_finish (result, NULL);
  HpCheck *self = data;

  if (consistent == NULL)
    return;
  self->consistent = consistent;
  g_signal_emit (self, changed_signal, 0);
}

HpCheck *
hp_check_new (const HpPosition *position, double timeout)
{
  HpCheck *self = g_object_new (HP_TYPE_CHECK, NULL);

  self->position = hp_position_ref (position);
  hp_find_consistent_marks_async (position, timeout, hp_cancel_and_renew (&self->cancellable), found_cb, self);
  return self;
}

gboolean
hp_check_is_running (HpCheck *self)
{
  return self->consistent == NULL;
}

HpVerdict
hp_check_get_verdict (HpCheck *self)
{
  return self->consistent->verdict;
}

gboolean
hp_check_is_mistake (HpCheck *self, int cell)
{
  return self->consistent != NULL && self->consistent->verdict == HP_VERDICT_SOLVED
         && self->consistent->marks[cell] != self->position->marks[cell];
}

guint
hp_check_count_mistakes (HpCheck *self)
{
  guint count = 0;

  for (int cell = 0; cell < hp_board_count_cells (self->position->board); cell++)
    count += hp_check_is_mistake (self, cell);
  return count;
}

void
hp_check_reveal (HpCheck *self)
{
  self->is_revealed = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
hp_check_is_revealed (HpCheck *self)
{
  return self->is_revealed;
}

static void
hp_check_finalize (GObject *object)
{
  HpCheck *self = HP_CHECK (object);

  hp_cancel (&self->cancellable);
  hp_position_unref (self->position);
  g_free (self->consistent);
  G_OBJECT_CLASS (hp_check_parent_class)->finalize (object);
}

static void
hp_check_class_init (HpCheckClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_check_finalize;
  changed_signal = g_signal_new ("changed", HP_TYPE_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_check_init (HpCheck *self)
{
}
