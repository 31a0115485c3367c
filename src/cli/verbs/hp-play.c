#include "hp-duration.h"
#include "hp-json.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-player.h"
#include "hp-print-board.h"
#include "hp-print-reading.h"
#include "hp-screen.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

#define LONGEST_PAUSE 86400

typedef struct
{
  const char *game;
  gboolean json;
  guint count;
} Report;

static GArray *
list_clicked_cells (const HpPlan *plan)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; plan != NULL && i < plan->clicks->len; i++)
    g_array_append_val (cells, g_array_index (plan->clicks, HpClick, i).cell);
  return cells;
}

static void
emit_game (const Report *report, const HpPlayEvent *event, const HpBoard *board)
{
  g_autoptr (GString) line = hp_json_begin ();
  g_autoptr (GArray) clicks = list_clicked_cells (event->plan);

  hp_json_add_text (line, "result", hp_result_get_name (event->result));
  hp_json_add_text (line, "game", report->game);
  if (event->result == HP_RESULT_FILLED)
    hp_json_add_text (line, "last_seen", (const char *[]){ "solved", "hidden", "replaced" }[event->last_sight]);
  hp_json_add_board (line, board);
  hp_json_add_painting (line, "painted", board, event->plan != NULL ? event->plan->painted : NULL);
  hp_json_add_cells (line, "clicks", board, (const int *) clicks->data, clicks->len);
  hp_json_add_real (line, "seconds", event->seconds);

  hp_json_open (line, "stages", '{');
  hp_json_add_integer (line, "capture", event->times.capture);
  hp_json_add_integer (line, "grid", event->times.grid);
  hp_json_add_integer (line, "digits", event->times.digits);
  hp_json_add_integer (line, "solve", event->times.solve);
  hp_json_add_integer (line, "click", event->times.click);
  hp_json_add_integer (line, "confirm", event->times.confirm);
  hp_json_add_integer (line, "next_game", event->times.next_game);
  hp_json_close (line, '}');
  hp_cli_emit (line);
}

static void
print_dry_run (const HpPlan *plan, const HpBoard *board)
{
  hp_cli_print (
      ngettext ("Dry run. It would click %u time:\n", "Dry run. It would click %u times:\n", plan->clicks->len),
      plan->clicks->len);
  for (guint i = 0; i < plan->clicks->len; i++)
    {
      HpClick click = g_array_index (plan->clicks, HpClick, i);
      int row = click.cell / board->cols + 1;
      int col = click.cell % board->cols + 1;

      if (click.mark == HP_MARK_PAINTED)
        hp_cli_print (_ ("  paint row %d, column %d\n"), row, col);
      else
        hp_cli_print (_ ("  clear row %d, column %d\n"), row, col);
    }
}

static void
print_game (const Report *report, const HpPlayEvent *event, const HpBoard *board)
{
  g_autofree char *time = hp_format_duration (event->seconds * G_USEC_PER_SEC);

  /* Translators: a count, the game's name and the board's size. */
  hp_cli_print (_ ("Game %u: %s %d×%d\n"), report->count, report->game, board->cols, board->rows);
  hp_cli_print_reading (event->reading);
  if (event->plan != NULL)
    {
      hp_cli_print ("%s\n", _ ("Solution:"));
      hp_cli_print_board (board, event->plan->painted, NULL);
    }

  if (event->result == HP_RESULT_WON)
    hp_cli_print (_ ("Game %u won in %s\n\n"), report->count, time);
  else if (event->result == HP_RESULT_FILLED)
    hp_cli_print (_ ("Game %u filled in %s\n\n"), report->count, time);
  else if (event->result == HP_RESULT_DRY_RUN && event->plan != NULL)
    print_dry_run (event->plan, board);
}

static void
event_cb (const HpPlayEvent *event, gpointer user_data)
{
  Report *report = user_data;

  if (event->kind == HP_PLAY_WAITING)
    hp_cli_warn (NULL, _ ("%s Waiting…"), event->reason);
  else if (event->kind == HP_PLAY_PAUSED)
    hp_cli_warn (NULL, "%s", _ ("Paused. Let go of the mouse to carry on."));
  else if (event->kind == HP_PLAY_FINISHED)
    {
      g_autoptr (HpBoard) board = hp_reading_dup_board (event->reading);

      report->count++;
      if (event->last_sight != HP_SIGHT_SOLVED)
        hp_cli_warn (NULL, "%s",
                     event->last_sight == HP_SIGHT_HIDDEN
                         ? _ ("The board was hidden at the last press, so that one was not seen.")
                         : _ ("Another board came at the last press, so that one was not seen."));
      (report->json ? emit_game : print_game) (report, event, board);
    }
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return FALSE;
}

