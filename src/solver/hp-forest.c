/* Link the painted cells that meet at a corner, and link those on the rim to one more node, the frame. While no two
 * painted cells share an edge, the others are connected exactly when these links have no cycle, which we call a wall.
 * Every node knows its root, so finding a wall takes no search, and its parent, so neither does listing one. */

#include "hp-forest.h"

static inline int
get_frame (const HpSheet *sheet)
{
  return sheet->n_slots;
}

gsize
hp_forest_count_old_nodes (int n_cells)
{
  /* Half the cells can be painted. Each is logged as it comes, with the root that it joins, and then only when its
   * tree at least doubles or joins the frame. */
  return (n_cells / 2 + 2) * (g_bit_storage (n_cells) + 3);
}

gboolean
hp_forest_init (HpSheet *sheet)
{
  int rows = sheet->attempt->board->rows;
  int cols = sheet->attempt->board->cols;
  int first = hp_sheet_get_slot (sheet, 0, 0);
  int last = hp_sheet_get_slot (sheet, rows - 1, cols - 1);
  int frame = get_frame (sheet);
  int step = rows == 1 ? 1 : sheet->stride;
  guint8 *on_rim = sheet->on_rim;

  /* The frame counts as larger than any tree, so it never moves. */
  sheet->nodes[frame] = (HpNode){ .tree = frame, .size = HP_MAX_SIDE * HP_MAX_SIDE };
  for (int col = 0; col < cols; col++)
    on_rim[first + col] = on_rim[last - col] = TRUE;
  for (int offset = 0; offset < last - first; offset += sheet->stride)
    on_rim[first + offset] = on_rim[last - offset] = TRUE;

  /* On a board one cell wide, an inner cell is a wall by itself. */
  if (rows == 1 || cols == 1)
    for (int slot = first + step; slot < last; slot += step)
      if (!hp_sheet_mark (sheet, slot, HP_MARK_KEPT, hp_reason (HP_TECHNIQUE_NO_SPLIT, frame, frame)))
        return FALSE;
  return TRUE;
}

/* The four diagonal neighbours of a slot in turn round it, then the frame if it is on the rim and else a border slot.
 */
typedef struct
{
  int slots[5];
} Links;

static inline Links
get_links (const HpSheet *sheet, int slot)
{
  int stride = sheet->stride;

  return (Links){ { slot - stride - 1, slot - stride + 1, slot + stride + 1, slot + stride - 1,
                    get_frame (sheet) & -sheet->on_rim[slot] } };
}

static inline gboolean
closes_wall (const HpSheet *sheet, int slot)
{
  Links links = get_links (sheet, slot);
  int a = sheet->nodes[links.slots[0]].tree;
  int b = sheet->nodes[links.slots[1]].tree;
  int c = sheet->nodes[links.slots[2]].tree;
  int d = sheet->nodes[links.slots[3]].tree;
  int e = links.slots[4];

  return ((a != 0) & ((a == b) | (a == c) | (a == d) | (a == e))) | ((b != 0) & ((b == c) | (b == d) | (b == e)))
         | ((c != 0) & ((c == d) | (c == e))) | ((d != 0) & (d == e));
}

/* Returns: the reason to keep a slot that closes a wall. */
static HpReason
find_wall_ends (const HpSheet *sheet, int slot)
{
  static const guint8 pairs[][2] = { { 0, 1 }, { 1, 2 }, { 2, 3 }, { 3, 0 }, { 0, 2 },
                                     { 1, 3 }, { 0, 4 }, { 1, 4 }, { 2, 4 }, { 3, 4 } };
  Links links = get_links (sheet, slot);
  guint same = 0;
  int pair;

  /* Neighbouring links come first, as they tend to be joined by the shortest wall. */
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      int tree = sheet->nodes[links.slots[pairs[i][0]]].tree;

      same |= ((tree != 0) & (tree == sheet->nodes[links.slots[pairs[i][1]]].tree)) << i;
    }
  pair = __builtin_ctz (same);
  return hp_reason (HP_TECHNIQUE_NO_SPLIT, links.slots[pairs[pair][0]], links.slots[pairs[pair][1]]);
}

/* Returns: FALSE if the slot is painted. */
static inline gboolean
keep_gap (HpSheet *sheet, int slot)
{
  return hp_sheet_mark (sheet, slot, HP_MARK_KEPT, find_wall_ends (sheet, slot));
}

/* Nodes on their way into one tree. */
typedef struct
{
  HpOldNode *moved;
  int n_moved;
  int n_gaps;  /* the open slots that they touch, in the sheet's scratch */
  int n_links; /* between them, counted from both ends */
} Flood;

static inline void
move_node (HpSheet *sheet, Flood *flood, int slot, int tree, int parent)
{
  flood->moved[flood->n_moved++] = (HpOldNode){ slot, sheet->nodes[slot] };
  sheet->nodes[slot] = (HpNode){ tree, parent, sheet->nodes[parent].depth + 1 };
}

/* Brings into @tree all that is linked to the nodes moved since @start. */
static inline void
pull_in (HpSheet *sheet, Flood *flood, int start, int tree)
{
  for (int i = start; i < flood->n_moved; i++)
    {
      int slot = flood->moved[i].slot;
      Links links = get_links (sheet, slot);
      guint outside = 0;

      for (int k = 0; k < 4; k++)
        {
          int other_tree = sheet->nodes[links.slots[k]].tree;

          sheet->scratch[flood->n_gaps] = links.slots[k];
          flood->n_gaps += sheet->marks[links.slots[k]] == HP_MARK_OPEN;
          flood->n_links += other_tree != 0;
          outside |= ((other_tree != 0) & (other_tree != tree)) << k;
        }
      for (; outside != 0; outside &= outside - 1)
        move_node (sheet, flood, links.slots[__builtin_ctz (outside)], tree, slot);
    }
  sheet->nodes[tree].size += flood->n_moved - start;
}

