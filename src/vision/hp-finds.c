#include "hp-finds.h"

/* The ratio of two pitches that are those of one grid. */
#define SAME_PITCH 1.3

void
hp_find_clear (HpFind *self)
{
  g_clear_pointer (&self->mesh, hp_mesh_free);
  g_clear_pointer (&self->reading, hp_reading_unref);
}

GArray *
hp_finds_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (HpFind));

  g_array_set_clear_func (self, (GDestroyNotify) hp_find_clear);
  return self;
}

static gboolean
overlap (const HpMesh *a, const HpMesh *b)
{
  return hp_mesh_contains (a, hp_mesh_locate (b, b->rows / 2.0, b->cols / 2.0))
         || hp_mesh_contains (b, hp_mesh_locate (a, a->rows / 2.0, a->cols / 2.0));
}

static gboolean
lies_within (const HpMesh *inner, const HpMesh *outer)
{
  for (int corner = 0; corner < 4; corner++)
    if (!hp_mesh_contains (
            outer, hp_mesh_locate (inner, corner / 2 ? inner->rows - 0.5 : 0.5, corner % 2 ? inner->cols - 0.5 : 0.5)))
      return FALSE;
  return TRUE;
}

void
hp_finds_add (GArray *self, HpFind *find)
{
  for (guint i = self->len; find->verdict != HP_GRID_OTHER && i-- > 0;)
    if (overlap (g_array_index (self, HpFind, i).mesh, find->mesh))
      g_array_remove_index (self, i);
  g_array_append_vals (self, find, 1);
}

static gboolean
settles (const HpFind *find, const HpMesh *mesh)
{
  double ratio = hp_mesh_get_pitch (mesh) / hp_mesh_get_pitch (find->mesh);

  if (!overlap (find->mesh, mesh) || (find->verdict < HP_GRID_WITHOUT_REPEATS && MAX (ratio, 1 / ratio) > SAME_PITCH))
    return FALSE;
  if (find->verdict >= HP_GRID_WITHOUT_REPEATS)
    return TRUE;

  /* A larger mesh may be the whole of a part, and a smaller one a board that had run into its neighbour. */
  gboolean is_larger = lies_within (find->mesh, mesh), is_smaller = lies_within (mesh, find->mesh);
  if (find->verdict != HP_GRID_OTHER)
    return is_smaller || !is_larger;
  return is_smaller && (is_larger || MIN (mesh->rows, mesh->cols) < 4);
}

gboolean
hp_finds_settle (GArray *self, const HpMesh *mesh)
{
  for (guint i = 0; i < self->len; i++)
    if (settles (&g_array_index (self, HpFind, i), mesh))
      return TRUE;
  return FALSE;
}

gboolean
hp_finds_have_board (GArray *self)
{
  for (guint i = 0; i < self->len; i++)
    if (g_array_index (self, HpFind, i).verdict >= HP_GRID_WITHOUT_REPEATS)
      return TRUE;
  return FALSE;
}
