#include "hp-playback.h"

#include "hp-step-item.h"

#define TICK_MILLISECONDS 33
#define FITTED_SECONDS 6.0
/* Steps a second: a short search is not dragged out to fill its time. */
#define MIN_FITTED_SPEED 3

struct _HpPlayback
{
  GObject parent_instance;

  int cols;
  HpTrace *trace;
  HpStepPlace *places;
  guint8 *painted;

  double position;
  double speed;
  double seconds;
  guint ticker;
  gint64 last_tick;
};

enum
{
  PROP_POSITION = 1,
  PROP_PLAYING,
  PROP_SPEED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HpPlayback, hp_playback, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return HP_TYPE_STEP_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  const HpTrace *trace = HP_PLAYBACK (model)->trace;

  return trace != NULL ? hp_trace_get_length (trace) : 0;
}

static gpointer
get_item (GListModel *model, guint index)
{
  HpPlayback *self = HP_PLAYBACK (model);

  return index < get_n_items (model) ? hp_step_item_new (self->trace, (int) index, self->cols, self->places[index])
                                     : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

HpPlayback *
hp_playback_new (int rows, int cols, HpTrace *trace, const guint8 *painted)
{
  HpPlayback *self = g_object_new (HP_TYPE_PLAYBACK, NULL);

  self->cols = cols;
  self->trace = trace != NULL ? hp_trace_ref (trace) : NULL;
  self->places = trace != NULL ? hp_place_steps (trace, rows * cols) : NULL;
  self->painted = g_memdup2 (painted, (guint) (rows * cols));
  self->position = hp_playback_get_end (self);
  return self;
}

const HpTrace *
hp_playback_get_trace (HpPlayback *self)
{
  return self->trace;
}

const guint8 *
hp_playback_get_painted (HpPlayback *self)
{
  return self->painted;
}

int
hp_playback_get_position (HpPlayback *self)
{
  return (int) self->position;
}

int
hp_playback_get_end (HpPlayback *self)
{
  return self->trace != NULL ? hp_trace_get_length (self->trace) + 1 : 0;
}

int
hp_playback_get_step (HpPlayback *self)
{
  return hp_playback_get_position (self) < hp_playback_get_end (self) ? hp_playback_get_position (self) - 1 : -1;
}

gboolean
hp_playback_is_playing (HpPlayback *self)
{
  return self->ticker != 0;
}

static void
move_to (HpPlayback *self, double position)
{
  int before = hp_playback_get_position (self);

  self->position = CLAMP (position, 0, hp_playback_get_end (self));
  if (hp_playback_get_position (self) != before)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
}

void
hp_playback_seek (HpPlayback *self, int position)
{
  gboolean was_playing = hp_playback_is_playing (self);

  g_clear_handle_id (&self->ticker, g_source_remove);
  move_to (self, position);
  if (was_playing)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

static double
get_steps_a_second (HpPlayback *self)
{
  if (self->seconds > 0)
    return hp_playback_get_end (self) / self->seconds;
  return self->speed > 0 ? self->speed : MAX (hp_playback_get_end (self) / FITTED_SECONDS, MIN_FITTED_SPEED);
}

static gboolean
tick_cb (gpointer data)
{
  HpPlayback *self = data;
  gint64 now = g_get_monotonic_time ();
  double position = self->position + get_steps_a_second (self) * (double) (now - self->last_tick) / G_USEC_PER_SEC;

  self->last_tick = now;
  if (position >= hp_playback_get_end (self))
    hp_playback_seek (self, G_MAXINT);
  else
    move_to (self, position);
  return G_SOURCE_CONTINUE;
}

void
hp_playback_play (HpPlayback *self, double seconds)
{
  if (self->trace == NULL || hp_playback_is_playing (self))
    return;

  self->seconds = seconds;
  self->last_tick = g_get_monotonic_time ();
  self->ticker = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, tick_cb, self, NULL);
  if (self->position >= hp_playback_get_end (self))
    move_to (self, 0);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

static void
hp_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HpPlayback *self = HP_PLAYBACK (object);

  if (id == PROP_POSITION)
    g_value_set_int (value, hp_playback_get_position (self));
  else if (id == PROP_PLAYING)
    g_value_set_boolean (value, hp_playback_is_playing (self));
  else
    g_value_set_double (value, self->speed);
}

static void
hp_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HP_PLAYBACK (object)->speed = g_value_get_double (value);
}

static void
hp_playback_finalize (GObject *object)
{
  HpPlayback *self = HP_PLAYBACK (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_pointer (&self->trace, hp_trace_unref);
  g_free (self->places);
  g_free (self->painted);
  G_OBJECT_CLASS (hp_playback_parent_class)->finalize (object);
}

static void
hp_playback_class_init (HpPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hp_playback_get_property;
  object_class->set_property = hp_playback_set_property;
  object_class->finalize = hp_playback_finalize;

  props[PROP_POSITION] = g_param_spec_int ("position", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_READABLE);
  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, G_MAXDOUBLE, 0, G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
hp_playback_init (HpPlayback *self)
{
}
