#include "hp-graphics.h"
#include "hp-inputs.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-print-reading.h"
#include "hp-screen.h"
#include "hp-verbs.h"
#include "hp-write.h"

#include <glib/gi18n.h>

/* Prints each board as it is found.
 * Returns: how many there were. */
static guint
report_all (HpLoader *loader, const char *source, gboolean json, GError **error)
{
  for (guint n_boards = 0;; n_boards++)
    {
      g_autoptr (HpPuzzle) puzzle = hp_loader_next (loader, hp_cli_get_cancellable (), error);

      if (puzzle == NULL)
        return n_boards;
      hp_cli_report_reading (puzzle, &(HpOrigin){ source, n_boards + 1, puzzle->page }, 0, json);
    }
}

/* Prints the first board, once the others are counted.
 * Returns: how many there were. */
static guint
report_first (HpLoader *loader, const char *source, gboolean json, GError **error)
{
  g_autoptr (HpPuzzle) first = hp_loader_next (loader, hp_cli_get_cancellable (), error);
  guint n_boards = 1;

  if (first == NULL)
    return 0;
  for (HpPuzzle *other; (other = hp_loader_next (loader, hp_cli_get_cancellable (), error)) != NULL; n_boards++)
    hp_puzzle_free (other);
  if (!hp_cli_is_stopped ())
    hp_cli_report_reading (first, &(HpOrigin){ source, 1, first->page }, n_boards, json);
  return n_boards;
}

static HpExit
read_picture (const char *argument, HpReader *reader, gboolean all, gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *source = g_filename_display_name (argument);
  g_autoptr (GInputStream) input = hp_cli_open_input (argument, &error);

  if (input == NULL)
    return hp_cli_report_no_reading (source, error, json);

  g_autoptr (HpLoader) loader = hp_loader_new_for_pictures (input, reader);
  hp_cli_show_pages (loader, source);
  guint n_boards = all ? report_all (loader, source, json, &error) : report_first (loader, source, json, &error);
  hp_cli_clear_progress ();

  if (n_boards == 0)
    return hp_cli_report_no_reading (source, error, json);
  return error == NULL ? HP_EXIT_DONE : hp_cli_fail (source, error);
}

static HpExit
read_screen (gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpReading) reading = hp_cli_read_screen (&error);

  if (reading == NULL)
    return hp_cli_report_no_reading (NULL, error, json);

  g_autoptr (HpPuzzle) puzzle = hp_puzzle_new_for_reading (NULL, reading);
  hp_cli_report_reading (puzzle, &(HpOrigin){ .number = 1 }, 0, json);
  return HP_EXIT_DONE;
}

typedef struct
{
  char *folder;
  guint n_drawings;
  GError *error;
} Debug;

/* Each picture or page gets the next number. */
static void
stage_cb (const char *stage, cairo_surface_t *drawing, gpointer data)
{
  Debug *debug = data;
  g_autofree char *path = g_strdup_printf ("%s/%u.%s.png", debug->folder, debug->n_drawings += *stage == '1', stage);

  g_mkdir_with_parents (debug->folder, 0777);
  if (debug->error == NULL)
    hp_write_png (path, drawing, &debug->error);
}

HpExit
hp_cli_read (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpReader) reader = hp_reader_new ();
  g_auto (GStrv) pictures = NULL;
  g_autofree char *folder = NULL;
  HpExit highest = HP_EXIT_DONE;
  gboolean json, all = FALSE;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Print every board of a picture or PDF, not only the first") },
    { "debug", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_ ("Draw what each stage of the reader saw into this folder"),
      N_ ("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hp_cli_parse_options (context, argv, &json, &pictures, &error))
    return hp_cli_fail (NULL, error);
  if (pictures == NULL && (all || folder != NULL))
    return hp_cli_fail_usage (_ ("%s needs a picture or a PDF"), all ? "--all" : "--debug");
  if (pictures == NULL)
    return read_screen (json);

  Debug debug = { folder };
  hp_reader_set_stage_func (reader, folder != NULL ? stage_cb : NULL, &debug);
  for (GStrv picture = pictures; *picture != NULL && !hp_cli_is_stopped (); picture++)
    {
      HpExit status = read_picture (*picture, reader, all, json);

      highest = MAX (highest, status);
    }
  error = debug.error;
  return error != NULL ? hp_cli_fail (NULL, error) : highest;
}