static inline void
keep_gaps (HpSheet *sheet, const Flood *flood)
{
  for (int i = 0; i < flood->n_gaps; i++)
    if (closes_wall (sheet, sheet->scratch[i]))
      keep_gap (sheet, sheet->scratch[i]);
}

/* The new cell joins the largest tree that it touches, and brings the others along. */
G_ALWAYS_INLINE static inline Flood
add (HpSheet *sheet, int slot)
{
  const HpNode *nodes = sheet->nodes;
  Flood flood = { &sheet->old_nodes[sheet->n_old_nodes], 1 };
  Links links = get_links (sheet, slot);
  guint largest = 0;
  int parent, tree;

  for (int i = 0; i < 5; i++)
    largest = MAX (largest, (guint) nodes[nodes[links.slots[i]].tree].size << 16 | links.slots[i]);
  parent = largest & G_MAXUINT16;
  tree = largest > G_MAXUINT16 ? nodes[parent].tree : slot;

  flood.moved[0] = (HpOldNode){ tree, nodes[tree] };
  move_node (sheet, &flood, slot, tree, parent);
  pull_in (sheet, &flood, 1, tree);
  return flood;
}

/* Links all the first paint at once, which on an everyday board is most of it, moving each node only once.
 * Returns: FALSE, with nothing done, if there is a wall. */
static inline gboolean
plant (HpSheet *sheet)
{
  HpSlot *painted = sheet->causes;
  Flood flood = { sheet->old_nodes };
  int n_painted = 0;
  int n_roots;

  for (int i = 0; i < sheet->n_marked; i++)
    {
      painted[n_painted] = sheet->trail[i];
      n_painted += sheet->marks[sheet->trail[i]] == HP_MARK_PAINTED;
    }
  for (int i = 0; i < n_painted; i++)
    if (sheet->on_rim[painted[i]])
      move_node (sheet, &flood, painted[i], get_frame (sheet), get_frame (sheet));
    else
      sheet->nodes[painted[i]].tree = G_MAXUINT16;

  n_roots = flood.n_moved;
  pull_in (sheet, &flood, 0, get_frame (sheet));
  for (int i = 0; flood.n_moved < n_painted; i++)
    if (sheet->nodes[painted[i]].tree == G_MAXUINT16)
      {
        move_node (sheet, &flood, painted[i], painted[i], 0);
        pull_in (sheet, &flood, flood.n_moved - 1, painted[i]);
        n_roots++;
      }

  /* Without a wall, the only links are those from each cell to its parent. */
  if (flood.n_links > 2 * (n_painted - n_roots))
    {
      for (int i = 0; i < n_painted; i++)
        sheet->nodes[painted[i]] = (HpNode){ 0 };
      return FALSE;
    }
  sheet->n_linked = sheet->n_marked;
  keep_gaps (sheet, &flood);
  return TRUE;
}

gboolean
hp_forest_grow (HpSheet *restrict sheet)
{
  int n_marked = sheet->n_marked;

  if (sheet->n_linked == 0 && sheet->level == 0 && plant (sheet))
    return TRUE;
  while (sheet->n_linked < n_marked && sheet->n_marked == n_marked)
    {
      int slot = sheet->trail[sheet->n_linked++];
      Flood flood;

      if (sheet->marks[slot] != HP_MARK_PAINTED)
        continue;
      if (closes_wall (sheet, slot))
        return keep_gap (sheet, slot);
      flood = add (sheet, slot);
      keep_gaps (sheet, &flood);
      if (sheet->level > 0)
        sheet->n_old_nodes += flood.n_moved;
    }
  return TRUE;
}

int
hp_forest_try (HpSheet *sheet, int slot)
{
  HpReason ends;
  int count;

  if (!closes_wall (sheet, slot))
    {
      sheet->n_old_nodes += add (sheet, slot).n_moved;
      return 0;
    }
  ends = find_wall_ends (sheet, slot);
  count = hp_forest_find_wall (sheet, hp_reason_get_cause (ends, 0), hp_reason_get_cause (ends, 1), sheet->causes);
  sheet->causes[count] = slot;
  return count + 1;
}

void
hp_forest_rewind (HpSheet *sheet, int n_old_nodes)
{
  while (sheet->n_old_nodes > n_old_nodes)
    {
      const HpOldNode *old = &sheet->old_nodes[--sheet->n_old_nodes];

      sheet->nodes[old->slot] = old->node;
    }
}

int
hp_forest_find_wall (const HpSheet *sheet, int from, int to, HpSlot *wall)
{
  const HpNode *nodes = sheet->nodes;
  int count = 0;

  for (int depth = nodes[from].depth; depth > nodes[to].depth; depth--, from = nodes[from].parent)
    wall[count++] = from;
  for (int depth = nodes[to].depth; depth > nodes[from].depth; depth--, to = nodes[to].parent)
    wall[count++] = to;
  for (; from != to; from = nodes[from].parent, to = nodes[to].parent)
    {
      wall[count++] = from;
      wall[count++] = to;
    }
  if (from != get_frame (sheet))
    wall[count++] = from;
  return count;
}
