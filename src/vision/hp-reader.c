#include "hp-reader.h"

#include "hp-grid.h"
#include "hp-lattice.h"
#include "hp-numbers.h"
#include "hp-paint.h"

#include <glib/gi18n.h>

/* About 2 kB each. A game shows a few hundred different cells. */
#define MAX_KNOWN_CELLS 2048
#define MIN_PICTURE_SIDE 16

struct _HpReader
{
  GMutex lock;
  HpOcr *ocr; /* NULL until it is first needed */
  /* A name that is remembered can differ from one asked afresh, so these serve live games only. */
  HpOcrCache *live_names;
  /* From a digest of the pixels to an HpCellImage. That follows from the pixels alone, so any reading may use it. */
  GHashTable *known_cells;
};

/* The reading of one picture. */
typedef struct
{
  HpReader *reader;
  HpImage image;
  HpOcrCache *names;
  gint64 digit_time;
} Job;

/* The ways to look for lattices, tried in turn until one gives a board. */
static const struct
{
  int min_step;
  gboolean halve;
} searches[] = { { 12, TRUE }, { 20, FALSE } };

HpReader *
hp_reader_new (void)
{
  HpReader *self = g_atomic_rc_box_new0 (HpReader);

  g_mutex_init (&self->lock);
  self->known_cells = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) hp_cell_image_free);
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

  g_hash_table_unref (self->known_cells);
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

static const HpCellImage *
look_at_cell (HpReader *self, const HpImage *image)
{
  guint64 digest = hp_cell_image_hash_pixels (image);
  HpCellImage *cell = g_hash_table_lookup (self->known_cells, &digest);

  if (cell == NULL)
    {
      cell = hp_cell_image_new (image);
      g_hash_table_insert (self->known_cells, g_memdup2 (&digest, sizeof digest), cell);
    }
  return cell;
}

/* Returns: (transfer full) (nullable): NULL if the grid holds something other than a board. */
static HpReading *
read_cells (Job *job, const HpGrid *grid)
{
  HpReader *self = job->reader;
  gint64 start = g_get_monotonic_time ();
  g_autoptr (HpReading) reading = hp_reading_new (grid);
  g_autofree const HpCellImage **cells = g_new (const HpCellImage *, hp_reading_count_cells (reading));
  gboolean is_board;

  if (g_hash_table_size (self->known_cells) > MAX_KNOWN_CELLS)
    g_hash_table_remove_all (self->known_cells);
  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      HpImage inside = hp_grid_crop_cell (grid, &job->image, i);

      cells[i] = look_at_cell (self, &inside);
    }

  is_board = hp_paint_judge (reading, cells) && hp_numbers_read (reading, cells, job->names);
  job->digit_time += g_get_monotonic_time () - start;
  return is_board ? g_steal_pointer (&reading) : NULL;
}

static gboolean
covers_middle (const HpGrid *grid, const HpGrid *other)
{
  double x = other->x + other->width / 2 - grid->x, y = other->y + other->height / 2 - grid->y;

  return x > 0 && x < grid->width && y > 0 && y < grid->height;
}

static gboolean
is_already_read (GPtrArray *readings, const HpGrid *grid)
{
  for (guint i = 0; i < readings->len; i++)
    if (covers_middle (&((HpReading *) readings->pdata[i])->grid, grid))
      return TRUE;
  return FALSE;
}

/* A board that was read without doubt beats one that was not; then the larger wins. */
static double
get_likelihood (const HpReading *reading)
{
  double doubt = hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN)
                 + 4.0 * hp_reading_count_flagged (reading, HP_CELL_AMBIGUOUS);

  return reading->grid.width * reading->grid.height / (1 + 8 * doubt / hp_reading_count_cells (reading));
}

static int
compare_likelihood (gconstpointer a, gconstpointer b)
{
  double first = get_likelihood (*(HpReading *const *) a), second = get_likelihood (*(HpReading *const *) b);

  return (first < second) - (first > second);
}

static GPtrArray *
find_boards (Job *job)
{
  const HpImage *image = &job->image;
  GPtrArray *readings = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref);

  if (MIN (image->width, image->height) < MIN_PICTURE_SIDE)
    return readings;

  for (gsize search = 0; search < G_N_ELEMENTS (searches) && readings->len == 0; search++)
    {
      g_autoptr (GArray) grids = hp_lattice_find (image, searches[search].min_step, searches[search].halve);

      for (guint i = 0; i < grids->len; i++)
        {
          HpGrid *grid = &g_array_index (grids, HpGrid, i);
          HpReading *reading;

          if (is_already_read (readings, grid) || !hp_grid_settle (grid, image))
            continue;
          reading = read_cells (job, grid);
          if (reading != NULL)
            g_ptr_array_add (readings, reading);
        }
    }
  g_ptr_array_sort (readings, compare_likelihood);
  return readings;
}

/* Only a board that fills much of the picture is taken without a search, since a likelier one has no room beside it. */
static HpReading *
read_expected (Job *job, const HpGrid *expected)
{
  const HpImage *image = &job->image;
  HpGrid grid = *expected;

  if (grid.rows == 0 || grid.x < -1 || grid.y < -1 || grid.x + grid.width > image->width + 1
      || grid.y + grid.height > image->height + 1
      || (grid.width < 0.6 * image->width && grid.height < 0.6 * image->height))
    return NULL;
  if (!hp_grid_settle (&grid, image) || grid.rows != expected->rows || grid.cols != expected->cols
      || hp_grid_is_subdivided (&grid, image))
    return NULL;
  return read_cells (job, &grid);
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
read_likeliest (HpReader *self, const HpImage *image, const HpGrid *expected, HpReadTimes *times)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (HpOcrCache) fresh_names = expected == NULL ? hp_ocr_cache_new (self->ocr) : NULL;
  Job job = { self, *image, expected == NULL ? fresh_names : self->live_names };
  gint64 start = g_get_monotonic_time ();
  HpReading *reading = expected != NULL ? read_expected (&job, expected) : NULL;

  if (reading == NULL)
    {
      g_autoptr (GPtrArray) readings = find_boards (&job);

      if (readings->len > 0)
        reading = hp_reading_ref (readings->pdata[0]);
    }

  if (times != NULL)
    {
      times->grid += g_get_monotonic_time () - start - job.digit_time;
      times->digits += job.digit_time;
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
  reading = read_likeliest (self, &image, expected != NULL ? &within_area : NULL, times);
  if (reading == NULL)
    {
      g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD, _ ("No Hitori board was found"));
      return NULL;
    }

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
  Job job = { self, view_surface (picture), self->live_names };

  return find_boards (&job);
}

GPtrArray *
hp_reader_read_picture (HpReader *self, cairo_surface_t *picture, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !hp_reader_prepare (self, error))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (HpOcrCache) names = hp_ocr_cache_new (self->ocr);
  Job job = { self, view_surface (picture), names };
  g_autoptr (GPtrArray) readings = find_boards (&job);

  if (readings->len > 0)
    return g_steal_pointer (&readings);
  g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD, _ ("No Hitori board was found"));
  return NULL;
}

HpReading *
hp_reader_read_corners (HpReader *self, cairo_surface_t *picture, const HpPoint corners[4], GError **error)
{
  int margin = (int) (corners[2].x - corners[0].x) / 8;
  cairo_rectangle_int_t area = { (int) corners[0].x - margin, (int) corners[0].y - margin, 10 * margin,
                                 (int) (corners[2].y - corners[0].y) + 2 * margin };

  return hp_reader_read (self, picture, &area, NULL, NULL, error);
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
