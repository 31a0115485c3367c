#include "hp-screen-search.h"

#include "hp-grid-whole.h"
#include "hp-grid.h"
#include "hp-lattice.h"

/* In pixels. No smaller picture has room for a board. */
#define MIN_PICTURE_SIDE 16
/* Smaller grids are found among any buttons, and say nothing about a board being there. */
#define MIN_TELLING_SIDE 3
/* A board that fills this share of the picture one way leaves no room for a likelier one beside it. */
#define FILLING_SHARE 0.6
/* A board in which every cell is doubted counts as much as one of a ninth of its area, and ambiguity weighs more. */
#define DOUBT_WEIGHT 8
#define AMBIGUITY_WEIGHT 4
/* In pixels. */
#define MAX_PITCH_DIFFERENCE 2

/* The ways to look for lattices, tried in turn until one gives a board. The first takes faint lines; the second small
 * cells, among which it must overlook the noise of a JPEG; the third tiles with round corners. */
static const struct
{
  int min_step;
  gboolean halve;
  gboolean with_curves;
} searches[] = { { 12, TRUE }, { 20, FALSE }, { 12, FALSE, TRUE } };

static gboolean
is_telling (const HpGrid *grid)
{
  return MIN (grid->rows, grid->cols) >= MIN_TELLING_SIDE;
}

static HpReading *
read_if_whole (HpSearch *self, const HpGrid *grid)
{
  HpRoom room = hp_grid_get_room (grid, &self->image);

  if (hp_grid_is_whole (grid, &self->image, &room))
    return hp_search_read_grid (self, &self->image, grid);

  if (is_telling (grid) && hp_search_sees_numbers (self, &self->image, grid))
    {
      double right = grid->x + grid->width, bottom = grid->y + grid->height;
      HpPoint corners[] = { { grid->x, grid->y }, { right, grid->y }, { right, bottom }, { grid->x, bottom } };

      hp_search_take_part (self, hp_mesh_new (grid->rows, grid->cols, corners));
    }
  return NULL;
}

static gboolean
have_same_pitch (const HpGrid *grid, const HpGrid *other)
{
  return ABS (grid->width / grid->cols - other->width / other->cols) <= MAX_PITCH_DIFFERENCE
         && ABS (grid->height / grid->rows - other->height / other->rows) <= MAX_PITCH_DIFFERENCE;
}

/* Shadows pass for lines and pull the grid aside, where the tiles themselves had given its place. They leave the pitch
 * alone, which a cover over the last tiles does not.
 * @pulled: the grid as it was settled on the lines */
static HpReading *
read_shadowed_tiles (HpSearch *self, HpGrid *tiles, const HpGrid *pulled)
{
  if (!is_telling (tiles) || !have_same_pitch (tiles, pulled) || !hp_grid_settle_ends (tiles, &self->image))
    return NULL;

  HpRoom room = hp_grid_get_room (tiles, &self->image);

  return hp_grid_is_whole (tiles, &self->image, &room) ? hp_search_read_grid (self, &self->image, tiles) : NULL;
}

HpReading *
hp_search_expected (HpSearch *self, const HpGrid *expected)
{
  const HpImage *image = &self->image;
  HpGrid grid = *expected;

  if (grid.rows == 0 || grid.x < -1 || grid.y < -1 || grid.x + grid.width > image->width + 1
      || grid.y + grid.height > image->height + 1
      || (grid.width < FILLING_SHARE * image->width && grid.height < FILLING_SHARE * image->height))
    return NULL;
  if (!hp_grid_settle (&grid, image) || grid.rows != expected->rows || grid.cols != expected->cols
      || hp_grid_is_subdivided (&grid, image))
    return NULL;
  return read_if_whole (self, &grid);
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
                 + AMBIGUITY_WEIGHT * hp_reading_count_flagged (reading, HP_CELL_AMBIGUOUS);

  return reading->grid.width * reading->grid.height / (1 + DOUBT_WEIGHT * doubt / hp_reading_count_cells (reading));
}

static int
compare_likelihood (gconstpointer a, gconstpointer b)
{
  double first = get_likelihood (*(HpReading *const *) a), second = get_likelihood (*(HpReading *const *) b);

  return (first < second) - (first > second);
}

GPtrArray *
hp_search_screen (HpSearch *self, gboolean with_curves)
{
  const HpImage *image = &self->image;
  GPtrArray *readings = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref);

  if (MIN (image->width, image->height) < MIN_PICTURE_SIDE)
    return readings;

  for (gsize search = 0; search < G_N_ELEMENTS (searches) && readings->len == 0; search++)
    {
      if (searches[search].with_curves && !with_curves)
        continue;

      g_autoptr (GArray) grids =
          hp_lattice_find (image, searches[search].min_step, searches[search].halve, searches[search].with_curves);

      for (guint i = 0; i < grids->len; i++)
        {
          HpGrid *grid = &g_array_index (grids, HpGrid, i);
          HpGrid tiles = *grid;
          HpReading *reading = NULL;

          if (is_already_read (readings, grid))
            continue;
          if (!hp_grid_settle (grid, image))
            self->saw_unread |= is_telling (&tiles);
          else
            reading = read_if_whole (self, grid);
          if (reading == NULL && searches[search].with_curves)
            reading = read_shadowed_tiles (self, &tiles, grid);
          if (reading != NULL)
            g_ptr_array_add (readings, reading);
        }
    }
  g_ptr_array_sort (readings, compare_likelihood);
  return readings;
}
