#include "hp-line.h"

#include "hp-cell-text.h"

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
                 "  | \\s*+ \\| \\s*+ (?= [^|]++ \\| \\s*+ $ | [^|\\s,]++ [\\s,]++ [^|]++ $))) (\\S.*)",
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

gboolean
hp_line_is_comment (const char *text)
{
  /* A spreadsheet's error in the first column must not make its row vanish. */
  static const char *const errors[] = { "#N/A", "#NV", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!" };

  text += strspn (text, SPACES);
  for (gsize i = 0; *text == '#' && i < G_N_ELEMENTS (errors); i++)
    if (g_str_has_prefix (text, errors[i]))
      return FALSE;
  return *text == '#' || *text == '@' || (text[0] == '/' && text[1] == '/');
}

char *
hp_unquote (char *text)
{
  char *end = text + strlen (text);

  while (*text == ' ' || *text == '\t' || *text == '"' || *text == '\'')
    text++;
  while (end > text && (end[-1] == ' ' || end[-1] == '\t' || end[-1] == '"' || end[-1] == '\''))
    *--end = '\0';
  return text;
}

static gboolean
consists_of (const char *text, const char *bytes)
{
  return text[strspn (text, bytes)] == '\0';
}

static int
get_ordinal (const char *text)
{
  int number = 0;

  if (g_ascii_isalpha (*text))
    return g_ascii_tolower (*text) - 'a' + 1;
  for (; g_ascii_isdigit (*text); text++)
    number = MIN (number * 10 + *text - '0', HP_MAX_NUMBER);
  return number;
}

/* Returns: the bytes that end a field. Beside other separators, a comma is a decimal mark. */
static const char *
find_separators (const char *text)
{
  gboolean is_quoted = FALSE;
  gboolean has_comma = FALSE;
  gboolean has_other = FALSE;

  for (const char *at = text + strspn (text, SPACES); *at != '\0'; at++)
    if (*at == '"')
      is_quoted = !is_quoted;
    else if (!is_quoted && *at == ';' && !consists_of (at, "; "))
      return ";";
    else if (!is_quoted)
      {
        has_comma |= *at == ',';
        has_other |= *at == '|' || (*at == '\t' && at[-1] != ',' && !consists_of (at, SPACES));
      }
  return has_comma && !has_other ? ",;" : " \t|;";
}

/* strspn() takes longer to start than a field takes to read. */
static inline char *
skip_padding (char *at)
{
  while (*at == ' ')
    at++;
  return at;
}

/* Returns: how many fields there are, up to two past the widest board. */
static int
split (HpLine *self, char *at, const char **fields)
{
  const char *separators = find_separators (at);
  int n_fields = 0;
  int n_filled = 0;

  self->is_csv = *separators != ' ' || strchr (at, '\t') != NULL;
  for (gboolean more = TRUE; more;)
    {
      char *start = skip_padding (at);
      char *end = start;

      for (gboolean is_quoted = FALSE;
           *end != '\0' && (is_quoted || g_ascii_isdigit (*end) || !strchr (separators, *end)); end++)
        is_quoted ^= *end == '"';
      /* Spaces before a tab or a bar are padding. */
      at = skip_padding (end);
      more = *at != '\0';
      at += more && strchr (separators, *at) != NULL;
      *end = '\0';

      start = hp_unquote (start);
      if (*start == '\0' && n_fields == 0)
        self->indent++;
      else if (n_fields < (int) G_N_ELEMENTS (self->cells))
        fields[n_fields++] = start;
      n_filled = *start != '\0' ? n_fields : n_filled;
    }
  return n_filled;
}

static void
set_word (HpLine *self, const char *text)
{
  g_autofree char *quoted = hp_quote_input (text);

  g_strlcpy (self->word, quoted, sizeof self->word);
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
  set_word (self, text);
}

static gboolean
is_letter (const char *text)
{
  return g_ascii_isalpha (text[0]) && text[1] == '\0';
}

static void
parse_fields (HpLine *self, const char **fields, HpScanner *scanner)
{
  gboolean has_name = FALSE;
  int count = self->count;
  int first_word = -1;
  int n_words = 0;

  for (int i = 0; i < count; i++)
    if (hp_cell_text_is_number (fields[i]))
      {
        int number = g_ascii_isdigit (*fields[i]) ? get_ordinal (fields[i]) : HP_BLANK;

        self->cells[i] = *fields[i] == '0' ? HP_ZERO : number;
        self->n_numbers += number <= HP_MAX_SIDE;
      }
    else
      {
        self->cells[i] = is_letter (fields[i]) ? get_ordinal (fields[i]) : HP_HIDDEN;
        if (*fields[i] != '\0' && n_words++ == 0)
          set_word (self, fields[first_word = i]);
        has_name |= *fields[i] != '\0' && g_unichar_isalpha (g_utf8_get_char (fields[i]))
                    && g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (fields[i])));
      }

  /* A letter before cells labels them. Any other word before numbers that count is the corner of a header. */
  if (n_words == 1 && first_word == 0 && count > 3 && self->label == HP_NO_LABEL
      && (is_letter (*fields) || hp_line_counts (self, 1)))
    {
      self->label = is_letter (*fields) ? get_ordinal (*fields) : HP_MAX_NUMBER;
      self->count = --count;
      fields++;
    }
  else if (n_words > 0 && first_word < 3 && (has_name || 2 * n_words > count))
    {
      self->kind = HP_LINE_TITLE;
      return;
    }

  for (int i = 0; i < count; i++)
    if (g_str_equal (fields[i], "0"))
      self->cells[i] = HP_ZERO;
    else if (!hp_cell_text_parse (fields[i], &self->cells[i], scanner, self->number))
      return;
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
    *self = (HpLine){ HP_LINE_SIZE, scanner->line, .cells = { get_ordinal (groups[0]), get_ordinal (groups[1]) } };
  else if (!is_plain && match (FORM_LABEL, text, groups))
    {
      self->label = get_ordinal (groups[0]);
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
}

gboolean
hp_line_counts (const HpLine *self, int first)
{
  gboolean from_zero = self->cells[first] == HP_ZERO;

  for (int i = first + from_zero; i < self->count; i++)
    if (self->cells[i] != i - first + !from_zero)
      return FALSE;
  return self->count > first;
}
