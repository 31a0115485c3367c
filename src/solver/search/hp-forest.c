/* Link the painted cells that meet at a corner, and link those on the rim to one more node, the frame. While no two
 * painted cells share an edge, the others are connected exactly when these links have no cycle, which we call a wall.
 * Every node knows its root, so finding a wall takes no search, and its parent, so neither does listing one. */

#include "hp-forest.h"

static inline int
get_frame (const HpState *state)
{
  return state->n_slots;
}

gsize
hp_forest_count_old_nodes (int n_cells)
{
  /* Half the cells can be painted. Each is logged as it comes, with the root that it joins, and then only when its
   * tree at least doubles or joins the frame. */
  return (n_cells / 2 + 2) * (g_bit_storage (n_cells) + 3);
}

gboolean
hp_forest_init (HpState *state)
{
  int rows = state->attempt->board->rows;
  int cols = state->attempt->board->cols;
  int first = hp_state_get_slot (state, 0, 0);
  int last = hp_state_get_slot (state, rows - 1, cols - 1);
  int frame = get_frame (state);
  int step = rows == 1 ? 1 : state->stride;
  guint8 *on_rim = state->on_rim;

  /* The frame counts as larger than any tree, so it never moves. */
  state->nodes[frame] = (HpNode){ .tree = frame, .size = HP_MAX_SIDE * HP_MAX_SIDE };
  for (int col = 0; col < cols; col++)
    on_rim[first + col] = on_rim[last - col] = TRUE;
  for (int offset = 0; offset < last - first; offset += state->stride)
    on_rim[first + offset] = on_rim[last - offset] = TRUE;

  /* On a board one cell wide, an inner cell is a wall by itself. */
  if (rows == 1 || cols == 1)
    for (int slot = first + step; slot < last; slot += step)
      if (!hp_state_mark (state, slot, HP_MARK_KEPT, hp_reason (HP_TECHNIQUE_NO_SPLIT, frame, frame)))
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
get_links (const HpState *state, int slot)
{
  int stride = state->stride;

  return (Links){ { slot - stride - 1, slot - stride + 1, slot + stride + 1, slot + stride - 1,
                    get_frame (state) & -state->on_rim[slot] } };
}

static inline gboolean
closes_wall (const HpState *state, int slot)
{
  Links links = get_links (state, slot);
  int a = state->nodes[links.slots[0]].tree;
  int b = state->nodes[links.slots[1]].tree;
  int c = state->nodes[links.slots[2]].tree;
  int d = state->nodes[links.slots[3]].tree;
  int e = links.slots[4];

  return ((a != 0) & ((a == b) | (a == c) | (a == d) | (a == e))) | ((b != 0) & ((b == c) | (b == d) | (b == e)))
         | ((c != 0) & ((c == d) | (c == e))) | ((d != 0) & (d == e));
}

/* Returns: the reason to keep a slot that closes a wall. */
static HpReason
find_wall_ends (const HpState *state, int slot)
{
  static const guint8 pairs[][2] = { { 0, 1 }, { 1, 2 }, { 2, 3 }, { 3, 0 }, { 0, 2 },
                                     { 1, 3 }, { 0, 4 }, { 1, 4 }, { 2, 4 }, { 3, 4 } };
  Links links = get_links (state, slot);
  guint same = 0;
  int pair;

  /* Neighbouring links come first, as they tend to be joined by the shortest wall. */
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      int tree = state->nodes[links.slots[pairs[i][0]]].tree;

      same |= ((tree != 0) & (tree == state->nodes[links.slots[pairs[i][1]]].tree)) << i;
    }
  pair = __builtin_ctz (same);
  return hp_reason (HP_TECHNIQUE_NO_SPLIT, links.slots[pairs[pair][0]], links.slots[pairs[pair][1]]);
}

/* Returns: FALSE if the slot is painted. */
static inline gboolean
keep_gap (HpState *state, int slot)
{
  return hp_state_mark (state, slot, HP_MARK_KEPT, find_wall_ends (state, slot));
}

/* Nodes on their way into one tree. */
typedef struct
{
  HpOldNode *moved;
  int n_moved;
  int n_gaps;  /* the open slots that they touch, in the state's scratch */
  int n_links; /* between them, counted from both ends */
} Merge;

static inline void
move_node (HpState *state, Merge *merge, int slot, int tree, int parent)
{
  merge->moved[merge->n_moved++] = (HpOldNode){ slot, state->nodes[slot] };
  state->nodes[slot] = (HpNode){ tree, parent, state->nodes[parent].depth + 1 };
}

/* Brings into @tree all that is linked to the nodes moved since @start. */
static inline void
pull_in (HpState *state, Merge *merge, int start, int tree)
{
  for (int i = start; i < merge->n_moved; i++)
    {
      int slot = merge->moved[i].slot;
      Links links = get_links (state, slot);
      guint outside = 0;

      for (int k = 0; k < 4; k++)
        {
          int other_tree = state->nodes[links.slots[k]].tree;

          state->scratch[merge->n_gaps] = links.slots[k];
          merge->n_gaps += state->marks[links.slots[k]] == HP_MARK_OPEN;
          merge->n_links += other_tree != 0;
          outside |= ((other_tree != 0) & (other_tree != tree)) << k;
        }
      for (; outside != 0; outside &= outside - 1)
        move_node (state, merge, links.slots[__builtin_ctz (outside)], tree, slot);
    }
  state->nodes[tree].size += merge->n_moved - start;
}

