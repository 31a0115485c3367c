#include "hp-board-view.h"
#include "hp-print-window.h"
#include "hp-topics.h"
#include "hp-window-private.h"

static HpDocument *
get_document (gpointer self)
{
  return hp_session_get_document (HP_WINDOW (self)->session);
}

static HpPuzzleKind
get_puzzle_kind (HpWindow *self)
{
  return (HpPuzzleKind){ g_settings_get_int (self->settings, "puzzle-height"),
                         g_settings_get_int (self->settings, "puzzle-width"),
                         g_settings_get_enum (self->settings, "puzzle-difficulty") };
}

static void
new_puzzle_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_session_generate (HP_WINDOW (self)->session, get_puzzle_kind (self));
}

/* Another like the one that has just been solved. */
static void
next_puzzle_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HpScorecard *scorecard = hp_document_get_scorecard (get_document (self));
  const HpBoard *board = hp_document_get_position (get_document (self))->board;

  if (scorecard->technique != NULL)
    gtk_widget_activate_action (self, "win.practise", "s", scorecard->technique);
  else
    hp_session_generate (HP_WINDOW (self)->session,
                         scorecard->is_ranked ? (HpPuzzleKind){ board->rows, board->cols, scorecard->difficulty }
                                              : get_puzzle_kind (self));
}

static void
blank_board_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_session_open_blank (HP_WINDOW (self)->session, get_puzzle_kind (self).rows, get_puzzle_kind (self).cols);
}

static void
practise_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *technique = g_variant_get_string (parameter, NULL);

  if (hp_can_practise (technique))
    hp_session_practise (HP_WINDOW (self)->session, technique, hp_topic_get_title (hp_topic_find (technique)));
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_show_print_window (self, get_document (self), get_puzzle_kind (self),
                        g_settings_get_uint (HP_WINDOW (self)->settings, "time-limit"));
}

static void
by_hand_action (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    hp_document_set_played_by_hand (get_document (self), g_variant_get_boolean (state));
}

static void
pause_action (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (!g_action_get_enabled (G_ACTION (action)))
    return;
  hp_document_set_paused (get_document (self), g_variant_get_boolean (state));
  hp_session_store_time (HP_WINDOW (self)->session);
  hp_board_pane_focus_board (HP_WINDOW (self)->board_pane);
}

static void
check_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_session_set_error (self->session, NULL);
  hp_document_check (get_document (self), g_settings_get_uint (self->settings, "time-limit"));
}

static void
clear_marks_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_document_clear_marks (get_document (self));
}

static void
begin_trial_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_document_begin_trial (get_document (self));
}

static void
end_trial_action (GSimpleAction *action, GVariant *accepts, gpointer self)
{
  hp_document_end_trial (get_document (self), g_variant_get_boolean (accepts));
}

static void
zoom_action (GSimpleAction *action, GVariant *way, gpointer self)
{
  int steps = g_variant_get_int32 (way);

  hp_board_pane_zoom (HP_WINDOW (self)->board_pane, steps > 0 ? HP_ZOOM_STEP : steps < 0 ? 1 / HP_ZOOM_STEP : 0);
}

static void
record_time (HpWindow *self, HpDocument *document)
{
  g_autoptr (GVariant) best_times = g_settings_get_value (self->settings, "best-times");
  GVariant *better =
      hp_scorecard_beat (hp_document_get_scorecard (document), hp_document_get_position (document)->board, best_times);

  if (better != NULL)
    g_settings_set_value (self->settings, "best-times", better);
}

static void
update_actions (HpWindow *self)
{
  HpDocument *document = get_document (self);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;
  gboolean takes_marks = document != NULL && hp_document_takes_marks (document);
  gboolean is_by_hand = takes_marks && hp_document_is_played_by_hand (document);
  gboolean is_solved = is_by_hand && hp_document_is_solved (document);
  gboolean is_paused = is_by_hand && hp_document_is_paused (document);
  gboolean is_in_trial = is_by_hand && hp_document_is_in_trial (document);

  hp_window_enable_action (self, "by-hand", takes_marks);
  hp_window_set_action_state (self, "by-hand", is_by_hand);
  hp_window_enable_action (self, "pause", is_by_hand && !is_solved);
  hp_window_set_action_state (self, "pause", is_paused);
  hp_window_enable_action (self, "check",
                           position != NULL && hp_position_has_marks (position) && !is_paused
                               && !hp_play_controller_is_running (hp_session_get_play_controller (self->session)));
  hp_window_enable_action (self, "clear-marks", takes_marks && !is_paused);
  hp_window_enable_action (self, "begin-trial", is_by_hand && !is_solved && !is_paused && !is_in_trial);
  hp_window_enable_action (self, "end-trial", is_in_trial && !is_paused);
  hp_window_enable_action (self, "next-puzzle", is_solved);
  hp_window_enable_action (self, "zoom", position != NULL);
  if (is_solved)
    record_time (self, document);
}

static void
keep_neighbours_changed_cb (HpWindow *self)
{
  hp_session_set_keeps_neighbours (self->session, g_settings_get_boolean (self->settings, "keep-neighbours"));
}

void
hp_window_add_hand_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "new-puzzle", new_puzzle_action },
    { "next-puzzle", next_puzzle_action },
    { "blank-board", blank_board_action },
    { "practise", practise_action, "s" },
    { "print", print_action },
    { "by-hand", NULL, NULL, "false", by_hand_action },
    { "pause", NULL, NULL, "false", pause_action },
    { "check", check_action },
    { "clear-marks", clear_marks_action },
    { "begin-trial", begin_trial_action },
    { "end-trial", end_trial_action, "b" },
    { "zoom", zoom_action, "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->session, "document-changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hp_session_get_play_controller (self->session), "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::keep-neighbours", G_CALLBACK (keep_neighbours_changed_cb), self,
                           G_CONNECT_SWAPPED);
  keep_neighbours_changed_cb (self);
  update_actions (self);
}
