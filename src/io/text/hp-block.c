#include "hp-block.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>

#define MOST_DIGITS_A_NUMBER 4
/* On smaller boards, a row or column counts up by chance too often. */
#define SMALLEST_SUSPECT 4

gboolean
hp_block_has_digit_rows (const HpBlock *self)
{
  int shortest = HP_MAX_SIDE;
  int longest = 0;
  gboolean has_zero = FALSE;

  for (const HpLine *row = self->rows; row < self->rows + self->n_rows; row++)
    {
      if (!row->is_bare)
        return FALSE;
      shortest = MIN (shortest, row->count);
      longest = MAX (longest, row->count);
      for (int i = 0; i < row->count; i++)
        has_zero |= row->cells[i] == HP_ZERO;
    }

  /* The last case is a small square with a slip in it, which had better be refused than read as a column. */
  return self->n_rows > 1 && longest > 1
         && (longest > MOST_DIGITS_A_NUMBER || (shortest == longest && !has_zero)
             || (self->n_rows >= 3 && longest == self->n_rows && shortest >= self->n_rows - 1));
}

/* Whether a column, or with HP_NO_LABEL the labels, count up from 0, 1 or A. */
static gboolean
column_counts (const HpLine *rows, int n_rows, int col)
{
  int first = 1;

  for (int i = 0; i < n_rows; i++)
    {
      int value = col == HP_NO_LABEL ? rows[i].label : rows[i].cells[col];

      if (i == 0 && value == (col == HP_NO_LABEL ? 0 : HP_ZERO))
        first = 0;
      else if (value != first + i)
        return FALSE;
    }
  return n_rows > 0;
}

/* Whether @header names the columns of @rows, but for a first one that counts them. */
static gboolean
has_empty_corner (const HpLine *header, const HpLine *rows, int n_rows)
{
  gboolean is_filled =
      header->count == rows->count && rows->count > 3
      && (header->cells[0] == HP_ZERO || header->cells[0] == HP_BLANK || header->kind == HP_LINE_TITLE);

  if (rows->is_bare || header->is_bare || rows->label != HP_NO_LABEL || !column_counts (rows, n_rows, 0))
    return FALSE;
  if (is_filled)
    return hp_line_counts (header, 1);
  return header->count == rows->count - 1
         && (hp_line_counts (header, 0)
             || (header->kind == HP_LINE_TITLE
                 && (header->indent > rows->indent || (header->count == n_rows && n_rows >= SMALLEST_SUSPECT))));
}

/* Finds how many rows at the top and columns at the left are labels: 0 or 1 of each. */
static void
find_labels (const HpBlock *self, int *top, int *left)
{
  const HpLine *rows = self->rows;
  int n_rows = self->n_rows;

  if (n_rows > 1 && has_empty_corner (rows, rows + 1, n_rows - 1))
    *top = *left = 1;
  else if (n_rows > 1 && hp_line_counts (rows, 0))
    *top = (rows[1].label != HP_NO_LABEL && rows[1].label != rows->label + 1)
           || (rows->label == HP_NO_LABEL && rows[1].label == 0) || (rows->cells[0] == HP_ZERO && rows->count > 2)
           || (rows->is_ruled && (rows->indent != rows[1].indent || (!rows[1].is_ruled && n_rows != rows->count)));
  if (*left == 0 && *top == 0)
    *left = (self->title.kind == HP_LINE_TITLE && has_empty_corner (&self->title, rows, n_rows))
            || (rows->cells[0] == HP_ZERO && n_rows > 2 && !rows->is_bare && column_counts (rows, n_rows, 0));
}

/* Whether @count cells, from @first on and @step apart, count up from 1 or down to it. */
static gboolean
cells_count (const guint16 *first, gssize step, int count)
{
  for (int i = 0; i < count; i++)
    if (first[i * step] != (*first == 1 ? i + 1 : count - i))
      return FALSE;
  return count >= SMALLEST_SUSPECT;
}

