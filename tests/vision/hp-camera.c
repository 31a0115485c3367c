#include "hp-camera.h"

static double
get_radius (const HpGrid *grid)
{
  return MAX (grid->width, grid->height) / 2;
}

static double
pick (GRand *rand, double limit)
{
  return g_rand_double_range (rand, -limit, limit);
}

HpCamera
hp_camera_aim (const HpPage *page, gboolean is_photograph, GRand *rand)
{
  const HpGrid *grid = &page->board->grid;
  HpCamera self = { .grid = grid, .is_photograph = is_photograph };
  double reach = 1;

  if (is_photograph)
    {
      self.angle = pick (rand, g_rand_boolean (rand) ? 0.04 : 0.5);
      self.slant = (HpPoint){ pick (rand, 0.1), pick (rand, 0.1) };
      self.bend = g_rand_double (rand) < 0.3 ? pick (rand, 0.08) : 0;
      self.fold = g_rand_double (rand) < 0.2 ? pick (rand, 0.1) : 0;
      self.fold_place = pick (rand, 0.6);
      reach = 1.35 * (cos (self.angle) + fabs (sin (self.angle)));
    }
  if (g_rand_double (rand) < 0.2)
    self.angle += g_rand_int_range (rand, 1, 4) * G_PI / 2;
  self.width = self.height = (int) (2 * (reach * get_radius (grid) + 1.3 * grid->width / grid->cols));
  self.middle = (HpPoint){ self.width / 2.0, self.height / 2.0 };
  return self;
}

HpPoint
hp_camera_trace (const HpCamera *self, HpPoint point)
{
  const HpGrid *grid = self->grid;
  double radius = get_radius (grid), dx = (point.x - self->middle.x) / radius, dy = (point.y - self->middle.y) / radius;
  double x = dx * cos (self->angle) + dy * sin (self->angle), y = dy * cos (self->angle) - dx * sin (self->angle);
  double depth = 1 + self->slant.x * x + self->slant.y * y;

  x /= depth;
  y = y / depth + self->bend * x * x + self->fold * fabs (x - self->fold_place);
  return (HpPoint){ (0.5 + x * radius / grid->width) * grid->cols, (0.5 + y * radius / grid->height) * grid->rows };
}

/* Returns: how many pixels from the middle, along an axis of the picture, the board goes on @depth cells further. */
static int
find_cut (const HpCamera *self, HpPoint way, double depth)
{
  for (int distance = 0;; distance++)
    {
      HpPoint place = hp_camera_trace (self, hp_point_move (self->middle, distance, (HpPoint){ 0, 0 }, way));

      if (MIN (MIN (place.x, self->grid->cols - place.x), MIN (place.y, self->grid->rows - place.y)) <= depth)
        return distance;
    }
}

void
hp_camera_cut (HpCamera *self, GRand *rand)
{
  int sides = g_rand_int_range (rand, 1, 4);

  if (sides & 1)
    self->height = (int) self->middle.y + find_cut (self, (HpPoint){ 0, 1 }, g_rand_double_range (rand, 0.6, 1.9));
  if (sides & 2)
    {
      int lost = (int) self->middle.x - find_cut (self, (HpPoint){ -1, 0 }, g_rand_double_range (rand, 0.6, 1.9));

      self->middle.x -= lost;
      self->width -= lost;
    }
}

/* The page is grey, so one channel serves. */
static double
sample (const HpPage *page, HpPoint place)
{
  const HpGrid *grid = &page->board->grid;
  int stride = cairo_image_surface_get_stride (page->surface) / 4;
  double x = CLAMP (grid->x + place.x * grid->width / grid->cols - 0.5, 0, stride - 1.001);
  double y = CLAMP (grid->y + place.y * grid->height / grid->rows - 0.5, 0,
                    cairo_image_surface_get_height (page->surface) - 1.001);
  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (page->surface) + (gsize) y * stride + (int) x;
  double right = x - (int) x, down = y - (int) y;

  return (1 - down) * ((1 - right) * (pixel[0] & 0xff) + right * (pixel[1] & 0xff))
         + down * ((1 - right) * (pixel[stride] & 0xff) + right * (pixel[stride + 1] & 0xff));
}

cairo_surface_t *
hp_camera_take (const HpCamera *self, const HpPage *page, GRand *rand)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (picture);
  double amount = self->is_photograph, radius = get_radius (self->grid);
  double exposure = 1 - amount * g_rand_double_range (rand, 0.15, 0.4),
         noise = amount * g_rand_double_range (rand, 2, 7);
  HpPoint slope = { amount * pick (rand, 0.15), amount * pick (rand, 0.15) };
  double shadow = amount * MAX (pick (rand, 0.45), 0), direction = pick (rand, G_PI), edge = pick (rand, 0.8);
  double sharpness = g_rand_double_range (rand, 3, 12), cast = amount * pick (rand, 0.12);
  HpPoint normal = { cos (direction), sin (direction) };

  cairo_surface_flush (page->surface);
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        double dx = (x - self->middle.x) / radius, dy = (y - self->middle.y) / radius;
        double shaded = CLAMP (0.5 + sharpness * (dx * normal.x + dy * normal.y - edge), 0, 1);
        double light = exposure * (1 + slope.x * dx + slope.y * dy) * (1 - shadow * shaded);
        double grey = light * sample (page, hp_camera_trace (self, (HpPoint){ x + 0.5, y + 0.5 }))
                      + noise * (g_rand_int (rand) / (double) G_MAXINT32 - 1);

        *pixel++ = (guint32) CLAMP (grey * (1 + cast), 0, 255) << 16 | (guint32) CLAMP (grey, 0, 255) << 8
                   | (guint32) CLAMP (grey * (1 - cast), 0, 255);
      }
  cairo_surface_mark_dirty (picture);
  return picture;
}
