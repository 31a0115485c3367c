#include "hp-glyph-boxes.h"

#include "hp-leptonica.h"

/* Ink is told from its ground within three blocks of this side, so that no shadow or fill can hide it. */
#define BLOCK 4

static const struct
{
  int contrast;    /* of 255; rejects noise and the grain of paper */
  int size;        /* in pixels; rejects specks and the dots of a line */
  int tile;        /* likewise; rejects the round letters of text */
  double width;    /* by its height; rejects lines and words whose letters touch */
  double likeness; /* of the heights of two digits; rejects a digit beside a line */
  double gap;      /* by the lower one's height; rejects the next cell's number, and scraps of line */
} limits = { 22, 6, 14, 1.9, 0.75, 0.42 };

typedef struct
{
  int x, y, width, height;
  int count; /* of the pieces that it is joined from; 0 once it is part of another */
  gboolean is_sideways;
} Piece;

/* Finds the darkest and the lightest grey near each block. Leptonica's own reduction takes five times as long. */
static void
find_extremes (PIX *grey, PIX **darkest, PIX **lightest)
{
  g_autoptr (PIX) lows = pixCreate (pixGetWidth (grey) / BLOCK, pixGetHeight (grey) / BLOCK, 8);
  g_autoptr (PIX) highs = pixCreateTemplate (lows);
  int width = pixGetWidth (lows), stride = 4 * pixGetWpl (grey);
  g_autofree guint8 *columns = g_malloc0 (2 * (gsize) stride);

  G_STATIC_ASSERT (BLOCK == 4);
  for (int y = 0; y < pixGetHeight (lows); y++)
    {
      const guint8 *restrict a = (guint8 *) hp_pix_get_row (grey, y * BLOCK), *b = a + stride, *c = b + stride,
                             *d = c + stride;
      guint8 *restrict low = columns, *restrict high = columns + stride;
      l_uint32 *low_row = hp_pix_get_row (lows, y), *high_row = hp_pix_get_row (highs, y);

      for (int x = 0; x < stride; x++)
        low[x] = MIN (MIN (a[x], b[x]), MIN (c[x], d[x])), high[x] = MAX (MAX (a[x], b[x]), MAX (c[x], d[x]));
      for (int x = 0; x < width; x++, low += BLOCK, high += BLOCK)
        {
          SET_DATA_BYTE (low_row, x, MIN (MIN (low[0], low[1]), MIN (low[2], low[3])));
          SET_DATA_BYTE (high_row, x, MAX (MAX (high[0], high[1]), MAX (high[2], high[3])));
        }
    }
  *darkest = pixErodeGray3 (lows, 3, 3);
  *lightest = pixDilateGray3 (highs, 3, 3);
}

/* Sets the pixels that are darker than the middle between their extremes in @dark, and the others in @light. A flat
 * place is in neither, and most of a screen is flat. */
static void
split_ink (PIX *grey, PIX *dark, PIX *light)
{
  g_autoptr (PIX) darkest = NULL;
  g_autoptr (PIX) lightest = NULL;
  int width = pixGetWidth (grey) / BLOCK, height = pixGetHeight (grey) / BLOCK;
  gsize grey_wpl = pixGetWpl (grey), ink_wpl = pixGetWpl (dark);

  find_extremes (grey, &darkest, &lightest);
  for (int y = 0; y < height; y++)
    {
      const l_uint32 *lows = hp_pix_get_row (darkest, y), *highs = hp_pix_get_row (lightest, y);
      const l_uint32 *greys = hp_pix_get_row (grey, y * BLOCK);
      l_uint32 *darks = hp_pix_get_row (dark, y * BLOCK), *lights = hp_pix_get_row (light, y * BLOCK);

      for (int x = 0; x < width; x++)
        {
          guint low = GET_DATA_BYTE (lows, x), high = GET_DATA_BYTE (highs, x), middle = (low + high + 1) / 2;

          for (int row = 0; (int) (high - low) >= limits.contrast && row < BLOCK; row++)
            {
              l_uint32 four = greys[row * grey_wpl + x];
              guint bits = (four >> 24 < middle) << 3 | ((four >> 16 & 0xff) < middle) << 2
                           | ((four >> 8 & 0xff) < middle) << 1 | ((four & 0xff) < middle);

              darks[row * ink_wpl + x / 8] |= bits << (28 - 4 * (x % 8));
              lights[row * ink_wpl + x / 8] |= (bits ^ 0xf) << (28 - 4 * (x % 8));
            }
        }
    }
}

static int
find_root (int *parents, int index)
{
  while (parents[index] != index)
    index = parents[index] = parents[parents[index]];
  return index;
}

static Piece
unite (const Piece *a, const Piece *b)
{
  int x = MIN (a->x, b->x), y = MIN (a->y, b->y);

  return (Piece){ x,
                  y,
                  MAX (a->x + a->width, b->x + b->width) - x,
                  MAX (a->y + a->height, b->y + b->height) - y,
                  a->count + b->count,
                  a->is_sideways && b->is_sideways };
}

/* Returns: the first place from @x on where @row is set, or is clear if @flip is all ones; or at least @width. */
static int
find_bit (const l_uint32 *row, int x, int width, l_uint32 flip)
{
  for (; x < width; x = (x | 31) + 1)
    {
      l_uint32 rest = (row[x / 32] ^ flip) << x % 32;

      if (rest != 0)
        return x + __builtin_clz (rest);
    }
  return width;
}

