#include "hp-formats.h"
#include "hp-inputs.h"
#include "hp-module.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-print-reading.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  HpBooklet *booklet;
  gboolean with_solutions;
  guint n_boards;
} Printing;

static HpExit
formula_cb (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data)
{
  char **formula = user_data;
  g_autofree char *title = hp_origin_dup_title (origin);

  if (*formula != NULL)
    {
      hp_cli_warn (title, _ ("A DIMACS file holds one board, and this is a second one"));
      return HP_EXIT_BAD_INPUT;
    }
  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (title, puzzle->reading);
  *formula = hp_board_to_dimacs (puzzle->board, puzzle->given);
  return HP_EXIT_DONE;
}

static HpExit
export_formula (char **inputs)
{
  g_autofree char *formula = NULL;
  HpExit status = hp_cli_for_each_puzzle (inputs, formula_cb, &formula);

  if (status == HP_EXIT_DONE && formula != NULL)
    hp_cli_write (formula, strlen (formula));
  return status;
}

static HpExit
print_cb (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data)
{
  static const HpSolver solver = { HP_ALGORITHM_FAST, .timeout = HP_DEFAULT_TIMEOUT };
  Printing *printing = user_data;
  g_autofree char *title = hp_origin_dup_title (origin);
  g_autoptr (GError) error = NULL;
  g_autoptr (HpSolution) solution = NULL;

  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (title, puzzle->reading);
  if (printing->with_solutions)
    solution = hp_solve (&solver, puzzle->board, puzzle->given, hp_cli_get_cancellable (), &error);
  if (error != NULL)
    return hp_cli_fail (title, error);

  hp_cli_get_graphics ()->booklet_add (printing->booklet, puzzle->board, puzzle->given,
                                       solution != NULL ? solution->painted : NULL);
  printing->n_boards++;
  if (solution == NULL || solution->painted != NULL)
    return HP_EXIT_DONE;
  hp_cli_warn (title, "%s",
               solution->verdict == HP_VERDICT_NONE ? _ ("It has no solution to print")
                                                    : _ ("No solution was found in time, so none is printed"));
  return HP_EXIT_UNSOLVED;
}

static HpExit
export_pdf (char **inputs, int per_page, gboolean with_solutions)
{
  const HpGraphics *graphics = hp_cli_get_graphics ();
  Printing printing = { graphics->booklet_new (per_page), with_solutions };
  HpExit status = hp_cli_for_each_puzzle (inputs, print_cb, &printing);

  if (printing.n_boards > 0 && !hp_cli_is_stopped ())
    {
      g_autoptr (GBytes) pdf = graphics->booklet_to_pdf (printing.booklet);

      hp_cli_write (g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf));
    }
  graphics->booklet_free (printing.booklet);
  return status;
}

HpExit
hp_cli_export (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) inputs = NULL;
  g_autofree char *format = NULL;
  g_autofree char *per_page_text = NULL;
  gboolean with_solutions = FALSE;
  guint64 per_page = 1;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("A formula for a SAT solver, or pages to print"),
      "dimacs|pdf" },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page_text, N_ ("Put this many boards on a page, up to 6 (1)"),
      N_ ("N") },
    { "solutions", 0, 0, G_OPTION_ARG_NONE, &with_solutions, N_ ("Add pages with the solutions") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hp_cli_parse_options (context, argv, NULL, &inputs, &error)
      || !hp_cli_parse_number ("--per-page", per_page_text, 1, HP_MAX_PER_PAGE, &per_page, &error))
    return hp_cli_fail (NULL, error);

  gboolean is_pdf = g_strcmp0 (format, "pdf") == 0;

  if (!is_pdf && g_strcmp0 (format, "dimacs") != 0)
    return hp_cli_fail_usage (_ ("Give --format dimacs or --format pdf"));
  if (!is_pdf && (with_solutions || per_page_text != NULL))
    return hp_cli_fail_usage (_ ("--per-page and --solutions need --format pdf"));
  if (inputs == NULL)
    return hp_cli_fail_usage (_ ("Name a file of boards, or - for standard input"));
  if (is_pdf && isatty (STDOUT_FILENO))
    return hp_cli_fail_usage (_ ("A terminal cannot show a PDF. Send it to a file, as with “> puzzles.pdf”."));
  return is_pdf ? export_pdf (inputs, (int) per_page, with_solutions) : export_formula (inputs);
}
