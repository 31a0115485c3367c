#include "hp-scripted-desktop.h"
#include "hp-test-model.h"

#define ID "5x5:" HP_TEST_DIGITS "\n"

static const HpPlayOptions one_game = { { HP_ALGORITHM_FAST }, .games = 1, .instant = TRUE };
static const HpPlayOptions loop = { { HP_ALGORITHM_FAST }, .instant = TRUE };

typedef struct
{
  HpFakeGame game;
  HpScriptedDesktop *desktop;
  HpSession *session;
  HpPlayController *controller;
} Fixture;

static void
set_up (Fixture *self, gconstpointer class_name)
{
  hp_fake_game_init (&self->game, FALSE, NULL);
  self->desktop = hp_scripted_desktop_new (class_name, &self->game);
  self->session = hp_test_start_session (HP_DESKTOP (self->desktop));
  self->controller = hp_session_get_play_controller (self->session);
}

/* The desktop is the last to go, once every worker has let go of it. */
static void
tear_down (Fixture *self, gconstpointer class_name)
{
  GWeakRef desktop;

  g_weak_ref_init (&desktop, self->desktop);
  g_object_unref (self->desktop);
  hp_test_end_session (self->session);
  for (GObject *alive; (alive = g_weak_ref_get (&desktop)) != NULL; g_thread_yield ())
    {
      g_object_unref (alive);
      g_main_context_iteration (NULL, FALSE);
    }
  g_weak_ref_clear (&desktop);
}

static const HpPosition *
get_position (Fixture *self)
{
  HpDocument *document = hp_session_get_document (self->session);

  return document != NULL ? hp_document_get_position (document) : NULL;
}

static HpDocument *
detect (Fixture *self)
{
  hp_session_detect (self->session);
  hp_run_until (!hp_watcher_is_busy (hp_session_get_watcher (self->session)));
  g_assert_no_error (hp_session_get_error (self->session));
  g_assert_nonnull (hp_document_get_target (hp_session_get_document (self->session)));
  return hp_session_get_document (self->session);
}

static void
open_text (Fixture *self, const char *text)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (text, -1, NULL);

  hp_session_open (self->session, &(HpInput){ input, "text" }, 1);
  hp_run_until (hp_session_count_boards (self->session) > 0 || hp_session_get_error (self->session) != NULL);
}

static void
begin_play (Fixture *self, const HpPlayOptions *options)
{
  guint takes = hp_scripted_desktop_count_takes (self->desktop);

  hp_session_play (self->session, options);
  hp_run_until (hp_scripted_desktop_count_takes (self->desktop) > takes);
  g_assert_cmpint (hp_play_controller_get_state (self->controller), ==, HP_PLAY_STATE_PLAYING);
}

static HpPlayState
await_end (Fixture *self)
{
  hp_run_until (!hp_play_controller_is_running (self->controller));
  return hp_play_controller_get_state (self->controller);
}

static void
test_detects_and_then_solves (Fixture *self, gconstpointer data)
{
  hp_session_solve (self->session, &one_game.solver, FALSE);
  hp_run_until (get_position (self) != NULL);
  g_assert_cmpint (hp_test_await_search (hp_session_get_document (self->session)), ==, HP_SEARCH_SOLVED);
}

static void
test_solves_once_the_board_is_read (Fixture *self, gconstpointer data)
{
  g_autoptr (HpTarget) target = hp_target_ref (hp_document_get_target (detect (self)));

  hp_session_watch (self->session, target);
  g_assert_true (hp_document_is_pending (hp_session_get_document (self->session)));
  hp_session_solve (self->session, &one_game.solver, FALSE);
  hp_run_until (get_position (self) != NULL);

  HpDocument *document = hp_session_get_document (self->session);
  g_assert_true (hp_document_get_target (document) == target);
  g_assert_nonnull (hp_document_get_search (document));
  g_assert_cmpint (hp_test_await_search (document), ==, HP_SEARCH_SOLVED);
}

static void
test_new_board_is_a_new_document (Fixture *self, gconstpointer data)
{
  g_autoptr (HpDocument) first = g_object_ref (detect (self));

  hp_document_correct (first, 12, 9);
  self->game.state.has_dialog = TRUE;
  hp_scripted_desktop_show (self->desktop, &self->game);
  hp_run_until (get_position (self) == NULL);

  HpPlayOptions options = { 0 };
  hp_watcher_brief_player (hp_session_get_watcher (self->session), &options);
  g_assert_nonnull (options.corrections);
  g_assert_nonnull (options.last_seen);

  self->game.state.has_dialog = FALSE;
  self->game.state.marks[0] = HP_CELL_PAINTED;
  hp_scripted_desktop_show (self->desktop, &self->game);
  hp_run_until (get_position (self) != NULL);
  g_assert_true (hp_session_get_document (self->session) == first);
  g_assert_cmpint (get_position (self)->marks[0], ==, HP_MARK_PAINTED);
  g_assert_cmpint (get_position (self)->board->values[12], ==, 9);

  hp_fake_game_deal (&self->game);
  hp_scripted_desktop_show (self->desktop, &self->game);
  hp_run_until (hp_session_get_document (self->session) != first);
  g_assert_cmpint (get_position (self)->board->values[12], !=, 9);

  hp_scripted_desktop_show (self->desktop, NULL);
  hp_run_until (hp_session_get_document (self->session) == NULL);
  g_assert_error (hp_session_get_error (self->session), HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_CLOSED);
}

