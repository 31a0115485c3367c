#include "hp-mesh-search.h"

#include "hp-board.h"
#include "hp-mesh-lines.h"
#include "hp-seeds.h"

/* A side is drawn if it has this share of the strength of the first cell's weakest. Paper's grain has less than the
 * lower bound, and the mere edge of a painted cell has more than the upper. */
#define DRAWN_SHARE 0.35
#define MIN_STRENGTH 0.025
#define MAX_STRENGTH 0.16
/* In cells: how far a patch's corner may lie from the crossing, and a crossing from where it will end up. */
#define ROUGH_RANGE 0.28
#define FINE_RANGE 0.08
/* Smaller grids are found in any text. */
#define MIN_SIDE 3
/* A blot can mislead the growth from one cell and not from another. So this many are tried in each grid, unless one
 * gives a mesh with this share of its sides drawn. */
#define MAX_ATTEMPTS 5
#define FLAWLESS_SHARE 0.97
/* Grids whose pitches differ by less than this factor are one and the same where they overlap. */
#define SAME_PITCH 1.35

typedef struct
{
  HpMesh *mesh;
  int sides;
  int drawn_sides;
} Attempt;

static gboolean
is_last_row_closed (const HpMesh *mesh, PIX *grey, double min_strength)
{
  int sides = 0;

  for (int col = 0; col < mesh->cols; col++)
    sides += hp_mesh_measure_side (mesh, grey, mesh->rows, col, TRUE) >= min_strength;
  return 2 * sides > mesh->cols;
}

/* Whether the lines run on through the last row. Where no line closes it, nearly all of them must. */
static gboolean
has_rungs (const HpMesh *mesh, PIX *grey, double min_strength, gboolean is_closed)
{
  int rungs = 0, inner_rungs = 0;

  for (int col = 0; col <= mesh->cols; col++)
    {
      gboolean is_drawn = hp_mesh_measure_side (mesh, grey, mesh->rows - 1, col, FALSE) >= min_strength;

      rungs += is_drawn;
      inner_rungs += is_drawn && col > 0 && col < mesh->cols;
    }
  if (is_closed)
    return 2 * rungs > mesh->cols + 1 && 2 * inner_rungs >= mesh->cols - 1;
  return mesh->cols > 2 ? 4 * inner_rungs > 3 * (mesh->cols - 1) : rungs == 3;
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
  if (is_last_row_closed (longer, grey, min_strength) && has_rungs (longer, grey, min_strength, TRUE))
    return g_steal_pointer (&longer);

  /* Some boards have no frame, and then there is nothing to move the row onto. */
  hp_mesh_free (longer);
  longer = hp_mesh_dup_part (mesh, 0, 0, mesh->rows + 1, mesh->cols);
  return has_rungs (longer, grey, min_strength, FALSE) ? g_steal_pointer (&longer) : NULL;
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

static void
snap_roughly (HpMesh *mesh, PIX *grey)
{
  hp_mesh_snap (mesh, grey, ROUGH_RANGE, MIN_STRENGTH);
  hp_mesh_snap (mesh, grey, FINE_RANGE, MIN_STRENGTH);
}

static void
count_sides (Attempt *attempt, PIX *grey, double min_strength)
{
  const HpMesh *mesh = attempt->mesh;

  for (int row = 0; row <= mesh->rows; row++)
    for (int col = 0; col <= mesh->cols; col++)
      for (int is_level = FALSE; is_level <= TRUE; is_level++)
        if (is_level ? col < mesh->cols : row < mesh->rows)
          {
            attempt->sides++;
            attempt->drawn_sides += hp_mesh_measure_side (mesh, grey, row, col, is_level) >= min_strength;
          }
}

void
hp_mesh_settle (HpMesh *mesh, PIX *grey)
{
  g_autoptr (HpMesh) snapped = hp_mesh_dup_part (mesh, 0, 0, mesh->rows, mesh->cols);
  Attempt attempt = { .mesh = snapped };

  snap_roughly (snapped, grey);
  count_sides (&attempt, grey, MIN_STRENGTH);
  if (2 * attempt.drawn_sides > attempt.sides)
    memcpy (mesh->crossings, snapped->crossings, sizeof (HpPoint) * hp_mesh_count_crossings (mesh));
}

/* Returns: whether a grid grew from @seed, which is then in @attempt. */
static gboolean
grow (const HpMesh *seed, PIX *grey, Attempt *attempt)
{
  g_autoptr (HpMesh) mesh = hp_mesh_dup_part (seed, 0, 0, 1, 1);
  double strength = 1;

  snap_roughly (mesh, grey);
  for (int side = 0; side < 4; side++)
    strength = MIN (strength, hp_mesh_measure_line (mesh, grey, side == 1, side == 3, side < 2));
  if (strength < MIN_STRENGTH)
    return FALSE;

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
    return FALSE;

  hp_mesh_snap (mesh, grey, FINE_RANGE, strength);
  turn_upright (mesh);
  *attempt = (Attempt){ .mesh = g_steal_pointer (&mesh) };
  count_sides (attempt, grey, strength);
  return TRUE;
}

static gboolean
is_part_of (const HpMesh *mesh, const HpMesh *other)
{
  return hp_mesh_contains (other, hp_mesh_locate (mesh, mesh->rows / 2.0, mesh->cols / 2.0))
         && fabs (log (hp_mesh_get_pitch (other) / hp_mesh_get_pitch (mesh))) < log (SAME_PITCH);
}

static gboolean
is_worth_growing (const HpMesh *seed, GArray *attempts)
{
  int count = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const Attempt *attempt = &g_array_index (attempts, Attempt, i);

      if (is_part_of (seed, attempt->mesh))
        count += attempt->drawn_sides >= FLAWLESS_SHARE * attempt->sides ? MAX_ATTEMPTS : 1;
    }
  return count < MAX_ATTEMPTS;
}

/* A missing side counts as much against a mesh as a drawn one for it. */
static int
compare_attempts (gconstpointer a, gconstpointer b)
{
  const Attempt *first = a, *second = b;

  return (2 * second->drawn_sides - second->sides) - (2 * first->drawn_sides - first->sides);
}

static gboolean
is_part_of_any (const HpMesh *mesh, GPtrArray *meshes)
{
  for (guint i = 0; i < meshes->len; i++)
    if (is_part_of (mesh, meshes->pdata[i]))
      return TRUE;
  return FALSE;
}

GPtrArray *
hp_mesh_search (PIX *grey, GPtrArray *known)
{
  g_autoptr (GPtrArray) seeds = hp_seeds_find (grey);
  g_autoptr (GArray) attempts = g_array_new (FALSE, FALSE, sizeof (Attempt));
  GPtrArray *meshes = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_mesh_free);

  for (guint i = 0; i < seeds->len; i++)
    {
      /* From both ends in turn, so that the attempts at a grid start far apart. */
      const HpMesh *seed = seeds->pdata[i % 2 ? seeds->len - 1 - i / 2 : i / 2];
      Attempt attempt;

      if (!is_part_of_any (seed, known) && is_worth_growing (seed, attempts) && grow (seed, grey, &attempt))
        g_array_append_val (attempts, attempt);
    }

  g_array_sort (attempts, compare_attempts);
  for (guint i = 0; i < attempts->len; i++)
    {
      HpMesh *mesh = g_array_index (attempts, Attempt, i).mesh;

      if (is_part_of_any (mesh, meshes))
        hp_mesh_free (mesh);
      else
        g_ptr_array_add (meshes, mesh);
    }
  return meshes;
}
