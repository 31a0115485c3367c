#include "hp-light.h"

/* The light is judged at a lower resolution, which also averages the noise away. */
#define REDUCTION 4
/* In cells. What is dark and narrower than the first is ink, than the second paint, and else shadow. */
#define INK_WIDTH 0.3
#define PAINT_WIDTH 1.3
/* Paint begins at a line, with a step to less than this share of the shade beyond it. A shadow does not. */
#define PAINT_STEP 0.8
/* What the paper becomes. It leaves room for noise, which would otherwise be clipped on one side only. */
#define PAPER 245
/* This share of a grid is sure to be ink. */
#define INK_SHARE 0.01
/* More contrast than this would only raise the noise. */
#define MAX_GAIN 2.5
/* On a screen, this share of the cells have one of so many shades, give or take what JPEG does. */
#define EVEN_SHARE 0.9
#define N_SHADES 4
#define SHADE_NOISE 1

static int
compare_greys (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* The median of some points between the lines and the number. */
static int
get_shade (const HpImage *picture, const HpMesh *mesh, int row, int col)
{
  static const double places[] = { 0.15, 0.3, 0.7, 0.85 };
  int greys[G_N_ELEMENTS (places) * G_N_ELEMENTS (places)];

  for (gsize i = 0; i < G_N_ELEMENTS (greys); i++)
    {
      HpPoint at =
          hp_mesh_locate (mesh, row + places[i / G_N_ELEMENTS (places)], col + places[i % G_N_ELEMENTS (places)]);

      greys[i] = hp_rgb_get_grey (hp_image_get_rgb (picture, CLAMP ((int) at.x, 0, picture->width - 1),
                                                    CLAMP ((int) at.y, 0, picture->height - 1)));
    }
  qsort (greys, G_N_ELEMENTS (greys), sizeof (int), compare_greys);
  return greys[G_N_ELEMENTS (greys) / 2];
}

gboolean
hp_light_is_even (const HpImage *picture, const HpMesh *mesh)
{
  int counts[256] = { 0 }, even = 0;

  for (int row = 0; row < mesh->rows; row++)
    for (int col = 0; col < mesh->cols; col++)
      counts[get_shade (picture, mesh, row, col)]++;
  for (int shade = 0; shade < N_SHADES; shade++)
    {
      int commonest = 0;

      for (int grey = 0; grey < 256; grey++)
        if (counts[grey] > counts[commonest])
          commonest = grey;
      for (int grey = MAX (commonest - SHADE_NOISE, 0); grey <= MIN (commonest + SHADE_NOISE, 255); grey++)
        {
          even += counts[grey];
          counts[grey] = 0;
        }
    }
  return even >= EVEN_SHARE * mesh->rows * mesh->cols;
}

static int
get_brick (double cells, int pitch)
{
  return (int) (cells * pitch / REDUCTION) | 1;
}

static double
get_mean (PIX *grey)
{
  float mean;

  pixGetAverageMasked (grey, NULL, 0, 0, 1, L_MEAN_ABSVAL, &mean);
  return mean;
}

/* There is more ground than ink, so wiping out the ink changes less than wiping out the ground. */
static gboolean
has_dark_ink (PIX *grid, int pitch)
{
  int brick = get_brick (PAINT_WIDTH, pitch);
  g_autoptr (PIX) grey = pixConvertRGBToLuminance (grid);
  g_autoptr (PIX) closed = pixCloseGray (grey, brick, brick);
  g_autoptr (PIX) opened = pixOpenGray (grey, brick, brick);

  return get_mean (closed) + get_mean (opened) < 2 * get_mean (grey);
}

static l_uint32
get_pixel (PIX *pix, int x, int y)
{
  l_uint32 value = 0;

  pixGetPixel (pix, x, y, &value);
  return value;
}

/* Paint in a corner would join up with a dark surround, and so be wide enough to pass for shadow. */
static void
clear_painted_corners (PIX *shades, int pitch, int margin)
{
  int clearance = pitch / 4;

  for (int corner = 0; corner < 4; corner++)
    {
      int way_x = corner % 2 ? -1 : 1, way_y = corner / 2 ? -1 : 1;
      /* The crossing where the cell meets its two neighbours. */
      int x = corner % 2 ? pixGetWidth (shades) - margin - pitch : margin + pitch;
      int y = corner / 2 ? pixGetHeight (shades) - margin - pitch : margin + pitch;
      l_uint32 beside = MIN (get_pixel (shades, x + way_x * clearance, y - way_y * clearance),
                             get_pixel (shades, x - way_x * clearance, y + way_y * clearance));
      BOX *cell = boxCreate (MIN (x, x - way_x * pitch), MIN (y, y - way_y * pitch), pitch, pitch);

      if (get_pixel (shades, x - way_x * clearance, y - way_y * clearance) < PAINT_STEP * beside)
        pixSetInRectArbitrary (shades, cell, beside);
      boxDestroy (&cell);
    }
}

/* Returns: (transfer full): the shade that bare paper would have at each place, in one @channel. */
static PIX *
find_light (PIX *small, int channel, int pitch, int margin)
{
  g_autoptr (PIX) whole = pixGetRGBComponent (small, channel);
  g_autoptr (PIX) shades = pixCloseGray (whole, get_brick (INK_WIDTH, pitch), get_brick (INK_WIDTH, pitch));
  g_autoptr (PIX) light = NULL;

  clear_painted_corners (shades, pitch / REDUCTION, margin / REDUCTION);
  light = pixCloseGray (shades, get_brick (PAINT_WIDTH, pitch), get_brick (PAINT_WIDTH, pitch));
  return pixBlockconv (light, 1, 1);
}

static void
divide (PIX *board, int channel, PIX *small_light)
{
  g_autoptr (PIX) light = pixScaleGray4xLI (small_light);
  int width = MIN (pixGetWidth (board), pixGetWidth (light)), height = MIN (pixGetHeight (board), pixGetHeight (light));

  G_STATIC_ASSERT (REDUCTION == 4);
  for (int y = 0; y < height; y++)
    {
      l_uint32 *pixels = pixGetData (board) + (gsize) y * pixGetWpl (board);
      /* Scaling up puts each sample at the corner of its block, not in the middle. */
      const l_uint32 *lights = pixGetData (light) + (gsize) MAX (y - REDUCTION / 2, 0) * pixGetWpl (light);

      for (int x = 0; x < width; x++)
        {
          int shade =
              PAPER * GET_DATA_BYTE (pixels + x, channel) / MAX (GET_DATA_BYTE (lights, MAX (x - REDUCTION / 2, 0)), 1);

          SET_DATA_BYTE (pixels + x, channel, MIN (shade, 255));
        }
    }
}

static void
stretch_contrast (PIX *board, int margin)
{
  g_autoptr (PIX) grid = pixRemoveBorder (board, margin);
  g_autoptr (PIX) grey = pixConvertRGBToLuminance (grid);
  l_uint32 ink = 0;

  pixGetRankValue (grey, 2, INK_SHARE, &ink);
  pixGammaTRC (board, board, 1, MIN ((int) ink, (int) (255 - 255 / MAX_GAIN)), 255);
}

void
hp_light_even_out (PIX *board, int pitch, int margin)
{
  g_autoptr (PIX) small = pixScaleAreaMap (board, 1.0F / REDUCTION, 1.0F / REDUCTION);
  g_autoptr (PIX) grid = pixRemoveBorder (small, margin / REDUCTION);

  if (!has_dark_ink (grid, pitch))
    return;

  for (int channel = COLOR_RED; channel <= COLOR_BLUE; channel++)
    {
      g_autoptr (PIX) light = find_light (small, channel, pitch, margin);

      divide (board, channel, light);
    }
  stretch_contrast (board, margin);
}
