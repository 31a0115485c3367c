#include "hp-loader.h"

#include "hp-formats.h"
#include "hp-picture.h"
#include "hp-sniff.h"

#include <glib/gi18n.h>

struct _HpLoader
{
  GInputStream *input; /* buffered, and seekable if its base is */
  char *source;
  HpReader *reader;
  HpBoardStream *text; /* once the input is known to be text */
  cairo_surface_t *picture;
  gboolean has_ended;
};

void
hp_puzzle_free (HpPuzzle *self)
{
  g_clear_pointer (&self->board, hp_board_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_free (self->given);
  g_free (self);
}

HpLoader *
hp_loader_new (GInputStream *input, const char *source, HpReader *reader)
{
  HpLoader *self = g_new0 (HpLoader, 1);

  self->input = g_buffered_input_stream_new (input);
  self->source = g_strdup (source);
  self->reader = hp_reader_ref (reader);
  return self;
}

void
hp_loader_free (HpLoader *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->text, hp_board_stream_free);
  hp_reader_unref (self->reader);
  g_free (self->source);
  g_object_unref (self->input);
  g_free (self);
}

cairo_surface_t *
hp_loader_get_picture (HpLoader *self)
{
  return self->picture;
}

static HpPuzzle *
read_picture (HpLoader *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPuzzle) puzzle = g_new0 (HpPuzzle, 1);

  self->picture = hp_picture_load (self->input, cancellable, error);
  if (self->picture == NULL)
    return NULL;
  g_autoptr (GPtrArray) readings = hp_reader_read_picture (self->reader, self->picture, cancellable, error);
  if (readings == NULL)
    return NULL;

  puzzle->reading = hp_reading_ref (readings->pdata[0]);
  puzzle->picture = cairo_surface_reference (self->picture);
  puzzle->board = hp_reading_dup_board (puzzle->reading);
  if (hp_reading_count_flagged (puzzle->reading, HP_CELL_HIDDEN) > 0)
    puzzle->given = hp_reading_dup_marks (puzzle->reading, HP_CELL_HIDDEN, 0);
  return g_steal_pointer (&puzzle);
}

static HpPuzzle *
read_text (HpLoader *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPuzzle) puzzle = g_new0 (HpPuzzle, 1);

  puzzle->board = hp_board_stream_next (self->text, &puzzle->given, cancellable, error);
  self->has_ended = puzzle->board == NULL;
  return self->has_ended ? NULL : g_steal_pointer (&puzzle);
}

HpPuzzle *
hp_loader_next (HpLoader *self, GCancellable *cancellable, GError **error)
{
  gboolean is_picture = FALSE;
  HpPuzzle *puzzle = NULL;

  if (self->has_ended)
    return NULL;

  if (self->text == NULL && hp_sniff (G_BUFFERED_INPUT_STREAM (self->input), &is_picture, cancellable, error))
    {
      if (is_picture)
        puzzle = read_picture (self, cancellable, error);
      else
        self->text = hp_board_stream_new (self->input, self->source);
    }

  /* The text's messages name the source themselves, along with the line. */
  if (self->text != NULL)
    return read_text (self, cancellable, error);

  self->has_ended = TRUE;
  if (puzzle == NULL)
    g_prefix_error (error, "%s: ", self->source);
  return puzzle;
}

HpPuzzle *
hp_load_picture (GInputStream *input, HpReader *reader, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpLoader) self = hp_loader_new (input, NULL, reader);
  GBufferedInputStream *buffered = G_BUFFERED_INPUT_STREAM (self->input);
  gboolean is_picture;

  if (!hp_sniff (buffered, &is_picture, cancellable, error))
    return NULL;
  if (is_picture)
    return read_picture (self, cancellable, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       g_buffered_input_stream_get_available (buffered) == 0
                           ? _ ("The file is empty")
                           : _ ("This is not a picture in a known format, such as PNG or JPEG"));
  return NULL;
}
