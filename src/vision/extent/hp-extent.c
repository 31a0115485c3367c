#include "hp-extent.h"

#include "hp-top.h"

static gboolean
belongs (const HpTop *self, int row)
{
  if ((row < 0 && hp_top_measure_room (self) < 1 - HP_STUB)
      || (self->n_lines > 0 && !hp_top_is_ruled (self, row, FALSE)))
    return FALSE;
  if (self->n_lines > 0 && row >= 0 && hp_top_is_ruled (self, row, TRUE))
    return TRUE;

  HpRow seen = hp_top_look_at_row (self, row);
  if (4 * seen.n_empty > self->mesh->cols)
    return FALSE;
  if (self->n_lines == 0)
    return row >= 0 ? 3 * seen.n_glyphs >= self->mesh->cols : hp_top_has_numbers (self, row);

  /* On paper, a row that is dark throughout is a shadow or the table. */
  int n_filled = seen.n_glyphs > 0 || self->mesh->is_aligned ? seen.n_filled : 0;

  return 3 * (seen.n_numbers + n_filled) >= self->mesh->cols
         || (4 * (seen.n_glyphs + n_filled) > 3 * self->mesh->cols
             && (seen.n_numbers + n_filled > 0 || hp_top_is_ruled (self, row, TRUE)));
}

static void
move_top (HpMesh **mesh, int rows)
{
  g_autoptr (HpMesh) before = *mesh;

  *mesh = hp_mesh_dup_part (before, -rows, 0, before->rows + rows, before->cols);
  /* One crossing that is a little off must not throw the next far off. */
  for (int col = 0; rows > 0 && col <= before->cols; col++)
    {
      HpPoint *outer = hp_mesh_at (*mesh, 0, col);

      *outer = *hp_mesh_at (before, 0, col);
      for (int other = col - 1; other <= col + 1; other++)
        *outer = hp_point_move (*outer, 1 / 3.0, *hp_mesh_at (before, 1, CLAMP (other, 0, before->cols)),
                                *hp_mesh_at (before, 0, CLAMP (other, 0, before->cols)));
    }
}

gboolean
hp_extent_settle (const HpReadContext *context, HpMesh **mesh, int ridge)
{
  /* First all sides are trimmed, and then they grow until none does. */
  for (int side = 0, end = 8; side < end; side++, hp_mesh_turn (*mesh))
    {
      HpTop top = hp_top_look_at (context, *mesh, side, ridge);
      int rows = (*mesh)->rows;

      while (side < 4 ? !belongs (&top, 0) : (*mesh)->rows < HP_MAX_SIDE && belongs (&top, -1))
        {
          if (side < 4 && (*mesh)->rows <= MAX (2, rows / 2))
            return FALSE;
          move_top (mesh, side < 4 ? -1 : 1);
          top.mesh = *mesh;
          end = side < 4 ? end : side / 4 * 4 + 8;
        }
    }
  return TRUE;
}
