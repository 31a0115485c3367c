#include "hp-inputs.h"

#include "hp-formats.h"
#include "hp-module.h"
#include "hp-output.h"
#include "hp-sniff.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  HpPuzzleFunc func;
  gpointer user_data;
  HpReader *reader; /* NULL until a picture comes */
  HpOrigin origin;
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

static gboolean
visit_cb (const HpPuzzle *puzzle, gpointer user_data)
{
  Run *run = user_data;
  HpExit status;

  run->origin.number++;
  run->origin.page = puzzle->page;
  status = run->func (puzzle, &run->origin, run->user_data);
  run->status = MAX (run->status, status);
  run->abandoned = status > HP_EXIT_UNSOLVED;
  return goes_on (run);
}

static gboolean
starts_as_utf8 (GInputStream *buffered)
{
  gsize length;
  const char *start = g_buffered_input_stream_peek_buffer (G_BUFFERED_INPUT_STREAM (buffered), &length);

  return length == 0 || (gint32) g_utf8_get_char_validated (start, (gssize) length) > 0;
}

/* As HpLoader does, which would bring in the libraries for pictures and encodings. @input: is what @buffered reads. */
static void
visit_text (Run *run, GInputStream *input, GInputStream *buffered, GError **error)
{
  g_autoptr (HpBoardStream) text = hp_board_stream_new_full (buffered, run->origin.source, NULL);
  GPollableInputStream *pipe = G_IS_UNIX_INPUT_STREAM (input) ? G_POLLABLE_INPUT_STREAM (input) : NULL;

  for (gboolean more = TRUE; more;)
    {
      g_autofree guint8 *given = NULL;
      g_autoptr (HpBoard) board = hp_board_stream_next (text, &given, hp_cli_get_cancellable (), error);

      if (board != NULL && run->origin.number > 0)
        hp_cli_batch_output ();
      more = board != NULL && visit_cb (&(HpPuzzle){ board, given }, run);
      /* Whoever writes the next board may be waiting for this answer. */
      if (pipe != NULL && !g_pollable_input_stream_is_readable (pipe))
        hp_cli_flush ();
    }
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

  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new (input);
  HpContent content = hp_sniff (G_BUFFERED_INPUT_STREAM (buffered), hp_cli_get_cancellable (), &error);

  if (content == HP_CONTENT_UNKNOWN)
    return hp_cli_fail (source, error);

  run->origin = (HpOrigin){ source };
  if (content == HP_CONTENT_TEXT && starts_as_utf8 (buffered))
    visit_text (run, input, buffered, &error);
  else
    {
      if (run->reader == NULL)
        run->reader = hp_cli_get_graphics ()->reader_new ();
      hp_cli_get_graphics ()->visit_with_loader (buffered, source, run->reader, visit_cb, run, &error);
    }
  hp_cli_clear_progress ();
  return error == NULL ? HP_EXIT_DONE : hp_cli_fail (NULL, error);
}

HpExit
hp_cli_for_each_puzzle (char **arguments, HpPuzzleFunc func, gpointer user_data)
{
  Run run = { func, user_data };

  for (; *arguments != NULL && goes_on (&run); arguments++)
    {
      HpExit status = go_through (&run, *arguments);

      run.status = MAX (run.status, status);
    }
  if (run.reader != NULL)
    hp_cli_get_graphics ()->reader_unref (run.reader);
  return run.status;
}