static inline void
keep_gaps (HpState *state, const Merge *merge)
{
  for (int i = 0; i < merge->n_gaps; i++)
    if (closes_wall (state, state->scratch[i]))
      keep_gap (state, state->scratch[i]);
}

/* The new cell joins the largest tree that it touches, and brings the others along. */
G_ALWAYS_INLINE static inline Merge
add (HpState *state, int slot)
{
  const HpNode *nodes = state->nodes;
  Merge merge = { &state->old_nodes[state->n_old_nodes], 1 };
  Links links = get_links (state, slot);
  guint largest = 0;
  int parent, tree;

  for (int i = 0; i < 5; i++)
    largest = MAX (largest, (guint) nodes[nodes[links.slots[i]].tree].size << 16 | links.slots[i]);
  parent = largest & G_MAXUINT16;
  tree = largest > G_MAXUINT16 ? nodes[parent].tree : slot;

  merge.moved[0] = (HpOldNode){ tree, nodes[tree] };
  move_node (state, &merge, slot, tree, parent);
  pull_in (state, &merge, 1, tree);
  return merge;
}

/* Links all the first paint at once, which on an everyday board is most of it, moving each node only once.
 * Returns: FALSE, with nothing done, if there is a wall. */
static inline gboolean
link_first_paint (HpState *state)
{
  HpSlot *painted = state->causes;
  Merge merge = { state->old_nodes };
  int n_painted = 0;
  int n_roots;

  for (int i = 0; i < state->n_marked; i++)
    {
      painted[n_painted] = state->trail[i];
      n_painted += state->marks[state->trail[i]] == HP_MARK_PAINTED;
    }
  for (int i = 0; i < n_painted; i++)
    if (state->on_rim[painted[i]])
      move_node (state, &merge, painted[i], get_frame (state), get_frame (state));
    else
      state->nodes[painted[i]].tree = G_MAXUINT16;

  n_roots = merge.n_moved;
  pull_in (state, &merge, 0, get_frame (state));
  for (int i = 0; merge.n_moved < n_painted; i++)
    if (state->nodes[painted[i]].tree == G_MAXUINT16)
      {
        move_node (state, &merge, painted[i], painted[i], 0);
        pull_in (state, &merge, merge.n_moved - 1, painted[i]);
        n_roots++;
      }

  /* Without a wall, the only links are those from each cell to its parent. */
  if (merge.n_links > 2 * (n_painted - n_roots))
    {
      for (int i = 0; i < n_painted; i++)
        state->nodes[painted[i]] = (HpNode){ 0 };
      return FALSE;
    }
  state->n_linked = state->n_marked;
  keep_gaps (state, &merge);
  return TRUE;
}

gboolean
hp_forest_grow (HpState *restrict state)
{
  int n_marked = state->n_marked;

  if (state->n_linked == 0 && state->level == 0 && link_first_paint (state))
    return TRUE;
  while (state->n_linked < n_marked && state->n_marked == n_marked)
    {
      int slot = state->trail[state->n_linked++];
      Merge merge;

      if (state->marks[slot] != HP_MARK_PAINTED)
        continue;
      if (closes_wall (state, slot))
        return keep_gap (state, slot);
      merge = add (state, slot);
      keep_gaps (state, &merge);
      if (state->level > 0)
        state->n_old_nodes += merge.n_moved;
    }
  return TRUE;
}

gboolean
hp_forest_closes_wall (const HpState *state, int slot)
{
  const HpBoard *board = state->attempt->board;

  /* One cell wide, only the two ends can be painted, and a single cell is both. */
  if (board->rows == 1 || board->cols == 1)
    return (slot == hp_state_get_slot (state, 0, 0))
           == (slot == hp_state_get_slot (state, board->rows - 1, board->cols - 1));
  return closes_wall (state, slot);
}

int
hp_forest_try (HpState *state, int slot)
{
  HpReason ends;
  int count;

  if (!closes_wall (state, slot))
    {
      state->n_old_nodes += add (state, slot).n_moved;
      return 0;
    }
  ends = find_wall_ends (state, slot);
  count = hp_forest_find_wall (state, hp_reason_get_cause (ends, 0), hp_reason_get_cause (ends, 1), state->causes);
  state->causes[count] = slot;
  return count + 1;
}

void
hp_forest_rewind (HpState *state, int n_old_nodes)
{
  while (state->n_old_nodes > n_old_nodes)
    {
      const HpOldNode *old = &state->old_nodes[--state->n_old_nodes];

      state->nodes[old->slot] = old->node;
    }
}

int
hp_forest_find_wall (const HpState *state, int from, int to, HpSlot *wall)
{
  const HpNode *nodes = state->nodes;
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
  if (from != get_frame (state))
    wall[count++] = from;
  return count;
}
