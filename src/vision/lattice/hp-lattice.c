/* From four glyphs of one size, a lattice grows cell by cell. Each cell predicts its neighbours, and so the lattice
 * follows tilt, perspective and folds. */

#include "hp-lattice.h"

#include "hp-board.h"

/* Steps and misses are in cells. */
static const struct
{
  double seed_sizes; /* the ratio within a seed; rejects text beside a number */
  double sizes;      /* the same for the other glyphs, which paint or a second digit may shrink */
  double least_step; /* by the glyph's size; rejects glyphs that overlap */
  double tile_step;  /* below this, a glyph is a tile */
  double most_step;  /* rejects glyphs that merely happen to line up */
  double aspect;     /* of a cell; rejects lists and lines of text */
  double miss;       /* from the predicted place */
  double size_miss;  /* the same by the glyph's size; a long step would always find something in text */
  double fit;        /* its mean over the cells; rejects glyphs that lie anywhere */
  double line_fit;   /* as a share of the best line's; rejects headings, and the gap between two boards */
} limits = { 1.3, 1.9, 0.95, 1.2, 14, 1.85, 0.36, 0.8, 0.2, 0.3 };

/* How far the cells' positions are smoothed, in cells. Glyphs are not centred alike. */
#define SMOOTHING 1.1
#define SPAN (2 * HP_MAX_SIDE + 3)
#define HOLE (-1)

typedef struct
{
  int row, col;
  HpPoint centre, right, down;
  double size;
  int glyph;  /* its index, or HOLE */
  double fit; /* 1 for a glyph of the predicted place and size, down to 0 */
} Node;

typedef struct
{
  double step;            /* the shortest of the lattices that have the box */
  double fit;             /* the best of theirs */
  const HpLattice *owner; /* (nullable): which has that fit */
  gboolean is_taken;      /* by the lattice that is growing */
} Claim;

typedef struct
{
  const HpGlyphBox *boxes;
  int n_boxes;
  Claim *claims; /* on each box */
  GArray *nodes;
  GArray *candidates;     /* nodes next to those */
  int places[SPAN][SPAN]; /* an index into the nodes, from 1 */
} Search;

static const HpPoint origin;

static double
get_length (HpPoint step)
{
  return hp_point_get_distance (origin, step);
}

static double
get_ratio (double a, double b)
{
  return MAX (a, b) / MIN (a, b);
}

