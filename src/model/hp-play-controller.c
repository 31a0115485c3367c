#include "hp-play-controller.h"

#include "hp-play-task.h"

/* Time for the pointer to cross the screen to Stop, once the person has taken the mouse. */
#define REACH_MILLISECONDS 5000
/* Time to see that play has ended by itself, or that the label under a resting pointer is about to change. */
#define NOTICE_MILLISECONDS 1500
/* The second click of a double click, or a key that repeats, comes within this time. */
#define REPEAT_TIME (400 * G_TIME_SPAN_MILLISECOND)

struct _HpPlayController
{
  GObject parent_instance;

  HpWatcher *watcher;
  GSignalGroup *document_signals;

  HpPlayState state;
  HpPlayOptions *options;
  char *obstacle;
  GCancellable *stop;
  gint64 last_press;
  gint64 off_time;
  guint off_source;

  /* The player may be ahead of the watcher, so its plan waits here for its board. */
  HpReading *planned;
  HpSearch *plan;
};

enum
{
  CHANGED,
  GAME_WON,
  ENDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (HpPlayController, hp_play_controller, G_TYPE_OBJECT)

HpPlayState
hp_play_controller_get_state (HpPlayController *self)
{
  return self->state;
}

gboolean
hp_play_controller_is_running (HpPlayController *self)
{
  return self->state != HP_PLAY_STATE_OFF && self->state != HP_PLAY_STATE_JUST_ENDED;
}

gboolean
hp_play_controller_is_looping (HpPlayController *self)
{
  return self->state != HP_PLAY_STATE_OFF && self->options->games == 0;
}

const char *
hp_play_controller_get_obstacle (HpPlayController *self)
{
  return self->obstacle;
}

static void
set_state (HpPlayController *self, HpPlayState state)
{
  g_clear_handle_id (&self->off_source, g_source_remove);
  self->state = state;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
turn_off_cb (gpointer data)
{
  HpPlayController *self = data;

  self->off_source = 0;
  set_state (self, HP_PLAY_STATE_OFF);
}

static void
turn_off_after (HpPlayController *self, guint milliseconds)
{
  gint64 time = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  if (self->state != HP_PLAY_STATE_JUST_ENDED || (self->off_source != 0 && time < self->off_time))
    return;

  g_clear_handle_id (&self->off_source, g_source_remove);
  self->off_time = time;
  self->off_source = g_timeout_add_once (milliseconds, turn_off_cb, self);
}

void
hp_play_controller_prolong (HpPlayController *self)
{
  turn_off_after (self, NOTICE_MILLISECONDS);
}

static void
show_plan (HpPlayController *self)
{
  HpDocument *document = hp_watcher_get_document (self->watcher);
  const HpReading *reading = document != NULL ? hp_document_get_reading (document) : NULL;

  if (reading != NULL && self->planned != NULL && hp_readings_show_one_board (reading, self->planned))
    hp_document_show_search (document, self->plan);
}

static void
show_aim (HpPlayController *self, int cell)
{
  if (self->plan != NULL)
    hp_search_set_aim (self->plan, cell);
}

static void
end_plan (HpPlayController *self, HpSearchState outcome, double seconds)
{
  if (self->plan != NULL)
    hp_search_end_play (self->plan, outcome, seconds);
  g_clear_pointer (&self->planned, hp_reading_unref);
  g_clear_object (&self->plan);
}

static void
set_plan (HpPlayController *self, const HpPlayProgress *progress)
{
  const HpGrid *grid = &progress->reading->grid;

  end_plan (self, HP_SEARCH_NOT_WON, 0);
  /* It may rest on numbers that the person has just corrected. */
  if (g_cancellable_is_cancelled (self->stop))
    return;

  g_autoptr (HpPlayback) playback = hp_playback_new (grid->rows, grid->cols, progress->trace, progress->painted);
  if (self->options->show_time > 0)
    hp_playback_play (playback, self->options->show_time);
  self->planned = hp_reading_ref (progress->reading);
  self->plan = hp_search_new_for_play (playback, progress->log);
  show_plan (self);
}

static void
end_game (HpPlayController *self, HpResult result, double seconds)
{
  if (result != HP_RESULT_WON && result != HP_RESULT_FILLED)
    {
      end_plan (self, HP_SEARCH_NOT_WON, 0);
      return;
    }
  end_plan (self, result == HP_RESULT_WON ? HP_SEARCH_WON : HP_SEARCH_FILLED, seconds);
  g_signal_emit (self, signals[GAME_WON], 0, seconds, result == HP_RESULT_WON);
}

static void
progress_cb (gconstpointer data, gpointer user_data)
{
  const HpPlayProgress *progress = data;
  HpPlayController *self = user_data;

  switch (progress->kind)
    {
    case HP_PLAY_WAITING:
      g_free (self->obstacle);
      self->obstacle = g_strdup (progress->reason);
      set_state (self, HP_PLAY_STATE_WAITING);
      break;
    case HP_PLAY_PAUSED:
      show_aim (self, -1);
      set_state (self, HP_PLAY_STATE_PAUSED);
      break;
    case HP_PLAY_RESUMED:
      set_state (self, HP_PLAY_STATE_PLAYING);
      break;
    case HP_PLAY_SOLVED:
      set_plan (self, progress);
      break;
    case HP_PLAY_AIMING:
      show_aim (self, progress->cell);
      break;
    case HP_PLAY_FINISHED:
    default:
      end_game (self, progress->result, progress->seconds);
      break;
    }
}

/* @error: (nullable) */
static void
finish (HpPlayController *self, const GError *error)
{
  gboolean was_stopped = g_cancellable_is_cancelled (self->stop) || hp_error_is_cancelled (error);
  gboolean stepped_in = g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN);
  gboolean escaped = g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED);

