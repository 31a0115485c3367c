#include "hp-corners.h"

#include "hp-board.h"

#include <complex.h>

/* Enough cells for a mesh to show the perspective. */
#define FINE 8
/* The share of the best beat that a slower one needs, since twice the true number of cells fits as well. */
#define SLOWER_BEAT 0.8

/* A lattice follows folds, so it is the better guide wherever it lies between the corners.
 * Returns: (transfer full) (nullable) */
static HpMesh *
cut_to_corners (const HpMesh *mesh, const HpPoint corners[4], const HpMesh *outline)
{
  HpPoint first = hp_mesh_find_place (mesh, corners[0]), last = hp_mesh_find_place (mesh, corners[2]);
  int top = (int) round (MIN (first.y, last.y)), left = (int) round (MIN (first.x, last.x));
  int rows = (int) round (MAX (first.y, last.y)) - top, cols = (int) round (MAX (first.x, last.x)) - left;

  if (!hp_mesh_contains (outline, hp_mesh_locate (mesh, mesh->rows / 2.0, mesh->cols / 2.0)) || MIN (rows, cols) < 2
      || MAX (rows, cols) > HP_MAX_SIDE || 3 * mesh->rows * mesh->cols < 2 * rows * cols)
    return NULL;
  return hp_mesh_dup_part (mesh, top, left, rows, cols);
}

/* Returns: how many times the glyphs come round between two opposite sides. */
static int
count_beats (GArray *boxes, const HpMesh *outline, gboolean is_down)
{
  double complex beats[HP_MAX_SIDE + 1] = { 0 };
  double best = 0;
  int count = 3;

  for (guint i = 0; i < boxes->len; i++)
    {
      HpPoint centre = g_array_index (boxes, HpGlyphBox, i).centre, place = hp_mesh_find_place (outline, centre);

      for (int n = count; n <= HP_MAX_SIDE && hp_mesh_contains (outline, centre); n++)
        beats[n] += cexp (2 * G_PI * I * n * (is_down ? place.y : place.x) / FINE);
    }
  for (int n = count; n <= HP_MAX_SIDE; n++)
    best = MAX (best, cabs (beats[n]));
  while (cabs (beats[count]) < SLOWER_BEAT * best)
    count++;
  return count;
}

void
hp_lattices_fit_to_corners (GPtrArray *lattices, GArray *boxes, const HpPoint corners[4])
{
  g_autoptr (HpMesh) outline = hp_mesh_new (FINE, FINE, corners);
  HpLattice lattice = { NULL };

  for (guint i = 0; i < lattices->len && lattice.mesh == NULL; i++)
    {
      const HpLattice *found = lattices->pdata[i];

      lattice.mesh = cut_to_corners (found->mesh, corners, outline);
      lattice.is_sideways = lattice.mesh != NULL && found->is_sideways;
    }
  g_ptr_array_set_size (lattices, 0);
  if (lattice.mesh == NULL)
    lattice.mesh = hp_mesh_new (count_beats (boxes, outline, TRUE), count_beats (boxes, outline, FALSE), corners);
  lattice.n_glyphs = lattice.mesh->rows * lattice.mesh->cols;
  g_ptr_array_add (lattices, g_memdup2 (&lattice, sizeof lattice));
}
