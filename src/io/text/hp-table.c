#include "hp-table.h"

#include "hp-block.h"
#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* More lines of words than this are some other kind of file. */
#define MOST_TITLES 1000

/* A line of one or two numbers above a board: its size, its number, or how many boards there are. */
typedef struct
{
  guint line;
  int first;
  int second;           /* 0 if there is one number */
  gboolean is_apart;    /* it has a block to itself, so it may be a tiny board instead */
  gboolean is_followed; /* by a comment, which belongs to the next board */
} Heading;

struct _HpTable
{
  HpScanner *scanner;
  GQueue *boards;
  guint n_taken;
  HpBlock block;
  guint divider; /* a comment or rule under what is a square already */
  Heading headings[2];
  int n_headings;
  Heading total; /* a first heading that can only be the count of boards */

  gboolean is_below_square; /* where a lone number is more likely the page’s than a board */

  int n_titles; /* since the last board */
  HpLine first_title;

  /* Boards of one width, each lower than it is wide, one after another. */
  struct
  {
    int cols;
    int rows;
    int height; /* of each, or 0 if they differ */
    guint gap;
    gboolean has_titles; /* or comments, between them */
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

void
hp_table_count_board (HpTable *self)
{
  self->n_taken++;
  self->n_titles = 0;
}

static int
count_boards (const HpTable *self)
{
  return (int) (self->n_taken + self->boards->length);
}

static void
refuse_pieces (HpTable *self)
{
  hp_scanner_fail (
      self->scanner, self->pieces.gap,
      _ ("This line may cut one board in two. Remove it, or if these are two boards, put its size above each."));
}

/* Boards of one shape are suspect only with nothing between them, and if they are not tiny. */
static gboolean
has_bare_pieces (const HpTable *self)
{
  return self->pieces.cols > 3 && !self->pieces.has_titles;
}

static void
end_pieces (HpTable *self)
{
  if (has_bare_pieces (self) && self->pieces.rows == self->pieces.cols)
    refuse_pieces (self);
  memset (&self->pieces, 0, sizeof self->pieces);
}

static void
add_piece (HpTable *self, const HpBoard *board)
{
  gboolean is_piece = board->rows < board->cols;

  /* One row above a square is more likely its header. */
  if (has_bare_pieces (self) && self->pieces.rows == 1 && board->rows == board->cols && board->cols > 3)
    refuse_pieces (self);
  if (!is_piece || board->cols != self->pieces.cols)
    end_pieces (self);
  if (!is_piece)
    return;

  if (self->pieces.cols == 0)
    self->pieces.gap = self->block.rows[self->block.n_rows - 1].number + 1;
  self->pieces.height = self->pieces.cols == 0 || self->pieces.height == board->rows ? board->rows : 0;
  self->pieces.cols = board->cols;
  self->pieces.rows += board->rows;
  if ((self->pieces.height == 0 && self->pieces.rows == board->cols)
      || (self->pieces.height == 1 && self->pieces.rows >= 3 && has_bare_pieces (self)))
    refuse_pieces (self);
}

gboolean
hp_table_is_in_doubt (const HpTable *self)
{
  return self->pieces.cols > 0 && self->pieces.rows <= self->pieces.cols
         && (self->block.n_rows > 0 || hp_scanner_has_more (self->scanner));
}

static gboolean
fits (const Heading *heading, int rows, int cols)
{
  int second = heading->second > 0 ? heading->second : heading->first;

  return (heading->first == rows && second == cols) || (heading->first == cols && second == rows);
}

static void
add_tiny_board (HpTable *self, const Heading *heading)
{
  guint16 values[] = { heading->first, heading->second };

  g_queue_push_tail (self->boards, hp_board_new (1, heading->second > 0 ? 2 : 1, values));
}

static void
add_heading (HpTable *self, Heading heading)
{
  Heading *oldest = self->headings;

  end_pieces (self);
  if (self->n_headings == G_N_ELEMENTS (self->headings))
    {
      if (oldest->is_apart)
        add_tiny_board (self, oldest);
      else
        hp_scanner_fail (self->scanner, oldest->line, _ ("This is a size or a title, but no board follows it"));
      *oldest = self->headings[--self->n_headings];
    }
  self->headings[self->n_headings++] = heading;
}

/* Returns: whether @row is short enough to be a heading. */
static gboolean
to_heading (const HpLine *row, Heading *heading)
{
  *heading = (Heading){ row->number, row->cells[0], row->count == 2 ? row->cells[1] : 0 };
  if (row->is_bare)
    *heading = (Heading){ row->number, row->count <= 4 ? (int) strtol (row->word, NULL, 10) : 0 };
  return row->kind == HP_LINE_ROW && row->label == HP_NO_LABEL && heading->first > 0 && heading->first <= HP_MAX_NUMBER
         && (row->is_bare || row->count == 1
             || (row->count == 2 && heading->second > 0 && heading->second <= HP_MAX_NUMBER));
}

/* Decides what each heading is, now that @board follows them, or with NULL that none does. */
static void
settle_headings (HpTable *self, const HpBoard *board)
{
  for (const Heading *heading = self->headings; heading < self->headings + self->n_headings; heading++)
    {
      gboolean is_small = board == NULL ? !self->is_below_square
                                        : board->cols < 3 || (board->rows < 3 && board->cols != heading->first);
      gboolean is_number = board != NULL && !is_small && heading->second == 0 && board->cols != heading->first;

      if (board != NULL && fits (heading, board->rows, board->cols) && (!heading->is_apart || board->cols > 1))
        continue;
      if (heading->is_apart && (is_small || heading->is_followed))
        add_tiny_board (self, heading);
      else if (board == NULL)
        hp_scanner_fail (self->scanner, heading->line, _ ("This is a size or a title, but no board follows it"));
      else if (is_number && (heading->first == count_boards (self) + 1 || heading->first > HP_MAX_SIDE))
        continue;
      else if (is_number && count_boards (self) == 0 && self->total.line == 0)
        self->total = *heading;
      else
        hp_scanner_fail (self->scanner, heading->line,
                         _ ("This line gives the size as %d×%d, but the board below is %d×%d"), heading->first,
                         heading->second > 0 ? heading->second : heading->first, board->cols, board->rows);
    }
  self->n_headings = 0;
}

/* A line of words that touches a board, and is shaped like its rows, may be one of them with a slip in it. */
static void
check_title (HpTable *self, const HpLine *title, const HpBoard *board, const HpLine *row)
{
  gboolean is_square = board->rows == board->cols;
  gboolean is_above = title->number < row->number;
  gboolean is_numbers = 2 * title->n_numbers > title->count
                        && title->n_numbers >= (is_square ? MAX (3, board->cols - 1) : board->cols / 2);
  gboolean names_columns = is_above && title->n_numbers == 0 && g_unichar_isalpha (g_utf8_get_char (title->word));
  guint16 unused;

  if (title->kind != HP_LINE_TITLE || title->number != (is_above ? row->number - 1 : row->number + 1)
      || (title->is_bare && !row->is_bare))
    return;
  if (is_numbers || (!is_square && title->count == board->cols && !names_columns))
    hp_cell_text_parse (title->word, &unused, self->scanner, title->number);
  else if (names_columns && title->is_csv && title->count == board->rows && board->rows > board->cols
           && board->cols > 2)
    hp_scanner_fail (self->scanner, title->number, _ ("This line names more columns than the rows below fill"));
}

/* @below: (nullable): the line that ends the block. */
static void
end_block (HpTable *self, const HpLine *below)
{
  HpBlock *block = &self->block;
  const Heading *last = self->n_headings > 0 ? &self->headings[self->n_headings - 1] : NULL;
  gboolean is_sized;
  Heading heading;
  HpBoard *board;

  if (block->n_rows == 0)
    return;
  is_sized =
      last != NULL && (!last->is_apart || block->n_rows > 1)
      && fits (last, block->n_rows, block->rows->is_bare && !hp_block_has_digit_rows (block) ? 1 : block->rows->count);

  if (!is_sized && block->n_rows == 1 && to_heading (block->rows, &heading))
    {
      heading.is_apart = TRUE;
      add_heading (self, heading);
    }
  else if ((board = hp_block_to_board (block, is_sized, self->scanner)) != NULL)
    {
      if (!is_sized && !block->rows->is_ruled)
        check_title (self, &block->title, board, block->rows);
      if (!is_sized && below != NULL)
        check_title (self, below, board, &block->rows[block->n_rows - 1]);
      if (!is_sized && !block->rows[block->n_rows - 1].is_ruled)
        add_piece (self, board);
      settle_headings (self, board);
      self->is_below_square = board->rows == board->cols && board->cols > 3;
      g_queue_push_tail (self->boards, board);
    }
  block->n_rows = 0;
  block->title.kind = HP_LINE_BLANK;
  self->divider = 0;
}

static gboolean
is_shorter (const HpLine *row, const HpLine *below, Heading *heading)
{
  return to_heading (row, heading) && row->indent == below->indent && !row->is_ruled
         && (below->is_bare ? row->count < below->count && (below->count > 2 || heading->first == 2)
                            : (row->is_bare ? 1 : row->count) < below->count);
}

/* If the block so far is only headings for @row, takes them out of it. */
static void
take_headings (HpTable *self, const HpLine *row)
{
  HpBlock *block = &self->block;
  Heading headings[G_N_ELEMENTS (self->headings)];

  for (int i = 0; i < block->n_rows; i++)
    if (block->n_rows > (int) G_N_ELEMENTS (headings) || !is_shorter (&block->rows[i], row, &headings[i]))
      return;
  for (int i = 0; i < block->n_rows; i++)
    add_heading (self, headings[i]);
  block->n_rows = 0;
}

static void
add_row (HpTable *self, const HpLine *row)
{
  HpBlock *block = &self->block;
  Heading heading;

  /* Where one board has a heading, the next one's ends it. */
  if (self->n_headings > 0 && block->n_rows > 2 && is_shorter (row, &block->rows[block->n_rows - 1], &heading))
    {
      end_block (self, NULL);
      add_heading (self, heading);
      return;
    }

  take_headings (self, row);
  if (self->divider != 0)
    hp_scanner_fail (self->scanner, self->divider,
                     _ ("This line follows a whole board, but more rows follow it. Put a blank line between two "
                        "boards, or take this line out of one."));
  else if (hp_scanner_check_size (self->scanner, row->number, MAX (block->n_rows, 1), MAX (row->count - 1, 1)))
    block->rows[block->n_rows++] = *row;
}

/* Under a size, a run of that many digits and letters is a row, with “a” for 10. */
static gboolean
is_row_of_letters (HpTable *self, const HpLine *line)
{
  const Heading *size;

  if (!line->is_bare || line->count < 3)
    return FALSE;
  take_headings (self, line);
  if (self->n_headings == 0 || (self->block.n_rows > 0 && !self->block.rows->is_bare))
    return FALSE;
  size = &self->headings[self->n_headings - 1];
  return !size->is_apart && (line->count == size->first || line->count == size->second)
         && !fits (size, self->block.n_rows, line->count);
}

static void
refuse_titles (HpTable *self, const HpLine *title)
{
  hp_scanner_fail (self->scanner, title->number, _ ("“%s” is not a number, nor the start of any known format"),
                   title->word);
}

static void
add_title (HpTable *self, const HpLine *title)
{
  end_block (self, title);
  self->pieces.has_titles = TRUE;
  self->block.title = *title;
  if (self->n_titles++ == 0)
    self->first_title = *title;
  if (self->n_titles > MOST_TITLES)
    refuse_titles (self, &self->first_title);
}

void
hp_table_add_line (HpTable *self, char *text)
{
  HpBlock *block = &self->block;
  int n_rows = block->n_rows;
  HpLine line;

  hp_line_parse (&line, text, self->scanner);
  /* Dashes part boards, unless they are under the first row or under every row. */
  if (line.kind == HP_LINE_DASHES)
    line.kind = n_rows < 2 || block->rows[n_rows - 2].is_ruled ? HP_LINE_RULE : HP_LINE_BLANK;

  if (line.kind == HP_LINE_ROW || (line.kind == HP_LINE_TITLE && is_row_of_letters (self, &line)))
    add_row (self, &line);
  else if (line.kind == HP_LINE_TITLE)
    add_title (self, &line);
  else if (line.kind == HP_LINE_BLANK || line.kind == HP_LINE_SIZE)
    {
      end_block (self, NULL);
      block->title.kind = HP_LINE_BLANK;
      if (line.kind == HP_LINE_SIZE)
        add_heading (self, (Heading){ line.number, line.cells[0], line.cells[1] });
    }
  else if (n_rows > 0)
    {
      block->rows[n_rows - 1].is_ruled |= line.kind == HP_LINE_RULE;
      if (n_rows >= 3 && n_rows == block->rows->count && !block->rows[n_rows - 2].is_ruled)
        self->divider = line.number;
    }
  else if (line.kind == HP_LINE_COMMENT)
    {
      self->pieces.has_titles = TRUE;
      self->is_below_square = FALSE;
      for (int i = 0; i < self->n_headings; i++)
        self->headings[i].is_followed = TRUE;
    }
}

gboolean
hp_table_end (HpTable *self)
{
  const HpLine *title = &self->block.title;

  end_block (self, NULL);
  end_pieces (self);
  /* The other formats give their own size. */
  if (self->n_headings > 0 && !self->headings[self->n_headings - 1].is_apart && self->scanner->rest != NULL)
    self->n_headings--;
  settle_headings (self, NULL);

  /* A mistyped game id must not pass for a title. */
  if (title->kind == HP_LINE_TITLE && title->count == 1 && g_ascii_isdigit (title->word[0])
      && title->word[strspn (title->word, G_CSET_DIGITS)] == 'x')
    refuse_titles (self, title);
  self->block.title.kind = HP_LINE_BLANK;
  return self->scanner->error == NULL;
}

void
hp_table_finish (HpTable *self)
{
  /* If two uneven pieces are all there is, they need not make a square to be suspect. */
  end_block (self, NULL);
  if (count_boards (self) == 2 && has_bare_pieces (self) && self->pieces.height == 0)
    refuse_pieces (self);
  hp_table_end (self);
  if (count_boards (self) == 0 && self->n_titles > 0)
    refuse_titles (self, &self->first_title);
  else if (count_boards (self) == 0)
    hp_scanner_fail (self->scanner, 1, _ ("There is no board in this text"));
  else if (self->total.line != 0 && self->total.first != count_boards (self))
    hp_scanner_fail (self->scanner, self->total.line,
                     _ ("%d is neither the size of the board below nor the number of boards. Put “#” before it if it "
                        "is a title."),
                     self->total.first);
}
