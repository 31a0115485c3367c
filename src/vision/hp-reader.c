#include "hp-reader.h"

#include "hp-phrases.h"
#include "hp-picture-search.h"
#include "hp-screen-search.h"

#include <glib/gi18n.h>

/* The width of a letter, as a share of the height of its phrase. */
#define MIN_LETTER_WIDTH 0.2
#define MAX_LETTER_WIDTH 1.3

struct _HpReader
{
  GMutex lock;
  HpOcr *ocr; /* NULL until it is first needed */
  /* A name that is remembered can differ from one asked afresh, so these serve live games only. */
  HpOcrCache *live_names;
  HpCellReader *cells;
};

HpReader *
hp_reader_new (void)
{
  HpReader *self = g_atomic_rc_box_new0 (HpReader);

  g_mutex_init (&self->lock);
  self->cells = hp_cell_reader_new ();
  return self;
}

HpReader *
hp_reader_ref (HpReader *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_reader (gpointer data)
{
  HpReader *self = data;

  hp_cell_reader_free (self->cells);
  g_clear_pointer (&self->live_names, hp_ocr_cache_free);
  g_clear_pointer (&self->ocr, hp_ocr_free);
  g_mutex_clear (&self->lock);
}

void
hp_reader_unref (HpReader *self)
{
  g_atomic_rc_box_release_full (self, clear_reader);
}

gboolean
hp_reader_prepare (HpReader *self, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->ocr == NULL && (self->ocr = hp_ocr_new (error)) != NULL)
    self->live_names = hp_ocr_cache_new (self->ocr);
  return self->ocr != NULL;
}

const char *
hp_reader_get_engine_version (void)
{
  return hp_ocr_get_version ();
}

static void
set_not_found (const HpSearch *search, GError **error)
{
  if (search->saw_part)
    g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_PART, _ ("The board is cut off or covered"));
  else
    g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD, _ ("No Hitori board was found"));
}

static HpImage
view_surface (cairo_surface_t *picture)
{
  cairo_format_t format = cairo_image_surface_get_format (picture);

  g_return_val_if_fail (format == CAIRO_FORMAT_RGB24 || format == CAIRO_FORMAT_ARGB32, (HpImage){ 0 });

  return (HpImage){
    .pixels = (const guint32 *) cairo_image_surface_get_data (picture),
    .stride = cairo_image_surface_get_stride (picture) / sizeof (guint32),
    .width = cairo_image_surface_get_width (picture),
    .height = cairo_image_surface_get_height (picture),
    .opaque = format == CAIRO_FORMAT_RGB24 ? 0xff000000 : 0,
  };
}

static HpReading *
read_likeliest (HpReader *self, const HpImage *image, const HpGrid *expected, HpReadTimes *times, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (HpOcrCache) fresh_names = expected == NULL ? hp_ocr_cache_new (self->ocr) : NULL;
  HpSearch search = { .cells = self->cells,
                      .names = expected == NULL ? fresh_names : self->live_names,
                      .image = *image };
  gint64 start = g_get_monotonic_time ();
  HpReading *reading = expected != NULL ? hp_search_expected (&search, expected) : NULL;

  if (reading == NULL)
    {
      g_autoptr (GPtrArray) readings = hp_search_screen (&search);

      if (readings->len > 0)
        reading = hp_reading_ref (readings->pdata[0]);
      else
        set_not_found (&search, error);
    }

  if (times != NULL)
    {
      times->grid += g_get_monotonic_time () - start - search.digit_time;
      times->digits += search.digit_time;
    }
  return reading;
}

HpReading *
hp_reader_read (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area, const HpGrid *expected,
                HpReadTimes *times, GError **error)
{
  HpImage image = view_surface (picture);
  HpReading *reading;
  HpGrid within_area = expected != NULL ? *expected : (HpGrid){ 0 };
  int left = 0, top = 0;

  if (!hp_reader_prepare (self, error))
    return NULL;

  if (area != NULL)
    {
      left = CLAMP (area->x, 0, image.width);
      top = CLAMP (area->y, 0, image.height);
      image = hp_image_crop (&image, left, top, CLAMP (area->x + area->width, left, image.width) - left,
                             CLAMP (area->y + area->height, top, image.height) - top);
    }

  within_area.x -= left;
  within_area.y -= top;
  reading = read_likeliest (self, &image, expected != NULL ? &within_area : NULL, times, error);
  if (reading == NULL)
    return NULL;

  reading->grid.x += left;
  reading->grid.y += top;
  return reading;
}

