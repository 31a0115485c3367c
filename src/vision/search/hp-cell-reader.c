#include "hp-cell-reader.h"

#include "hp-grid.h"
#include "hp-labels.h"
#include "hp-numbers.h"
#include "hp-paint.h"

/* About 2 kB each. A game shows a few hundred different cells. */
#define MAX_KNOWN_CELLS 2048
/* In cells. */
#define MAX_CROP 0.1

struct _HpCellReader
{
  GHashTable *known_cells; /* from a digest of the pixels to an HpCellImage */
};

HpCellReader *
hp_cell_reader_new (void)
{
  HpCellReader *self = g_new (HpCellReader, 1);

  self->known_cells = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) hp_cell_image_free);
  return self;
}

void
hp_cell_reader_free (HpCellReader *self)
{
  g_hash_table_unref (self->known_cells);
  g_free (self);
}

static const HpCellImage *
look_at_cell (HpCellReader *self, const HpImage *image)
{
  guint64 digest = hp_cell_image_hash_pixels (image);
  HpCellImage *cell = g_hash_table_lookup (self->known_cells, &digest);

  if (cell == NULL)
    {
      cell = hp_cell_image_new (image);
      g_hash_table_insert (self->known_cells, g_memdup2 (&digest, sizeof digest), cell);
    }
  return cell;
}

const HpCellImage **
hp_search_look_at_cells (HpSearch *self, const HpImage *image, const HpGrid *grid)
{
  int count = grid->rows * grid->cols;
  const HpCellImage **cells = g_new (const HpCellImage *, count);

  if (g_hash_table_size (self->cells->known_cells) > MAX_KNOWN_CELLS)
    g_hash_table_remove_all (self->cells->known_cells);
  for (int i = 0; i < count; i++)
    {
      HpImage inside = hp_grid_crop_cell (grid, image, i);

      cells[i] = look_at_cell (self->cells, &inside);
    }
  return cells;
}

gboolean
hp_search_sees_numbers (HpSearch *self, const HpImage *image, const HpGrid *grid)
{
  g_autofree const HpCellImage **cells = hp_search_look_at_cells (self, image, grid);
  int numbers = 0;

  for (int i = 0; i < grid->rows * grid->cols; i++)
    numbers += hp_cell_image_shows_number (cells[i]);
  return 2 * numbers > grid->rows * grid->cols;
}

gboolean
hp_search_sees_numbers_beyond (HpSearch *self, const HpGrid *grid)
{
  double width = grid->width / grid->cols, height = grid->height / grid->rows;
  const HpGrid strips[] = {
    { grid->x, grid->y - height, grid->width, height, 1, grid->cols },
    { grid->x, grid->y + grid->height, grid->width, height, 1, grid->cols },
    { grid->x - width, grid->y, width, grid->height, grid->rows, 1 },
    { grid->x + grid->width, grid->y, width, grid->height, grid->rows, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strips); i++)
    {
      const HpGrid *strip = &strips[i];

      /* Short of that, the crop would slide back onto the board's own cells. */
      if (strip->x < -MAX_CROP * width || strip->y < -MAX_CROP * height
          || strip->x + strip->width > self->image.width + MAX_CROP * width
          || strip->y + strip->height > self->image.height + MAX_CROP * height)
        continue;

      g_autofree const HpCellImage **cells = hp_search_look_at_cells (self, &self->image, strip);

      if (hp_strip_is_of_board (cells, strip->rows * strip->cols, self->names))
        return TRUE;
    }
  return FALSE;
}

HpReading *
hp_search_read_grid (HpSearch *self, const HpImage *image, const HpGrid *grid)
{
  gint64 start = g_get_monotonic_time ();
  g_autofree const HpCellImage **cells = hp_search_look_at_cells (self, image, grid);
  HpGrid board = *grid;
  g_autoptr (HpReading) reading = NULL;
  gboolean is_board;

  hp_labels_remove (&board, cells, self->names);
  reading = hp_reading_new (&board);
  is_board = hp_paint_judge (reading, cells) && hp_numbers_read (reading, cells, self->names);
  self->digit_time += g_get_monotonic_time () - start;
  return is_board ? g_steal_pointer (&reading) : NULL;
}

void
hp_search_take_part (HpSearch *self, HpMesh *mesh)
{
  self->saw_part = TRUE;
  if (self->parts != NULL)
    g_ptr_array_add (self->parts, mesh);
  else
    hp_mesh_free (mesh);
}
