#include "hp-mesh-search.h"

#include "hp-board.h"
#include "hp-mesh-lines.h"
#include "hp-seeds.h"

/* A side is drawn if it has this share of the strength of the first cell's weakest. Paper's grain has less than the
 * lower bound, and the mere edge of a painted cell has more than the upper. */
#define DRAWN_SHARE 0.3
#define MIN_STRENGTH 0.025
#define MAX_STRENGTH 0.08
/* In cells: how far a patch's corner may lie from the crossing, and a crossing from where it will end up. */
#define ROUGH_RANGE 0.28
#define FINE_RANGE 0.08
/* Smaller grids are found in any text. */
#define MIN_SIDE 3
/* A blot can stop the growth from one cell and not from another, so this many are tried in each grid. */
#define MAX_ATTEMPTS 2
/* Grids whose pitches differ by less than this factor are one and the same where they overlap. */
#define SAME_PITCH 1.35

/* Whether the lines run on through the last row. The line that closes it may be missing, as some boards have no frame.
 */
static gboolean
is_last_row_ruled (const HpMesh *mesh, PIX *grey, double min_strength)
{
  int rungs = 0, inner_rungs = 0, sides = 0;

  for (int col = 0; col <= mesh->cols; col++)
    {
      gboolean is_drawn = hp_mesh_measure_side (mesh, grey, mesh->rows - 1, col, FALSE) >= min_strength;

      rungs += is_drawn;
      inner_rungs += is_drawn && col > 0 && col < mesh->cols;
      sides += col < mesh->cols && hp_mesh_measure_side (mesh, grey, mesh->rows, col, TRUE) >= min_strength;
    }
  if (2 * sides > mesh->cols)
    return 2 * rungs > mesh->cols + 1 && (mesh->cols == 1 || 2 * inner_rungs >= mesh->cols - 1);
  return mesh->cols >= MIN_SIDE && 4 * inner_rungs > 3 * (mesh->cols - 1);
}

static gboolean
is_in_picture (PIX *grey, HpPoint point)
{
  return point.x >= 0 && point.y >= 0 && point.x < pixGetWidth (grey) && point.y < pixGetHeight (grey);
}

/* Returns: (transfer full) (nullable): @mesh with the row below it, if there is one. */
static HpMesh *
add_row (const HpMesh *mesh, PIX *grey, double min_strength)
{
  g_autoptr (HpMesh) longer = NULL;

  if (mesh->rows > HP_MAX_SIDE || !is_in_picture (grey, hp_mesh_locate (mesh, mesh->rows + 0.7, mesh->cols / 2.0)))
    return NULL;

  longer = hp_mesh_dup_part (mesh, 0, 0, mesh->rows + 1, mesh->cols);
  hp_mesh_snap_last_row (longer, grey, min_strength);
  return is_last_row_ruled (longer, grey, min_strength) ? g_steal_pointer (&longer) : NULL;
}

static void
turn_upright (HpMesh *mesh)
{
  for (int turn = 0; turn < 3; turn++)
    {
      HpPoint left = hp_mesh_locate (mesh, mesh->rows / 2.0, 0);
      HpPoint right = hp_mesh_locate (mesh, mesh->rows / 2.0, mesh->cols);
      HpPoint top = hp_mesh_locate (mesh, 0, mesh->cols / 2.0);
      HpPoint bottom = hp_mesh_locate (mesh, mesh->rows, mesh->cols / 2.0);

      if ((right.x - left.x) / mesh->cols + (bottom.y - top.y) / mesh->rows
          >= fabs ((right.y - left.y) / mesh->cols - (bottom.x - top.x) / mesh->rows))
        return;
      hp_mesh_turn (mesh);
    }
}

void
hp_mesh_settle (HpMesh *mesh, PIX *grey)
{
  hp_mesh_snap (mesh, grey, ROUGH_RANGE, MIN_STRENGTH);
  hp_mesh_snap (mesh, grey, FINE_RANGE, MIN_STRENGTH);
}

/* Returns: (transfer full) (nullable) */
static HpMesh *
grow (const HpMesh *seed, PIX *grey)
{
  g_autoptr (HpMesh) mesh = hp_mesh_dup_part (seed, 0, 0, 1, 1);
  double strength = 1;

  hp_mesh_settle (mesh, grey);
  for (int side = 0; side < 4; side++)
    strength = MIN (strength, hp_mesh_measure_side (mesh, grey, side == 1, side == 3, side < 2));
  if (strength < MIN_STRENGTH)
    return NULL;

  strength = CLAMP (DRAWN_SHARE * strength, MIN_STRENGTH, MAX_STRENGTH);
  for (int failures = 0; failures < 4; hp_mesh_turn (mesh))
    {
      HpMesh *longer = add_row (mesh, grey, strength);

      failures = longer == NULL ? failures + 1 : 0;
      if (longer != NULL)
        {
          hp_mesh_free (mesh);
          mesh = longer;
        }
    }
  if (MIN (mesh->rows, mesh->cols) < MIN_SIDE)
    return NULL;

  hp_mesh_snap (mesh, grey, FINE_RANGE, strength);
  turn_upright (mesh);
  return g_steal_pointer (&mesh);
}

/* Counts those of the first @count @meshes that @mesh is a part of. */
static int
count_covering (GPtrArray *meshes, guint count, const HpMesh *mesh)
{
  HpPoint middle = hp_mesh_locate (mesh, mesh->rows / 2.0, mesh->cols / 2.0);
  int covering = 0;

  for (guint i = 0; i < count; i++)
    covering += hp_mesh_contains (meshes->pdata[i], middle)
                && fabs (log (hp_mesh_get_pitch (meshes->pdata[i]) / hp_mesh_get_pitch (mesh))) < log (SAME_PITCH);
  return covering;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return hp_mesh_count_crossings (*(HpMesh *const *) b) - hp_mesh_count_crossings (*(HpMesh *const *) a);
}

GPtrArray *
hp_mesh_search (PIX *grey)
{
  g_autoptr (GPtrArray) seeds = hp_seeds_find (grey);
  GPtrArray *meshes = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_mesh_free);

  for (guint i = 0; i < seeds->len; i++)
    {
      /* From both ends in turn, so that the attempts at a grid start far apart. */
      const HpMesh *seed = seeds->pdata[i % 2 ? seeds->len - 1 - i / 2 : i / 2];
      HpMesh *mesh = count_covering (meshes, meshes->len, seed) < MAX_ATTEMPTS ? grow (seed, grey) : NULL;

      if (mesh != NULL)
        g_ptr_array_add (meshes, mesh);
    }

  g_ptr_array_sort (meshes, compare_sizes);
  for (guint i = meshes->len; i-- > 0;)
    if (count_covering (meshes, i, meshes->pdata[i]) > 0)
      g_ptr_array_remove_index (meshes, i);
  return meshes;
}
