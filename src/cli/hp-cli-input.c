#include "hp-cli-input.h"

#include "hp-cli-stop.h"
#include "hp-formats.h"
#include "hp-picture.h"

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
} Walk;

GInputStream *
hp_cli_open_input (const char *argument, GError **error)
{
  int number = EISDIR;
  int fd;

  if (g_str_equal (argument, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);

  if (!g_file_test (argument, G_FILE_TEST_IS_DIR))
    {
      /* Not through GFile, whose reads of a pipe cannot be cancelled. The stream polls, so it need not block. */
      fd = open (argument, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
      if (fd >= 0)
        return g_unix_input_stream_new (fd, TRUE);
      number = errno;
    }
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return NULL;
}

HpReading *
hp_cli_read_picture (GInputStream *input, HpReader **reader, GError **error)
{
  cairo_surface_t *picture = hp_picture_load (input, hp_cli_get_cancellable (), error);
  HpReading *reading = NULL;

  if (picture == NULL)
    return NULL;

  if (*reader == NULL)
    *reader = hp_reader_new ();
  reading = hp_reader_read (*reader, picture, NULL, NULL, NULL, error);
  cairo_surface_destroy (picture);
  return reading;
}

char *
hp_puzzle_dup_title (const HpPuzzle *self)
{
  if (self->number == 1)
    return g_strdup (self->source);
  /* Translators: a file's name, and which of its boards is meant. */
  return g_strdup_printf (_ ("%s, board %u"), self->source, self->number);
}

static gboolean
goes_on (const Walk *walk)
{
  return !walk->abandoned && !hp_cli_is_stopped ();
}

static void
visit (Walk *walk, const HpPuzzle *puzzle)
{
  HpExit status = walk->func (puzzle, walk->user_data);

  walk->status = MAX (walk->status, status);
  walk->abandoned = status > HP_EXIT_UNSOLVED;
}

static gboolean
walk_picture (Walk *walk, GInputStream *input, const char *source, GError **error)
{
  g_autoptr (HpReading) reading = hp_cli_read_picture (input, &walk->reader, error);
  g_autoptr (HpBoard) board = NULL;
  g_autofree guint8 *given = NULL;

  if (reading == NULL)
    return FALSE;

  board = hp_reading_dup_board (reading);
  if (hp_reading_count_flagged (reading, HP_CELL_HIDDEN) > 0)
    given = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  visit (walk, &(HpPuzzle){ source, 1, board, reading, given });
  return TRUE;
}

static void
walk_text (Walk *walk, GInputStream *input, const char *source, GError **error)
{
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, source);

  for (guint number = 1; goes_on (walk); number++)
    {
      g_autoptr (HpBoard) board = hp_board_stream_next (stream, NULL, hp_cli_get_cancellable (), error);

      if (board == NULL)
        return;
      visit (walk, &(HpPuzzle){ source, number, board });
    }
}

/* Buffers the start of the input, and no more than is needed: its writer may be waiting for our answer. */
static gboolean
sniff (GBufferedInputStream *input, gboolean *is_picture, GError **error)
{
  const guint8 *start;
  gssize added;
  gsize length;

  do
    {
      added = g_buffered_input_stream_fill (input, -1, hp_cli_get_cancellable (), error);
      start = g_buffered_input_stream_peek_buffer (input, &length);
    }
  while (added > 0 && length < HP_PICTURE_SNIFF_BYTES && !g_ascii_isdigit (start[0]) && start[0] != '[');

  *is_picture = hp_picture_sniff (start, length);
  return added >= 0;
}

static GInputStream *
open_argument (const char *argument, GError **error)
{
  if (hp_text_is_link_or_id (argument) && !g_file_test (argument, G_FILE_TEST_EXISTS))
    return g_memory_input_stream_new_from_data (argument, -1, NULL);
  return hp_cli_open_input (argument, error);
}

static HpExit
walk_argument (Walk *walk, const char *argument)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *source = g_filename_display_name (argument);
  g_autoptr (GInputStream) unbuffered = open_argument (argument, &error);
  g_autoptr (GInputStream) input = unbuffered != NULL ? g_buffered_input_stream_new (unbuffered) : NULL;
  gboolean is_picture;

  if (input == NULL || !sniff (G_BUFFERED_INPUT_STREAM (input), &is_picture, &error))
    return hp_cli_fail (source, error);
  if (is_picture)
    return walk_picture (walk, input, source, &error) ? HP_EXIT_DONE : hp_cli_fail (source, error);

  /* The messages of a board stream name their source. */
  walk_text (walk, input, source, &error);
  return error == NULL ? HP_EXIT_DONE : hp_cli_fail (NULL, error);
}

HpExit
hp_cli_for_each_puzzle (char **arguments, HpPuzzleFunc func, gpointer user_data)
{
  Walk walk = { func, user_data };

  for (; *arguments != NULL && goes_on (&walk); arguments++)
    {
      HpExit status = walk_argument (&walk, *arguments);

      walk.status = MAX (walk.status, status);
    }
  g_clear_pointer (&walk.reader, hp_reader_unref);
  return walk.status;
}
