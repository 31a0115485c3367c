#include "hp-block.h"

#include "hp-cell-text.h"
#include "hp-table-labels.h"

#include <glib/gi18n.h>

/* On smaller boards, a row or column counts up by chance too often. */
#define SMALLEST_SUSPECT 4

/* The first row sets the shape, unless the next two outvote it. */
static const HpLine *
choose_model (const HpLine *rows, int n_rows)
{
  return n_rows > 2 && rows[1].count == rows[2].count && rows[1].indent == rows[2].indent ? &rows[1] : rows;
}

/* Lines of digits are rows, unless they look like one column of numbers. A square with a slip in it does not. */
int
hp_block_get_width (const HpBlock *self)
{
  int width = choose_model (self->rows, self->n_rows)->count;
  gboolean may_be_column = self->rows->is_bare && (self->n_rows != width || width < 3);

  for (const HpLine *row = self->rows; may_be_column && row < self->rows + self->n_rows; row++)
    if (self->n_rows == 1 || row->count != width || strchr (row->word, '0') != NULL)
      return self->n_rows == 1 || width <= HP_MOST_DIGITS ? 1 : width;
  return width;
}

int
hp_find_largest_number (const HpBoard *board)
{
  int largest = 0;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    largest = MAX (largest, board->values[cell] != HP_HIDDEN ? board->values[cell] : 0);
  return largest;
}

/* Whether enough rows or columns at the edges count up to leave a square. */
static gboolean
may_have_labels (const HpBoard *board, const HpLine *lines)
{
  int rows = board->rows, cols = board->cols;
  gboolean top = hp_cells_count (board->values, 1, cols);
  gboolean left = hp_cells_count (board->values, cols, rows);

  if (rows == cols)
    return top && lines[0].is_ruled && !lines[1].is_ruled;
  /* Labels would not share their first cell, as the lines of a Latin square do. */
  if (top && left)
    return FALSE;
  return rows > cols ? top + hp_cells_count (&board->values[(rows - 1) * cols], 1, cols) >= rows - cols
                     : left + hp_cells_count (&board->values[cols - 1], cols, rows) >= cols - rows;
}

/* Returns: (nullable): why @board may be a square in disguise. */
static const char *
find_doubt (const HpBoard *board, const HpLine *lines)
{
  int cols = board->cols, longer = MAX (board->rows, cols);
  int largest = board->rows != cols ? hp_find_largest_number (board) : longer;

  if (cols > 2 && cols < longer
      && (lines[cols - 1].is_commented || lines[cols - 1].is_ruled > lines[cols - 2].is_ruled))
    return _ ("A comment or a rule may part two boards, where only a blank line can");
  /* A line keeps at least half of its cells, and those all differ. */
  if (longer >= 2 * SMALLEST_SUSPECT && largest > 2 && 2 * largest <= longer + 2)
    return _ ("The numbers are so small that this may be several squares, or a whole square along a line");
  if (MIN (board->rows, cols) >= SMALLEST_SUSPECT && may_have_labels (board, lines))
    return _ ("A row or column at the edge may only number the others");
  return NULL;
}

/* Words that touch an oblong board and are shaped like its rows may be a row with a slip, unless they name columns. */
static void
check_title (const HpLine *title, const HpLine *row, const HpBoard *board, HpScanner *scanner)
{
  gboolean are_names = row->is_ruled || (title->n_numbers == 0 && g_unichar_isalpha (g_utf8_get_char (title->word)));
  gboolean is_above = title->number + 1 == row->number, is_below = title->number == row->number + 1;
  gboolean is_like_a_row = title->count == board->cols || title->n_numbers == MAX (board->cols, 3);

  if (title->kind != HP_LINE_TITLE || title->is_bare != row->is_bare || board->rows == board->cols)
    return;
  if (is_like_a_row && (is_below || (is_above && !are_names)))
    hp_scanner_fail (scanner, title->number, _ ("“%s” is not a number"), hp_scanner_quote (scanner, title->word));
  else if (is_above && title->count == board->rows && title->count == board->cols + 1 && board->cols > 2)
    hp_scanner_fail (scanner, title->number, _ ("This line names more columns than the rows below fill"));
}

static void
copy_row (HpBoard *board, const HpLine *rows, int index, int left, HpScanner *scanner)
{
  const HpLine *row = &rows[index];
  int indent = choose_model (rows, board->rows)->indent;
  guint16 *values = &board->values[index * board->cols];

  if (row->label != (rows->label == HP_NO_LABEL ? HP_NO_LABEL : MIN (rows->label, 1) + index))
    hp_scanner_fail (scanner, row->number, _ ("This row starts with a letter or label that is out of order"));
  else if (row->indent > indent && row->count - left < board->cols)
    hp_cell_text_parse ("", values, scanner, row->number);
  else if (row->indent != indent)
    hp_scanner_fail (scanner, row->number, _ ("This row starts in another column than the others"));
  else if (row->is_bare && board->cols == 1)
    hp_cell_text_parse (row->word, values, scanner, row->number);
  else if (hp_scanner_check_width (scanner, row->number, row->count - left, board->cols))
    for (int col = 0; col < board->cols; col++)
      if ((values[col] = row->cells[left + col]) == HP_ZERO)
        hp_cell_text_parse ("0", values, scanner, row->number);
}

HpBoard *
hp_block_to_board (const HpBlock *self, const HpLine *below, gboolean is_sized, HpScanner *scanner)
{
  HpLabels labels = is_sized ? (HpLabels){ 0 } : hp_labels_find (&self->title, self->rows, self->n_rows);
  const HpLine *rows = self->rows + labels.top, *last = &self->rows[self->n_rows - 1];
  int n_rows = self->n_rows - labels.top;
  int cols = (labels.top ? choose_model (rows, n_rows)->count : hp_block_get_width (self)) - labels.left;

  if (!hp_scanner_check_size (scanner, last->number, n_rows, cols))
    return NULL;

  g_autoptr (HpBoard) board = hp_board_new (n_rows, cols, NULL);
  for (int i = 0; i < n_rows; i++)
    copy_row (board, rows, i, labels.left, scanner);

  /* Labels on two sides leave no doubt either. */
  if (!is_sized && !labels.left && !(labels.top && rows->label != HP_NO_LABEL))
    {
      check_title (&self->title, self->rows, board, scanner);
      check_title (below, last, board, scanner);
      hp_scanner_ask_for_size (scanner, rows->number, find_doubt (board, rows), board);
    }
  return scanner->error == NULL ? g_steal_pointer (&board) : NULL;
}
