#include "hp-picture-search.h"

#include "hp-light.h"
#include "hp-mesh-reader.h"
#include "hp-mesh-search.h"
#include "hp-screen-search.h"
#include "hp-straighten.h"

/* Meshes are sought in a copy of at most this many pixels, in which a board on a whole page still has its lines. If
 * that shows none, then once more at twice the resolution. */
#define MAX_SEARCH_AREA 2.2e6
/* In pixels. No smaller picture has room for a mesh. */
#define MIN_PICTURE_SIDE 32
/* In cells: how far from a corner a person may have placed it. */
#define CORNER_SLACK 0.75
/* The boards that are tried between corners where no lines were found, and the pixels that a cell needs. */
#define MIN_GUESSED_SIDE 3
#define MAX_GUESSED_SIDE 25
#define MIN_GUESSED_PITCH 12
/* A guess that is wrong may still show numbers, but not so few doubted ones. */
#define MAX_GUESSED_DOUBT 0.35
/* In a part of a Hitori, at least this share of the cells is repeated or painted, and at most this one has no name. */
#define MIN_PART_REPEATS 0.2
#define MAX_PART_UNNAMED 0.25

static HpMesh *
dup_mesh (const HpReading *reading)
{
  int rows = reading->grid.rows, cols = reading->grid.cols;
  HpPoint corners[] = { hp_reading_locate (reading, 0, 0), hp_reading_locate (reading, 0, cols),
                        hp_reading_locate (reading, rows, cols), hp_reading_locate (reading, rows, 0) };

  return hp_mesh_new (rows, cols, corners);
}

/* A board with level lines may still be a photograph with shadows, or lie on its side.
 * Returns: (transfer full) (nullable): a better reading of it. */
static HpReading *
reconsider (HpSearch *self, const HpReading *upright)
{
  g_autoptr (HpMesh) mesh = dup_mesh (upright);
  gboolean is_even = hp_light_is_even (&self->image, mesh);
  g_autoptr (HpReading) reading = NULL;
  double gain;

  if (is_even && !hp_reading_may_be_turned (upright))
    return NULL;
  reading = hp_search_read_mesh (self, mesh, is_even ? HP_MESH_READ_AS_IT_LIES : HP_MESH_FOUND);
  gain = hp_reading_get_doubt (upright) - hp_reading_get_doubt (reading);
  return gain > 0 || (gain == 0 && !is_even) ? g_steal_pointer (&reading) : NULL;
}

static gboolean
is_already_read (GPtrArray *readings, const HpMesh *mesh)
{
  for (guint i = 0; i < readings->len; i++)
    {
      g_autoptr (HpMesh) other = dup_mesh (readings->pdata[i]);

      if (hp_mesh_contains (other, hp_mesh_locate (mesh, mesh->rows / 2.0, mesh->cols / 2.0))
          || hp_mesh_contains (mesh, hp_mesh_locate (other, other->rows / 2.0, other->cols / 2.0)))
        return TRUE;
    }
  return FALSE;
}

static int
get_reduction (const HpImage *image)
{
  int factor = (int) ceil (sqrt ((double) image->width * image->height / MAX_SEARCH_AREA));

  return MIN (factor, MIN (image->width, image->height) / MIN_PICTURE_SIDE);
}

/* Adds the boards that are ruled in dark lines, or else those in light ones. */
static void
add_meshes (HpSearch *self, int factor, GPtrArray *readings, GCancellable *cancellable)
{
  g_autoptr (PIX) grey = hp_image_dup_grey (&self->image, factor);
  g_autoptr (GPtrArray) known = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_mesh_free);

  for (guint i = 0; i < readings->len; i++)
    {
      g_ptr_array_add (known, dup_mesh (readings->pdata[i]));
      hp_mesh_scale (known->pdata[i], 1.0 / factor);
    }
  for (int pass = 0; pass < 2 && !g_cancellable_is_cancelled (cancellable); pass++)
    {
      g_autoptr (GPtrArray) meshes = hp_mesh_search (pass == 0 ? grey : pixInvert (grey, grey), known);

      for (guint i = 0; i < meshes->len && !g_cancellable_is_cancelled (cancellable); i++)
        {
          HpMesh *mesh = meshes->pdata[i];
          HpReading *reading;

          hp_mesh_scale (mesh, factor);
          reading = is_already_read (readings, mesh) ? NULL : hp_search_read_mesh (self, mesh, HP_MESH_FOUND);
          if (reading != NULL)
            g_ptr_array_add (readings, reading);
        }
      if (readings->len > 0)
        return;
    }
}

