#include "hp-line.h"

#include "hp-cell-text.h"
#include "hp-fields.h"

typedef enum
{
  FORM_COMMENT,
  FORM_RULE,
  FORM_SIZE,
  FORM_LABEL,
  FORM_WRAPPED,
} Form;

/* Spaces in these are only for legibility. */
static const char *const forms[] = {
  /* A spreadsheet's error in the first column, such as #REF!, must not make its row vanish. */
  [FORM_COMMENT] = "^ \\s*+ (?: @ | // | \\# (?! [A-Z/0]{2,}+ [!?] | N/A | NV))",
  [FORM_RULE] = "^ (?= .*? (?: -- | -\\+ | \\|- | [=_:] )) [-=_+:|,;\\s]++ $",
  [FORM_SIZE] = "^ [\\s,;]*+ (\\d++) \\s*+ [xX×] \\s*+ (\\d++) [\\s,;]*+ $",
  [FORM_LABEL] = "^ \\s*+ (?|"
                 "  (?i: row \\s? | r) (\\d++) [:.,;|\\s]++"     /* Row 1: */
                 "| [[(] (\\d++) [])] \\s++"                     /* (1) */
                 "| (\\d++ | [a-zA-Z]) [:)] \\s++"               /* 1) */
                 "| (\\d++ | [a-zA-Z]) \\. \\s++ (?! \\d++ \\.)" /* 1. but not NumPy's 1. 2. */
                 "| (\\d++ | [a-zA-Z]) \\s*+ \\| \\s*+"          /* 1 | where no bar parts the cells */
                 "  (?= [^|]++ \\| \\s*+ $ | [^|\\s,]++ [\\s,]++ [^|]++ $)"
                 "| [\\s|,;\"]*+ ([a-zA-Z+*/\\\\]) [\\s|,;\"]++ (?= \\PL{5,}+ $)" /* a letter or sign before numbers */
                 ") (\\S.*)",
  [FORM_WRAPPED] = "(?| ^ \\s*+ [[({] ([^])}\\s,]*+ [\\s,] [^])}]*+) [])}] [\\s,;]*+ (?: \\#.* )? $" /* [1, 2], */
                   /* Before a comment. A # among numbers is more likely a painted cell. */
                   "| ^ ([^\\#]*?) \\s \\# (?! [A-Z/0]++ (?: [!?,;\\s] | $)) \\s*+ \\pL )",
};

/* Cuts the groups out of @text, if it has the form. */
static gboolean
match (Form form, char *text, char *groups[2])
{
  static GRegex *regexes[G_N_ELEMENTS (forms)];
  g_autoptr (GMatchInfo) info = NULL;

  /* This spares most lines the patterns. */
  if (hp_text_consists_of (text, G_CSET_DIGITS " \t,;"))
    return FALSE;
  if (g_once_init_enter (&regexes[form]))
    g_once_init_leave (&regexes[form], g_regex_new (forms[form], G_REGEX_EXTENDED, 0, NULL));
  if (!g_regex_match (regexes[form], text, 0, &info))
    return FALSE;
  for (int i = 1, start, end;
       groups != NULL && i < g_match_info_get_match_count (info) && g_match_info_fetch_pos (info, i, &start, &end); i++)
    {
      groups[i - 1] = text + start;
      text[end] = '\0';
    }
  return TRUE;
}

gboolean
hp_line_is_comment (const char *text)
{
  return strchr ("#@/", text[strspn (text, " \t")]) != NULL && match (FORM_COMMENT, (char *) text, NULL);
}

/* Returns: a letter's place in the alphabet, or the number that @text starts with. */
static int
get_ordinal (const char *text)
{
  return g_ascii_isalpha (*text) ? g_ascii_tolower (*text) - 'a' + 1
                                 : (int) MIN (strtoul (text, NULL, 10), HP_MAX_NUMBER);
}

