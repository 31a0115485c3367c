#include "hp-table.h"

#include "hp-block.h"

#include <glib/gi18n.h>
#include <string.h>

/* More lines of words than this are some other kind of file. */
#define MOST_TITLES 1000
#define MOST_HEADINGS 2

struct _HpTable
{
  HpScanner *scanner;
  GQueue *boards;
  HpBlock block;
  HpLine headings[MOST_HEADINGS]; /* lines of one or two numbers, which wait for the board below */
  int n_headings;
  gboolean is_below_square; /* where a lone number is more likely the page’s than a board */
  int n_titles;             /* since the last board */
  HpLine first_title;

  /* Boards of one length in succession, each lower than that, which may be one board that blank lines have cut up. */
  struct
  {
    int length, count, height, largest; /* the last two of all together */
    gboolean is_uneven, has_titles;
    guint gap; /* the line after the first */
  } pieces;
};

HpTable *
hp_table_new (HpScanner *scanner, GQueue *boards)
{
  HpTable *self = g_new0 (HpTable, 1);

  self->scanner = scanner;
  self->boards = boards;
  return self;
}

/* @side: of the whole board that ends them, or 0. One row with a number as large may be its header or its size. */
static void
end_pieces (HpTable *self, int side)
{
  int count = self->pieces.count;
  int height = self->pieces.height;
  gboolean is_square = height == self->pieces.length;
  gboolean is_cut =
      self->pieces.is_uneven ? height <= self->pieces.length : is_square || (count > 2 && height == count);

  /* Ones and twos alone make no real board. */
  if (self->pieces.largest > 2
      && (self->pieces.has_titles ? self->pieces.is_uneven && is_square
                                  : is_cut || (height == 1 && side > 2 && self->pieces.largest >= side)))
    hp_scanner_fail (
        self->scanner, self->pieces.gap,
        _ ("This line may cut one board in two. Remove it, or if these are two boards, put its size above each."));
  memset (&self->pieces, 0, sizeof self->pieces);
}

/* A single column counts as a row. */
static void
add_piece (HpTable *self, const HpBoard *board, guint gap)
{
  int length = board->cols == 1 ? board->rows : board->cols;
  int height = board->cols == 1 ? 1 : board->rows;

  if (length != self->pieces.length || height >= length)
    end_pieces (self, height > 2 ? length : 0);
  if (height >= length)
    return;

  self->pieces.gap = self->pieces.count == 0 ? gap : self->pieces.gap;
  self->pieces.is_uneven |= self->pieces.height != self->pieces.count * height;
  self->pieces.length = length;
  self->pieces.count++;
  self->pieces.height += height;
  self->pieces.largest = MAX (self->pieces.largest, hp_find_largest_number (board));
  /* Only halves, thirds and so on may yet turn out to be a series of boards. */
  if (self->pieces.height == length && (self->pieces.is_uneven || height == 1))
    end_pieces (self, 0);
}

gboolean
hp_table_is_in_doubt (const HpTable *self)
{
  return self->pieces.count > 0 && self->pieces.height <= self->pieces.length
         && (self->block.n_rows > 0 || hp_scanner_has_more (self->scanner));
}

static gboolean
fits (const HpLine *heading, int rows, int cols)
{
  int first = heading->size[0];
  int second = heading->size[1] > 0 ? heading->size[1] : first;

  return (first == rows && second == cols) || (first == cols && second == rows);
}

/* @heading is the size of @board, or a tiny board itself, or a title unless it may be a size or a row gone wrong. */
static void
settle_heading (HpTable *self, const HpLine *heading, const HpBoard *board, gboolean is_sized)
{
  gboolean may_be_board =
      board == NULL ? !self->is_below_square : board->cols < 3 || (board->rows < 3 && board->cols != heading->size[0]);
  guint16 values[] = { heading->size[0], heading->size[1] };

  if (board != NULL && fits (heading, board->rows, board->cols) && (!heading->is_apart || board->cols > 1))
    return;
  if (heading->is_apart && (may_be_board || heading->is_commented))
    g_queue_push_tail (self->boards, hp_board_new (1, values[1] > 0 ? 2 : 1, values));
  else if (board == NULL)
    hp_scanner_fail (self->scanner, heading->number, _ ("This is a size or a title, but no rows of numbers follow it"));
  else if (values[1] > 0
           || (board->rows != board->cols && !is_sized
               && (self->block.rows->is_bare || values[0] == board->rows || values[0] == board->cols)))
    hp_scanner_fail (self->scanner, heading->number,
                     _ ("This line gives the size as %d×%d, but the board below is %d×%d"), values[0],
                     values[values[1] > 0], board->cols, board->rows);
}

static void
add_heading (HpTable *self, const HpLine *heading)
{
  end_pieces (self, 0);
  if (self->n_headings == MOST_HEADINGS)
    {
      settle_heading (self, &self->headings[0], NULL, FALSE);
      self->headings[0] = self->headings[--self->n_headings];
    }
  self->headings[self->n_headings++] = *heading;
}

static void
refuse_title (HpTable *self, const HpLine *title)
{
  hp_scanner_fail (self->scanner, title->number, _ ("“%s” is not a number, nor the start of any known format"),
                   hp_scanner_quote (self->scanner, title->word));
}