GPtrArray *
hp_reader_read_all (HpReader *self, cairo_surface_t *picture, GError **error)
{
  if (!hp_reader_prepare (self, error))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  HpSearch search = { .cells = self->cells, .names = self->live_names, .image = view_surface (picture) };

  return hp_search_screen (&search);
}

GPtrArray *
hp_reader_read_picture (HpReader *self, cairo_surface_t *picture, gboolean *has_part, GCancellable *cancellable,
                        GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !hp_reader_prepare (self, error))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (HpOcrCache) names = hp_ocr_cache_new (self->ocr);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_mesh_free);
  HpSearch search = { .cells = self->cells, .names = names, .image = view_surface (picture), .parts = parts };
  g_autoptr (GPtrArray) readings = hp_search_picture (&search, cancellable);

  if (has_part != NULL)
    *has_part = readings->len > 0 && hp_search_has_other_part (&search, readings);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (readings->len > 0)
    return g_steal_pointer (&readings);
  set_not_found (&search, error);
  return NULL;
}

HpReading *
hp_reader_read_corners (HpReader *self, cairo_surface_t *picture, const HpPoint corners[4], GCancellable *cancellable,
                        GError **error)
{
  if (!hp_reader_prepare (self, error))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (HpOcrCache) names = hp_ocr_cache_new (self->ocr);
  HpSearch search = { .cells = self->cells, .names = names, .image = view_surface (picture) };
  HpReading *reading = hp_search_corners (&search, corners, cancellable);

  if (reading == NULL && !g_cancellable_set_error_if_cancelled (cancellable, error))
    set_not_found (&search, error);
  return reading;
}

gboolean
hp_reader_shows_text (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area, const char *text)
{
  if (!hp_reader_prepare (self, NULL))
    return FALSE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  HpImage whole = view_surface (picture);
  HpImage image = hp_image_crop (&whole, area->x, area->y, area->width, area->height);
  g_autofree char *line = hp_ocr_read_label (self->ocr, &image);

  return strstr (line, text) != NULL;
}

/* Returns: (transfer full): the letters and digits alone, in lower case and without accents. */
static char *
dup_letters (const char *text)
{
  char *letters = g_str_to_ascii (text, "C");
  char *end = letters;

  for (const char *c = letters; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      *end++ = g_ascii_tolower (*c);
  *end = '\0';
  return letters;
}

static gboolean
overlaps_any (GArray *places, const cairo_rectangle_int_t *area)
{
  for (guint i = 0; i < places->len; i++)
    {
      const cairo_rectangle_int_t *place = &g_array_index (places, cairo_rectangle_int_t, i);

      if (ABS (2 * (place->x - area->x) + place->width - area->width) < MAX (place->width, area->width)
          && ABS (2 * (place->y - area->y) + place->height - area->height) < MAX (place->height, area->height))
        return TRUE;
    }
  return FALSE;
}

GArray *
hp_reader_find_label (HpReader *self, cairo_surface_t *picture, const char *label)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t));
  g_autofree char *wanted = dup_letters (label);
  double length = (double) strlen (wanted);

  if (length == 0 || !hp_reader_prepare (self, NULL))
    return places;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  HpImage whole = view_surface (picture);
  g_autoptr (GArray) phrases = hp_phrases_find (&whole);

  for (guint i = 0; i < phrases->len; i++)
    {
      cairo_rectangle_int_t area = g_array_index (phrases, cairo_rectangle_int_t, i);

      /* Most of a page's text is too long or too short to be worth reading. */
      if (area.width < MIN_LETTER_WIDTH * length * area.height
          || area.width > MAX_LETTER_WIDTH * (length + 2) * area.height || overlaps_any (places, &area))
        continue;

      HpImage image = hp_image_crop (&whole, area.x, area.y, area.width, area.height);
      g_autofree char *line = hp_ocr_read_label (self->ocr, &image);
      g_autofree char *letters = dup_letters (line);

      if (g_str_equal (letters, wanted))
        g_array_append_val (places, area);
    }
  return places;
}
