#include "hp-mesh-reader.h"

#include "hp-grid-cover.h"
#include "hp-light.h"
#include "hp-mesh-cover.h"
#include "hp-straighten.h"

/* Upside down, at least one number in six is no digit or the wrong one, and so this share of the cells is doubted. */
#define TURNED_DOUBT 0.1
/* A board in a script that has no names is doubted every way up, and is left as it lies. */
#define MAX_DOUBT_TO_TURN 0.35
/* The narrowest digits are less wide than this share of their height. */
#define NARROW 0.8
/* In pixels: how far the top line of a screenshot may seem to slope. */
#define LEVEL_SLACK 1

double
hp_reading_get_doubt (const HpReading *reading)
{
  int doubted = 0;

  if (reading == NULL)
    return 1;
  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    doubted += (reading->cells[i].flags & HP_CELL_UNCERTAIN)
               || reading->cells[i].value > MAX (reading->grid.rows, reading->grid.cols) + 1;
  return (double) doubted / hp_reading_count_cells (reading);
}

gboolean
hp_reading_may_be_turned (const HpReading *reading)
{
  return hp_reading_get_doubt (reading) >= TURNED_DOUBT;
}

static gboolean
lies_sideways (HpSearch *self, const HpStraightened *board)
{
  g_autofree const HpCellImage **cells = hp_search_look_at_cells (self, &board->image, &board->grid);
  int narrow = 0, flat = 0;

  for (int i = 0; i < board->grid.rows * board->grid.cols; i++)
    if (cells[i]->glyph != NULL)
      {
        narrow += cells[i]->glyph->width < NARROW * cells[i]->glyph->height;
        flat += cells[i]->glyph->height < NARROW * cells[i]->glyph->width;
      }
  return flat > narrow;
}

/* @board: the straightened @mesh. */
static HpReading *
read_straightened (HpSearch *self, const HpStraightened *board, const HpMesh *mesh)
{
  g_autoptr (HpReading) reading = hp_search_read_grid (self, &board->image, &board->grid);
  g_autoptr (HpMesh) unlabelled = NULL;

  if (reading == NULL)
    return NULL;
  unlabelled = hp_mesh_dup_part (mesh, reading->grid.y > board->grid.y, reading->grid.x > board->grid.x,
                                 reading->grid.rows, reading->grid.cols);
  return hp_reading_copy_to (reading, unlabelled->crossings);
}

static HpReading *
read_turned (HpSearch *self, const HpMesh *mesh, int turns)
{
  g_autoptr (HpMesh) turned = hp_mesh_dup_part (mesh, 0, 0, mesh->rows, mesh->cols);
  g_autoptr (HpStraightened) board = NULL;

  for (int i = 0; i < turns; i++)
    hp_mesh_turn (turned);
  board = hp_straighten (&self->image, turned);
  return read_straightened (self, board, turned);
}

/* Straightening blurs the few pixels that show a screenshot to be cut, so a level oblong gets no second chance. */
static gboolean
is_known_part (HpSearch *self, const HpMesh *mesh)
{
  HpPoint first = *hp_mesh_at (mesh, 0, 0), last = *hp_mesh_at (mesh, 0, mesh->cols);

  if (self->parts == NULL || mesh->rows == mesh->cols || fabs (first.y - last.y) > LEVEL_SLACK
      || !hp_light_is_even (&self->image, mesh))
    return FALSE;
  for (guint i = 0; i < self->parts->len; i++)
    {
      const HpMesh *part = self->parts->pdata[i];

      if (part->rows == mesh->rows && part->cols == mesh->cols
          && hp_mesh_contains (part, hp_mesh_locate (mesh, mesh->rows / 2.0, mesh->cols / 2.0)))
        return TRUE;
    }
  return FALSE;
}

/* @board: the straightened @mesh. */
static gboolean
is_whole (HpSearch *self, const HpStraightened *board, const HpMesh *mesh)
{
  HpPoint least, most;

  hp_mesh_get_bounds (mesh, &least, &most);

  /* Round a tilted board, the cells beyond this box show nothing. */
  HpGrid box = { least.x, least.y, most.x - least.x, most.y - least.y, mesh->rows, mesh->cols };

  return hp_grid_is_whole (&board->grid, &board->image, &board->room) && !hp_mesh_ends_at_cover (mesh, &self->image)
         && !hp_grid_ends_at_bar (&box, &self->image) && !is_known_part (self, mesh)
         && !hp_search_sees_numbers_beyond (self, &box);
}

HpReading *
hp_search_read_mesh (HpSearch *self, const HpMesh *mesh, HpMeshOrigin origin)
{
  /* Quarter turns, likeliest first. Numbers of two digits can make an upright board seem sideways. */
  static const int orders[2][3] = { { 0, 2, -1 }, { 1, 3, 0 } };
  g_autoptr (HpStraightened) board = NULL;
  g_autoptr (HpReading) best = NULL;
  const int *order;

  if (MAX (mesh->rows, mesh->cols) > HP_MAX_SIDE)
    return NULL;
  board = hp_straighten (&self->image, mesh);
  if (!hp_search_sees_numbers (self, &board->image, &board->grid))
    return NULL;
  if ((origin != HP_MESH_VOUCHED_FOR || hp_grid_is_ruled (&board->grid, &board->image))
      && !is_whole (self, board, mesh))
    {
      hp_search_take_part (self, hp_mesh_dup_part (mesh, 0, 0, mesh->rows, mesh->cols));
      return NULL;
    }

  order = orders[lies_sideways (self, board)];
  for (int i = 0; i < 3 && order[i] >= 0 && hp_reading_may_be_turned (best); i++)
    {
      if (order[i] == 0 && origin == HP_MESH_READ_AS_IT_LIES)
        continue;

      g_autoptr (HpReading) reading =
          order[i] == 0 ? read_straightened (self, board, mesh) : read_turned (self, mesh, order[i]);
      double doubt = hp_reading_get_doubt (reading);

      if (reading != NULL && (best == NULL || doubt < hp_reading_get_doubt (best))
          && (order[i] == 0 || doubt <= MAX_DOUBT_TO_TURN))
        {
          g_clear_pointer (&best, hp_reading_unref);
          best = g_steal_pointer (&reading);
        }
    }
  return g_steal_pointer (&best);
}
