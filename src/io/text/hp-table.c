#include "hp-table.h"

#include "hp-block.h"

#include <glib/gi18n.h>

/* More lines of words than this are some other kind of file. */
#define MOST_TITLES 1000
/* A count of boards, and a size. */
#define MOST_HEADINGS 2

struct _HpTable
{
  HpScanner *scanner;
  HpSeries *series;
  HpBlock block;

  /* A heading is a line of one or two numbers that waits for the board below, and is its size or else its title. */
  HpLine heading; /* the last one */
  gboolean is_heading_apart;
  int n_headings;

  gboolean has_comment; /* above the block */
  gboolean heading_has_comment;

  int n_titles; /* since the last board */
  HpLine first_title;
};

HpTable *
hp_table_new (HpScanner *scanner, HpSeries *series)
{
  HpTable *self = g_new0 (HpTable, 1);

  self->scanner = scanner;
  self->series = series;
  return self;
}

static gboolean
heading_fits (const HpTable *self, int rows, int cols)
{
  int first = self->heading.size[0];
  int second = self->heading.size[1] > 0 ? self->heading.size[1] : first;

  return self->n_headings > 0 && ((first == rows && second == cols) || (first == cols && second == rows));
}

static void
refuse_heading (HpTable *self)
{
  hp_scanner_fail (self->scanner, self->heading.number,
                   _ ("This is a size or a title, but no rows of numbers follow it"));
}

static void
add_heading (HpTable *self, const HpLine *line, gboolean is_apart)
{
  hp_series_part (self->series, self->scanner);
  if (self->n_headings == MOST_HEADINGS || (self->n_headings > 0 && self->heading.size[1] > 0))
    refuse_heading (self);
  self->heading = *line;
  self->is_heading_apart = is_apart;
  self->heading_has_comment = self->has_comment;
  self->n_headings++;
}

/* A heading that is not the size is a title, unless it may be the size of a board that has lost a row. */
static void
check_heading (HpTable *self, const HpBoard *board)
{
  const int *size = self->heading.size;
  gboolean may_be_side = self->block.rows->is_bare || size[0] == board->rows || size[0] == board->cols;

  if (size[1] > 0 || (board->rows != board->cols && may_be_side))
    hp_scanner_fail (self->scanner, self->heading.number,
                     _ ("This line gives the size as %d×%d, but the board below is %d×%d"), size[0], size[size[1] > 0],
                     board->cols, board->rows);
}

static void
add_board (HpTable *self, const HpLine *below, gboolean is_sized)
{
  const HpLine *last = &self->block.rows[self->block.n_rows - 1];
  HpBoard *board = hp_block_to_board (&self->block, below, is_sized, self->scanner);

  if (board == NULL)
    return;
  is_sized = heading_fits (self, board->rows, board->cols);
  if (self->n_headings > 0 && !is_sized)
    check_heading (self, board);
  /* A frame that closes shows the end as well as a size does. */
  if (is_sized || last->is_ruled)
    hp_series_add (self->series, board, self->scanner);
  else
    hp_series_add_unsized (self->series, board, self->block.rows->number, last->number, self->has_comment,
                           self->scanner);
  self->n_headings = self->n_titles = 0;
}

static void
refuse_title (HpTable *self, const HpLine *title)
{
  if (strstr (title->word, "://") != NULL || g_str_has_prefix (title->word, "www."))
    hp_scanner_fail (self->scanner, title->number,
                     _ ("This address holds no board that can be read. Open the page, and bring a screenshot of it."));
  else
    hp_scanner_fail (self->scanner, title->number, _ ("“%s” is not a number, nor the start of any known format"),
                     hp_scanner_quote (self->scanner, title->word));
}

static void
add_heading_as_board (HpTable *self)
{
  const HpLine *heading = &self->heading;
  HpBoard *board = hp_board_new (1, 1 + (heading->size[1] > 0), (guint16[]){ heading->size[0], heading->size[1] });

  hp_series_add_unsized (self->series, board, heading->number, heading->number, self->heading_has_comment,
                         self->scanner);
  self->n_headings = 0;
}