static gboolean
parse_options (GOptionContext *context, char **argv, HpPlayOptions *options, char **title, char **label, gboolean *json,
               GError **error)
{
  g_autofree char *games = NULL;
  g_autofree char *speed = NULL;
  g_autofree char *paint = NULL;
  g_autofree char *keep = NULL;
  gboolean loop = FALSE;
  guint64 n_games = 1;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &games, N_ ("Win this many games (1)"), "N" },
    { "loop", 0, 0, G_OPTION_ARG_NONE, &loop, N_ ("Play on until stopped") },
    /* Translators: leave “smooth” and “instant” as they are. */
    { "speed", 0, 0, G_OPTION_ARG_STRING, &speed, N_ ("Move the pointer smoothly, or instantly (smooth)"),
      "smooth|instant" },
    { "resume-after", 0, 0, G_OPTION_ARG_DOUBLE, &options->resume_after,
      N_ ("When the mouse is moved, pause until it has rested this long"), N_ ("SECONDS") },
    { "window", 0, 0, G_OPTION_ARG_STRING, title, N_ ("Play any board in the window whose title contains this"),
      N_ ("TITLE") },
    { "next-button", 0, 0, G_OPTION_ARG_STRING, label, N_ ("With --window, press this button for the next board"),
      N_ ("LABEL") },
    { "paint", 0, 0, G_OPTION_ARG_STRING, &paint, N_ ("With --window, paint a cell with these presses"), N_ ("PRESS") },
    { "keep", 0, 0, G_OPTION_ARG_STRING, &keep, N_ ("With --window, keep a cell with these presses"), N_ ("PRESS") },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &options->dry_run, N_ ("Show what would be clicked, and touch nothing") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hp_cli_parse_options (context, argv, json, NULL, error))
    return FALSE;

  if (games != NULL && loop)
    return refuse (error, _ ("Give --games or --loop, not both"));
  if (games != NULL && !g_ascii_string_to_unsigned (games, 10, 1, G_MAXUINT, &n_games, NULL))
    return refuse (error, _ ("--games takes a whole number from 1 up"));
  if (speed != NULL && !g_str_equal (speed, "smooth") && !g_str_equal (speed, "instant"))
    return refuse (error, _ ("--speed takes smooth or instant"));
  if (!(options->resume_after >= 0 && options->resume_after <= LONGEST_PAUSE))
    return refuse (error, _ ("--resume-after takes a number of seconds, up to a day"));
  if (*title != NULL && **title == '\0')
    return refuse (error, _ ("--window takes a part of a window’s title"));
  if (*label != NULL && *title == NULL)
    return refuse (error, _ ("--next-button needs --window"));
  if (*label != NULL && **label == '\0')
    return refuse (error, _ ("--next-button takes the words on a button"));
  if ((paint != NULL || keep != NULL) && *title == NULL)
    return refuse (error, _ ("--paint and --keep need --window"));
  if ((paint != NULL && !hp_move_parse (paint, &options->paint))
      || (keep != NULL && !hp_move_parse (keep, &options->keep)))
    /* Translators: leave the English words for the buttons and keys as they are. */
    return refuse (error, _ ("--paint and --keep take up to four presses, such as left,left or shift+right. The "
                             "buttons are left, middle and right, and the keys are shift, ctrl and alt."));
  if (paint != NULL && hp_move_equal (&options->paint, &options->keep))
    return refuse (error, _ ("--paint and --keep need different presses"));

  options->any_board = *title != NULL;
  options->next_label = *label;
  options->games = loop ? 0 : (guint) n_games;
  options->instant = g_strcmp0 (speed, "instant") == 0;
  return TRUE;
}

HpExit
hp_cli_play (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (HpSolverOptions) solver_options = { 0 };
  g_auto (HpCliScreen) screen = { 0 };
  g_autofree char *title = NULL;
  g_autofree char *label = NULL;
  HpPlayOptions options = { 0 };
  Report report = { 0 };

  hp_solver_options_init (&solver_options, context);
  if (!parse_options (context, argv, &options, &title, &label, &report.json, &error)
      || !hp_solver_options_get_one (&solver_options, &options.solver, &error)
      || !hp_cli_screen_open (&screen, TRUE, title, &error))
    return hp_cli_fail (NULL, error);

  if (!options.dry_run && !(hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION))
    {
      hp_desktop_hold_stop_key (screen.desktop, hp_cli_get_cancellable ());

      g_autofree char *takeover = hp_desktop_describe_takeover (screen.desktop);
      hp_cli_warn (NULL, "%s", takeover);
    }

  /* Suspended during a server grab, the process would freeze the whole desktop. */
  signal (SIGTSTP, SIG_IGN);
  report.game = screen.target->title;
  hp_play (screen.desktop, screen.reader, screen.target, &options, event_cb, &report, hp_cli_get_cancellable (),
           &error);

  const HpSolution *failed = hp_solver_error_get_solution (error);
  HpExit status = error != NULL ? hp_cli_fail (NULL, error) : HP_EXIT_DONE;

  if (failed != NULL)
    hp_cli_warn_of_wrong_answer (hp_solver_error_get_board (error), failed->painted);
  return status;
}
