#include "hp-reply.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_CHARACTERS 200
#define SPACES " \t"

static const struct Verb
{
  const char *name;
  HpAction action;
  HpTechnique technique;
} verbs[] = {
  { "paint", HP_ACTION_PAINT, HP_TECHNIQUE_COMMAND },
  { "keep", HP_ACTION_KEEP, HP_TECHNIQUE_COMMAND },
  { "guess", HP_ACTION_PAINT, HP_TECHNIQUE_GUESS },
  { "undo", HP_ACTION_UNDO, HP_TECHNIQUE_TAKE_BACK },
};

void
hp_reply_init (HpReply *self, HpAttempt *attempt)
{
  *self = (HpReply){ attempt, g_malloc0 (hp_board_count_cells (attempt->board)) };
}

void
hp_reply_clear (HpReply *self)
{
  g_free (self->guessed);
  g_free (self->fault);
}

char *
hp_quote_output (const char *text)
{
  GString *quote = g_string_new (NULL);

  for (int i = 0; i < MAX_QUOTED_CHARACTERS && *text != '\0'; i++, text = g_utf8_next_char (text))
    g_string_append_unichar (quote, g_unichar_iscntrl (g_utf8_get_char (text)) ? ' ' : g_utf8_get_char (text));
  if (*text != '\0')
    g_string_append (quote, "…");
  return g_string_free (quote, FALSE);
}

static const struct Verb *
find_verb (const char *line)
{
  gsize length = strcspn (line, SPACES);

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (strncmp (line, verbs[i].name, length) == 0 && verbs[i].name[length] == '\0')
      return &verbs[i];
  return NULL;
}

/* Moves @text past the word that it is at. Returns: the next word as a number below @limit, or -1. */
static int
read_index (const char **text, int limit)
{
  char *end;
  guint64 index;

  *text += strcspn (*text, SPACES);
  *text += strspn (*text, SPACES);
  index = g_ascii_strtoull (*text, &end, 10);
  return g_ascii_isdigit (**text) && strchr (SPACES, *end) != NULL && index < (guint) limit ? (int) index : -1;
}

static void
add_step (HpReply *self, const struct Verb *verb, const char *line)
{
  HpAttempt *attempt = self->attempt;
  const HpBoard *board = attempt->board;
  const char *next = line;
  int row = read_index (&next, board->rows);
  int col = read_index (&next, board->cols);
  int cell = row * board->cols + col;

  if (row < 0 || col < 0)
    {
      g_autofree char *quote = hp_quote_output (line);

      self->fault = g_strdup_printf (_ ("Line %d, “%s”, needs a row from 0 to %d and a column from 0 to %d"),
                                     self->n_lines, quote, board->rows - 1, board->cols - 1);
      return;
    }

  attempt->has_counts = TRUE;
  attempt->guesses += verb->technique == HP_TECHNIQUE_GUESS;
  attempt->undos += verb->action == HP_ACTION_UNDO && self->guessed[cell];
  self->guessed[cell] = verb->technique == HP_TECHNIQUE_GUESS;
  if (attempt->trace != NULL && !hp_trace_is_truncated (attempt->trace))
    {
      g_autofree char *words = g_strchug (hp_quote_output (next + strcspn (next, SPACES)));

      hp_trace_add_worded (attempt->trace, (HpMove){ verb->action, cell, verb->technique }, words);
    }
}

static void
refuse_line (HpReply *self, const char *line)
{
  g_autofree char *quote = hp_quote_output (line);

  if (self->n_rows == 0 && self->attempt->trace != NULL && g_ascii_isalpha (*line))
    /* Translators: leave the four words at the end as they are. */
    self->fault = g_strdup_printf (_ ("Line %d, “%s”, is no step: a step begins with paint, keep, guess or undo"),
                                   self->n_lines, quote);
  else
    self->fault = g_strdup_printf (_ ("Row %d holds something other than “#” and “.”: “%s”"), self->n_rows + 1, quote);
}

static void
add_row (HpReply *self, const char *line)
{
  const HpBoard *board = self->attempt->board;
  int col = 0;

  for (const char *next = line; *next != '\0'; next++)
    {
      if (g_ascii_isspace (*next))
        continue;
      if (*next != '#' && *next != '.')
        {
          refuse_line (self, line);
          return;
        }
      if (self->n_rows < board->rows && col < board->cols)
        self->attempt->painted[self->n_rows * board->cols + col] = *next == '#';
      col++;
    }

  self->n_rows++;
  if (self->has_gap)
    col = 0;
  if (col != board->cols)
    self->fault =
        g_strdup_printf (ngettext ("Row %d has %d cell instead of %d", "Row %d has %d cells instead of %d", col),
                         self->n_rows, col, board->cols);
}

void
hp_reply_add_line (HpReply *self, const char *line)
{
  gboolean has_begun = self->n_rows > 0 || self->says_none;
  const struct Verb *verb = self->fault == NULL && !has_begun ? find_verb (line) : NULL;

  self->n_lines += self->n_lines < G_MAXINT;
  if (verb != NULL)
    {
      add_step (self, verb, line);
      return;
    }

  self->size += strlen (line) + 1;
  /* A program that is written as a session may be run as a command too. */
  if (self->fault != NULL || (self->n_lines == 1 && g_str_equal (line, "ready")))
    return;
  if (*line == '\0')
    self->has_gap = has_begun;
  else if (self->says_none)
    self->fault = g_strdup_printf (_ ("Line %d follows “none”"), self->n_lines);
  else if (!has_begun && g_str_equal (line, "none"))
    self->says_none = TRUE;
  else
    add_row (self, line);
}

gboolean
hp_reply_is_complete (const HpReply *self)
{
  return self->fault != NULL || self->says_none || self->has_gap || self->n_rows >= self->attempt->board->rows;
}

void
hp_reply_end (HpReply *self)
{
  int rows = self->attempt->board->rows;

  if (self->fault == NULL && !self->says_none && self->n_rows != rows)
    self->fault = g_strdup_printf (
        ngettext ("It has %d row instead of %d", "It has %d rows instead of %d", self->n_rows), self->n_rows, rows);
}
