#include "hp-inputs.h"

#include "hp-formats.h"
#include "hp-output.h"
#include "hp-stop.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  HpPuzzleFunc func;
  gpointer user_data;
  HpReader *reader;
  HpExit status;
  gboolean abandoned;
} Run;

GInputStream *
hp_cli_open_input (const char *argument, GError **error)
{
  int number = EISDIR;
  int fd;

  if (g_str_equal (argument, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);

  /* Only GFile's streams can seek, which lets the loader check a whole text before its first board. */
  if (g_file_test (argument, G_FILE_TEST_IS_REGULAR) && access (argument, R_OK) == 0)
    {
      g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), argument);

      return G_INPUT_STREAM (g_file_read (file, NULL, error));
    }

  if (!g_file_test (argument, G_FILE_TEST_IS_DIR))
    {
      /* GFile's reads of a pipe cannot be cancelled. This stream polls, so it need not block. */
      fd = open (argument, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
      if (fd >= 0)
        return g_unix_input_stream_new (fd, TRUE);
      number = errno;
    }
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return NULL;
}

static void
progress_cb (guint page, guint n_pages, gpointer source)
{
  /* Translators: a PDF is being read; its name comes last, since a narrow terminal cuts the line. */
  g_autofree char *text = g_strdup_printf (_ ("Page %u of %u: %s"), page, n_pages, (const char *) source);

  hp_cli_show_progress (text);
}

void
hp_cli_show_pages (HpLoader *loader, const char *source)
{
  if (hp_cli_can_show_progress ())
    hp_loader_set_progress_func (loader, progress_cb, (gpointer) source);
}

char *
hp_origin_dup_title (const HpOrigin *self)
{
  if (self->page > 0)
    /* Translators: a PDF's name, which of its boards is meant, and where that is. */
    return g_strdup_printf (_ ("%s, board %u, on page %u"), self->source, self->number, self->page);
  if (self->number == 1)
    return g_strdup (self->source);
  /* Translators: a file's name, and which of its boards is meant. */
  return g_strdup_printf (_ ("%s, board %u"), self->source, self->number);
}

static gboolean
goes_on (const Run *run)
{
  return !run->abandoned && !hp_cli_is_stopped ();
}

static GInputStream *
open_argument (const char *argument, GError **error)
{
  if (hp_text_is_link_or_id (argument) && !g_file_test (argument, G_FILE_TEST_EXISTS))
    return g_memory_input_stream_new_from_data (argument, -1, NULL);
  return hp_cli_open_input (argument, error);
}

/* Returns: the exit code for the input itself; those for its puzzles go into @run. */
static HpExit
go_through (Run *run, const char *argument)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *source = g_filename_display_name (argument);
  g_autoptr (GInputStream) input = open_argument (argument, &error);

  if (input == NULL)
    return hp_cli_fail (source, error);

  g_autoptr (HpLoader) loader = hp_loader_new (input, source, run->reader);
  hp_cli_show_pages (loader, source);
  for (HpOrigin origin = { source, 1 }; goes_on (run); origin.number++)
    {
      g_autoptr (HpPuzzle) puzzle = hp_loader_next (loader, hp_cli_get_cancellable (), &error);

      if (puzzle == NULL)
        break;

      origin.page = puzzle->page;
      HpExit status = run->func (puzzle, &origin, run->user_data);
      run->status = MAX (run->status, status);
      run->abandoned = status > HP_EXIT_UNSOLVED;
    }
  hp_cli_clear_progress ();
  return error == NULL ? HP_EXIT_DONE : hp_cli_fail (NULL, error);
}

HpExit
hp_cli_for_each_puzzle (char **arguments, HpPuzzleFunc func, gpointer user_data)
{
  g_autoptr (HpReader) reader = hp_reader_new ();
  Run run = { func, user_data, reader };

  for (; *arguments != NULL && goes_on (&run); arguments++)
    {
      HpExit status = go_through (&run, *arguments);

      run.status = MAX (run.status, status);
    }
  return run.status;
}
