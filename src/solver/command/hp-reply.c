#include "hp-reply.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_QUOTED_CHARACTERS 200
#define MAX_STATS 16
#define MAX_NAME_CHARACTERS 40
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

      hp_trace_add_worded (attempt->trace, (HpTraceEntry){ verb->action, cell, verb->technique }, words);
    }
}

/* Such a name is safe in a table, in JSON and as a spreadsheet's heading. */
static gboolean
is_stat_name (const char *name)
{
  for (const char *next = name; *next != '\0'; next = g_utf8_next_char (next))
    if (!g_unichar_isalnum (g_utf8_get_char (next)) && (next == name || strchr ("_-./%", *next) == NULL))
      return FALSE;
  return *name != '\0' && g_utf8_strlen (name, -1) <= MAX_NAME_CHARACTERS;
}

/* A figure that is given again replaces the earlier one, so a solver may report as it goes. */
static void
add_stat (HpReply *self, const char *line)
{
  const char *start = line + strlen ("stat") + strspn (line + strlen ("stat"), SPACES);
  g_autofree char *name = g_strndup (start, strcspn (start, SPACES));
  GArray **stats = &self->attempt->stats;
  const char *number = start + strlen (name);
  char *end;
  double value = g_ascii_strtod (number, &end);
  guint index = 0;

  if (!is_stat_name (name) || end == number || *end != '\0' || !isfinite (value))
    {
      g_autofree char *quote = hp_quote_output (line);

      /* Translators: leave “stat” as it is. */
      self->fault = g_strdup_printf (_ ("Line %d, “%s”, needs one word and one number, as in “stat iterations 1200”"),
                                     self->n_lines, quote);
      return;
    }

  if (*stats == NULL)
    *stats = g_array_new (FALSE, FALSE, sizeof (HpStat));
  while (index < (*stats)->len && !g_str_equal (g_array_index (*stats, HpStat, index).name, name))
    index++;
  if (index == MAX_STATS)
    self->fault = g_strdup_printf (_ ("Line %d goes beyond the limit of %d figures"), self->n_lines, MAX_STATS);
  else
    g_array_index (g_array_set_size (*stats, MAX ((*stats)->len, index + 1)), HpStat, index) =
        (HpStat){ g_intern_string (name), value };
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
  gboolean is_word = self->says_none || self->gives_up;
  gboolean has_begun = self->n_rows > 0 || is_word;
  gboolean may_report = self->fault == NULL && !has_begun;
  const struct Verb *verb = may_report ? find_verb (line) : NULL;

  self->n_lines += self->n_lines < G_MAXINT;
  if (verb != NULL)
    {
      add_step (self, verb, line);
      return;
    }
  if (may_report && g_str_has_prefix (line, "stat") && strchr (SPACES, line[strlen ("stat")]) != NULL)
    {
      add_stat (self, line);
      return;
    }

  self->size += strlen (line) + 1;
  if (self->fault != NULL)
    return;
  /* A program that is written as a session may be run as a command too. */
  if (self->n_lines == 1 && g_str_equal (line, "ready"))
    self->says_ready = TRUE;
  else if (*line == '\0')
    self->has_gap = has_begun;
  else if (is_word)
    self->fault = g_strdup_printf (_ ("Line %d follows “%s”"), self->n_lines, self->says_none ? "none" : "unknown");
  else if (!has_begun && g_str_equal (line, "none"))
    self->says_none = TRUE;
  else if (!has_begun && g_str_equal (line, "unknown"))
    self->gives_up = TRUE;
  else
    add_row (self, line);
}

gboolean
hp_reply_is_complete (const HpReply *self)
{
  return self->fault != NULL || self->says_none || self->gives_up || self->has_gap
         || self->n_rows >= self->attempt->board->rows;
}

void
hp_reply_end (HpReply *self)
{
  int rows = self->attempt->board->rows;

  if (self->fault == NULL && !self->says_none && !self->gives_up && self->n_rows != rows)
    self->fault = g_strdup_printf (
        ngettext ("It has %d row instead of %d", "It has %d rows instead of %d", self->n_rows), self->n_rows, rows);
}
