#include "hp-straighten.h"

#include "hp-light.h"

/* The pixels to a cell: enough for the smallest print. */
#define PITCH 48
/* Enough to show lines that run on, and the light beside the outer cells. */
#define MARGIN 36
/* Both are multiples of this, so such a run of pixels lies within one cell, where it is straight. */
#define RUN 12

/* Returns: (transfer full): @image in Leptonica's form, with each block of @factor pixels a side made one. */
static PIX *
dup_colours (const HpImage *image, int factor)
{
  /* In bands, so that a large picture is never copied whole. */
  const int band_height = 64 * factor;
  PIX *pix = pixCreate (MAX (image->width / factor, 1), MAX (image->height / factor, 1), 32);

  for (int top = 0; top + factor <= image->height && factor <= image->width; top += band_height)
    {
      int width = image->width / factor * factor, height = MIN (band_height, image->height - top) / factor * factor;
      g_autoptr (PIX) band = pixCreateNoInit (width, height, 32);
      g_autoptr (PIX) reduced = NULL;
      l_uint32 *pixel = pixGetData (band);

      for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
          *pixel++ = hp_image_get_rgb (image, x, top + y) << 8;
      reduced = factor == 1 ? pixClone (band) : pixScaleAreaMapToSize (band, width / factor, height / factor);
      pixRasterop (pix, 0, top / factor, width / factor, height / factor, PIX_SRC, reduced, 0, 0);
    }
  return pix;
}

PIX *
hp_image_dup_grey (const HpImage *picture, int factor)
{
  g_autoptr (PIX) full = pixCreateNoInit (picture->width / factor * factor, picture->height / factor * factor, 8);
  int width = pixGetWidth (full), height = pixGetHeight (full);

  for (int y = 0; y < height; y++)
    {
      guint8 *row = (guint8 *) (pixGetData (full) + (gsize) y * pixGetWpl (full));

      for (int x = 0; x < width; x++)
        row[x] = hp_rgb_get_grey (hp_image_get_rgb (picture, x, y));
    }
  pixEndianByteSwap (full);
  return factor == 1 ? pixClone (full) : pixScaleAreaMapToSize (full, width / factor, height / factor);
}

/* Leptonica warps by one formula for a whole picture, which cannot follow a fold. */
static PIX *
warp (const HpImage *picture, const HpMesh *mesh)
{
  g_autoptr (HpMesh) surround = hp_mesh_dup_part (mesh, -1, -1, mesh->rows + 2, mesh->cols + 2);
  PIX *board = pixCreate (mesh->cols * PITCH + 2 * MARGIN, mesh->rows * PITCH + 2 * MARGIN, 32);
  int factor = MAX ((int) (hp_mesh_get_pitch (mesh) / PITCH), 1), left, top;
  HpPoint least, most;

  hp_mesh_get_bounds (surround, &least, &most);
  left = CLAMP ((int) least.x, 0, picture->width - 1);
  top = CLAMP ((int) least.y, 0, picture->height - 1);

  HpImage part = hp_image_crop (picture, left, top, CLAMP ((int) most.x - left, 1, picture->width - left),
                                CLAMP ((int) most.y - top, 1, picture->height - top));
  g_autoptr (PIX) source = dup_colours (&part, factor);
  l_uint32 *from = pixGetData (source), *to = pixGetData (board);
  int width = pixGetWidth (source), height = pixGetHeight (source), board_width = pixGetWidth (board);

  for (int y = 0; y < pixGetHeight (board); y++)
    for (int x = 0; x < board_width; x += RUN)
      {
        HpPoint start = hp_mesh_locate (mesh, (y + 0.5 - MARGIN) / PITCH, (double) (x - MARGIN) / PITCH);
        HpPoint end = hp_mesh_locate (mesh, (y + 0.5 - MARGIN) / PITCH, (double) (x + RUN - MARGIN) / PITCH);

        start = (HpPoint){ (start.x - left) / factor - 0.5, (start.y - top) / factor - 0.5 };
        end = (HpPoint){ (end.x - left) / factor - 0.5, (end.y - top) / factor - 0.5 };
        for (int i = 0; i < RUN; i++)
          {
            HpPoint at = hp_point_move (start, (i + 0.5) * (1.0 / RUN), start, end);

            linearInterpolatePixelColor (from, width, width, height, (float) CLAMP (at.x, 0, width - 1),
                                         (float) CLAMP (at.y, 0, height - 1), 0, to++);
          }
      }
  return board;
}

/* Returns: how far the picture goes on past the top side, at the crossing where that is least; negative if that
 * crossing lies outside. */
static double
measure_room (const HpImage *picture, const HpMesh *mesh)
{
  double room = MARGIN;

  for (int col = 0; col <= mesh->cols; col++)
    {
      HpPoint at = *hp_mesh_at (mesh, 0, col), inner = *hp_mesh_at (mesh, 1, col);
      double dx = at.x - inner.x, dy = at.y - inner.y;

      /* Only the edge that the side faces counts: the others are met by the other sides. */
      if (fabs (dx) > fabs (dy))
        room = MIN (room, PITCH * ((dx > 0 ? picture->width : 0) - at.x) / dx);
      else if (dy != 0)
        room = MIN (room, PITCH * ((dy > 0 ? picture->height : 0) - at.y) / dy);
    }
  return room;
}

HpStraightened *
hp_straighten (const HpImage *picture, const HpMesh *mesh)
{
  HpStraightened *self = g_new0 (HpStraightened, 1);
  g_autoptr (HpMesh) turned = hp_mesh_dup_part (mesh, 0, 0, mesh->rows, mesh->cols);
  double *rooms[] = { &self->room.top, &self->room.left, &self->room.bottom, &self->room.right };
  l_uint32 *pixels;
  int width, height;

  self->pix = warp (picture, mesh);
  if (!hp_light_is_even (picture, mesh))
    hp_light_even_out (self->pix, PITCH, MARGIN);
  pixels = pixGetData (self->pix);
  pixGetDimensions (self->pix, &width, &height, NULL);
  for (int i = 0; i < width * height; i++)
    pixels[i] >>= 8;
  self->image = (HpImage){ .pixels = pixels, .stride = width, .width = width, .height = height, .opaque = 0xff000000 };
  self->grid = (HpGrid){ MARGIN, MARGIN, mesh->cols * PITCH, mesh->rows * PITCH, mesh->rows, mesh->cols };

  for (int side = 0; side < 4; side++, hp_mesh_turn (turned))
    *rooms[side] = measure_room (picture, turned);
  return self;
}

void
hp_straightened_free (HpStraightened *self)
{
  pixDestroy (&self->pix);
  g_free (self);
}
