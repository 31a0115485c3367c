#include "hp-reader.h"

#include "hp-phrases.h"
#include "hp-pipeline.h"

#include <glib/gi18n.h>

/* The width of a letter, as a share of the height of its phrase. */
#define MIN_LETTER_WIDTH 0.2
#define MAX_LETTER_WIDTH 1.3

G_DEFINE_QUARK (hp - vision - error - quark, hp_vision_error)

struct _HpReader
{
  GMutex lock;
  HpOcr *ocr; /* NULL until it is first needed */
  /* A value that is remembered can differ from one asked afresh, so these serve live games only. */
  HpOcrCache *live_cache;
  HpCellCache *cells;
  HpStageFunc stage_func;
  gpointer stage_data;
};

HpReader *
hp_reader_new (void)
{
  HpReader *self = g_atomic_rc_box_new0 (HpReader);

  g_mutex_init (&self->lock);
  self->cells = hp_cell_cache_new ();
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

  hp_cell_cache_free (self->cells);
  g_clear_pointer (&self->live_cache, hp_ocr_cache_free);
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
    self->live_cache = hp_ocr_cache_new (self->ocr);
  return self->ocr != NULL;
}

const char *
hp_reader_get_engine_version (void)
{
  return hp_ocr_get_version ();
}

void
hp_reader_set_stage_func (HpReader *self, HpStageFunc func, gpointer user_data)
{
  self->stage_func = func;
  self->stage_data = user_data;
}

static void
explain (const HpReadResult *result, GError **error)
{
  if (result->n_parts > 0)
    g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_PART, _ ("The board is cut off or covered"));
  else if (result->n_unreadable > 0)
    g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_UNREADABLE,
                         _ ("A board was seen, but some of its cells could not be read"));
  else if (result->readings->len == 0)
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
  };
}

/* @remembers: whether the values that a live game has taught are used.
 * @debug: (nullable) */
static HpReadResult
run (HpReader *self, const HpImage *picture, const HpReadRequest *request, gboolean remembers, HpDebug *debug)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (HpOcrCache) fresh_cache = remembers ? NULL : hp_ocr_cache_new (self->ocr);

  return hp_pipeline_read (&(HpReadContext){ *picture, self->cells, remembers ? self->live_cache : fresh_cache, debug },
                           request);
}

/* Returns: (transfer full) (nullable): the first of the readings, which are freed. */
static HpReading *
take_likeliest (HpReadResult *result, GError **error)
{
  g_autoptr (GPtrArray) readings = result->readings;

  if (readings->len > 0)
    return g_ptr_array_steal_index (readings, 0);
  explain (result, error);
  return NULL;
}

HpReading *
hp_reader_read (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area, const HpGrid *expected,
                HpReadTimes *times, GError **error)
{
  HpImage image = view_surface (picture);
  HpGrid within_area = expected != NULL ? *expected : (HpGrid){ 0 };
  int left = area != NULL ? CLAMP (area->x, 0, image.width) : 0,
      top = area != NULL ? CLAMP (area->y, 0, image.height) : 0;

  if (!hp_reader_prepare (self, error))
    return NULL;
  if (area != NULL)
    image = hp_image_crop (&image, left, top, CLAMP (area->x + area->width, left, image.width) - left,
                           CLAMP (area->y + area->height, top, image.height) - top);
  within_area.x -= left;
  within_area.y -= top;

  gint64 start = g_get_monotonic_time ();
  HpReadResult result = run (self, &image, &(HpReadRequest){ TRUE, TRUE, &within_area }, expected != NULL, NULL);
  HpReading *reading = take_likeliest (&result, error);

  if (times != NULL)
    {
      times->grid += g_get_monotonic_time () - start - result.digit_time;
      times->digits += result.digit_time;
    }
  if (reading != NULL)
    {
      reading->grid.x += left;
      reading->grid.y += top;
    }
  return reading;
}

GPtrArray *
hp_reader_read_all (HpReader *self, cairo_surface_t *picture, GError **error)
{
  HpImage image = view_surface (picture);

  return hp_reader_prepare (self, error) ? run (self, &image, &(HpReadRequest){ .is_live = TRUE }, TRUE, NULL).readings
                                         : NULL;
}

static const HpGrid *
get_box (GPtrArray *readings, guint index)
{
  return &((const HpReading *) readings->pdata[index])->grid;
}

/* Each row starts with the highest board that is left, and holds those whose middle is above its bottom. */
static void
sort_in_reading_order (GPtrArray *readings)
{
  double row_bottom = -G_MAXDOUBLE;

  for (guint done = 0; done < readings->len;)
    {
      guint highest = done, next = readings->len;

      for (guint i = done; i < readings->len; i++)
        {
          const HpGrid *box = get_box (readings, i);

          if (box->y < get_box (readings, highest)->y)
            highest = i;
          if (box->y + box->height / 2 < row_bottom && (next == readings->len || box->x < get_box (readings, next)->x))
            next = i;
        }
      if (next == readings->len)
        row_bottom = get_box (readings, highest)->y + get_box (readings, highest)->height;
      else
        g_ptr_array_insert (readings, (int) done++, g_ptr_array_steal_index (readings, next));
    }
}

GPtrArray *
hp_reader_read_picture (HpReader *self, cairo_surface_t *picture, GError **left_out, GCancellable *cancellable,
                        GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !hp_reader_prepare (self, error))
    return NULL;

  HpImage image = view_surface (picture);
  HpDebug *debug = self->stage_func != NULL ? hp_debug_new (picture) : NULL;
  HpReadResult result = run (self, &image, &(HpReadRequest){ TRUE, .cancellable = cancellable }, FALSE, debug);
  g_autoptr (GPtrArray) readings = result.readings;

  hp_debug_finish (debug, self->stage_func, self->stage_data);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  explain (&result, readings->len > 0 ? left_out : error);
  sort_in_reading_order (readings);
  return readings->len > 0 ? g_steal_pointer (&readings) : NULL;
}

HpReading *
hp_reader_read_corners (HpReader *self, cairo_surface_t *picture, const HpPoint corners[4], GCancellable *cancellable,
                        GError **error)
{
  if (!hp_reader_prepare (self, error))
    return NULL;
  for (int i = 0; i < 4; i++)
    if (hp_point_get_turn (corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4]) <= 0)
      return take_likeliest (&(HpReadResult){ g_ptr_array_new () }, error);

  HpImage image = view_surface (picture);
  HpReadResult result =
      run (self, &image, &(HpReadRequest){ TRUE, .corners = corners, .cancellable = cancellable }, FALSE, NULL);

  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    return take_likeliest (&result, error);
  g_ptr_array_unref (result.readings);
  return NULL;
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
