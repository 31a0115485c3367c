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
  sheet->nodes[frame] = (HpNode){ .tree = frame, .size = G_MAXINT16 };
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

/* Keeps a slot that closes a wall. Returns: FALSE if it is painted. */
static gboolean
keep_gap (HpSheet *sheet, int slot)
{
  Links links = get_links (sheet, slot);

  for (int apart = 1;; apart++)
    for (int i = 0; i + apart < 5; i++)
      {
        int from = links.slots[i];
        int to = links.slots[i + apart];

        if (sheet->nodes[from].tree != 0 && sheet->nodes[from].tree == sheet->nodes[to].tree)
          return hp_sheet_mark (sheet, slot, HP_MARK_KEPT, hp_reason (HP_TECHNIQUE_NO_SPLIT, from, to));
      }
}

gboolean
hp_forest_add (HpSheet *sheet, int slot)
{
  HpNode *nodes = sheet->nodes;
  HpOldNode *log = &sheet->old_nodes[sheet->n_old_nodes];
  HpSlot *gaps = sheet->scratch;
  Links links = get_links (sheet, slot);
  int n_logged = 2;
  int n_gaps = 0;
  guint largest = 0;
  int parent, tree;

  if (closes_wall (sheet, slot))
    return keep_gap (sheet, slot);

  /* The new cell joins the largest tree that it touches, and brings the others along. */
  for (int i = 0; i < 5; i++)
    largest = MAX (largest, (guint) nodes[nodes[links.slots[i]].tree].size << 16 | links.slots[i]);
  parent = largest & G_MAXUINT16;
  tree = largest > G_MAXUINT16 ? nodes[parent].tree : slot;
  log[0] = (HpOldNode){ tree, nodes[tree] };
  log[1] = (HpOldNode){ slot, nodes[slot] };
  nodes[slot] = (HpNode){ tree, parent, nodes[parent].depth + 1 };

  for (int i = 1; i < n_logged; i++)
    {
      int moved = log[i].slot;

      links = get_links (sheet, moved);
      for (int k = 0; k < 4; k++)
        {
          int next = links.slots[k];

          gaps[n_gaps] = next;
          n_gaps += sheet->marks[next] == HP_MARK_OPEN;
          if (nodes[next].tree != 0 && nodes[next].tree != tree)
            {
              log[n_logged++] = (HpOldNode){ next, nodes[next] };
              nodes[next] = (HpNode){ tree, moved, nodes[moved].depth + 1 };
            }
        }
    }
  nodes[tree].size += n_logged - 1;
  if (sheet->level > 0)
    sheet->n_old_nodes += n_logged;

  for (int i = 0; i < n_gaps; i++)
    if (closes_wall (sheet, gaps[i]))
      keep_gap (sheet, gaps[i]);
  return TRUE;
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
