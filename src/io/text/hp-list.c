#include "hp-list.h"

#include "hp-block.h"
#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* How far into a line a list may start. */
#define LOOKAHEAD 160

static const char *const board_keys[] = { "values", "board", "boards", "grid", "puzzle", "puzzles", NULL };

static gboolean
is_one_of (char byte, const char *bytes)
{
  return byte != '\0' && strchr (bytes, byte) != NULL;
}

/* A title may start with a bracket too: “[Easy] Sunday”. */
static gboolean
opens_list (const char *at)
{
  char next = at[0] == '\0' ? '\0' : at[1 + strspn (at + 1, " \t")];

  if (*at == '[')
    return !g_ascii_isalpha (next);
  return *at == '{' || (*at == '(' && (next == '\0' || is_one_of (next, "[(")));
}

gboolean
hp_list_find_start (HpScanner *scanner)
{
  char start[LOOKAHEAD + 1];
  gsize length;
  const char *line = hp_scanner_look (scanner, LOOKAHEAD, &length);
  const char *at;

  memcpy (start, line, length);
  start[length] = '\0';
  at = start + strspn (start, " \t");
  if (!opens_list (at))
    {
      /* Past `name =`, and past a call such as `np.array`. */
      at = strchr (start, '=') != NULL ? strchr (start, '=') + 1 : at;
      at += strspn (at, " \t");
      if (g_ascii_isalpha (*at))
        {
          at += strspn (at, G_CSET_a_2_z G_CSET_A_2_Z "._");
          if (*at != '(')
            return FALSE;
        }
      if (!opens_list (at))
        return FALSE;
    }
  scanner->position += at - start;
  return TRUE;
}

static gboolean
refuse_shape (HpList *self)
{
  return hp_scanner_fail (self->tokens.scanner, self->tokens.line,
                          _ ("A board must be a list of rows, and each row a list of numbers"));
}

/* @token: the row's first. */
static gboolean
read_row (HpList *self, HpToken token, guint16 *values, int *count)
{
  HpTokens *tokens = &self->tokens;

  for (*count = 0; token == HP_TOKEN_WORD; token = hp_tokens_next (tokens))
    {
      gboolean blank = g_ascii_isalpha (tokens->text[0])
                       && (g_str_equal (tokens->text, "null") || g_str_equal (tokens->text, "None"));

      if (!hp_scanner_check_size (tokens->scanner, tokens->line, 1, ++*count)
          || !hp_cell_text_parse (blank ? HP_BLANK_TEXT : tokens->text, values++, tokens->scanner, tokens->line))
        return FALSE;
    }
  return token == HP_TOKEN_CLOSE || refuse_shape (self);
}

/* Reads on from a board's first number. */
static HpBoard *
read_board (HpList *self)
{
  HpTokens *tokens = &self->tokens;
  HpToken token;
  int rows = 1;
  int cols;
  int count;

  if (!read_row (self, HP_TOKEN_WORD, self->values, &cols))
    return NULL;

  for (; (token = hp_tokens_next (tokens)) == HP_TOKEN_LIST; rows++)
    {
      guint line = tokens->line;

      if (!hp_scanner_check_size (tokens->scanner, line, rows + 1, cols)
          || !read_row (self, hp_tokens_next (tokens), self->values + rows * cols, &count)
          || (count != cols && !hp_refuse_ragged_row (tokens->scanner, line, count, cols)))
        return NULL;
    }
  return token == HP_TOKEN_CLOSE || refuse_shape (self) ? hp_board_new (rows, cols, self->values) : NULL;
}

/* An object's only item is the value that holds its boards. */
static void
enter (HpList *self, HpToken token)
{
  int depth = self->tokens.depth;

  if (depth > 1 && self->levels[depth - 2].n_items++ > 0 && self->levels[depth - 2].is_object)
    hp_scanner_fail (self->tokens.scanner, self->tokens.line, _ ("Two keys of this object may hold the board"));
  self->levels[depth - 1].line = self->tokens.line;
  self->levels[depth - 1].n_items = 0;
  self->levels[depth - 1].is_object = token == HP_TOKEN_OBJECT;
}

static void
leave (HpList *self)
{
  int depth = self->tokens.depth;

  if (self->levels[depth].n_items > 0)
    return;
  if (self->levels[depth].is_object)
    hp_scanner_fail (self->tokens.scanner, self->levels[depth].line,
                     _ ("This object has no list of rows under “values”, “board”, “grid” or “puzzle”"));
  else
    hp_scanner_fail (self->tokens.scanner, self->levels[depth].line, _ ("This list is empty"));
}

static void
read_member (HpList *self)
{
  HpTokens *tokens = &self->tokens;
  gboolean wanted = FALSE;
  int depth = tokens->depth;
  HpToken token;

  for (const char *const *key = board_keys; *key != NULL; key++)
    wanted |= g_ascii_strcasecmp (*key, tokens->text) == 0;

  token = hp_tokens_next (tokens);
  if (wanted && tokens->depth > depth)
    enter (self, token);
  else
    while (tokens->depth > depth && token != HP_TOKEN_ERROR)
      token = hp_tokens_next (tokens);
}

/* A word that opens a list that opens a list is a board's first number. */
static gboolean
is_at_first_number (const HpList *self)
{
  int depth = self->tokens.depth;

  return depth >= 2 && self->levels[depth - 1].n_items == 0 && self->levels[depth - 2].n_items == 1
         && !self->levels[depth - 2].is_object;
}

HpBoard *
hp_list_read (HpList *self, HpScanner *scanner)
{
  HpBoard *board = NULL;

  self->tokens.scanner = scanner;
  do
    {
      HpToken token = hp_tokens_next (&self->tokens);

      if (token == HP_TOKEN_LIST || token == HP_TOKEN_OBJECT)
        enter (self, token);
      else if (token == HP_TOKEN_CLOSE)
        leave (self);
      else if (token == HP_TOKEN_KEY)
        read_member (self);
      else if (token == HP_TOKEN_WORD && is_at_first_number (self))
        board = read_board (self);
      else
        refuse_shape (self);
    }
  while (board == NULL && hp_list_is_open (self) && scanner->error == NULL);
  return board;
}