/* Returns: the first box at or below @y. */
static int
find_first (const Search *self, double y)
{
  int low = 0;

  for (int high = self->n_boxes; low < high;)
    if (self->boxes[(low + high) / 2].centre.y < y)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

/* Gives @node the glyph that fits its centre and size best, if any does. */
static void
find_glyph (const Search *self, Node *node)
{
  double reach =
      MIN (limits.miss * MIN (get_length (node->right), get_length (node->down)), limits.size_miss * node->size);

  node->glyph = HOLE;
  node->fit = 0;
  for (int i = find_first (self, node->centre.y - reach);
       i < self->n_boxes && self->boxes[i].centre.y <= node->centre.y + reach; i++)
    if (fabs (self->boxes[i].centre.x - node->centre.x) <= reach)
      {
        double fit = 1 - hp_point_get_distance (self->boxes[i].centre, node->centre) / reach
                     - (get_ratio (self->boxes[i].size, node->size) - 1) / (limits.sizes - 1);

        if (fit > node->fit)
          node->fit = fit, node->glyph = i;
      }
}

/* @across: (nullable): a step that this one must be roughly square to.
 * Returns: the step to the nearest glyph like @seed, or none. */
static HpPoint
find_step (const Search *self, const HpGlyphBox *seed, const HpPoint *across)
{
  double nearest = across != NULL ? limits.aspect * get_length (*across) : limits.most_step * seed->size;
  HpPoint best = origin;

  for (int i = find_first (self, seed->centre.y - nearest);
       i < self->n_boxes && self->boxes[i].centre.y < seed->centre.y + nearest; i++)
    {
      const HpGlyphBox *box = &self->boxes[i];
      HpPoint step = hp_point_move (origin, 1, seed->centre, box->centre);

      if (fabs (step.x) >= nearest || box->is_dark != seed->is_dark
          || get_ratio (box->size, seed->size) > limits.seed_sizes)
        continue;

      double length = get_length (step);
      if (length < nearest && length > limits.least_step * seed->size
          && (across == NULL || 3 * fabs (step.x * across->x + step.y * across->y) < length * get_length (*across)))
        {
          nearest = length;
          best = step;
        }
    }
  return best;
}

/* Returns: whether the box at @index is one of four glyphs alike, on a lattice. */
static gboolean
make_seed (const Search *self, int index, Node *seed)
{
  const HpGlyphBox *box = &self->boxes[index];
  HpPoint first = find_step (self, box, NULL);
  double step = get_length (first);

  /* A lattice that has this box already may have run along the diagonals of a finer one. */
  if (step == 0 || step * limits.tile_step > self->claims[index].step)
    return FALSE;

  HpPoint second = find_step (self, box, &first);
  if (get_length (second) == 0)
    return FALSE;

  /* A fourth glyph closes the square, or, where paint leaves no square, lies in line. */
  gboolean has_fourth = FALSE;
  for (int i = 0; i < 3 && !has_fourth; i++)
    {
      Node fourth = { .right = first, second, box->size };

      fourth.centre = hp_point_move (hp_point_move (box->centre, (i == 0) - (i == 1), origin, first),
                                     (i == 0) - (i == 2), origin, second);
      find_glyph (self, &fourth);
      has_fourth = fourth.fit > (i == 0 ? 0.5 : 0.75);
    }
  if (!has_fourth)
    return FALSE;

  gboolean is_horizontal = fabs (first.x) * get_length (second) > fabs (second.x) * step;
  HpPoint right = is_horizontal ? first : second, down = is_horizontal ? second : first;
  *seed = (Node){ SPAN / 2,
                  SPAN / 2,
                  box->centre,
                  hp_point_move (origin, right.x < 0 ? -1 : 1, origin, right),
                  hp_point_move (origin, down.y < 0 ? -1 : 1, origin, down),
                  box->size,
                  index,
                  1 };
  return TRUE;
}

static void
add_node (Search *self, const Node *node)
{
  g_array_append_vals (self->nodes, node, 1);
  self->places[node->row][node->col] = (int) self->nodes->len;
  if (node->glyph != HOLE)
    self->claims[node->glyph].is_taken = TRUE;
}

/* Returns: (nullable) */
static const Node *
get_node (const Search *self, int row, int col)
{
  return self->places[row][col] > 0 ? &g_array_index (self->nodes, Node, self->places[row][col] - 1) : NULL;
}

static gboolean
has_glyph (const Search *self, int row, int col)
{
  return get_node (self, row, col) != NULL && get_node (self, row, col)->glyph != HOLE;
}

static void
propose (Search *self, const Node *from, int down, int right)
{
  Node next = *from;

  next.row += down;
  next.col += right;
  if (MIN (next.row, next.col) < 0 || MAX (next.row, next.col) >= SPAN || has_glyph (self, next.row, next.col))
    return;

  HpPoint guess = hp_point_move (hp_point_move (from->centre, right, origin, from->right), down, origin, from->down);

  next.centre = guess;
  find_glyph (self, &next);
  if (next.glyph != HOLE)
    {
      const HpGlyphBox *box = &self->boxes[next.glyph];

      next.centre = hp_point_move (guess, 0.7, guess, box->centre);
      next.right = hp_point_move (from->right, right / 4.0, guess, box->centre);
      next.down = hp_point_move (from->down, down / 4.0, guess, box->centre);
      next.size += (box->size - from->size) / 8;
    }
  /* Paint never touches paint, so it is enough to step over one cell with no glyph. */
  if (next.glyph != HOLE || from->glyph != HOLE)
    g_array_append_val (self->candidates, next);
}

typedef struct
{
  int first[2], last[2]; /* of the rows, and of the columns */
} Span;

/* Narrows @span, along one @axis, to the run of well filled lines round the seed. */
static void
trim (const Search *self, Span *span, int axis)
{
  double fits[SPAN] = { 0 }, most = 0;
  int first = SPAN / 2, last = SPAN / 2;

  for (guint i = 0; i < self->nodes->len; i++)
    {
      const Node *node = &g_array_index (self->nodes, Node, i);
      int along = axis == 0 ? node->row : node->col, across = axis == 0 ? node->col : node->row;

      if (across >= span->first[!axis] && across <= span->last[!axis])
        fits[along] += node->fit * node->fit;
      most = MAX (most, fits[along]);
    }
  while (first > span->first[axis] && fits[first - 1] >= limits.line_fit * most)
    first--;
  while (last < span->last[axis] && fits[last + 1] >= limits.line_fit * most)
    last++;
  span->first[axis] = first;
  span->last[axis] = last;
}

/* Fits a plane to the glyphs near a place, by least squares. */
static HpPoint
locate (const Search *self, const Span *span, double row, double col)
{
  double w = 0, r = 0, c = 0, rr = 0, rc = 0, cc = 0;
  HpPoint p = origin, pr = origin, pc = origin;

  for (int i = MAX ((int) row - 4, span->first[0]); i <= MIN ((int) row + 5, span->last[0]); i++)
    for (int j = MAX ((int) col - 4, span->first[1]); j <= MIN ((int) col + 5, span->last[1]); j++)
      if (get_node (self, i, j) != NULL)
        {
          const Node *node = get_node (self, i, j);
          double dr = i - row, dc = j - col, falloff = 1 / (1 + (dr * dr + dc * dc) / (4 * SMOOTHING * SMOOTHING));
          double weight = falloff * falloff * falloff * falloff * (node->fit * node->fit + 0.001);
          HpPoint at = node->glyph != HOLE ? self->boxes[node->glyph].centre : node->centre;

          w += weight, r += weight * dr, c += weight * dc;
          rr += weight * dr * dr, rc += weight * dr * dc, cc += weight * dc * dc;
          p = hp_point_move (p, weight, origin, at);
          pr = hp_point_move (pr, weight * dr, origin, at);
          pc = hp_point_move (pc, weight * dc, origin, at);
        }

  double of_p = rr * cc - rc * rc, of_pr = rc * c - r * cc, of_pc = r * rc - rr * c;
  double determinant = w * of_p + r * of_pr + c * of_pc;
  if (!(determinant > 0))
    return g_array_index (self->nodes, Node, 0).centre;
  return (HpPoint){ (of_p * p.x + of_pr * pr.x + of_pc * pc.x) / determinant,
                    (of_p * p.y + of_pr * pr.y + of_pc * pc.y) / determinant };
}

/* Returns: (transfer full) (nullable) */
static HpLattice *
make_lattice (Search *self)
{
  const Node *seed = &g_array_index (self->nodes, Node, 0);
  Span span = { { 0, 0 }, { SPAN - 1, SPAN - 1 } };
  double step = MIN (get_length (seed->right), get_length (seed->down)), sizes = 0, fits = 0;
  g_autoptr (GPtrArray) claims = g_ptr_array_new ();
  int n_sideways = 0;

  for (int round = 0; round < 4; round++)
    trim (self, &span, round % 2);
  for (int row = span.first[0]; row <= span.last[0]; row++)
    for (int col = span.first[1]; col <= span.last[1]; col++)
      if (has_glyph (self, row, col))
        {
          const Node *node = get_node (self, row, col);

          g_ptr_array_add (claims, &self->claims[node->glyph]);
          self->claims[node->glyph].step = MIN (self->claims[node->glyph].step, step);
          fits += node->fit * node->fit;
          n_sideways += self->boxes[node->glyph].is_sideways;
          sizes += self->boxes[node->glyph].size;
        }

  int rows = span.last[0] - span.first[0] + 1, cols = span.last[1] - span.first[1] + 1, count = (int) claims->len;
  if (MIN (rows, cols) < 2 || MAX (rows, cols) > HP_MAX_SIDE || count < 4 || fits < limits.fit * rows * cols)
    return NULL;

  HpLattice *lattice = g_new (HpLattice, 1);
  *lattice = (HpLattice){ hp_mesh_new_blank (rows, cols), count, 2 * n_sideways > count,
                          step < limits.tile_step * sizes / count };
  for (int row = 0; row <= rows; row++)
    for (int col = 0; col <= cols; col++)
      *hp_mesh_at (lattice->mesh, row, col) =
          locate (self, &span, span.first[0] + row - 0.5, span.first[1] + col - 0.5);

  /* Any four glyphs of a seed fit. Every other row of a board fits as well as all of them, so size counts a little. */
  double fit = fits / (rows * cols + 4) * sqrt (count);
  for (int i = 0; i < count; i++)
    if (fit > ((Claim *) claims->pdata[i])->fit)
      *(Claim *) claims->pdata[i] = (Claim){ ((Claim *) claims->pdata[i])->step, fit, lattice };
  return lattice;
}

/* The best fit goes first, so that a stray glyph cannot lead the lattice astray. */
static HpLattice *
grow (Search *self, const Node *seed)
{
  g_array_append_vals (self->candidates, seed, 1);
  while (self->candidates->len > 0)
    {
      const Node *candidates = (Node *) self->candidates->data;
      guint best = 0;

      for (guint i = 1; i < self->candidates->len; i++)
        best = candidates[i].fit > candidates[best].fit ? i : best;

      Node node = candidates[best];
      g_array_remove_index_fast (self->candidates, best);
      if (has_glyph (self, node.row, node.col) || (node.glyph == HOLE && get_node (self, node.row, node.col) != NULL))
        continue;
      /* With one glyph in two cells, a lattice that began beside the board would fold over on it. */
      if (node.glyph != HOLE && self->claims[node.glyph].is_taken)
        continue;
      add_node (self, &node);
      for (int way = 0; way < 4; way++)
        propose (self, &node, (way == 1) - (way == 3), (way == 0) - (way == 2));
    }

  HpLattice *lattice = make_lattice (self);
  for (guint i = 0; i < self->nodes->len; i++)
    {
      const Node *node = &g_array_index (self->nodes, Node, i);

      self->places[node->row][node->col] = 0;
      if (node->glyph != HOLE)
        self->claims[node->glyph].is_taken = FALSE;
    }
  g_array_set_size (self->nodes, 0);
  return lattice;
}

static void
free_lattice (HpLattice *self)
{
  hp_mesh_free (self->mesh);
  g_free (self);
}

/* Tiles serve only where the numbers fail, as when paint hides most of them. */
static int
compare_lattices (gconstpointer a, gconstpointer b)
{
  const HpLattice *first = *(HpLattice *const *) a, *second = *(HpLattice *const *) b;

  return first->is_of_tiles != second->is_of_tiles ? first->is_of_tiles - second->is_of_tiles
                                                   : second->n_glyphs - first->n_glyphs;
}

GPtrArray *
hp_lattices_find (GArray *boxes)
{
  GPtrArray *lattices = g_ptr_array_new_with_free_func ((GDestroyNotify) free_lattice);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autofree Claim *claims = g_new0 (Claim, boxes->len + 1);
  g_autofree Search *self = g_new0 (Search, 1);

  self->boxes = (const HpGlyphBox *) boxes->data;
  self->n_boxes = (int) boxes->len;
  self->claims = claims;
  self->nodes = nodes;
  self->candidates = candidates;
  for (int i = 0; i < self->n_boxes; i++)
    claims[i].step = G_MAXDOUBLE;
  for (int i = 0; i < self->n_boxes; i++)
    {
      Node seed;
      HpLattice *lattice = make_seed (self, i, &seed) ? grow (self, &seed) : NULL;

      if (lattice != NULL)
        g_ptr_array_add (lattices, lattice);
    }

  /* Those along the diagonals of another lose their glyphs to it. */
  for (guint i = lattices->len; i-- > 0;)
    {
      int n_kept = 0;

      for (int box = 0; box < self->n_boxes; box++)
        n_kept += claims[box].owner == lattices->pdata[i];
      if (2 * n_kept < ((HpLattice *) lattices->pdata[i])->n_glyphs)
        g_ptr_array_remove_index (lattices, i);
    }
  g_ptr_array_sort (lattices, compare_lattices);
  return lattices;
}
