#include "hp-block.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* On smaller boards, a row or column counts up by chance too often. */
#define SMALLEST_SUSPECT 4

/* Lines of digits are rows, unless they look like one column of numbers. A square with a slip in it does not. */
int
hp_block_get_width (const HpBlock *self)
{
  int width = self->rows->count;
  gboolean may_be_column = self->rows->is_bare && (self->n_rows != width || width < 3);

  for (const HpLine *row = self->rows; may_be_column && row < self->rows + self->n_rows; row++)
    if (self->n_rows == 1 || row->count != width || strchr (row->word, '0') != NULL)
      return self->n_rows == 1 || width <= HP_MOST_DIGITS ? 1 : width;
  return width;
}

/* Whether @count cells, from @first on and @step apart, count up from 0 or 1, or down to 1. */
static gboolean
cells_count (const guint16 *first, gssize step, int count)
{
  for (int i = 1; i < count; i++)
    if (first[i * step] != (*first == HP_ZERO ? i : *first == 1 ? i + 1 : count - i))
      return FALSE;
  return count > 0 && (*first == HP_ZERO || *first == 1 || *first == count);
}

/* Whether the first row counts up, and is set apart from the others by its form. */
static gboolean
has_header (const HpLine *rows, int n_rows)
{
  return n_rows > 1 && cells_count (rows->cells, 1, rows->count) && rows->cells[0] != MAX (rows->count, 2)
         && ((rows->cells[0] == HP_ZERO && rows->count > 2)
             || (rows->is_ruled && (rows->indent != rows[1].indent || (!rows[1].is_ruled && n_rows != rows->count)))
             || (rows[1].label != HP_NO_LABEL && (rows->label == HP_NO_LABEL || rows[1].label != rows->label + 1)));
}

/* Whether the first column counts, from 0 or else under the corner of a @header that names only the other columns. */
static gboolean
has_row_numbers (const HpLine *header, const HpLine *rows, int n_rows)
{
  gboolean is_square = n_rows == rows->count - 1;
  guint16 column[1 + HP_MAX_SIDE];

  for (int i = 0; i < n_rows; i++)
    column[i] = rows[i].cells[0];
  if (rows->is_bare || rows->label != HP_NO_LABEL || !cells_count (column, 1, n_rows))
    return FALSE;
  if (header->count == 0 || header->is_bare || (*column == HP_ZERO && header->kind != HP_LINE_ROW))
    return *column == HP_ZERO && n_rows > 1;
  if (header->count == rows->count - 1)
    return cells_count (header->cells, 1, header->count)
           || (header->kind == HP_LINE_TITLE
               && (header->indent > rows->indent
                   || (is_square && n_rows >= SMALLEST_SUSPECT && header->n_numbers == 0)));
  return header->count == rows->count && header->count > 2 && cells_count (header->cells + 1, 1, header->count - 1)
         && (header->kind == HP_LINE_TITLE || header->cells[0] == HP_BLANK
             || (header->cells[0] == HP_ZERO && is_square));
}

int
hp_find_largest_number (const HpBoard *board)
{
  int largest = 0;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    largest = MAX (largest, board->values[cell] != HP_HIDDEN ? board->values[cell] : 0);
  return largest;
}

/* Refuses what may be a square in disguise. */
static void
check_shape (const HpBoard *board, const HpLine *rows, HpScanner *scanner)
{
  const char *doubt = NULL;
  int cols = board->cols;
  int shorter = MIN (board->rows, cols);
  int longer = MAX (board->rows, cols);
  int largest = shorter < longer ? hp_find_largest_number (board) : longer;
  gboolean top = cells_count (board->values, 1, cols);
  gboolean left = cells_count (board->values, cols, board->rows);
  int n_edges = cols == shorter ? top + cells_count (&board->values[(longer - 1) * cols], 1, cols)
                                : left + cells_count (&board->values[cols - 1], cols, shorter);

  /* Labels at the top and the left would not share their first cell, as the rows of a Latin square do. */
  if (shorter >= SMALLEST_SUSPECT
      && (shorter == longer ? top && rows->is_ruled && !rows[1].is_ruled
                            : n_edges >= longer - shorter && !(top && left)))
    doubt = _ ("A row or column at the edge may only number the others");
  /* A line keeps at least half of its cells, and those all differ. */
  if (longer >= 2 * SMALLEST_SUSPECT && largest > 2 && 2 * largest <= longer + 2)
    doubt = _ ("The numbers are so small that this may be several squares, or a whole square along a line");
  if (cols > 2 && cols < longer && (rows[cols - 1].is_commented || rows[cols - 1].is_ruled > rows[cols - 2].is_ruled))
    doubt = _ ("A comment or a rule may part two boards, where only a blank line can");
  if (doubt != NULL)
    /* Translators: the first is a sentence such as “A row or column at the edge may only number the others”. */
    hp_scanner_fail (scanner, rows->number, _ ("%s. If this is one board as it stands, put the line “%dx%d” above it."),
                     doubt, cols, board->rows);
}