/* These ways neither turn a board nor even out its light, so they hold only for one that needs neither. */
static void
add_screenshots (HpSearch *self, GPtrArray *readings)
{
  hp_search_web_looks (self, readings);
  for (guint i = readings->len; i-- > 0;)
    {
      g_autoptr (HpMesh) mesh = dup_mesh (readings->pdata[i]);

      if (!hp_light_is_even (&self->image, mesh) || hp_reading_may_be_turned (readings->pdata[i]))
        g_ptr_array_remove_index (readings, i);
    }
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
hp_search_picture (HpSearch *self, GCancellable *cancellable)
{
  GPtrArray *readings = hp_search_ruled (self);
  int factor = get_reduction (&self->image);

  for (guint i = 0; i < readings->len; i++)
    {
      HpReading *better = reconsider (self, readings->pdata[i]);

      if (better != NULL)
        {
          hp_reading_unref (readings->pdata[i]);
          readings->pdata[i] = better;
        }
    }

  if (factor > 0 && (readings->len == 0 || self->saw_unread || self->saw_part))
    add_meshes (self, factor, readings, cancellable);
  if (factor > 1 && readings->len == 0 && !self->saw_part)
    add_meshes (self, (factor + 1) / 2, readings, cancellable);
  if (readings->len == 0 && !g_cancellable_is_cancelled (cancellable))
    add_screenshots (self, readings);
  sort_in_reading_order (readings);
  return readings;
}

/* A calculator's keys and a Sudoku are numbers in a grid too, and a few of them may be misread as repeats. */
static gboolean
is_clearly_hitori (const HpReading *part)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (part);
  int count = hp_reading_count_cells (part), repeats = 0;

  for (int i = 0; i < count; i++)
    repeats += (part->cells[i].flags & HP_CELL_PAINTED) || hp_board_is_repeated (board, i);
  return repeats >= MIN_PART_REPEATS * count
         && hp_reading_count_flagged (part, HP_CELL_UNNAMED) <= MAX_PART_UNNAMED * count;
}

gboolean
hp_search_has_other_part (HpSearch *self, GPtrArray *readings)
{
  for (guint i = 0; i < self->parts->len; i++)
    {
      /* A part that lies within a board was only a first try at it. */
      if (is_already_read (readings, self->parts->pdata[i]))
        continue;

      g_autoptr (HpStraightened) part = hp_straighten (&self->image, self->parts->pdata[i]);
      g_autoptr (HpReading) reading = hp_search_read_grid (self, &part->image, &part->grid);

      if (reading != NULL && is_clearly_hitori (reading))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_corners (const HpReading *reading, const HpPoint corners[4])
{
  g_autoptr (HpMesh) mesh = dup_mesh (reading);
  int matches = 0;

  for (int turn = 0; turn < 4; turn++, hp_mesh_turn (mesh))
    for (int i = 0; i < 4; i++)
      matches += hp_point_get_distance (mesh->crossings[0], corners[i]) <= CORNER_SLACK * hp_mesh_get_pitch (mesh);
  return matches == 4;
}

/* Tries each size of board between the @corners: a square one, and one with square cells. */
static HpReading *
guess_size (HpSearch *self, const HpPoint corners[4], int factor)
{
  g_autoptr (PIX) grey = hp_image_dup_grey (&self->image, factor);
  double width = hp_point_get_distance (corners[0], corners[1]) + hp_point_get_distance (corners[3], corners[2]);
  double height = hp_point_get_distance (corners[0], corners[3]) + hp_point_get_distance (corners[1], corners[2]);

  for (int rows = MIN_GUESSED_SIDE; rows <= MAX_GUESSED_SIDE && rows * MIN_GUESSED_PITCH <= height / 2; rows++)
    {
      int oblong = CLAMP ((int) round (rows * width / height), MIN_GUESSED_SIDE, MAX_GUESSED_SIDE);

      for (int attempt = 0; attempt <= (oblong != rows); attempt++)
        {
          g_autoptr (HpMesh) mesh = hp_mesh_new (rows, attempt == 0 ? rows : oblong, corners);
          g_autoptr (HpReading) reading = NULL;

          hp_mesh_scale (mesh, 1.0 / factor);
          hp_mesh_settle (mesh, grey);
          hp_mesh_scale (mesh, factor);
          reading = hp_search_read_mesh (self, mesh, HP_MESH_VOUCHED_FOR);
          if (hp_reading_get_doubt (reading) <= MAX_GUESSED_DOUBT)
            return g_steal_pointer (&reading);
        }
    }
  return NULL;
}

HpReading *
hp_search_corners (HpSearch *self, const HpPoint corners[4], GCancellable *cancellable)
{
  g_autoptr (GPtrArray) readings = NULL;
  int factor = get_reduction (&self->image);

  for (int i = 0; i < 4; i++)
    if (factor == 0 || !(hp_point_get_turn (corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4]) > 0))
      return NULL;

  readings = hp_search_picture (self, cancellable);
  for (guint i = 0; i < readings->len; i++)
    if (has_corners (readings->pdata[i], corners))
      return g_ptr_array_steal_index (readings, i);
  return g_cancellable_is_cancelled (cancellable) ? NULL : guess_size (self, corners, factor);
}
