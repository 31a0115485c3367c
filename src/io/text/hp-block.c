#include "hp-block.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>

/* On smaller boards, a row or column counts up by chance too often. */
#define SMALLEST_SUSPECT 4

/* Rows and columns that only number the others. */
typedef struct
{
  int top;  /* 1 if the first row holds labels, else 0 */
  int left; /* likewise for the first column */
} Labels;

/* Whether @count cells, from @first on and @step apart, count up from 0 or 1, or down to 1. */
static gboolean
cells_count_up (const guint16 *first, gssize step, int count)
{
  for (int i = 1; i < count; i++)
    if (first[i * step] != (*first == HP_ZERO ? i : *first == 1 ? i + 1 : count - i))
      return FALSE;
  return count > 0 && (*first == HP_ZERO || *first == 1 || *first == count);
}

static gboolean
is_header (const HpLine *line, const HpLine *below, int n_rows)
{
  gboolean starts_at_zero = line->cells[0] == HP_ZERO && line->count > 2;
  /* In a framed board, every row has a rule under it. */
  gboolean is_ruled_off =
      line->is_ruled && (line->indent != below->indent || (!below->is_ruled && n_rows != line->count));
  gboolean lacks_label = below->label != HP_NO_LABEL && (line->label == HP_NO_LABEL || below->label != line->label + 1);

  return cells_count_up (line->cells, 1, line->count) && line->cells[0] != MAX (line->count, 2)
         && (starts_at_zero || is_ruled_off || lacks_label);
}

/* Whether @line names every column of @rows but the first, and leaves a corner above that. */
static gboolean
has_corner (const HpLine *line, const HpLine *rows, int n_rows)
{
  gboolean is_title = line->kind == HP_LINE_TITLE;
  gboolean is_square = n_rows == rows->count - 1;

  if (line->count == rows->count - 1)
    return cells_count_up (line->cells, 1, line->count)
           || (is_title && (line->indent > rows->indent || (is_square && n_rows > 3 && line->n_numbers == 0)));
  return line->count == rows->count && line->count > 2 && cells_count_up (line->cells + 1, 1, line->count - 1)
         && (is_title || line->cells[0] == HP_BLANK || (line->cells[0] == HP_ZERO && is_square));
}

static gboolean
has_row_numbers (const HpLine *above, const HpLine *rows, int n_rows)
{
  guint16 column[1 + HP_MAX_SIDE] = { 0 };

  for (int i = 0; i < n_rows; i++)
    column[i] = rows[i].cells[0];
  if (rows->is_bare || rows->label != HP_NO_LABEL || !cells_count_up (column, 1, n_rows))
    return FALSE;
  if (*column == HP_ZERO && above->kind != HP_LINE_ROW)
    return n_rows > 1;
  return !above->is_bare && has_corner (above, rows, n_rows);
}

/* Labels count up, and something must set them apart, since a board's own numbers may count up too.
 * @title: the line above @rows. */
static Labels
find_labels (const HpLine *title, const HpLine *rows, int n_rows)
{
  if (n_rows > 1 && has_row_numbers (rows, rows + 1, n_rows - 1))
    return (Labels){ 1, 1 };

  int top = n_rows > 1 && is_header (rows, rows + 1, n_rows);
  return (Labels){ top, has_row_numbers (title, rows + top, n_rows - top) };
}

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
  gboolean top = cells_count_up (board->values, 1, cols);
  gboolean left = cells_count_up (board->values, cols, rows);

  if (rows == cols)
    return top && lines[0].is_ruled && !lines[1].is_ruled;
  /* Labels would not share their first cell, as the lines of a Latin square do. */
  if (top && left)
    return FALSE;
  return rows > cols ? top + cells_count_up (&board->values[(rows - 1) * cols], 1, cols) >= rows - cols
                     : left + cells_count_up (&board->values[cols - 1], cols, rows) >= cols - rows;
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
  Labels labels = is_sized ? (Labels){ 0 } : find_labels (&self->title, self->rows, self->n_rows);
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