  g_clear_object (&self->stop);
  end_plan (self, HP_SEARCH_NOT_WON, 0);
  set_state (self, was_stopped || escaped ? HP_PLAY_STATE_OFF : HP_PLAY_STATE_JUST_ENDED);
  turn_off_after (self, stepped_in ? REACH_MILLISECONDS : NOTICE_MILLISECONDS);
  if (error != NULL && !was_stopped)
    g_signal_emit (self, signals[ENDED], 0, error);
}

static void
played_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpPlayController) self = data;
  g_autoptr (GError) error = NULL;
  HpDocument *document = hp_watcher_get_document (self->watcher);

  hp_play_finish (result, &error);
  /* Solving once more finds the cells to blame. */
  if (g_error_matches (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED) && document != NULL
      && hp_document_get_position (document) != NULL)
    hp_document_solve (document, &self->options->solver, FALSE);
  finish (self, error);
  if (error != NULL)
    hp_watcher_take_error (self->watcher, error);
}

static void
play (HpPlayController *self)
{
  HpDocument *document = hp_watcher_get_document (self->watcher);
  HpPlayOptions options = *self->options;

  hp_document_dismiss (document);
  hp_watcher_brief_player (self->watcher, &options);
  hp_play_async (hp_watcher_get_screen (self->watcher), hp_document_get_target (document), &options, progress_cb,
                 self->stop, played_cb, g_object_ref (self));
  set_state (self, HP_PLAY_STATE_PLAYING);
}

static void
detected_cb (GObject *watcher, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpPlayController) self = data;
  g_autoptr (GError) error = NULL;

  if (hp_watcher_detect_finish (self->watcher, result, &error) && !g_cancellable_is_cancelled (self->stop))
    play (self);
  else
    finish (self, error);
}

void
hp_play_controller_start (HpPlayController *self, const HpPlayOptions *options)
{
  g_return_if_fail (!hp_play_controller_is_running (self));

  g_clear_pointer (&self->options, hp_play_options_free);
  self->options = hp_play_options_copy (options);
  self->stop = g_cancellable_new ();

  if (hp_watcher_get_document (self->watcher) != NULL)
    play (self);
  else
    {
      set_state (self, HP_PLAY_STATE_STARTING);
      hp_watcher_detect_async (self->watcher, TRUE, detected_cb, g_object_ref (self));
    }
}

void
hp_play_controller_stop (HpPlayController *self)
{
  g_cancellable_cancel (self->stop);
  end_plan (self, HP_SEARCH_NOT_WON, 0);
  if (self->state == HP_PLAY_STATE_STARTING)
    hp_watcher_cancel_detecting (self->watcher);
  else if (self->state == HP_PLAY_STATE_JUST_ENDED)
    set_state (self, HP_PLAY_STATE_OFF);
}

gboolean
hp_play_controller_press (HpPlayController *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->state == HP_PLAY_STATE_OFF && now - self->last_press > REPEAT_TIME)
    return TRUE;

  self->last_press = now;
  hp_play_controller_stop (self);
  return FALSE;
}

static void
document_changed_cb (HpPlayController *self)
{
  g_signal_group_set_target (self->document_signals, hp_watcher_get_document (self->watcher));
  show_plan (self);
}

HpPlayController *
hp_play_controller_new (HpWatcher *watcher)
{
  HpPlayController *self = g_object_new (HP_TYPE_PLAY_CONTROLLER, NULL);

  self->watcher = g_object_ref (watcher);
  g_signal_connect_object (watcher, "notify::document", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

static void
hp_play_controller_finalize (GObject *object)
{
  HpPlayController *self = HP_PLAY_CONTROLLER (object);

  g_clear_handle_id (&self->off_source, g_source_remove);
  g_object_unref (self->document_signals);
  g_object_unref (self->watcher);
  g_clear_pointer (&self->options, hp_play_options_free);
  g_free (self->obstacle);
  G_OBJECT_CLASS (hp_play_controller_parent_class)->finalize (object);
}

static void
hp_play_controller_class_init (HpPlayControllerClass *klass)
{
  GType type = HP_TYPE_PLAY_CONTROLLER;

  G_OBJECT_CLASS (klass)->finalize = hp_play_controller_finalize;

  signals[CHANGED] = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[GAME_WON] = g_signal_new ("game-won", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                    G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
  signals[ENDED] = g_signal_new ("ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
hp_play_controller_init (HpPlayController *self)
{
  /* The player must not go on clicking for numbers that the person has just rejected. */
  self->document_signals = g_signal_group_new (HP_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "edited", G_CALLBACK (hp_play_controller_stop), self);
}