static void
test_plays_only_the_board_on_show (Fixture *self, gconstpointer data)
{
  detect (self);
  open_text (self, ID);
  hp_session_play (self->session, &loop);
  g_assert_error (hp_session_get_error (self->session), HP_SESSION_ERROR, HP_SESSION_ERROR_NOT_LIVE);
  g_assert_cmpint (hp_play_controller_get_state (self->controller), ==, HP_PLAY_STATE_OFF);
  g_assert_cmpstr (hp_document_get_title (hp_session_get_document (self->session)), ==, "text");

  detect (self);
  g_assert_cmpuint (hp_scripted_desktop_count_takes (self->desktop), ==, 0);
  g_assert_cmpuint (hp_session_count_boards (self->session), ==, 0);
  begin_play (self, &one_game);
}

static void
test_unknown_window_is_not_played (Fixture *self, gconstpointer data)
{
  detect (self);
  hp_session_play (self->session, &one_game);
  g_assert_error (hp_session_get_error (self->session), HP_SESSION_ERROR, HP_SESSION_ERROR_UNKNOWN_GAME);
  g_assert_false (hp_play_controller_is_running (self->controller));

  /* Leave to click one window is none to click the next that is chosen. */
  hp_session_allow (self->session, hp_document_get_target (hp_session_get_document (self->session)));
  open_text (self, ID);
  g_assert_false (hp_session_is_allowed (self->session, hp_document_get_target (detect (self))));
}

static void
test_controls_outlast_the_reach (Fixture *self, gconstpointer data)
{
  begin_play (self, &loop);
  hp_scripted_desktop_fail_taking (self->desktop, HP_DESKTOP_ERROR_STEPPED_IN);
  g_assert_cmpint (await_end (self), ==, HP_PLAY_STATE_JUST_ENDED);
  g_assert_true (hp_play_controller_is_looping (self->controller));
  g_assert_no_error (hp_session_get_error (self->session));

  /* A double click. */
  g_assert_false (hp_play_controller_press (self->controller) || hp_play_controller_press (self->controller));
  g_assert_cmpint (hp_play_controller_get_state (self->controller), ==, HP_PLAY_STATE_OFF);
  g_assert_false (hp_play_controller_is_looping (self->controller));
}

static void
test_controls_return_by_themselves (Fixture *self, gconstpointer data)
{
  begin_play (self, &one_game);
  hp_scripted_desktop_fail_taking (self->desktop, HP_DESKTOP_ERROR_REFUSED);
  g_assert_cmpint (await_end (self), ==, HP_PLAY_STATE_JUST_ENDED);
  g_assert_error (hp_session_get_error (self->session), HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED);
  hp_run_until (hp_play_controller_get_state (self->controller) == HP_PLAY_STATE_OFF);
}

static void
test_meant_stops_end_at_once (Fixture *self, gconstpointer data)
{
  hp_session_play (self->session, &one_game);
  g_assert_cmpint (hp_play_controller_get_state (self->controller), ==, HP_PLAY_STATE_STARTING);
  hp_play_controller_stop (self->controller);
  g_assert_cmpint (await_end (self), ==, HP_PLAY_STATE_OFF);
  g_assert_cmpuint (hp_scripted_desktop_count_takes (self->desktop), ==, 0);

  begin_play (self, &one_game);
  hp_scripted_desktop_fail_taking (self->desktop, HP_DESKTOP_ERROR_ESCAPED);
  g_assert_cmpint (await_end (self), ==, HP_PLAY_STATE_OFF);

  begin_play (self, &one_game);
  hp_document_correct (hp_session_get_document (self->session), 0, 9);
  g_assert_cmpint (await_end (self), ==, HP_PLAY_STATE_OFF);

  begin_play (self, &loop);
  open_text (self, ID);
  g_assert_cmpint (await_end (self), ==, HP_PLAY_STATE_OFF);
}

static void
test_pages_and_closing (Fixture *self, gconstpointer data)
{
  open_text (self, ID "3x3:112231322\n");
  g_assert_cmpuint (hp_session_count_boards (self->session), ==, 2);
  hp_session_set_index (self->session, 1);
  hp_session_set_index (self->session, 2);
  g_assert_cmpint (get_position (self)->board->rows, ==, 3);
  hp_session_close (self->session);
  g_assert_null (hp_session_get_document (self->session));
}

static void
test_shows_a_file_s_errors (Fixture *self, gconstpointer data)
{
  HpDocument *live = detect (self);

  open_text (self, "3 3 1 1 2\n3 5 1 4 2\n\n4 2 2 5 4\n1 2 3 3 4\n5 5 3 2 3\n");
  g_assert_nonnull (hp_session_get_error (self->session));
  g_assert_true (hp_session_get_document (self->session) == live);

  open_text (self, ID "3x3:11\n");
  g_assert_nonnull (hp_session_get_error (self->session));
  g_assert_nonnull (strstr (hp_session_get_error (self->session)->message, "2"));
}

