#include "hp-outlines.h"

#include "hp-leptonica.h"

/* In grey levels between neighbouring pixels. */
#define EDGE 32
/* In pixels. */
#define MIN_HEIGHT 4
#define MAX_HEIGHT 80
#define MIN_BUTTON_WIDTH 24
/* The share of a straight line that is drawn, with round corners at its ends. */
#define STRAIGHT 0.85

typedef cairo_rectangle_int_t Box;

static int
get_grey (const HpImage *image, int x, int y)
{
  return hp_rgb_get_grey (hp_image_get_rgb (image, x, y));
}

static PIX *
find_edges (const HpImage *image)
{
  PIX *edges = pixCreate (image->width, image->height, 1);

  for (int y = 1; y < image->height; y++)
    for (int x = 1; x < image->width; x++)
      {
        int grey = get_grey (image, x, y);

        if (ABS (grey - get_grey (image, x - 1, y)) > EDGE || ABS (grey - get_grey (image, x, y - 1)) > EDGE)
          pixSetPixel (edges, x, y, 1);
      }
  return edges;
}

/* Returns: the share of @line, which is one pixel thick, that is an edge. */
static double
measure_drawn (PIX *edges, Box line)
{
  int drawn = 0;

  for (int y = line.y; y < line.y + line.height; y++)
    for (int x = line.x; x < line.x + line.width; x++)
      {
        l_uint32 is_edge = FALSE;

        pixGetPixel (edges, x, y, &is_edge);
        drawn += (int) is_edge;
      }
  return (double) drawn / (line.width * line.height);
}

static gboolean
encloses (const Box *box, const Box *inner)
{
  return inner->x > box->x && inner->x + inner->width < box->x + box->width && inner->y > box->y
         && inner->y + inner->height < box->y + box->height;
}

static int
compare_left (gconstpointer outline, gconstpointer other)
{
  return ((const HpOutline *) outline)->box.x - ((const HpOutline *) other)->box.x;
}

/* Buttons that touch share one @border. Returns: the one that holds @inner. */
static Box
find_button (PIX *edges, const Box *border, const Box *inner)
{
  int left = inner->x - 1, right = inner->x + inner->width;

  while (left > border->x && measure_drawn (edges, (Box){ left, border->y, 1, border->height }) < STRAIGHT)
    left--;
  while (right + 1 < border->x + border->width
         && measure_drawn (edges, (Box){ right, border->y, 1, border->height }) < STRAIGHT)
    right++;
  return (Box){ left, border->y, right + 1 - left, border->height };
}

/* Tells the outlines within the one at @index of their button. Returns: whether that one is a border. */
static gboolean
take_as_border (PIX *edges, GArray *outlines, guint index)
{
  const Box *box = &g_array_index (outlines, HpOutline, index).box;
  gboolean is_border = FALSE;

  /* Letters that touch or are underlined may enclose something too, but have no line above. */
  if (box->width < MAX (MIN_BUTTON_WIDTH, box->height)
      || measure_drawn (edges, (Box){ box->x + box->width / 4, box->y, box->width / 2, 1 }) < STRAIGHT)
    return FALSE;
  for (guint i = index + 1; i < outlines->len; i++)
    {
      HpOutline *inner = &g_array_index (outlines, HpOutline, i);

      if (encloses (box, &inner->box))
        {
          inner->button = find_button (edges, box, &inner->box);
          is_border = TRUE;
        }
    }
  return is_border;
}

GArray *
hp_outlines_find (const HpImage *image)
{
  g_autoptr (PIX) edges = find_edges (image);
  g_autoptr (BOXA) boxes = pixConnCompBB (edges, 8);
  GArray *outlines = g_array_new (FALSE, FALSE, sizeof (HpOutline));

  for (int i = 0; boxes != NULL && i < boxaGetCount (boxes); i++)
    {
      HpOutline outline = { 0 };
      Box *box = &outline.box;

      boxaGetBoxGeometry (boxes, i, &box->x, &box->y, &box->width, &box->height);
      if (box->height >= MIN_HEIGHT && box->height <= MAX_HEIGHT)
        g_array_append_val (outlines, outline);
    }
  g_array_sort (outlines, compare_left);
  for (guint i = 0; i < outlines->len;)
    if (take_as_border (edges, outlines, i))
      g_array_remove_index (outlines, i);
    else
      i++;
  return outlines;
}