/* Words that touch an oblong board and are shaped like its rows may be a row with a slip, unless they name columns. */
static void
check_title (const HpLine *title, const HpLine *row, const HpBoard *board, HpScanner *scanner)
{
  gboolean are_names = row->is_ruled || (title->n_numbers == 0 && g_unichar_isalpha (g_utf8_get_char (title->word)));
  gboolean is_above = title->number + 1 == row->number;

  if (title->kind != HP_LINE_TITLE || title->is_bare != row->is_bare || board->rows == board->cols)
    return;
  if ((title->count == board->cols || title->n_numbers == MAX (board->cols, 3))
      && (is_above ? !are_names : title->number == row->number + 1))
    hp_scanner_fail (scanner, title->number, _ ("“%s” is not a number"), hp_scanner_quote (scanner, title->word));
  else if (is_above && title->count == board->rows && title->count == board->cols + 1 && board->cols > 2)
    hp_scanner_fail (scanner, title->number, _ ("This line names more columns than the rows below fill"));
}

static void
copy_row (HpBoard *board, const HpLine *rows, int index, int left, HpScanner *scanner)
{
  const HpLine *row = &rows[index];
  guint16 *values = &board->values[index * board->cols];

  if (row->label != (rows->label == HP_NO_LABEL ? HP_NO_LABEL : MIN (rows->label, 1) + index))
    hp_scanner_fail (scanner, row->number, _ ("This row starts with a letter or label that is out of order"));
  else if (row->is_bare && board->cols == 1)
    hp_cell_text_parse (row->word, values, scanner, row->number);
  else if (hp_scanner_check_width (scanner, row->number, row->count - left, board->cols))
    for (int col = 0; col < board->cols; col++)
      if ((values[col] = row->cells[left + col]) == HP_ZERO)
        hp_cell_text_parse ("0", values, scanner, row->number);
  if (row->indent != rows->indent)
    hp_scanner_fail (scanner, row->number, _ ("This row starts in another column than the first row"));
}

HpBoard *
hp_block_to_board (const HpBlock *self, const HpLine *below, gboolean is_sized, HpScanner *scanner)
{
  gboolean has_corner = !is_sized && self->n_rows > 1 && has_row_numbers (self->rows, self->rows + 1, self->n_rows - 1);
  int top = has_corner || (!is_sized && has_header (self->rows, self->n_rows));
  const HpLine *rows = self->rows + top;
  const HpLine *last = &self->rows[self->n_rows - 1];
  int left = has_corner || (!is_sized && has_row_numbers (&self->title, rows, self->n_rows - top));
  int cols = (top ? rows->count : hp_block_get_width (self)) - left;
  g_autoptr (HpBoard) board = NULL;

  if (!hp_scanner_check_size (scanner, last->number, self->n_rows - top, cols))
    return NULL;
  board = hp_board_new (self->n_rows - top, cols, NULL);
  for (int i = 0; i < board->rows; i++)
    copy_row (board, rows, i, left, scanner);

  /* Labels on two sides leave no doubt either. */
  if (!is_sized && !left && !(top && rows->label != HP_NO_LABEL))
    {
      check_title (&self->title, self->rows, board, scanner);
      check_title (below, last, board, scanner);
      check_shape (board, rows, scanner);
    }
  return scanner->error == NULL ? g_steal_pointer (&board) : NULL;
}
