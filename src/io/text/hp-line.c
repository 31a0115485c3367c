#include "hp-line.h"

#include "hp-cell-text.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t"

typedef enum
{
  FORM_RULE,
  FORM_SIZE,
  FORM_LABEL,
  FORM_ENDS,
} Form;

/* Each has at most two groups. Spaces in them are only for legibility. */
static const char *const forms[] = {
  [FORM_RULE] = "^ (?= .*? (?: -- | -\\+ | \\|- | [=_:] )) [-=_+:|,;\\s]++ $",
  [FORM_SIZE] = "^ [\\s,;]*+ ([0-9]++) \\s*+ [xX×] \\s*+ ([0-9]++) [\\s,;]*+ $",
  /* A point is no label's if the next number has one too, as in NumPy, nor a bar if others part the cells. */
  [FORM_LABEL] = "^ \\s*+ (?| (?i: row \\s? | r) ([0-9]++) [:.,;|\\s]++ | [[(] ([0-9]++) [])] \\s++"
                 "| ([0-9]++ | [a-zA-Z]) (?: [:)] \\s++ | \\. \\s++ (?![0-9]++\\.)"
                 "  | \\s*+ \\| \\s*+ (?= [^|]++ \\| \\s*+ $ | [^|\\s,]++ [\\s,]++ [^|]++ $))"
                 "| [\\s|,;\"]*+ ([a-zA-Z+*/\\\\]) [\\s|,;\"]++ (?= \\PL{5,}+ $)) (\\S.*)",
  /* Brackets round a row, and a closing comment. A # among numbers is more likely a painted cell. */
  [FORM_ENDS] = "(?| ^ \\s*+ [[({] ([^])}\\s,]*+ [\\s,] [^])}]*+) [])}] [\\s,;]*+ (?: \\#.* )? $"
                "| ^ ([^\\#]*?) \\s \\# (?! [A-Z/0]++ (?: [!?,;\\s] | $)) \\s*+ \\pL )",
};

/* Cuts the groups out of @text, if it has the form. */
static gboolean
match (Form form, char *text, char *groups[2])
{
  static GRegex *regexes[G_N_ELEMENTS (forms)];
  g_autoptr (GMatchInfo) info = NULL;
  int start;
  int end;

  if (g_once_init_enter (&regexes[form]))
    g_once_init_leave (&regexes[form], g_regex_new (forms[form], G_REGEX_EXTENDED, 0, NULL));
  if (!g_regex_match (regexes[form], text, 0, &info))
    return FALSE;
  for (int i = 1; i < g_match_info_get_match_count (info) && g_match_info_fetch_pos (info, i, &start, &end); i++)
    {
      groups[i - 1] = text + start;
      text[end] = '\0';
    }
  return TRUE;
}

/* A spreadsheet's error in the first column, such as #REF!, must not make its row vanish. */
gboolean
hp_line_is_comment (const char *text)
{
  const char *at = text + strspn (text, SPACES);
  gsize n_capitals = *at == '#' ? strspn (at + 1, G_CSET_A_2_Z "/0") : 0;

  if (n_capitals > 1 && (at[1 + n_capitals] == '!' || at[1 + n_capitals] == '?'))
    return FALSE;
  return *at == '#' ? strncmp (at, "#N/A", 4) != 0 && strncmp (at, "#NV", 3) != 0
                    : *at == '@' || strncmp (at, "//", 2) == 0;
}

static gboolean
consists_of (const char *text, const char *bytes)
{
  return text[strspn (text, bytes)] == '\0';
}

/* Returns: a letter's place in the alphabet, or the number that @text starts with. */
static int
get_ordinal (const char *text)
{
  return g_ascii_isalpha (*text) ? g_ascii_tolower (*text) - 'a' + 1
                                 : (int) MIN (strtoul (text, NULL, 10), HP_MAX_NUMBER);
}

/* Returns: the bytes that end a field. Beside other separators, a comma is a decimal mark. */
static const char *
find_separators (const char *text)
{
  const char *semicolon = strchr (text, ';');
  const char *tab = strchr (text + strspn (text, SPACES), '\t');
  gboolean has_tabs = tab != NULL && tab[-1] != ',' && !consists_of (tab, SPACES);

  if (semicolon != NULL && !consists_of (semicolon, "; "))
    return ";";
  return strchr (text, ',') != NULL && strchr (text, '|') == NULL && !has_tabs ? ",;" : " \t|;";
}