static void
test_opens_every_input (Fixture *self, gconstpointer data)
{
  static const char *const texts[] = { ID, "1 2 3\n1 2\n", "3x3:112231322\n", "what" };
  HpInput inputs[G_N_ELEMENTS (texts)];

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    inputs[i] = (HpInput){ g_memory_input_stream_new_from_data (texts[i], -1, NULL), &"abcd"[i] };
  hp_session_open (self->session, inputs, G_N_ELEMENTS (inputs));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_object_unref (inputs[i].object);

  hp_run_until (hp_session_count_boards (self->session) == 2);
  g_assert_true (
      g_pattern_match_simple ("bcd, line 2: *\nd, line 1: *", hp_session_get_error (self->session)->message));
  hp_session_set_index (self->session, 1);
  g_assert_cmpstr (hp_document_get_title (hp_session_get_document (self->session)), ==, "cd");
}

static void
test_error_goes_with_its_board (Fixture *self, gconstpointer data)
{
  g_autoptr (HpDocument) first = g_object_ref (detect (self));

  hp_session_set_error (self->session, &(GError){ HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, (char *) "Gave up" });
  hp_fake_game_deal (&self->game);
  hp_scripted_desktop_show (self->desktop, &self->game);
  hp_run_until (hp_session_get_document (self->session) != first);
  g_assert_no_error (hp_session_get_error (self->session));
}

static void
test_solver_session_follows_its_program (Fixture *self, gconstpointer data)
{
  HpSolverSessions *sessions = hp_session_get_solver_sessions (self->session);
  g_autoptr (GFile) program = g_file_new_build_filename (g_get_home_dir (), "solver", NULL);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (program), "", 0, NULL));
  g_autoptr (HpSolverSession) first = hp_solver_session_ref (hp_solver_sessions_ensure (sessions, "sh ~/solver"));
  g_assert_true (hp_solver_sessions_ensure (sessions, "sh ~/solver") == first);

  g_assert_true (g_file_set_attribute_uint64 (program, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
  g_assert_true (hp_solver_sessions_ensure (sessions, "sh ~/solver") != first);
}

static void
corners_read_cb (HpDocument **read, GPtrArray *documents, const GError *error)
{
  g_assert_no_error (error);
  *read = g_object_ref (documents->pdata[0]);
}

static void
test_reads_by_corners (Fixture *self, gconstpointer data)
{
  HpDocument *live = detect (self);
  HpGrid grid = hp_document_get_reading (live)->grid;
  g_autoptr (HpDocument) unread = hp_document_new ("picture", &(HpPuzzle){ .picture = hp_document_get_picture (live) });
  g_autoptr (HpReader) reader = hp_reader_new ();
  g_autoptr (HpOpener) opener = hp_opener_new (reader);
  g_autoptr (HpDocument) read = NULL;

  g_signal_connect_swapped (opener, "opened", G_CALLBACK (corners_read_cb), &read);
  hp_opener_read_corners (opener, unread,
                          (HpPoint[]){ { grid.x - 3, grid.y + 2 },
                                       { grid.x + grid.width + 2, grid.y - 3 },
                                       { grid.x + grid.width, grid.y + grid.height + 3 },
                                       { grid.x + 2, grid.y + grid.height } });
  hp_run_until (read != NULL);
  g_assert_true (hp_board_equal (hp_document_get_position (read)->board, get_position (self)->board));
}

static void
add (const char *path, const char *class_name, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, class_name, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/session/detects-and-then-solves", "hitori", test_detects_and_then_solves);
  add ("/session/solves-once-the-board-is-read", "hitori", test_solves_once_the_board_is_read);
  add ("/session/new-board-is-a-new-document", "hitori", test_new_board_is_a_new_document);
  add ("/session/plays-only-the-board-on-show", "hitori", test_plays_only_the_board_on_show);
  add ("/session/unknown-window-is-not-played", "browser", test_unknown_window_is_not_played);
  add ("/session/controls-outlast-the-reach", "hitori", test_controls_outlast_the_reach);
  add ("/session/controls-return-by-themselves", "hitori", test_controls_return_by_themselves);
  add ("/session/meant-stops-end-at-once", "hitori", test_meant_stops_end_at_once);
  add ("/session/pages-and-closing", "hitori", test_pages_and_closing);
  add ("/session/shows-a-file-s-errors", "hitori", test_shows_a_file_s_errors);
  add ("/session/opens-every-input", "hitori", test_opens_every_input);
  add ("/session/error-goes-with-its-board", "hitori", test_error_goes_with_its_board);
  add ("/session/solver-session-follows-its-program", "hitori", test_solver_session_follows_its_program);
  add ("/session/reads-by-corners", "hitori", test_reads_by_corners);
  return g_test_run ();
}
