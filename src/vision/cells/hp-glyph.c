#include "hp-glyph.h"

#include <math.h>
#include <string.h>

/* The standard deviation of the ink's height, and the blur, in a shape's pixels. */
#define SHAPE_SPREAD 5.0
#define SHAPE_BLUR 0.8
/* The width of a bold stroke, as a share of that deviation. */
#define BOLD_STROKE 0.85
/* The same for a solid spot, which no digit comes near. */
#define BLOT 1.5
/* Of 255: ink that surely belongs to a stroke, and ink that bounds a glyph with its thin ends. */
#define SOLID 128
#define OUTLINE 96
/* A digit is about so many deviations of its ink high, and this share of that deviation wide. */
#define HEIGHT_IN_SPREADS 3.3
#define USUAL_WIDTH 0.6
/* The floor under a width, which keeps a lone stroke from becoming a block. */
#define LEAST_WIDTH 0.15
/* In source pixels, the blur that hides them when they are enlarged; and in deviations, where a Gaussian ends. */
#define PIXEL_BLUR 0.55
#define BLUR_REACH 2.8F
/* In a shape's pixels. Small steps stop near the wanted weight, and so many make a hairline bold. */
#define THICKENING 0.4F
#define MAX_THICKENINGS 8

typedef struct
{
  double x;
  double y;
  double x_spread;
  double y_spread;
  double mass;
} Moments;

static Moments
measure_moments (const guint8 *inks, int width, int height)
{
  double mass = 0, sum_x = 0, sum_y = 0, sum_xx = 0, sum_yy = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int ink = inks[y * width + x];

        mass += ink;
        sum_x += ink * x;
        sum_y += ink * y;
        sum_xx += ink * x * x;
        sum_yy += ink * y * y;
      }
  return (Moments){ sum_x / mass, sum_y / mass, sqrt (MAX (sum_xx / mass - pow (sum_x / mass, 2), 0)),
                    sqrt (MAX (sum_yy / mass - pow (sum_y / mass, 2), 1)), mass / 255 };
}

/* Spreads @count rows of @length over @new_count rows with a Gaussian, and transposes the result. */
static void
resample (const float *rows, int length, int count, double centre, double scale, float *columns, int new_count)
{
  float blur = MAX (SHAPE_BLUR, PIXEL_BLUR * scale) / scale;
  g_autofree float *row = g_new (float, length);

  for (int i = 0; i < new_count; i++)
    {
      float source = centre + (i - (new_count - 1) / 2.0) / scale;
      int last = MIN ((int) floorf (source + BLUR_REACH * blur), count - 1);

      memset (row, 0, sizeof (float) * length);
      for (int j = MAX ((int) ceilf (source - BLUR_REACH * blur), 0); j <= last; j++)
        {
          float weight = expf (-(j - source) * (j - source) / (2 * blur * blur));

          for (int k = 0; k < length; k++)
            row[k] += weight * rows[j * length + k];
        }
      for (int k = 0; k < length; k++)
        columns[k * new_count + i] = row[k];
    }
}

/* Centres @inks in @shape, scaled so that each spread in @moments becomes the standard one. */
static void
fill_shape (HpShape *shape, const guint8 *inks, int width, int height, const Moments *moments)
{
  g_autofree float *rows = g_new0 (float, (gsize) width *height);
  g_autofree float *columns = g_new0 (float, (gsize) HP_SHAPE_HEIGHT *width);
  float ink[HP_SHAPE_SIZE], peak = 1;

  for (int i = 0; i < width * height; i++)
    rows[i] = inks[i];
  resample (rows, width, height, moments->y, SHAPE_SPREAD / moments->y_spread, columns, HP_SHAPE_HEIGHT);
  resample (columns, HP_SHAPE_HEIGHT, width, moments->x, SHAPE_SPREAD / moments->x_spread, ink, HP_SHAPE_WIDTH);

  for (int i = 0; i < HP_SHAPE_SIZE; i++)
    peak = MAX (peak, ink[i]);
  for (int i = 0; i < HP_SHAPE_SIZE; i++)
    shape->ink[i] = (guint8) (ink[i] * (255 / peak));
}

static int
count_pieces (const HpGlyph *self)
{
  int pieces = 0;
  gboolean in_piece = FALSE;

  for (int x = 0; x < self->width; x++)
    {
      int peak = 0;

      for (int y = 0; y < self->height; y++)
        peak = MAX (peak, self->ink[y * self->width + x]);
      pieces += !in_piece && peak >= SOLID;
      /* A hairline is faint, but it is no gap. */
      in_piece = peak >= (in_piece ? SOLID / 2 : SOLID);
    }
  return pieces;
}

