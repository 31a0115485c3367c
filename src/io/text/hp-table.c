#include "hp-table.h"

#include "hp-block.h"
#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* More lines of words than this are some other kind of file. */
#define MOST_TITLES 50

typedef struct
{
  guint line;
  int indent;
  int n_fields;
  int n_numbers;
  char separator;
  char *word; /* the first field that is no number */
} Title;

struct _HpTable
{
  HpScanner *scanner;
  HpBlock block;
  gboolean holds_rows;
  gboolean lacks_sizes; /* a board has come with no size on a line apart */

  struct
  {
    int rows;
    int cols;
    guint bottom;
  } previous;
  guint stray_blank; /* the line between two boards that would make a square */

  /* The lines of words since the last board. */
  int n_titles;
  Title first;
  Title last;
  Title doubtful; /* the first that starts with a digit */
};

HpTable *
hp_table_new (HpScanner *scanner)
{
  HpTable *self = g_new0 (HpTable, 1);

  self->scanner = scanner;
  return self;
}

static void
forget_titles (HpTable *self)
{
  self->n_titles = 0;
  g_clear_pointer (&self->first.word, g_free);
  g_clear_pointer (&self->last.word, g_free);
  g_clear_pointer (&self->doubtful.word, g_free);
}

void
hp_table_free (HpTable *self)
{
  forget_titles (self);
  g_free (self);
}

gboolean
hp_table_holds_rows (const HpTable *self)
{
  return self->holds_rows;
}

static gboolean
refuse_title (HpTable *self, const Title *title)
{
  g_autofree char *quoted = hp_quote_input (title->word);

  return hp_scanner_fail (self->scanner, title->line, _ ("“%s” is not a number, nor the start of any known format"),
                          quoted);
}

gboolean
hp_table_drop_titles (HpTable *self)
{
  if (self->doubtful.word != NULL)
    return refuse_title (self, &self->doubtful);
  forget_titles (self);
  return TRUE;
}

void
hp_table_finish (HpTable *self, guint n_boards)
{
  if (n_boards == 0 && self->n_titles > 0)
    refuse_title (self, &self->first);
  else if (n_boards == 0)
    hp_scanner_fail (self->scanner, 1, _ ("There is no board in this text"));
  else if (hp_table_drop_titles (self) && n_boards == 2 && self->stray_blank != 0)
    hp_scanner_fail (self->scanner, self->stray_blank,
                     _ ("This empty line cuts a square into two boards. Remove it, or add another if they are two."));
}

static void
keep_title (Title *place, const Title *title)
{
  g_free (place->word);
  *place = *title;
  place->word = g_strdup (title->word);
}

/* Returns: whether the line has at least as many words as numbers, and so is no row. */
static gboolean
describe_title (const HpFields *fields, Title *title)
{
  int n_words = 0;

  *title = (Title){ .indent = fields->indent, .n_fields = fields->count, .separator = fields->separator };
  for (int i = 0; i < fields->count; i++)
    if (hp_cell_text_is_number (fields->texts[i]))
      title->n_numbers++;
    else if (fields->texts[i][0] != '\0' && n_words++ == 0)
      title->word = (char *) fields->texts[i];
  return n_words > 0 && n_words >= title->n_numbers;
}

/* Returns: whether the line at hand was a title, and has been passed. */
static gboolean
pass_title (HpTable *self)
{
  char *line = hp_scanner_peek_line (self->scanner);
  HpFields fields;
  Title title;

  if (line == NULL)
    return TRUE;
  hp_fields_split (&fields, line);
  if (!describe_title (&fields, &title))
    return FALSE;

  title.line = self->scanner->line;
  keep_title (&self->last, &title);
  if (self->n_titles++ == 0)
    keep_title (&self->first, &title);
  if (self->doubtful.word == NULL && g_ascii_isdigit (fields.texts[0][0]))
    keep_title (&self->doubtful, &title);
  if (self->n_titles > MOST_TITLES)
    refuse_title (self, &self->first);
  hp_scanner_skip_line (self->scanner);
  return TRUE;
}

static gboolean
is_mostly_digits (const char *word)
{
  gsize n_digits = 0;

  for (const char *at = word; *at != '\0'; at++)
    n_digits += g_ascii_isdigit (*at);
  return 2 * n_digits > strlen (word);
}

static gboolean
has_row_numbers (const HpBoard *board)
{
  for (int row = 0; row < board->rows; row++)
    if (board->values[row * board->cols] != row + 1)
      return FALSE;
  return board->rows >= 3;
}

