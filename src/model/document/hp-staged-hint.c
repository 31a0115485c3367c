#include "hp-staged-hint.h"

#include "hp-solver-tasks.h"

struct _HpStagedHint
{
  GObject parent_instance;

  GCancellable *cancellable;
  double timeout;
  HpHint *hint;
  HpHintStage wanted; /* presses count even while the hint is being found */
  guint link;
};

G_DEFINE_FINAL_TYPE (HpStagedHint, hp_staged_hint, G_TYPE_OBJECT)

static guint changed_signal;

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  HpHint *hint = hp_find_hint_finish (result, NULL);
  HpStagedHint *self = data;

  if (hint == NULL)
    return;

  self->hint = hint;
  /* A chain of one link is a rule that is broken already. */
  self->link = hint->chain->len == 1 ? 2 : 1;
  if (hint->cell < 0)
    self->wanted = HP_HINT_STAGE_MOVE;
  g_signal_emit (self, changed_signal, 0);
}

HpStagedHint *
hp_staged_hint_new (const HpPosition *position, double timeout)
{
  HpStagedHint *self = g_object_new (HP_TYPE_STAGED_HINT, NULL);

  self->timeout = timeout;
  self->wanted = HP_HINT_STAGE_WHERE;
  hp_find_hint_async (position, timeout, hp_cancel_and_renew (&self->cancellable), found_cb, self);
  return self;
}

HpHintStage
hp_staged_hint_get_stage (HpStagedHint *self)
{
  return self->hint != NULL ? self->wanted : HP_HINT_STAGE_FINDING;
}

const HpHint *
hp_staged_hint_get_hint (HpStagedHint *self)
{
  return self->hint;
}

double
hp_staged_hint_get_timeout (HpStagedHint *self)
{
  return self->timeout;
}

gboolean
hp_staged_hint_advance (HpStagedHint *self)
{
  if (self->wanted < HP_HINT_STAGE_MOVE)
    self->wanted++;
  else if (self->hint != NULL && self->link <= self->hint->chain->len)
    self->link++;
  else
    return self->hint == NULL;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

guint
hp_staged_hint_get_link (HpStagedHint *self)
{
  return self->link;
}

void
hp_staged_hint_set_link (HpStagedHint *self, guint link)
{
  g_return_if_fail (self->hint != NULL);

  self->link = CLAMP (link, 1, self->hint->chain->len + 1);
  g_signal_emit (self, changed_signal, 0);
}

static void
hp_staged_hint_finalize (GObject *object)
{
  HpStagedHint *self = HP_STAGED_HINT (object);

  hp_cancel (&self->cancellable);
  g_clear_pointer (&self->hint, hp_hint_free);
  G_OBJECT_CLASS (hp_staged_hint_parent_class)->finalize (object);
}

static void
hp_staged_hint_class_init (HpStagedHintClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_staged_hint_finalize;
  changed_signal =
      g_signal_new ("changed", HP_TYPE_STAGED_HINT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_staged_hint_init (HpStagedHint *self)
{
}
