/* use-session GAMES: watches, plays, solves and hints all at once, on the game that is on the screen. It prints the
 * wins, the boards and the answers that came through. */
#include "hp-notes.h"
#include "hp-session.h"
#include "hp-solver-tasks.h"

static const HpPlayOptions options = { { HP_ALGORITHM_BACKTRACK, .trace = TRUE }, .instant = TRUE };

static guint n_games, n_wins, n_boards, n_answers;
/* Makes the main thread read all that it is sent. */
static guint64 checksum;

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpAnswer) answer = hp_solve_finish (result, NULL);

  n_answers++;
  checksum += hp_trace_get_length (answer->solution->trace);
}

static void
hint_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpHint) hint = hp_find_hint_finish (result, NULL);

  checksum += hint->cell + strlen (hint->reason.text);
}

static void
document_changed_cb (HpSession *session)
{
  HpDocument *document = hp_session_get_document (session);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;

  if (position == NULL)
    return;

  g_autofree HpNote *notes = hp_notes_from_document (document);
  n_boards++;
  checksum += notes[0].flags + *cairo_image_surface_get_data (hp_document_get_picture (document));
  hp_solve_async (&options.solver, position, NULL, solved_cb, NULL);
  hp_find_hint_async (position, 0, NULL, hint_found_cb, NULL);
}

static void
game_won_cb (HpSession *session)
{
  if (++n_wins == n_games)
    hp_session_shut_down (session);
}

static void
ended_cb (HpPlayController *controller, const GError *error)
{
  g_error ("%s", error->message);
}

static void
activate_cb (HpSession *session)
{
  hp_session_play (session, &options);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc > 1, EXIT_FAILURE);

  /* It runs for as long as any task does. */
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);
  g_autoptr (HpSession) session = hp_session_new (NULL, FALSE, g_get_user_data_dir ());

  n_games = (guint) g_ascii_strtoull (argv[1], NULL, 10);
  g_signal_connect (session, "document-changed", G_CALLBACK (document_changed_cb), NULL);
  g_signal_connect (hp_session_get_play_controller (session), "ended", G_CALLBACK (ended_cb), NULL);
  g_signal_connect_swapped (hp_session_get_play_controller (session), "game-won", G_CALLBACK (game_won_cb), session);
  g_signal_connect_swapped (application, "activate", G_CALLBACK (activate_cb), session);
  g_application_run (application, 0, NULL);
  g_print ("%u %u %u %" G_GUINT64_FORMAT "\n", n_wins, n_boards, n_answers, checksum);
  return EXIT_SUCCESS;
}