/* Returns: (transfer none): what else the board might be, or NULL. Each case is a square in disguise. */
static const char *
find_doubt (const HpBoard *board, const HpLine *rows)
{
  const guint16 *values = board->values;
  int n_cells = hp_board_count_cells (board);
  int shorter = MIN (board->rows, board->cols);
  int longer = MAX (board->rows, board->cols);
  gboolean top = cells_count (values, 1, board->cols);
  gboolean left = cells_count (values, board->cols, board->rows);
  int side = shorter == 1 && board->cols > 1 ? 3 : SMALLEST_SUSPECT;
  int largest = 0;

  if (shorter == longer)
    return top && rows->is_ruled && !rows[1].is_ruled ? _ ("The first row may number the columns") : NULL;

  /* Labels at the top and the left would not share their first cell, as the rows of a Latin square do. */
  if (longer == shorter + 1 && !(top && left)
      && (board->rows == longer ? top || cells_count (values + n_cells - shorter, 1, shorter)
                                : left || cells_count (values + shorter, longer, shorter)))
    return _ ("A row or column at the edge may only number the others");
  if (board->cols == shorter + 2 && left && cells_count (values + shorter + 1, longer, shorter))
    return _ ("A row or column at the edge may only number the others");

  /* A board's numbers run up to about its longer side. */
  for (int cell = 0; cell < n_cells; cell++)
    largest = MAX (largest, values[cell] != HP_HIDDEN ? values[cell] : 0);
  while (side * side < longer)
    side++;
  if (side * side == longer && largest <= side + 1)
    return _ ("A whole square may be written along one row or column");
  if (shorter >= SMALLEST_SUSPECT && longer % shorter == 0 && largest <= shorter + 1)
    return _ ("These may be several squares, side by side or with no blank line between them");
  return NULL;
}

static gboolean
copy_row (const HpLine *row, gboolean is_number, int left, guint16 *values, HpScanner *scanner)
{
  if (is_number)
    return hp_cell_text_parse (row->word, values, scanner, row->number);

  for (int i = left; i < row->count; i++)
    if ((values[i - left] = row->cells[i]) == HP_ZERO)
      return hp_cell_text_parse ("0", values, scanner, row->number);
  return TRUE;
}

HpBoard *
hp_block_to_board (const HpBlock *self, gboolean is_sized, HpScanner *scanner)
{
  gboolean has_digits = hp_block_has_digit_rows (self);
  g_autoptr (HpBoard) board = NULL;
  const HpLine *rows;
  const char *doubt;
  int n_digits = 0;
  int top = 0;
  int left = 0;
  int width;

  if (!is_sized)
    find_labels (self, &top, &left);
  rows = self->rows + top;
  width = rows->is_bare && !has_digits ? 1 : rows->count;
  if (!hp_scanner_check_size (scanner, self->rows[self->n_rows - 1].number, self->n_rows - top, width - left))
    return NULL;

  board = hp_board_new (self->n_rows - top, width - left, NULL);
  for (int i = 0; i < board->rows && scanner->error == NULL; i++)
    {
      const HpLine *row = rows + i;
      gboolean is_number = row->is_bare && !has_digits;
      gboolean is_in_order =
          rows->label == HP_NO_LABEL ? row->label == HP_NO_LABEL : column_counts (rows, i + 1, HP_NO_LABEL);

      n_digits += row->n_numbers;
      if (!is_in_order && row->word[0] != '\0' && !row->is_bare)
        hp_cell_text_parse (row->word, board->values, scanner, row->number);
      else if (!is_in_order)
        hp_scanner_fail (scanner, row->number, _ ("The rows are not numbered in order here"));
      else if (hp_scanner_check_width (scanner, row->number, (is_number ? 1 : row->count) - left, board->cols)
               && (row->indent == rows->indent
                   || hp_scanner_fail (scanner, row->number,
                                       _ ("This row starts in another column than the first row"))))
        copy_row (row, is_number, left, &board->values[i * board->cols], scanner);
    }

  if (has_digits && n_digits == 0)
    hp_scanner_fail (scanner, rows->number, _ ("These rows are all letters, so “a” may be 1 or 10. Write numbers."));
  /* Labels and a frame, as on the boards that we print, leave no doubt either. */
  is_sized |= top == 1 && rows->label != HP_NO_LABEL && rows[board->rows - 1].is_ruled;
  if (scanner->error == NULL && !is_sized && (doubt = find_doubt (board, rows)) != NULL)
    /* Translators: the first is a sentence such as “The first row may number the columns”. */
    hp_scanner_fail (scanner, rows->number, _ ("%s. If this is one board as it stands, put the line “%dx%d” above it."),
                     doubt, board->cols, board->rows);
  return scanner->error == NULL ? g_steal_pointer (&board) : NULL;
}
