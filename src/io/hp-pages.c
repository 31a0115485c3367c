#include "hp-pages.h"

#include "hp-crop.h"
#include "hp-pdf.h"
#include "hp-picture.h"

#include <glib/gi18n.h>

/* A message names no more pages than this. */
#define MAX_NAMED 10
#define MAX_PAGES 500

struct _HpPages
{
  HpPdf *pdf; /* one of these is NULL */
  HpPicture *picture;
  guint n_pages;
  guint n_read;
  cairo_surface_t *first;
  double scale;   /* of the page last loaded */
  GQueue puzzles; /* of that page, and not yet given out */
  gboolean has_board;
  GArray *cut_pages;       /* the numbers, as guint, of those with a board that was not read */
  gboolean has_unreadable; /* one of those is whole */
};

HpPages *
hp_pages_load (GInputStream *input, gboolean is_pdf, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPages) self = g_new0 (HpPages, 1);

  self->cut_pages = g_array_new (FALSE, FALSE, sizeof (guint));
  if (is_pdf && (self->pdf = hp_pdf_load (input, cancellable, error)) != NULL)
    self->n_pages = hp_pdf_count_pages (self->pdf);
  else if (!is_pdf && (self->picture = hp_picture_open (input, cancellable, error)) != NULL)
    self->n_pages = hp_picture_count_pages (self->picture);
  if (self->n_pages > MAX_PAGES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The file has too many pages: it has %u, and the limit is %d"), self->n_pages, MAX_PAGES);
  return self->n_pages > 0 && self->n_pages <= MAX_PAGES ? g_steal_pointer (&self) : NULL;
}

void
hp_pages_free (HpPages *self)
{
  g_queue_clear_full (&self->puzzles, (GDestroyNotify) hp_puzzle_free);
  g_clear_pointer (&self->first, cairo_surface_destroy);
  g_clear_pointer (&self->pdf, hp_pdf_free);
  g_clear_pointer (&self->picture, hp_picture_free);
  g_array_unref (self->cut_pages);
  g_free (self);
}

cairo_surface_t *
hp_pages_get_first (HpPages *self)
{
  return self->first;
}

/* Returns: (transfer full) */
static cairo_surface_t *
load_next_page (HpPages *self, const HpPagesOptions *options, GError **error)
{
  self->n_read++;
  if (options->progress != NULL && (self->pdf != NULL || self->n_pages > 1))
    options->progress (self->n_read, self->n_pages, options->progress_data);

  cairo_surface_t *page = self->pdf != NULL ? hp_pdf_render (self->pdf, self->n_read, &self->scale, error)
                                            : hp_picture_render (self->picture, self->n_read, &self->scale, error);
  if (self->first == NULL)
    self->first = cairo_surface_reference (page);
  return page;
}

static void
add_puzzles (HpPages *self, cairo_surface_t *page, GPtrArray *readings, gsize budget)
{
  for (guint i = 0; i < readings->len; i++)
    {
      g_autoptr (HpReading) reading = NULL;
      cairo_surface_t *picture;

      if (budget > 0
          && (self->n_pages > 1
              || budget < (gsize) cairo_image_surface_get_width (page) * cairo_image_surface_get_height (page)))
        {
          HpCrop crop = hp_crop_to_board (page, readings->pdata[i], (double) budget / self->n_pages / readings->len);

          picture = hp_crop_picture (&crop, page);
          reading = hp_crop_reading (&crop, readings->pdata[i]);
        }
      else
        {
          picture = cairo_surface_reference (page);
          reading = hp_reading_ref (readings->pdata[i]);
        }

      HpPuzzle *puzzle = hp_puzzle_new_for_reading (picture, reading);
      puzzle->scale = self->scale;
      puzzle->page = self->pdf != NULL || self->n_pages > 1 ? self->n_read : 0;
      g_queue_push_tail (&self->puzzles, puzzle);
      cairo_surface_destroy (picture);
    }
  self->has_board = TRUE;
}

static gboolean
read_next_page (HpPages *self, HpReader *reader, const HpPagesOptions *options, GCancellable *cancellable,
                GError **error)
{
  cairo_surface_t *page = load_next_page (self, options, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) left_out = NULL;

  if (page == NULL)
    return FALSE;

  g_autoptr (GPtrArray) readings = hp_reader_read_picture (reader, page, &left_out, cancellable, &cause);
  if (readings != NULL)
    add_puzzles (self, page, readings, options->budget);
  cairo_surface_destroy (page);

  if (cause != NULL
      && (self->n_pages == 1 || cause->domain != HP_VISION_ERROR || cause->code == HP_VISION_ERROR_NO_DATA))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  const GError *loss = cause != NULL ? cause : left_out;
  if (loss != NULL && loss->code != HP_VISION_ERROR_NO_BOARD)
    {
      g_array_append_val (self->cut_pages, self->n_read);
      self->has_unreadable |= loss->code == HP_VISION_ERROR_UNREADABLE;
    }
  return TRUE;
}

static void
set_left_out_error (HpPages *self, GError **error)
{
  GArray *pages = self->cut_pages;
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (pages->len, MAX_NAMED); i++)
    g_string_append_printf (list, "%s%u", i > 0 ? ", " : "", g_array_index (pages, guint, i));
  if (pages->len > MAX_NAMED)
    g_string_append (list, "…");
  if (self->n_pages == 1)
    g_set_error_literal (error, HP_VISION_ERROR,
                         self->has_unreadable ? HP_VISION_ERROR_UNREADABLE : HP_VISION_ERROR_PART,
                         self->has_unreadable ? _ ("Another board could not be read, and was left out")
                                              : _ ("Another board is cut off or covered, and was left out"));
  else if (self->has_unreadable)
    g_set_error (error, HP_VISION_ERROR, HP_VISION_ERROR_UNREADABLE,
                 ngettext ("A board on page %s could not be read, and was left out",
                           "Boards on pages %s could not be read, and were left out", pages->len),
                 list->str);
  else
    g_set_error (error, HP_VISION_ERROR, HP_VISION_ERROR_PART,
                 /* Translators: a list of page numbers. */
                 ngettext ("A board on page %s is cut off or covered, and was left out",
                           "Boards on pages %s are cut off or covered, and were left out", pages->len),
                 list->str);
}

HpPuzzle *
hp_pages_next (HpPages *self, HpReader *reader, const HpPagesOptions *options, GCancellable *cancellable,
               GError **error)
{
  while (g_queue_is_empty (&self->puzzles) && self->n_read < self->n_pages)
    if (g_cancellable_set_error_if_cancelled (cancellable, error)
        || !read_next_page (self, reader, options, cancellable, error))
      return NULL;

  if (!g_queue_is_empty (&self->puzzles))
    return g_queue_pop_head (&self->puzzles);
  if (self->cut_pages->len > 0)
    set_left_out_error (self, error);
  else if (!self->has_board)
    g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD, _ ("No board was found on any page"));
  return NULL;
}