/* Returns: how many fields there are, up to two more than the widest board has. */
static int
split (HpLine *self, char *at, const char **fields)
{
  const char *separators = find_separators (at);
  int count = 0;

  for (int n_fields = 0; *at != '\0' && n_fields < (int) G_N_ELEMENTS (self->cells);)
    {
      char *start = at + strspn (at, " ");
      char *end = start;

      for (gboolean is_quoted = FALSE;
           *end != '\0' && (is_quoted || g_ascii_isdigit (*end) || !strchr (separators, *end)); end++)
        is_quoted ^= *end == '"';
      /* Spaces before a tab or a bar are padding. */
      at = end + strspn (end, " ");
      at += *at != '\0' && strchr (separators, *at) != NULL;
      *end = '\0';

      fields[n_fields] = g_strstrip (g_strdelimit (start, HP_QUOTES, ' '));
      if (*start != '\0')
        count = ++n_fields;
      else if (n_fields == 0)
        self->indent++;
      else if (!consists_of (at, SPACES HP_QUOTES ",;|"))
        n_fields++;
    }
  return count;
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

/* A title has a word among its first fields, and either a longer one or little else. */
static void
parse_fields (HpLine *self, const char **fields, HpScanner *scanner)
{
  gboolean has_name = FALSE;
  int count = self->count;
  int n_words = 0;

  for (int i = 0; i < count; i++)
    {
      gboolean is_word = *fields[i] != '\0' && !hp_cell_text_is_number (fields[i]);

      self->cells[i] = *fields[i] == '0'                 ? HP_ZERO
                       : is_word && fields[i][1] != '\0' ? HP_BLANK
                                                         : get_ordinal (fields[i]);
      self->n_numbers += g_ascii_isdigit (*fields[i]) && !is_word;
      has_name |= is_word && g_unichar_isalpha (g_utf8_get_char (fields[i])) && fields[i][1] != '\0';
      if (is_word && n_words++ == 0 && i < 3)
        g_strlcpy (self->word, fields[i], sizeof self->word);
    }

  if (self->word[0] != '\0' && (has_name || 2 * n_words > count))
    self->kind = HP_LINE_TITLE;
  for (int i = 0; i < count && self->kind == HP_LINE_ROW; i++)
    if (!g_str_equal (fields[i], "0"))
      hp_cell_text_parse (fields[i], &self->cells[i], scanner, self->number);
  for (int i = 0; i < count && count <= 2 && self->n_numbers == count; i++)
    self->size[i] = self->cells[0] != HP_ZERO && self->cells[count - 1] != HP_ZERO ? self->cells[i] : 0;
}

void
hp_line_parse (HpLine *self, char *text, HpScanner *scanner)
{
  gboolean is_plain = consists_of (text, G_CSET_DIGITS SPACES ",;"); /* spares most lines the patterns */
  const char *fields[G_N_ELEMENTS (self->cells)];
  char *groups[2] = { text, text };
  gboolean is_one_run;

  *self = (HpLine){ .kind = HP_LINE_ROW, .number = scanner->line, .label = HP_NO_LABEL };
  if (g_str_has_prefix (text + strspn (text, SPACES), "```"))
    self->kind = HP_LINE_BLANK;
  else if (hp_line_is_comment (text))
    self->kind = HP_LINE_COMMENT;
  else if (!is_plain && match (FORM_RULE, text, groups))
    self->kind = strpbrk (text, "|+:") != NULL ? HP_LINE_RULE : HP_LINE_DASHES;
  else if (!is_plain && match (FORM_SIZE, text, groups))
    *self = (HpLine){ HP_LINE_SIZE, scanner->line, .size = { get_ordinal (groups[0]), get_ordinal (groups[1]) } };
  else if (!is_plain && match (FORM_LABEL, text, groups))
    {
      self->label = g_ascii_isalnum (*groups[0]) ? get_ordinal (groups[0]) : HP_MAX_NUMBER; /* a sign marks a corner */
      text = groups[1];
    }
  if (self->kind != HP_LINE_ROW)
    return;

  text = !is_plain && match (FORM_ENDS, text, groups) ? groups[0] : text;
  is_one_run = strpbrk (text, ",;|") == NULL;
  self->count = split (self, text, fields);
  if (self->count == 0)
    self->kind = HP_LINE_BLANK;
  else if (self->count == 1 && is_one_run && consists_of (*fields, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z))
    parse_bare (self, *fields);
  else
    parse_fields (self, fields, scanner);
  if (self->label != HP_NO_LABEL)
    self->size[0] = 0;
}