/* A title just above the rows, and shaped like them, may be a first row with a slip in it, or name their columns. */
static gboolean
check_title (HpTable *self, const HpBoard *board)
{
  const Title *title = &self->last;
  const HpRow *top = &self->block.rows[0];
  guint16 unused;

  if (self->n_titles == 0 || title->line + 1 != top->line)
    return TRUE;

  if (top->bare
          ? title->n_fields == 1 && g_utf8_strlen (title->word, -1) == board->cols && is_mostly_digits (title->word)
          : title->n_fields == board->cols && title->n_numbers > 0)
    return hp_cell_text_parse (title->word, &unused, self->scanner, title->line);

  if (title->separator != ' ' && title->n_numbers == 0 && title->n_fields == board->rows && board->rows > board->cols
      && board->cols > 2)
    return hp_scanner_fail (self->scanner, title->line, _ ("This line names more columns than the rows below fill"));

  if (title->indent + title->n_fields == top->indent + board->cols && has_row_numbers (board)
      && (title->indent > top->indent || board->cols == board->rows + 1))
    return hp_scanner_fail (self->scanner, top->line,
                            _ ("The first column seems to number the rows. Remove it, or if it is part of the board, "
                               "remove the line above."));
  return TRUE;
}

/* Returns: whether rows of numbers come next, after blank lines and nothing else. */
static gboolean
skip_to_rows (HpScanner *scanner)
{
  gsize length;
  const char *start;
  char *line;
  HpFields fields;

  while (hp_scanner_peek (scanner) == '\n')
    hp_scanner_take (scanner);
  start = hp_scanner_look (scanner, 1, &length);
  if (length == 0 || *start == '[' || *start == '{')
    return FALSE;

  line = hp_scanner_peek_line (scanner);
  if (line == NULL || hp_line_classify (line, strlen (line)) != HP_LINE_CONTENT)
    return FALSE;
  hp_fields_split (&fields, line);
  return hp_cell_text_is_number (fields.texts[0]);
}

static gboolean
may_give_size (const HpSize *size, const HpBoard *board)
{
  return MIN (size->first, size->second) >= 3 && (board->cols == size->first || board->cols == size->second);
}

/* One or two numbers alone may be a tiny board, or the size of the rows after the blank line. They are a size if a seed
 * follows those rows, as in a Delft file, or if the rows are that wide and no board so far has come without a size. */
static HpBoard *
read_after_lone_size (HpTable *self, const HpSize *size)
{
  HpScanner *scanner = self->scanner;
  g_autoptr (HpBoard) tiny = hp_block_to_board (&self->block, scanner);
  g_autoptr (HpBoard) board = NULL;

  if (tiny != NULL && skip_to_rows (scanner) && hp_block_read (&self->block, scanner))
    board = hp_block_to_board (&self->block, scanner);

  if (board != NULL
      && ((!self->lacks_sizes && may_give_size (size, board))
          || (!skip_to_rows (scanner) && hp_scanner_peek (scanner) == '@')))
    return hp_size_check (size, board, scanner) ? g_steal_pointer (&board) : NULL;

  self->holds_rows = board != NULL;
  self->lacks_sizes = TRUE;
  return g_steal_pointer (&tiny);
}

static void
look_for_stray_blank (HpTable *self, const HpBoard *board)
{
  guint top = self->block.rows[0].line;

  if (board->cols >= 4 && board->cols == self->previous.cols && board->rows + self->previous.rows == board->cols
      && top == self->previous.bottom + 2)
    self->stray_blank = top - 1;
  self->previous.rows = board->rows;
  self->previous.cols = board->cols;
  self->previous.bottom = self->block.rows[self->block.n_rows - 1].line;
}

HpBoard *
hp_table_read (HpTable *self)
{
  g_autoptr (HpBoard) board = NULL;
  HpSize size;

  if (!self->holds_rows && (pass_title (self) || !hp_block_read (&self->block, self->scanner)))
    return NULL;
  self->holds_rows = FALSE;

  if (self->block.n_rows == 1 && hp_row_get_size (&self->block.rows[0], &size))
    {
      forget_titles (self);
      return read_after_lone_size (self, &size);
    }

  board = hp_block_to_board (&self->block, self->scanner);
  if (board == NULL || !check_title (self, board))
    return NULL;
  forget_titles (self);
  look_for_stray_blank (self, board);
  self->lacks_sizes = TRUE;
  return g_steal_pointer (&board);
}
