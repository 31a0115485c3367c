#include "hp-screen-search.h"

#include "hp-grid-cover.h"
#include "hp-grid-whole.h"
#include "hp-grid.h"
#include "hp-lattice.h"
#include "hp-light.h"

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
#define MIN_FRAMED_PITCH 16
/* The boards that are tried in a frame. */
#define MIN_FRAMED_SIDE 4
#define MAX_FRAMED_SIDE 25

/* A way to look for lattices, as hp_lattice_find() takes it. */
typedef struct
{
  int min_step;
  gboolean halve;
  gboolean with_curves;
} Way;

static const Way for_faint_lines = { 12, TRUE };
/* It must overlook the noise of a JPEG. */
static const Way for_small_cells = { 20, FALSE };
static const Way for_tiles = { 6, FALSE, TRUE };

static gboolean
is_telling (const HpGrid *grid)
{
  return MIN (grid->rows, grid->cols) >= MIN_TELLING_SIDE;
}

static gboolean
is_whole (HpSearch *self, const HpGrid *grid)
{
  const HpImage *image = &self->image;
  HpRoom room = hp_grid_get_room (grid, image);

  return hp_grid_is_whole (grid, image, &room) && !hp_grid_ends_at_cover (grid, image)
         && !hp_grid_ends_at_bar (grid, image) && !hp_search_sees_numbers_beyond (self, grid);
}

/* Returns: (transfer full) */
static HpMesh *
dup_mesh (const HpGrid *grid)
{
  double right = grid->x + grid->width, bottom = grid->y + grid->height;
  HpPoint corners[] = { { grid->x, grid->y }, { right, grid->y }, { right, bottom }, { grid->x, bottom } };

  return hp_mesh_new (grid->rows, grid->cols, corners);
}

static HpReading *
read_if_whole (HpSearch *self, const HpGrid *grid)
{
  if (is_whole (self, grid))
    return hp_search_read_grid (self, &self->image, grid);

  if (is_telling (grid) && hp_search_sees_numbers (self, &self->image, grid))
    hp_search_take_part (self, dup_mesh (grid));
  return NULL;
}

static gboolean
have_same_pitch (const HpGrid *grid, const HpGrid *other)
{
  return ABS (grid->width / grid->cols - other->width / other->cols) <= MAX_PITCH_DIFFERENCE
         && ABS (grid->height / grid->rows - other->height / other->rows) <= MAX_PITCH_DIFFERENCE;
}

/* Shadows and outlines pass for lines and pull the grid aside or askew, where the tiles themselves had given its place.
 * They leave the pitch alone, which a cover over the last tiles does not.
 * @pulled: the grid as it was settled on the lines */
static HpReading *
read_tiles_as_found (HpSearch *self, HpGrid *tiles, const HpGrid *pulled)
{
  if (!is_telling (tiles) || !have_same_pitch (tiles, pulled) || !hp_grid_settle_ends (tiles, &self->image))
    return NULL;

  g_autoptr (HpMesh) mesh = dup_mesh (tiles);

  /* A photograph's lines may be truly askew. */
  return is_whole (self, tiles) && hp_light_is_even (&self->image, mesh)
             ? hp_search_read_grid (self, &self->image, tiles)
             : NULL;
}

/* Tries each size of square board in a @frame. One that is wrong cuts through numbers, or joins them. */
static HpReading *
read_in_frame (HpSearch *self, const HpGrid *frame)
{
  for (int side = MIN_FRAMED_SIDE;
       side <= MAX_FRAMED_SIDE && side * MIN_FRAMED_PITCH <= MIN (frame->width, frame->height); side++)
    {
      HpGrid grid = { frame->x, frame->y, frame->width, frame->height, side, side };
      g_autoptr (HpReading) reading = NULL;

      if (hp_grid_fits_frame (&grid, &self->image) && !hp_grid_ends_at_cover (&grid, &self->image)
          && hp_search_sees_numbers (self, &self->image, &grid) && !hp_search_sees_numbers_beyond (self, &grid))
        reading = hp_search_read_grid (self, &self->image, &grid);
      if (reading != NULL && hp_reading_count_flagged (reading, HP_CELL_UNNAMED) == 0)
        return g_steal_pointer (&reading);
    }
  return NULL;
}

static void
add_framed_boards (HpSearch *self, GPtrArray *readings)
{
  g_autoptr (GArray) frames = hp_lattice_find_frames (&self->image, for_faint_lines.min_step);

  for (guint i = 0; i < frames->len; i++)
    {
      HpReading *reading = read_in_frame (self, &g_array_index (frames, HpGrid, i));

      if (reading != NULL)
        g_ptr_array_add (readings, reading);
    }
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

static void
add_boards (HpSearch *self, const Way *way, GPtrArray *readings)
{
  g_autoptr (GArray) grids = hp_lattice_find (&self->image, way->min_step, way->halve, way->with_curves);

  for (guint i = 0; i < grids->len; i++)
    {
      HpGrid *grid = &g_array_index (grids, HpGrid, i);
      HpGrid tiles = *grid;
      HpReading *reading = NULL;

      if (is_already_read (readings, grid))
        continue;
      if (!hp_grid_settle (grid, &self->image))
        self->saw_unread |= is_telling (&tiles);
      else
        reading = read_if_whole (self, grid);
      if (reading == NULL && way->with_curves)
        reading = read_tiles_as_found (self, &tiles, grid);
      if (reading != NULL)
        g_ptr_array_add (readings, reading);
    }
}

static gboolean
has_room (const HpImage *image)
{
  return MIN (image->width, image->height) >= MIN_PICTURE_SIDE;
}

GPtrArray *
hp_search_ruled (HpSearch *self)
{
  GPtrArray *readings = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref);

  if (!has_room (&self->image))
    return readings;
  add_boards (self, &for_faint_lines, readings);
  if (readings->len == 0)
    add_boards (self, &for_small_cells, readings);
  return readings;
}

void
hp_search_web_looks (HpSearch *self, GPtrArray *readings)
{
  if (!has_room (&self->image))
    return;
  add_boards (self, &for_tiles, readings);
  if (readings->len == 0)
    add_framed_boards (self, readings);
}

GPtrArray *
hp_search_screen (HpSearch *self)
{
  GPtrArray *readings = hp_search_ruled (self);

  if (readings->len == 0)
    hp_search_web_looks (self, readings);
  g_ptr_array_sort (readings, compare_likelihood);
  return readings;
}
