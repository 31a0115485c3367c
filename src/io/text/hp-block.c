#include "hp-block.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_DIGITS_A_NUMBER 4

static gboolean
parse_row (HpRow *self, char *line, HpScanner *scanner)
{
  HpFields fields;

  hp_fields_split (&fields, line);
  self->line = scanner->line;
  self->indent = fields.indent;
  self->bare = fields.bare;
  self->count = fields.bare ? (int) strlen (fields.texts[0]) : fields.count;
  if (!hp_scanner_check_size (scanner, self->line, 1, self->count))
    return FALSE;

  for (int i = 0; i < self->count; i++)
    if (self->bare)
      self->cells[i] = fields.texts[0][i] - '0';
    else if (!hp_cell_text_parse (fields.texts[i], &self->cells[i], scanner, self->line))
      return FALSE;
  return TRUE;
}

gboolean
hp_block_read (HpBlock *self, HpScanner *scanner)
{
  guint comment = 0;

  self->n_rows = 0;
  for (char *line; (line = hp_scanner_peek_line (scanner)) != NULL; hp_scanner_skip_line (scanner))
    {
      HpLineKind kind = hp_line_classify (line, strlen (line));

      if (kind == HP_LINE_BLANK)
        break;
      if (kind == HP_LINE_COMMENT && self->n_rows >= 3 && self->n_rows == self->rows[0].count)
        comment = scanner->line;
      if (kind != HP_LINE_CONTENT)
        continue;

      if (comment != 0)
        return hp_scanner_fail (scanner, comment,
                                _ ("This comment follows a whole board, but more rows follow it. Put a blank line "
                                   "between two boards, or move the comment out of one."));
      if (!hp_scanner_check_size (scanner, scanner->line, MAX (self->n_rows, 1), 1)
          || !parse_row (&self->rows[self->n_rows++], line, scanner))
        return FALSE;
    }
  return scanner->error == NULL;
}

gboolean
hp_row_get_size (const HpRow *self, HpSize *size)
{
  *size = (HpSize){ self->line, self->cells[0], self->cells[self->count - 1] };
  if (!self->bare)
    return self->count <= 2 && size->first != HP_BLANK && size->second != HP_BLANK;
  if (self->count > 3)
    return FALSE;

  for (int i = 1; i < self->count; i++)
    size->first = size->first * 10 + self->cells[i];
  size->second = size->first;
  return size->first > 0;
}

static gboolean
size_fits (const HpSize *self, int rows, int cols)
{
  return (self->first == rows && self->second == cols) || (self->first == cols && self->second == rows);
}

gboolean
hp_size_check (const HpSize *self, const HpBoard *board, HpScanner *scanner)
{
  return size_fits (self, board->rows, board->cols)
         || hp_scanner_fail (scanner, self->line, _ ("This line gives the size as %d×%d, but the board below is %d×%d"),
                             self->first, self->second, board->cols, board->rows);
}

gboolean
hp_refuse_ragged_row (HpScanner *scanner, guint line, int count, int expected)
{
  return hp_scanner_fail (scanner, line,
                          ngettext ("This row has %d cell, but the first row has %d",
                                    "This row has %d cells, but the first row has %d", count),
                          count, expected);
}

/* Whether each digit is a cell, rather than each line the one number of its row. */
static gboolean
are_digit_rows (const HpRow *rows, int n_rows)
{
  int shortest = HP_MAX_SIDE;
  int longest = 0;
  gboolean has_zero = FALSE;

  for (const HpRow *row = rows; row < rows + n_rows; row++)
    {
      if (!row->bare)
        return FALSE;
      shortest = MIN (shortest, row->count);
      longest = MAX (longest, row->count);
      for (int i = 0; i < row->count; i++)
        has_zero |= row->cells[i] == 0;
    }

  /* The last case is a small square with a slip in it, which had better be refused than read as a column. */
  return n_rows > 1 && longest > 1
         && (longest > MOST_DIGITS_A_NUMBER || (shortest == longest && !has_zero)
             || (n_rows >= 3 && longest == n_rows && shortest >= n_rows - 1));
}

static int
get_width (const HpRow *row, gboolean digits)
{
  return row->bare && !digits ? 1 : row->count;
}

static gboolean
copy_row (const HpRow *row, gboolean digits, guint16 *values, HpScanner *scanner)
{
  char number[HP_MAX_SIDE + 1] = "";

  if (row->bare && !digits)
    {
      for (int i = 0; i < row->count; i++)
        number[i] = '0' + row->cells[i];
      return hp_cell_text_parse (number, values, scanner, row->line);
    }

  for (int i = 0; i < row->count; i++)
    {
      values[i] = row->cells[i];
      if (digits && values[i] == 0)
        return hp_cell_text_parse ("0", values, scanner, row->line);
    }
  return TRUE;
}

static HpBoard *
make_board (const HpRow *rows, int n_rows, HpScanner *scanner)
{
  gboolean digits = are_digit_rows (rows, n_rows);
  int cols = get_width (rows, digits);
  g_autoptr (HpBoard) board = NULL;

  if (!hp_scanner_check_size (scanner, rows[n_rows - 1].line, n_rows, cols))
    return NULL;

  board = hp_board_new (n_rows, cols, NULL);
  for (const HpRow *row = rows; row < rows + n_rows && scanner->error == NULL; row++)
    if (get_width (row, digits) != cols)
      hp_refuse_ragged_row (scanner, row->line, get_width (row, digits), cols);
    else if (row->indent != rows->indent)
      hp_scanner_fail (scanner, row->line, _ ("This row starts in another column than the first row"));
    else
      copy_row (row, digits, &board->values[(row - rows) * cols], scanner);
  return scanner->error == NULL ? g_steal_pointer (&board) : NULL;
}

/* A first line is a size only if it is shorter than the rows below. */
static gboolean
starts_with_size (const HpBlock *self, HpSize *size)
{
  const HpRow *top = &self->rows[0];
  const HpRow *below = &self->rows[1];
  int n_below = self->n_rows - 1;

  if (n_below == 0 || !hp_row_get_size (top, size))
    return FALSE;
  if (!are_digit_rows (below, n_below))
    return get_width (top, FALSE) < get_width (below, FALSE);
  return top->count < below->count && (below->count > MOST_DIGITS_A_NUMBER || size_fits (size, n_below, below->count));
}

HpBoard *
hp_block_to_board (const HpBlock *self, HpScanner *scanner)
{
  g_autoptr (HpBoard) board = NULL;
  HpSize size;

  if (!starts_with_size (self, &size))
    return make_board (self->rows, self->n_rows, scanner);

  board = make_board (self->rows + 1, self->n_rows - 1, scanner);
  return board != NULL && hp_size_check (&size, board, scanner) ? g_steal_pointer (&board) : NULL;
}
