#include "hp-loader.h"

#include "hp-formats.h"
#include "hp-pages.h"
#include "hp-sniff.h"

#include <glib/gi18n.h>

struct _HpLoader
{
  GInputStream *input; /* buffered, and seekable if its base is */
  char *source;        /* NULL where text is refused */
  HpReader *reader;
  HpBoardStream *text; /* once the input is known to be text */
  HpPages *pages;      /* once it is known not to be */
  HpPagesOptions options;
  gboolean has_ended;
};

HpPuzzle *
hp_puzzle_new_for_reading (cairo_surface_t *picture, const HpReading *reading)
{
  HpPuzzle *self = g_new0 (HpPuzzle, 1);

  self->board = hp_reading_dup_board (reading);
  if (hp_reading_count_flagged (reading, HP_CELL_HIDDEN) > 0)
    self->given = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  self->picture = cairo_surface_reference (picture);
  self->reading = hp_reading_ref (reading);
  self->scale = 1;
  return self;
}

void
hp_puzzle_free (HpPuzzle *self)
{
  g_clear_pointer (&self->board, hp_board_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_free (self->given);
  g_free (self->marks);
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

HpLoader *
hp_loader_new_for_pictures (GInputStream *input, HpReader *reader)
{
  return hp_loader_new (input, NULL, reader);
}

void
hp_loader_free (HpLoader *self)
{
  g_clear_pointer (&self->pages, hp_pages_free);
  g_clear_pointer (&self->text, hp_board_stream_free);
  hp_reader_unref (self->reader);
  g_free (self->source);
  g_object_unref (self->input);
  g_free (self);
}

void
hp_loader_set_progress_func (HpLoader *self, HpLoaderProgressFunc func, gpointer user_data)
{
  self->options.progress = func;
  self->options.progress_data = user_data;
}

void
hp_loader_set_picture_budget (HpLoader *self, gsize n_pixels)
{
  self->options.budget = n_pixels;
}

cairo_surface_t *
hp_loader_get_picture (HpLoader *self)
{
  return self->pages != NULL ? hp_pages_get_first (self->pages) : NULL;
}

static HpPuzzle *
read_text (HpLoader *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPuzzle) puzzle = g_new0 (HpPuzzle, 1);

  puzzle->board = hp_board_stream_next (self->text, &puzzle->given, cancellable, error);
  if (puzzle->board == NULL)
    return NULL;

  puzzle->marks = g_memdup2 (hp_board_stream_get_marks (self->text), (guint) hp_board_count_cells (puzzle->board));
  return g_steal_pointer (&puzzle);
}

static void
open_input (HpLoader *self, GCancellable *cancellable, GError **error)
{
  GBufferedInputStream *buffered = G_BUFFERED_INPUT_STREAM (self->input);
  HpContent content = hp_sniff (buffered, cancellable, error);

  if (content == HP_CONTENT_PICTURE || content == HP_CONTENT_PDF)
    self->pages = hp_pages_load (self->input, content == HP_CONTENT_PDF, cancellable, error);
  else if (content == HP_CONTENT_TEXT && self->source != NULL)
    self->text = hp_board_stream_new (self->input, self->source);
  else if (content == HP_CONTENT_TEXT)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         g_buffered_input_stream_get_available (buffered) == 0
                             ? _ ("The file is empty")
                             : _ ("This is not a picture in a known format, such as PNG, JPEG or PDF"));
}

HpPuzzle *
hp_loader_next (HpLoader *self, GCancellable *cancellable, GError **error)
{
  HpPuzzle *puzzle = NULL;

  if (self->has_ended)
    return NULL;
  if (self->text == NULL && self->pages == NULL)
    open_input (self, cancellable, error);

  if (self->text != NULL)
    puzzle = read_text (self, cancellable, error);
  else if (self->pages != NULL)
    puzzle = hp_pages_next (self->pages, self->reader, &self->options, cancellable, error);

  self->has_ended = puzzle == NULL;
  /* The text's messages name the source themselves, along with the line. */
  if (self->has_ended && self->text == NULL && self->source != NULL)
    g_prefix_error (error, "%s: ", self->source);
  return puzzle;
}
