#include "hp-cover.h"

#include "hp-colour.h"
#include "hp-lines.h"

static const struct
{
  double depth; /* in cells: past the line, and short of the next number */
  int fill;     /* of 255: between two places on one flat thing */
} limits = { 0.16, 10 };

static guint32
get_colour (const HpImage *picture, const HpMesh *mesh, double row, double col)
{
  HpPoint at = hp_mesh_locate (mesh, row, col);

  return hp_image_interpolate (picture, at.x, at.y);
}

/* Whether one flat colour runs across the left side of that cell. */
static gboolean
is_bridged (const HpImage *picture, const HpMesh *mesh, int row, int col, guint32 colour)
{
  for (int place = 0; place < 2; place++)
    for (int side = -1; side <= 1; side++)
      if (hp_rgb_get_distance (get_colour (picture, mesh, row + 0.3 + 0.4 * place, col + side * limits.depth), colour)
          > limits.fill * (mesh->is_aligned ? 1 : 2))
        return FALSE;
  return hp_line_probe (picture, mesh, row, col).contrast <= limits.fill * (mesh->is_aligned ? 1 : 2);
}

/* Black paint that touches black paint leaves no black line to be seen. */
static gboolean
is_colour_of_lines (const HpImage *picture, const HpMesh *mesh, const gboolean *hidden, guint32 colour)
{
  int alike = 0, count = 0;

  for (int i = 0; i < mesh->rows * mesh->cols; i++)
    if (i % mesh->cols > 0 && !hidden[i] && !hidden[i - 1])
      {
        int row = i / mesh->cols, col = i % mesh->cols;
        int line = hp_rgb_get_grey (get_colour (picture, mesh, row + 0.5, col)), grey = hp_rgb_get_grey (colour);
        int paper = hp_rgb_get_grey (get_colour (picture, mesh, row + limits.depth, col + limits.depth));

        /* A thin line is blurred towards the paper. */
        alike += ABS (grey - paper) > 100 && (line - paper) * (grey - paper) > 0;
        count++;
      }
  return 2 * alike >= count;
}

static gboolean
spills_sideways (const HpImage *picture, const HpMesh *mesh, int ridge, const gboolean *hidden)
{
  for (int i = 0; i < mesh->rows * mesh->cols; i++)
    for (int right = 0; hidden[i] && right < 2; right++)
      {
        int row = i / mesh->cols, col = i % mesh->cols, next = col + 2 * right - 1, n_alike = 0, n_plain = 0;
        guint32 colour = get_colour (picture, mesh, row + 0.5, col + 0.5);
        gboolean is_outside = next < 0 || next == mesh->cols;

        if (!is_bridged (picture, mesh, row, col + right, colour))
          continue;
        for (int other = 0; other < mesh->rows; other++)
          n_plain += !hidden[other * mesh->cols + col];
        /* The surround may have the colour of paint. */
        for (int other = 0; is_outside && other < mesh->rows; other++)
          n_alike += !hidden[other * mesh->cols + col]
                     && hp_rgb_get_distance (
                            get_colour (picture, mesh, other + 0.5, col + right + (next - col) * limits.depth), colour)
                            <= 2 * limits.fill;
        if (is_outside ? 2 * n_alike < n_plain
                       : !hidden[i + next - col] || ridge == 0 || !is_colour_of_lines (picture, mesh, hidden, colour))
          return TRUE;
      }
  return FALSE;
}

/* Nobody paints a block of four on paper. The grain of a dark cover may pass for a doubtful number. */
static gboolean
has_lost_block (const HpReading *reading)
{
  int cols = reading->grid.cols;

  for (int cell = cols; cell < hp_reading_count_cells (reading); cell++)
    {
      int n_lost = 0, n_hidden = 0;

      for (int i = 0; i < 4 && cell % cols > 0; i++)
        {
          guint flags = reading->cells[cell - i % 2 - i / 2 * cols].flags;

          n_lost += (flags & (HP_CELL_HIDDEN | HP_CELL_AMBIGUOUS)) != 0;
          n_hidden += (flags & HP_CELL_HIDDEN) != 0;
        }
      if (n_lost == 4 && n_hidden > 1)
        return TRUE;
    }
  return FALSE;
}

/* A cover that takes a slice of the numbers in an outer line puts most of those in doubt. */
static gboolean
has_sliced_line (const HpReading *reading)
{
  int rows = reading->grid.rows, cols = reading->grid.cols;

  for (int side = 0; side < 4; side++)
    {
      int length = side < 2 ? cols : rows, first = side % 2 * (side < 2 ? (rows - 1) * cols : cols - 1), count = 0;

      for (int i = 0; i < length; i++)
        count += (reading->cells[first + i * (side < 2 ? 1 : cols)].flags & HP_CELL_AMBIGUOUS) != 0;
      if (count > 2 && 2 * count > length && 2 * count > hp_reading_count_flagged (reading, HP_CELL_AMBIGUOUS))
        return TRUE;
    }
  return FALSE;
}

gboolean
hp_cover_lies_on (const HpImage *picture, const HpMesh *mesh, int ridge, const HpReading *reading,
                  const HpCellImage *const *cells)
{
  g_autoptr (HpMesh) transposed = hp_mesh_dup_turned (mesh, 0);
  int count = hp_reading_count_cells (reading);
  g_autofree gboolean *by_rows = g_new0 (gboolean, count), *by_cols = g_new0 (gboolean, count);

  for (int i = 0; i < count; i++)
    by_rows[i] = by_cols[i % mesh->cols * mesh->rows + i / mesh->cols] =
        reading->cells[i].flags & HP_CELL_HIDDEN && !(cells[i]->stroke.length > 0 && cells[i]->has_dark_ink);
  hp_mesh_transpose (transposed);
  return (!mesh->is_aligned && has_lost_block (reading)) || has_sliced_line (reading)
         || spills_sideways (picture, mesh, ridge, by_rows) || spills_sideways (picture, transposed, ridge, by_cols);
}