/* Ends the rows so far at @below, which is a blank line, a size or a title. */
static void
end_block (HpTable *self, const HpLine *below)
{
  HpBlock *block = &self->block;
  const HpLine *size = &self->headings[MAX (self->n_headings - 1, 0)];
  gboolean is_sized =
      self->n_headings > 0 && block->n_rows > size->is_apart && fits (size, block->n_rows, hp_block_get_width (block));
  HpBoard *board;

  if (!is_sized && block->n_rows == 1 && block->rows->size[0] > 0)
    {
      block->rows->is_apart = TRUE;
      add_heading (self, block->rows);
    }
  else if (block->n_rows > 0 && (board = hp_block_to_board (block, below, is_sized, self->scanner)) != NULL)
    {
      if (!is_sized && !block->rows[block->n_rows - 1].is_ruled)
        add_piece (self, board, block->rows[block->n_rows - 1].number + 1);
      for (int i = 0; i < self->n_headings; i++)
        settle_heading (self, &self->headings[i], board, is_sized);
      self->n_headings = self->n_titles = 0;
      self->is_below_square = board->rows == board->cols && board->cols > 3;
      g_queue_push_tail (self->boards, board);
    }
  block->n_rows = 0;
  block->title = *below;
  if (below->kind == HP_LINE_SIZE)
    add_heading (self, below);
  if (below->kind != HP_LINE_TITLE)
    return;
  self->pieces.has_titles = self->pieces.count > 0;
  if (self->first_title.number == 0)
    self->first_title = *below;
  if (self->n_titles++ == MOST_TITLES)
    refuse_title (self, below);
}

/* Whether @line is one or two numbers, and shorter than @row. Two digits are one number, except under the size 2. */
static gboolean
is_heading (const HpLine *line, const HpLine *row)
{
  if (line->size[0] == 0 || line->indent != row->indent || line->is_ruled)
    return FALSE;
  if (row->is_bare)
    return line->count < row->count && (row->count > 2 || line->size[0] == 2);
  return (line->is_bare ? 1 : line->count) < row->count;
}

/* Takes the lines at the top of the block out of it, if @row shows that they are all headings. */
static void
take_headings (HpTable *self, const HpLine *row)
{
  HpBlock *block = &self->block;

  if (block->n_rows == 0 || block->n_rows > MOST_HEADINGS || !is_heading (block->rows, row)
      || !is_heading (&block->rows[block->n_rows - 1], row))
    return;
  for (int i = 0; i < block->n_rows; i++)
    add_heading (self, &block->rows[i]);
  block->n_rows = 0;
}

/* Under a size, a run of that many digits and letters is a row, with “a” for 10. Without digits, it might be 1. */
static gboolean
is_row_of_letters (const HpTable *self, const HpLine *line)
{
  const HpLine *size = &self->headings[MAX (self->n_headings - 1, 0)];

  return line->is_bare && line->count > 2 && self->n_headings > 0 && !size->is_apart
         && (self->block.n_rows == 0 ? line->n_numbers > 0 : self->block.rows->is_bare)
         && (line->count == size->size[0] || line->count == size->size[1])
         && !fits (size, self->block.n_rows, line->count);
}

void
hp_table_add_line (HpTable *self, char *text)
{
  HpBlock *block = &self->block;
  HpLine *last = block->n_rows > 0 ? &block->rows[block->n_rows - 1] : NULL;
  HpLine line;

  hp_line_parse (&line, text, self->scanner);
  /* Dashes part boards, unless they are under the first row or under every row. */
  if (line.kind == HP_LINE_DASHES)
    line.kind = block->n_rows < 2 || last[-1].is_ruled ? HP_LINE_RULE : HP_LINE_BLANK;
  /* Where one board has a heading, the next one's ends it. */
  if (self->n_headings > 0 && block->n_rows > 2 && is_heading (&line, last))
    line.kind = HP_LINE_SIZE;
  if (line.kind == HP_LINE_ROW || (line.kind == HP_LINE_TITLE && line.is_bare))
    take_headings (self, &line);

  if (line.kind == HP_LINE_ROW || is_row_of_letters (self, &line))
    {
      if (hp_scanner_check_size (self->scanner, line.number, MAX (block->n_rows, 1), MAX (line.count - 1, 1)))
        block->rows[block->n_rows++] = line;
    }
  else if (line.kind == HP_LINE_BLANK || line.kind == HP_LINE_SIZE || line.kind == HP_LINE_TITLE)
    end_block (self, &line);
  else if (last != NULL && line.kind == HP_LINE_RULE)
    last->is_ruled = TRUE;
  else if (last != NULL)
    last->is_commented = TRUE;
  else if (line.kind == HP_LINE_COMMENT)
    {
      /* A comment between blocks belongs to the next board. */
      end_pieces (self, 0);
      self->is_below_square = FALSE;
      for (int i = 0; i < self->n_headings; i++)
        self->headings[i].is_commented = TRUE;
    }
}

gboolean
hp_table_end (HpTable *self)
{
  const HpLine *title = &self->block.title;

  /* A mistyped game id must not pass for a title. */
  if (self->block.n_rows == 0 && title->kind == HP_LINE_TITLE && title->count == 1 && g_ascii_isdigit (title->word[0])
      && title->word[strspn (title->word, G_CSET_DIGITS)] == 'x')
    refuse_title (self, title);
  end_block (self, &(HpLine){ HP_LINE_BLANK });
  end_pieces (self, 0);
  /* The other formats give their own size. */
  for (int i = 0; i < self->n_headings; i++)
    if (self->headings[i].is_apart || self->scanner->rest == NULL)
      settle_heading (self, &self->headings[i], NULL, FALSE);
  self->n_headings = self->n_titles = 0;
  return self->scanner->error == NULL;
}

void
hp_table_refuse (HpTable *self)
{
  if (self->first_title.number > 0)
    refuse_title (self, &self->first_title);
  else
    hp_scanner_fail (self->scanner, 1, _ ("There is no board in this text"));
}