HpGlyph *
hp_glyph_new (const guint8 *ink, int width, int height)
{
  int left = width, right = -1, top = height, bottom = -1;
  HpGlyph *self;
  Moments moments;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (ink[y * width + x] >= OUTLINE)
        {
          left = MIN (left, x);
          right = MAX (right, x);
          top = MIN (top, y);
          bottom = y;
        }
  if (right < 0)
    return NULL;

  self = g_malloc0 (sizeof (HpGlyph) + (right - left + 3) * (bottom - top + 3));
  self->width = right - left + 3;
  self->height = bottom - top + 3;
  for (int y = MAX (top - 1, 0); y <= MIN (bottom + 1, height - 1); y++)
    for (int x = MAX (left - 1, 0); x <= MIN (right + 1, width - 1); x++)
      self->ink[(y - top + 1) * self->width + x - left + 1] = ink[y * width + x];

  self->pieces = count_pieces (self);
  moments = measure_moments (self->ink, self->width, self->height);
  self->mass = moments.mass;
  self->body_height = HEIGHT_IN_SPREADS * moments.y_spread;
  /* One scale for both directions keeps the proportions. */
  moments.x_spread = moments.y_spread;
  fill_shape (&self->shape, self->ink, self->width, self->height, &moments);
  return self;
}

gboolean
hp_shape_matches (const HpShape *self, const HpShape *other, int tolerance)
{
  /* Most pairs differ, so it pays to look a few rows at a time. */
  enum
  {
    BAND = 4 * HP_SHAPE_WIDTH
  };

  for (int start = 0; start < HP_SHAPE_SIZE; start += BAND)
    {
      const guint8 *a = self->ink + start, *b = other->ink + start;
      guint8 worst = 0;

      for (int i = 0; i < BAND; i++)
        {
          guint8 difference = MAX (a[i], b[i]) - MIN (a[i], b[i]);

          worst = MAX (worst, difference);
        }
      if (worst > tolerance)
        return FALSE;
    }
  return TRUE;
}

double
hp_shape_get_distance (const HpShape *self, const HpShape *other)
{
  int aa = 1, bb = 1, ab = 0;

  for (int i = 0; i < HP_SHAPE_SIZE; i++)
    {
      gint16 a = self->ink[i], b = other->ink[i];

      aa += a * a;
      bb += b * b;
      ab += a * b;
    }
  return sqrt (MAX (1 - (double) ab * ab / aa / bb, 0));
}

/* Moves every edge outward a little. Returns: the mean width of the strokes before that. */
static double
thicken (const HpShape *self, HpShape *thicker)
{
  float area = 0, outline = 1;

  *thicker = *self;
  for (int i = HP_SHAPE_WIDTH; i < HP_SHAPE_SIZE - HP_SHAPE_WIDTH; i++)
    {
      int dx = self->ink[i + 1] - self->ink[i - 1], dy = self->ink[i + HP_SHAPE_WIDTH] - self->ink[i - HP_SHAPE_WIDTH];
      float slope = sqrtf (dx * dx + dy * dy) / 2;

      area += self->ink[i];
      outline += slope;
      thicker->ink[i] = MIN (self->ink[i] + (int) (THICKENING * slope), 255);
    }
  return 2 * area / outline;
}

gboolean
hp_shape_is_blot (const HpShape *self)
{
  HpShape thicker;

  return thicken (self, &thicker) > BLOT * SHAPE_SPREAD;
}

void
hp_shape_embolden (const HpShape *self, HpShape *bold)
{
  HpShape shape = *self, thicker;
  Moments moments = measure_moments (shape.ink, HP_SHAPE_WIDTH, HP_SHAPE_HEIGHT);

  for (int round = 0; round < MAX_THICKENINGS && thicken (&shape, &thicker) < BOLD_STROKE * moments.y_spread; round++)
    {
      shape = thicker;
      moments = measure_moments (shape.ink, HP_SHAPE_WIDTH, HP_SHAPE_HEIGHT);
    }

  moments.x_spread = hypot (moments.x_spread, LEAST_WIDTH * moments.y_spread) / USUAL_WIDTH;
  fill_shape (bold, shape.ink, HP_SHAPE_WIDTH, HP_SHAPE_HEIGHT, &moments);
}