/* The blobs of @ink, from the top down. It joins whole runs of pixels, since pixConnCompBB() visits each pixel, and
 * most ink is in long lines and edges. */
static GArray *
find_pieces (PIX *ink)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (int));
  int width = pixGetWidth (ink), height = pixGetHeight (ink), above = 0, n_pieces = 0;

  for (int y = 0; y < height; y++)
    {
      const l_uint32 *row = hp_pix_get_row (ink, y);
      int first = (int) runs->len;

      for (int x = 0, end = 0; (x = find_bit (row, end, width, 0)) < width;)
        {
          int index = (int) runs->len;

          end = MIN (find_bit (row, x, width, G_MAXUINT32), width);
          g_array_append_vals (runs, &(Piece){ x, y, end - x, 1, 1 }, 1);
          g_array_append_val (parents, index);

          const Piece *all = (Piece *) runs->data;
          int *parent = (int *) parents->data;
          while (above < first && all[above].x + all[above].width < x)
            above++;
          for (int other = above; other < first && all[other].x <= end; other++)
            {
              int a = find_root (parent, other), b = find_root (parent, index);

              parent[MAX (a, b)] = MIN (a, b);
            }
        }
      above = first;
    }

  Piece *all = (Piece *) runs->data;
  for (int i = 0; i < (int) runs->len; i++)
    {
      Piece *root = &all[find_root ((int *) parents->data, i)];

      *root = unite (root, &all[i]);
    }
  for (int i = 0; i < (int) runs->len; i++)
    if (g_array_index (parents, int, i) == i && MAX (all[i].width, all[i].height) >= limits.size)
      all[n_pieces++] = (Piece){ all[i].x, all[i].y, all[i].width, all[i].height, 1, all[i].width > all[i].height };
  return g_array_set_size (runs, n_pieces);
}

static Piece
transpose (const Piece *piece)
{
  return (Piece){ piece->y, piece->x, piece->height, piece->width };
}

/* Whether they stand side by side on one line of writing. Letters may be lower than digits, or hang below them. */
static gboolean
are_neighbours (Piece a, Piece b)
{
  int higher = MAX (a.height, b.height), shared = MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y);
  int gap = MAX (a.x, b.x) - MIN (a.x + a.width, b.x + b.width);

  return shared >= limits.likeness * limits.likeness * higher && gap <= limits.gap * MIN (a.height, b.height)
         && 4 * gap > -higher;
}

static void
join_pieces (Piece *pieces, int count)
{
  g_autofree int *parents = g_new (int, count + 1);

  for (int i = 0; i < count; i++)
    parents[i] = i;
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count && pieces[j].y <= pieces[i].y + pieces[i].height + limits.gap * pieces[i].width; j++)
      if (pieces[i].is_sideways && pieces[j].is_sideways
              ? are_neighbours (transpose (&pieces[i]), transpose (&pieces[j]))
              : are_neighbours (pieces[i], pieces[j]))
        parents[find_root (parents, j)] = find_root (parents, i);

  for (int i = 0; i < count; i++)
    {
      Piece *root = &pieces[find_root (parents, i)], *piece = &pieces[i];

      if (root == piece)
        continue;
      *root = unite (root, piece);
      piece->count = 0;
    }
}

static void
add_box (GArray *boxes, const Piece *piece, gboolean is_dark, int reduction)
{
  int size = piece->is_sideways ? piece->width : piece->height, length = piece->width + piece->height - size;
  HpGlyphBox box = { { (piece->x + piece->width / 2.0) * reduction, (piece->y + piece->height / 2.0) * reduction },
                     size * reduction,
                     is_dark,
                     piece->is_sideways };

  if (length <= limits.width * size)
    g_array_append_val (boxes, box);
}

static void
add_boxes (GArray *boxes, PIX *ink, gboolean is_dark, int reduction)
{
  g_autoptr (GArray) pieces = find_pieces (ink);
  g_autofree Piece *joined = g_memdup2 (pieces->data, pieces->len * sizeof (Piece));

  join_pieces (joined, (int) pieces->len);
  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);

      /* Painted cells may stand as close together as letters. */
      if (joined[i].count != 1 && ABS (piece->width - piece->height) <= 1 && piece->width >= limits.tile)
        add_box (boxes, piece, is_dark, reduction);
      if (joined[i].count == 1 || joined[i].count == 2)
        add_box (boxes, &joined[i], is_dark, reduction);
    }
}

static int
compare_boxes (gconstpointer a, gconstpointer b)
{
  double difference = ((const HpGlyphBox *) a)->centre.y - ((const HpGlyphBox *) b)->centre.y;

  return (difference > 0) - (difference < 0);
}

GArray *
hp_glyph_boxes_find (const HpImage *picture, int reduction)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (HpGlyphBox));

  if (MIN (picture->width, picture->height) < 4 * BLOCK * reduction)
    return boxes;

  g_autoptr (PIX) grey = hp_image_dup_grey (picture, reduction);
  g_autoptr (PIX) dark = pixCreate (pixGetWidth (grey), pixGetHeight (grey), 1);
  g_autoptr (PIX) light = pixCreateTemplate (dark);

  split_ink (grey, dark, light);
  add_boxes (boxes, dark, TRUE, reduction);
  add_boxes (boxes, light, FALSE, reduction);
  g_array_sort (boxes, compare_boxes);
  return boxes;
}
