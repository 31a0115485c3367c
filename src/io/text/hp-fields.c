#include "hp-fields.h"

#include <string.h>

static gboolean
has_prefix (const char *line, gsize length, const char *prefix)
{
  return length >= strlen (prefix) && memcmp (line, prefix, strlen (prefix)) == 0;
}

/* A spreadsheet's error in the first column must not make its row vanish. */
static gboolean
is_comment (const char *line, gsize length)
{
  static const char *const errors[] = { "#N/A", "#NV", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!" };

  if (line[0] != '#')
    return line[0] == '@' || has_prefix (line, length, "//");
  if (length > 1 && g_ascii_isupper (line[1]))
    for (gsize i = 0; i < G_N_ELEMENTS (errors); i++)
      if (has_prefix (line, length, errors[i]))
        return FALSE;
  return TRUE;
}

static inline gboolean
is_space (char byte)
{
  return byte == ' ' || byte == '\t';
}

static inline gboolean
is_separator (char byte)
{
  return is_space (byte) || byte == ',' || byte == ';' || byte == '|';
}

HpLineKind
hp_line_classify (const char *line, gsize length)
{
  gboolean crossed = FALSE;
  int dashes = 0;

  for (; length > 0 && is_space (*line); length--)
    line++;
  if (length == 0 || has_prefix (line, length, "```"))
    return HP_LINE_BLANK;
  if (is_comment (line, length))
    return HP_LINE_COMMENT;

  for (const char *at = line; at < line + length; at++)
    if (*at == '-' || *at == '=')
      dashes++;
    else if (*at == '|' || *at == '+' || *at == ':')
      crossed = TRUE;
    else if (!is_separator (*at) && *at != '"')
      return HP_LINE_CONTENT;

  if (dashes == 0)
    return HP_LINE_BLANK;
  if (crossed)
    return HP_LINE_RULE;
  return dashes >= 3 && line[1] == line[0] ? HP_LINE_BLANK : HP_LINE_CONTENT;
}

/* A # among numbers is more likely a painted cell, so a closing comment must start with a word. */
static void
cut_comment (char *line)
{
  char *mark = strchr (line, '#');

  if (mark != NULL && mark > line && is_space (mark[-1]) && is_comment (mark, strlen (mark))
      && g_unichar_isalpha (g_utf8_get_char (mark + 1 + strspn (mark + 1, " "))))
    *mark = '\0';
}

/* Returns: whether a separator other than a space was cut. */
static gboolean
cut_empty_fields (char *line)
{
  gsize length = strlen (line);
  gboolean separated = FALSE;

  while (length > 0)
    if (is_separator (line[length - 1]))
      separated |= !is_space (line[--length]);
    else if (length >= 3 && is_separator (line[length - 3]) && line[length - 2] == '"' && line[length - 1] == '"')
      length -= 2;
    else
      break;
  line[length] = '\0';
  return separated;
}

/* A comma comes last, since between other separators it is a decimal mark. */
static char
find_separator (const char *line)
{
  gboolean quoted = FALSE;
  gboolean comma = FALSE;
  gboolean tab = FALSE;

  for (const char *at = line + strspn (line, " \t"); *at != '\0'; at++)
    if (*at == '"')
      quoted = !quoted;
    else if (quoted)
      continue;
    else if (*at == ';' || *at == '|')
      return *at;
    else if (*at == ',')
      comma = TRUE;
    else if (*at == '\t')
      tab |= at[-1] != ',' && at[1] != ',';
  return comma && !tab ? ',' : ' ';
}

/* strspn() takes longer to start than a field takes to read. */
static inline char *
skip_padding (char *at)
{
  while (*at == ' ')
    at++;
  return at;
}

static char *
trim (char *start, char *end)
{
  while (start < end && is_space (*start))
    start++;
  while (start < end && is_space (end[-1]))
    end--;
  *end = '\0';
  return start;
}

static char *
unquote (char *start, char *end)
{
  start = trim (start, end);
  if (*start != '"' && *start != '\'')
    return start;

  end = start + strlen (start) - 1;
  return end > start && *end == *start ? trim (start + 1, end) : start;
}

static char *
find_field_end (char *at, char separator)
{
  for (gboolean quoted = FALSE; *at != '\0'; at++)
    if (*at == '"')
      quoted = !quoted;
    else if (!quoted && (*at == separator || (separator == ' ' && *at == '\t')))
      break;
  return at;
}

void
hp_fields_split (HpFields *self, char *line)
{
  gboolean separated;
  gboolean more = TRUE;

  cut_comment (line);
  separated = cut_empty_fields (line);
  self->separator = find_separator (line);
  self->indent = self->count = 0;

  for (char *at = line; more && self->count <= HP_MAX_SIDE;)
    {
      char *start = skip_padding (at);
      char *end = find_field_end (start, self->separator);
      const char *text;

      /* Spaces before a tab are padding, and the two are one separator. */
      if (*end == ' ' && *skip_padding (end) == '\t')
        end = skip_padding (end);
      more = *end != '\0';
      at = end + 1;

      text = unquote (start, end);
      if (*text == '\0' && self->count == 0 && more)
        self->indent++;
      else
        self->texts[self->count++] = text;
    }

  self->bare = self->count == 1 && !separated && g_ascii_isdigit (self->texts[0][0])
               && self->texts[0][strspn (self->texts[0], "0123456789")] == '\0';
}