/* In a list of strips, with a comment above each, a line of one or two numbers is a board too. */
static gboolean
is_heading_a_strip (const HpTable *self)
{
  const HpBlock *block = &self->block;

  if (self->n_headings != 1 || !self->is_heading_apart || !self->heading_has_comment)
    return FALSE;
  if (block->n_rows == 0 || !self->has_comment)
    return FALSE;

  int cols = hp_block_get_width (block);

  if (cols > 1 && heading_fits (self, block->n_rows, cols))
    return FALSE;
  return self->series->is_of_strips || (self->series->n_boards == 0 && MIN (block->n_rows, cols) < 3);
}

/* Ends the rows so far at @below, which is a blank line, a heading or a title. */
static void
end_block (HpTable *self, const HpLine *below)
{
  HpBlock *block = &self->block;

  if (is_heading_a_strip (self))
    add_heading_as_board (self);

  gboolean is_sized =
      block->n_rows > self->is_heading_apart && heading_fits (self, block->n_rows, hp_block_get_width (block));

  if (!is_sized && block->n_rows == 1 && block->rows->size[0] > 0)
    add_heading (self, block->rows, TRUE);
  else if (block->n_rows > 0)
    add_board (self, below, is_sized);
  self->has_comment &= block->n_rows == 0;
  block->n_rows = 0;
  block->title = *below;

  if (below->kind == HP_LINE_SIZE)
    add_heading (self, below, FALSE);
  if (below->kind != HP_LINE_TITLE)
    return;
  hp_series_add_title (self->series);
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
    add_heading (self, &block->rows[i], FALSE);
  block->n_rows = 0;
}

/* Right under a size, a run of that many digits and letters is a row, with “a” for 10. Without digits, it might be 1.
 */
static gboolean
is_row_of_letters (const HpTable *self, const HpLine *line)
{
  return line->is_bare && line->count > 2 && self->n_headings > 0 && !self->is_heading_apart
         && (self->block.n_rows == 0 ? line->n_numbers > 0 : self->block.rows->is_bare)
         && (line->count == self->heading.size[0] || line->count == self->heading.size[1])
         && !heading_fits (self, self->block.n_rows, line->count);
}

void
hp_table_add_line (HpTable *self, char *text, guint number)
{
  HpBlock *block = &self->block;
  HpLine *last = block->n_rows > 0 ? &block->rows[block->n_rows - 1] : NULL;
  HpLine line;

  hp_line_parse (&line, text, number, self->scanner);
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
      if (hp_scanner_check_size (self->scanner, number, MAX (block->n_rows, 1), MAX (line.count - 1, 1)))
        block->rows[block->n_rows++] = line;
    }
  else if (line.kind != HP_LINE_RULE && line.kind != HP_LINE_COMMENT)
    end_block (self, &line);
  else if (last != NULL)
    *(line.kind == HP_LINE_RULE ? &last->is_ruled : &last->is_commented) = TRUE;
  else if (line.kind == HP_LINE_COMMENT)
    {
      hp_series_part (self->series, self->scanner);
      self->has_comment = TRUE;
    }
}

gboolean
hp_table_end (HpTable *self)
{
  const HpLine *title = &self->block.title;
  gboolean is_last = self->scanner->rest == NULL;

  /* A mistyped game id must not pass for a title. */
  if (self->block.n_rows == 0 && title->kind == HP_LINE_TITLE && title->count == 1 && g_ascii_isdigit (title->word[0])
      && title->word[strspn (title->word, G_CSET_DIGITS)] == 'x')
    refuse_title (self, title);
  end_block (self, &(HpLine){ HP_LINE_BLANK });
  hp_series_part (self->series, self->scanner);

  /* A heading that is all of the text is a tiny board. Above another format it is a title. */
  if (is_last && self->n_headings == 1 && self->is_heading_apart
      && (self->series->n_boards == 0 || (self->series->is_of_strips && self->heading_has_comment)))
    add_heading_as_board (self);
  else if (is_last && self->n_headings > 0)
    refuse_heading (self);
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
