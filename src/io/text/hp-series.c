#include "hp-series.h"

#include "hp-block.h"

#include <glib/gi18n.h>

void
hp_series_clear (HpSeries *self)
{
  g_queue_clear_full (&self->boards, (GDestroyNotify) hp_board_unref);
  *self = (HpSeries){ 0 };
}

static gboolean
is_narrow (const HpBoard *board)
{
  return MIN (board->rows, board->cols) < 3;
}

static void
refuse_strip (HpScanner *scanner, guint line, int rows, int cols)
{
  hp_scanner_ask_for_size (scanner, line,
                           _ ("These numbers may be a list, or a piece that a blank line cuts off a board"),
                           &(HpBoard){ rows, cols });
}

void
hp_series_part (HpSeries *self, HpScanner *scanner)
{
  gboolean make_one = self->pieces.is_uneven ? self->pieces.height <= self->pieces.width
                                             : self->pieces.height == self->pieces.width && !self->pieces.has_title;

  if (self->pieces.count > 1 && make_one)
    hp_scanner_fail (
        scanner, self->pieces.gap,
        _ ("This line may cut one board in two. Remove it, or if these are two boards, put its size above each."));
  memset (&self->pieces, 0, sizeof self->pieces);
}

static void
push (HpSeries *self, HpBoard *board, HpScanner *scanner)
{
  if (self->strip_line > 0)
    refuse_strip (scanner, self->strip_line, self->strip_size[0], self->strip_size[1]);
  self->n_boards++;
  self->has_wide_board |= !is_narrow (board);
  g_queue_push_tail (&self->boards, board);
}

void
hp_series_add (HpSeries *self, HpBoard *board, HpScanner *scanner)
{
  hp_series_part (self, scanner);
  push (self, board, scanner);
}

static void
add_piece (HpSeries *self, const HpBoard *board, guint gap, HpScanner *scanner)
{
  if (board->cols != self->pieces.width || board->rows >= board->cols)
    hp_series_part (self, scanner);
  if (board->rows >= board->cols)
    return;

  self->pieces.is_uneven |= self->pieces.height != self->pieces.count * board->rows;
  self->pieces.gap = self->pieces.count++ == 0 ? gap : self->pieces.gap;
  self->pieces.width = board->cols;
  self->pieces.height += board->rows;
}

void
hp_series_add_unsized (HpSeries *self, HpBoard *board, guint first, guint last, gboolean has_comment,
                       HpScanner *scanner)
{
  /* After a larger board, higher numbers are more likely two of its cells. */
  gboolean is_small_square =
      board->rows == 2 && board->cols == 2 && (!self->has_wide_board || hp_find_largest_number (board) <= 2);
  gboolean is_strip = is_narrow (board) && !is_small_square;

  self->is_of_strips = has_comment && (self->n_boards == 0 ? is_strip : self->is_of_strips);
  if (self->is_of_strips && self->n_boards > 0)
    {
      self->strip_line = 0;
      is_strip = FALSE;
    }
  add_piece (self, board, last + 1, scanner);
  push (self, board, scanner);
  if (is_strip && self->n_boards > 1)
    refuse_strip (scanner, first, board->rows, board->cols);
  else if (is_strip)
    {
      self->strip_line = first;
      memcpy (self->strip_size, (int[]){ board->rows, board->cols }, sizeof self->strip_size);
    }
}

void
hp_series_add_title (HpSeries *self)
{
  self->pieces.has_title = self->pieces.count > 0;
}

gboolean
hp_series_is_in_doubt (const HpSeries *self)
{
  return self->strip_line > 0 || (self->pieces.count > 0 && self->pieces.height <= self->pieces.width);
}
