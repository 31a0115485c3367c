#include "hp-phrases.h"

#include "hp-leptonica.h"

/* In grey levels between neighbouring pixels. */
#define EDGE 32
/* In pixels. */
#define MIN_HEIGHT 5
#define MAX_HEIGHT 80
#define MIN_FRAME_WIDTH 24
#define ROOM 2

typedef cairo_rectangle_int_t Box;

static int
get_grey (const HpImage *image, int x, int y)
{
  return hp_rgb_get_grey (hp_image_get_rgb (image, x, y));
}

/* Returns: (transfer full): the boxes of all connected outlines that are as high as text may be. */
static GArray *
find_outlines (const HpImage *image)
{
  g_autoptr (PIX) edges = pixCreate (image->width, image->height, 1);
  GArray *outlines = g_array_new (FALSE, FALSE, sizeof (Box));

  for (int y = 1; y < image->height; y++)
    for (int x = 1; x < image->width; x++)
      {
        int grey = get_grey (image, x, y);

        if (ABS (grey - get_grey (image, x - 1, y)) > EDGE || ABS (grey - get_grey (image, x, y - 1)) > EDGE)
          pixSetPixel (edges, x, y, 1);
      }

  g_autoptr (BOXA) boxes = pixConnCompBB (edges, 8);
  for (int i = 0; boxes != NULL && i < boxaGetCount (boxes); i++)
    {
      Box box;

      boxaGetBoxGeometry (boxes, i, &box.x, &box.y, &box.width, &box.height);
      if (box.height >= MIN_HEIGHT && box.height <= MAX_HEIGHT)
        g_array_append_val (outlines, box);
    }
  return outlines;
}

/* The border of a button has letters well inside it. */
static gboolean
is_frame (const Box *box, GArray *outlines)
{
  for (guint i = 0; i < outlines->len && box->width >= MAX (MIN_FRAME_WIDTH, box->height); i++)
    {
      const Box *inner = &g_array_index (outlines, Box, i);

      if (inner->x > box->x + ROOM && inner->x + inner->width < box->x + box->width - ROOM && inner->y > box->y + ROOM
          && inner->y + inner->height < box->y + box->height - ROOM)
        return TRUE;
    }
  return FALSE;
}

/* @next: begins no further left than @phrase */
static gboolean
continues (const Box *phrase, const Box *next, double max_space)
{
  int shared = MIN (phrase->y + phrase->height, next->y + next->height) - MAX (phrase->y, next->y);
  int higher = MAX (phrase->height, next->height);

  return 5 * shared > 2 * higher && next->x - phrase->x - phrase->width < max_space * higher;
}

static Box
span (int left, int top, int right, int bottom)
{
  return (Box){ left, top, right - left, bottom - top };
}

static void
add_to_phrases (GArray *phrases, const Box *box, double max_space)
{
  for (guint i = 0; i < phrases->len; i++)
    {
      Box *phrase = &g_array_index (phrases, Box, i);

      if (continues (phrase, box, max_space))
        {
          *phrase = span (phrase->x, MIN (phrase->y, box->y), MAX (phrase->x + phrase->width, box->x + box->width),
                          MAX (phrase->y + phrase->height, box->y + box->height));
          return;
        }
    }
  g_array_append_vals (phrases, box, 1);
}

static int
compare_left (gconstpointer box, gconstpointer other)
{
  return ((const Box *) box)->x - ((const Box *) other)->x;
}

GArray *
hp_phrases_find (const HpImage *image, double max_space)
{
  g_autoptr (GArray) outlines = find_outlines (image);
  GArray *phrases = g_array_new (FALSE, FALSE, sizeof (Box));

  g_array_sort (outlines, compare_left);
  for (guint i = 0; i < outlines->len; i++)
    if (!is_frame (&g_array_index (outlines, Box, i), outlines))
      add_to_phrases (phrases, &g_array_index (outlines, Box, i), max_space);

  for (guint i = 0; i < phrases->len; i++)
    {
      Box *box = &g_array_index (phrases, Box, i);

      *box = span (MAX (box->x - ROOM - 1, 0), MAX (box->y - ROOM - 1, 0),
                   MIN (box->x + box->width + ROOM, image->width), MIN (box->y + box->height + ROOM, image->height));
    }
  return phrases;
}