static void
parse_bare (HpLine *self, const char *text)
{
  self->is_bare = TRUE;
  self->count = (int) MIN (strlen (text), G_N_ELEMENTS (self->cells));
  for (int i = 0; i < self->count; i++)
    {
      self->cells[i] = text[i] == '0'              ? HP_ZERO
                       : g_ascii_isdigit (text[i]) ? text[i] - '0'
                                                   : 9 + get_ordinal (text + i);
      self->n_numbers += g_ascii_isdigit (text[i]);
    }
  self->kind = self->n_numbers == self->count ? HP_LINE_ROW : HP_LINE_TITLE;
  self->size[0] = self->kind == HP_LINE_ROW && self->count <= HP_MOST_DIGITS ? get_ordinal (text) : 0;
  g_strlcpy (self->word, text, sizeof self->word);
}

/* A title has a word among its first three fields, and either a longer one or little else. Any other line is a row,
 * in which a word is a mistake. */
static void
parse_fields (HpLine *self, const char **fields, int count, HpScanner *scanner)
{
  gboolean has_name = FALSE;
  int n_words = 0;

  for (int i = 0; i < count; i++)
    {
      const char *field = fields[i];
      gboolean is_word = *field != '\0' && !hp_cell_text_is_number (field);
      gboolean is_long_word = is_word && field[1] != '\0';

      self->cells[i] = *field == '0' ? HP_ZERO : is_long_word ? HP_BLANK : get_ordinal (field);
      self->n_numbers += g_ascii_isdigit (*field) && !is_word;
      has_name |= is_long_word && g_unichar_isalpha (g_utf8_get_char (field));
      if (is_word && n_words++ == 0 && i < 3)
        g_strlcpy (self->word, field, sizeof self->word);
    }
  if (self->word[0] != '\0' && (has_name || 2 * n_words > count))
    self->kind = HP_LINE_TITLE;

  for (int i = 0; i < count && self->kind == HP_LINE_ROW; i++)
    if (!g_str_equal (fields[i], "0"))
      hp_cell_text_parse (fields[i], &self->cells[i], scanner, self->number);
  if (count <= 2 && self->n_numbers == count && self->cells[0] != HP_ZERO && self->cells[1] != HP_ZERO)
    memcpy (self->size, (int[]){ self->cells[0], self->cells[1] }, sizeof self->size);
}

static void
parse_row (HpLine *self, char *text, HpScanner *scanner)
{
  const char *fields[G_N_ELEMENTS (self->cells)];
  char *groups[2] = { text, text };

  if (match (FORM_LABEL, text, groups))
    self->label = g_ascii_isalnum (*groups[0]) ? get_ordinal (groups[0]) : HP_MAX_NUMBER; /* a sign marks a corner */
  text = match (FORM_WRAPPED, groups[1], groups) ? groups[0] : groups[1];

  gboolean is_one_run = strpbrk (text, ",;|") == NULL;
  self->count = hp_fields_split (text, fields, G_N_ELEMENTS (fields), &self->indent);
  if (self->count == 0)
    self->kind = HP_LINE_BLANK;
  else if (self->count == 1 && is_one_run && hp_text_consists_of (*fields, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z))
    parse_bare (self, *fields);
  else
    parse_fields (self, fields, self->count, scanner);
  if (self->label != HP_NO_LABEL)
    self->size[0] = 0;
}

void
hp_line_parse (HpLine *self, char *text, guint number, HpScanner *scanner)
{
  char *groups[2] = { text, text };

  *self = (HpLine){ HP_LINE_ROW, number, HP_NO_LABEL };
  self->count = self->n_numbers = hp_fields_read_plain (text, self->cells, G_N_ELEMENTS (self->cells));
  if (self->count > 0)
    return;

  *self = (HpLine){ HP_LINE_ROW, number, HP_NO_LABEL };
  if (g_str_has_prefix (text + strspn (text, " \t"), "```"))
    self->kind = HP_LINE_BLANK;
  else if (hp_line_is_comment (text))
    self->kind = HP_LINE_COMMENT;
  else if (match (FORM_RULE, text, NULL))
    self->kind = strpbrk (text, "|+:") != NULL ? HP_LINE_RULE : HP_LINE_DASHES;
  else if (match (FORM_SIZE, text, groups))
    *self = (HpLine){ HP_LINE_SIZE, number, .size = { get_ordinal (groups[0]), get_ordinal (groups[1]) } };
  else
    parse_row (self, text, scanner);
}
