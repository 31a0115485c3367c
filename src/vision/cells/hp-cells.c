#include "hp-cells.h"

#include "hp-light.h"

/* About 2 kB each. A game shows a few hundred different cells. */
#define MAX_KNOWN_CELLS 2048
/* The inside of a cell is this share of it: clear of the lines, yet with room for a wide 10. */
#define INSIDE 0.88
/* The pixels to a warped cell, which are enough for the smallest print; and round them, for the light beside it. */
#define PITCH 48
#define MARGIN 24

struct _HpCellCache
{
  GHashTable *cells; /* by digest */
};

HpCellCache *
hp_cell_cache_new (void)
{
  HpCellCache *self = g_new (HpCellCache, 1);

  self->cells = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) hp_cell_image_free);
  return self;
}

void
hp_cell_cache_free (HpCellCache *self)
{
  g_hash_table_unref (self->cells);
  g_free (self);
}

void
hp_cell_cache_trim (HpCellCache *self)
{
  if (g_hash_table_size (self->cells) > MAX_KNOWN_CELLS)
    g_hash_table_remove_all (self->cells);
}

static const HpCellImage *
look_at_cell (HpCellCache *self, const HpImage *image)
{
  guint64 digest = hp_cell_image_hash_pixels (image);
  HpCellImage *cell = g_hash_table_lookup (self->cells, &digest);

  if (cell == NULL)
    {
      cell = hp_cell_image_new (image);
      g_hash_table_insert (self->cells, g_memdup2 (&digest, sizeof digest), cell);
    }
  return cell;
}

static void
find_inside (double middle, double pitch, int limit, int *first, int *count)
{
  *count = CLAMP ((int) (INSIDE * pitch - 0.1), 1, limit);
  /* Just short of a half, so that a tie is rounded the same way whatever the noise in the fit. */
  *first = CLAMP ((int) floor (middle - *count / 2.0 + 0.45), 0, limit - *count);
}

static const HpCellImage **
crop_cells (const HpImage *picture, const HpMesh *mesh, HpCellCache *cache)
{
  const HpCellImage **cells = g_new (const HpCellImage *, (gsize) mesh->rows * mesh->cols);

  for (int i = 0; i < mesh->rows * mesh->cols; i++)
    {
      HpPoint from = *hp_mesh_at (mesh, i / mesh->cols, i % mesh->cols);
      HpPoint to = *hp_mesh_at (mesh, i / mesh->cols + 1, i % mesh->cols + 1);
      int x, y, width, height;

      find_inside ((from.x + to.x) / 2, fabs (to.x - from.x), picture->width, &x, &width);
      find_inside ((from.y + to.y) / 2, fabs (to.y - from.y), picture->height, &y, &height);

      HpImage inside = hp_image_crop (picture, x, y, width, height);
      cells[i] = look_at_cell (cache, &inside);
    }
  return cells;
}

/* The mean of @grain by @grain samples, so that a large picture's thin strokes are not skipped. */
static inline guint32
sample (const HpImage *picture, HpPoint at, int grain)
{
  guint32 reds_and_blues = 0, greens = 0, count = grain * grain;

  if (grain == 1)
    return hp_image_interpolate (picture, at.x, at.y);
  for (int y = 0; y < grain; y++)
    for (int x = 0; x < grain; x++)
      {
        guint32 rgb = hp_image_get_rgb (picture, CLAMP ((int) (at.x + x - (grain - 1) / 2.0), 0, picture->width - 1),
                                        CLAMP ((int) (at.y + y - (grain - 1) / 2.0), 0, picture->height - 1));

        reds_and_blues += rgb & 0xff00ff;
        greens += rgb >> 8 & 0xff;
      }
  return (reds_and_blues >> 16) / count << 16 | greens / count << 8 | (reds_and_blues & 0xffff) / count;
}

/* Leptonica warps by one formula for a whole picture, which cannot follow a fold. */
static PIX *
warp (const HpImage *picture, const HpMesh *mesh, int margin)
{
  PIX *board = pixCreateNoInit (mesh->cols * PITCH + 2 * margin, mesh->rows * PITCH + 2 * margin, 32);
  int grain = CLAMP ((int) (hp_mesh_get_pitch (mesh) / PITCH + 0.3), 1, 16), width = pixGetWidth (board);
  l_uint32 *to = pixGetData (board);

  /* Each run lies within one cell, where it is straight. */
  for (int y = 0; y < pixGetHeight (board); y++)
    for (int x = 0; x < width; x += MARGIN)
      {
        HpPoint start = hp_mesh_locate (mesh, (y + 0.5 - margin) / PITCH, (double) (x - margin) / PITCH);
        HpPoint end = hp_mesh_locate (mesh, (y + 0.5 - margin) / PITCH, (double) (x + MARGIN - margin) / PITCH);

        for (int i = 0; i < MARGIN; i++)
          *to++ = sample (picture, hp_point_move (start, (i + 0.5) * (1.0 / MARGIN), start, end), grain) << 8;
      }
  return board;
}

const HpCellImage **
hp_cells_cut (const HpImage *picture, const HpMesh *mesh, gboolean evens_light, HpCellCache *cache)
{
  if (mesh->is_aligned && !evens_light)
    return crop_cells (picture, mesh, cache);

  int margin = evens_light ? MARGIN : 0;
  g_autoptr (PIX) board = warp (picture, mesh, margin);
  g_autoptr (HpMesh) aligned =
      hp_mesh_new_aligned (&(HpGrid){ margin, margin, mesh->cols * PITCH, mesh->rows * PITCH, mesh->rows, mesh->cols });
  int width = pixGetWidth (board), height = pixGetHeight (board);
  l_uint32 *pixels = pixGetData (board);

  if (evens_light)
    hp_light_even_out (board, PITCH, margin);
  for (int i = 0; i < width * height; i++)
    pixels[i] >>= 8;
  return crop_cells (&(HpImage){ pixels, width, width, height }, aligned, cache);
}
