#include "hp-replay.h"

#include "hp-drawing.h"

#define TICK_MILLISECONDS 33

struct _HpReplay
{
  GObject parent_instance;

  HpReading *reading;
  HpTrace *trace;
  guint8 *painted;

  double position;
  double steps_a_second;
  double seconds;
  guint ticker;
  gint64 last_tick;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HpReplay, hp_replay, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

static int
count_steps (HpReplay *self)
{
  return self->trace != NULL ? hp_trace_get_length (self->trace) : 0;
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return count_steps (HP_REPLAY (model));
}

static gpointer
get_item (GListModel *model, guint index)
{
  return index < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
clear (HpReplay *self)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_clear_pointer (&self->trace, hp_trace_unref);
  g_clear_pointer (&self->painted, g_free);
}

void
hp_replay_set (HpReplay *self, const HpReading *reading, HpTrace *trace, const guint8 *painted)
{
  int removed = count_steps (self);

  if (reading == NULL && self->reading == NULL)
    return;

  clear (self);
  if (reading != NULL)
    {
      self->reading = hp_reading_ref (reading);
      self->trace = trace != NULL ? hp_trace_ref (trace) : NULL;
      self->painted = g_memdup2 (painted, (guint) hp_reading_count_cells (reading));
    }
  self->position = hp_replay_get_end (self);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, count_steps (self));
  g_signal_emit (self, changed_signal, 0);
}

const HpReading *
hp_replay_get_reading (HpReplay *self)
{
  return self->reading;
}

const HpTrace *
hp_replay_get_trace (HpReplay *self)
{
  return self->trace;
}

int
hp_replay_get_position (HpReplay *self)
{
  return (int) self->position;
}

int
hp_replay_get_end (HpReplay *self)
{
  return self->trace != NULL ? count_steps (self) + 1 : 0;
}

int
hp_replay_get_step (HpReplay *self)
{
  return hp_replay_get_position (self) < hp_replay_get_end (self) ? hp_replay_get_position (self) - 1 : -1;
}

void
hp_replay_seek (HpReplay *self, int position)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  self->position = CLAMP (position, 0, hp_replay_get_end (self));
  g_signal_emit (self, changed_signal, 0);
}

static double
get_rate (HpReplay *self)
{
  return self->steps_a_second > 0 ? self->steps_a_second : MAX (hp_replay_get_end (self) / self->seconds, 3);
}

static gboolean
tick_cb (gpointer data)
{
  HpReplay *self = data;
  int before = hp_replay_get_position (self);
  gint64 now = g_get_monotonic_time ();

  self->position += get_rate (self) * (double) (now - self->last_tick) / G_USEC_PER_SEC;
  self->last_tick = now;
  if (self->position >= hp_replay_get_end (self))
    hp_replay_seek (self, G_MAXINT);
  else if (hp_replay_get_position (self) != before)
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
hp_replay_set_pace (HpReplay *self, double steps_a_second, double seconds)
{
  self->steps_a_second = steps_a_second;
  self->seconds = seconds;
}

void
hp_replay_play (HpReplay *self)
{
  if (self->trace == NULL || self->ticker != 0)
    return;

  if (self->position >= hp_replay_get_end (self))
    self->position = 0;
  self->last_tick = g_get_monotonic_time ();
  self->ticker = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, tick_cb, self, NULL);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
hp_replay_is_playing (HpReplay *self)
{
  return self->ticker != 0;
}

void
hp_replay_add_notes (HpReplay *self, guint8 *notes)
{
  int n_cells = hp_reading_count_cells (self->reading);
  int index = hp_replay_get_step (self);

  if (self->position >= hp_replay_get_end (self))
    for (int cell = 0; self->painted != NULL && cell < n_cells; cell++)
      notes[cell] |= self->painted[cell] ? HP_NOTE_PAINT : 0;
  if (index < 0)
    return;

  g_autofree guint8 *marks = g_malloc0 ((guint) n_cells);
  HpStep step = hp_trace_get_step (self->trace, index);
  guint conflict = step.conflict ? HP_NOTE_CONFLICT : 0;

  hp_trace_replay (self->trace, index + 1, marks);
  for (int cell = 0; cell < n_cells; cell++)
    if (marks[cell] != HP_MARK_OPEN)
      notes[cell] |= marks[cell] == HP_MARK_PAINTED ? HP_NOTE_PAINT : HP_NOTE_KEEP;
  for (int i = 0; i < step.n_because; i++)
    notes[step.because[i]] |= HP_NOTE_CAUSE | conflict;
  notes[step.cell] |= HP_NOTE_CURRENT | (step.action == HP_ACTION_UNDO ? HP_NOTE_CONFLICT : conflict);
}

static void
hp_replay_finalize (GObject *object)
{
  clear (HP_REPLAY (object));
  G_OBJECT_CLASS (hp_replay_parent_class)->finalize (object);
}

static void
hp_replay_class_init (HpReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_replay_finalize;
  changed_signal = g_signal_new ("changed", HP_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_replay_init (HpReplay *self)
{
  self->seconds = 1;
}
