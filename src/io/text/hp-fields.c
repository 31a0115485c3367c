#include "hp-fields.h"

#include "hp-cell-text.h"

/* Returns: the bytes that end a field. Beside other separators, a comma is a decimal mark. */
static const char *
find_separators (const char *text)
{
  const char *semicolon = strchr (text, ';');
  const char *tab = strchr (text + strspn (text, " \t"), '\t');
  gboolean has_tabs = tab != NULL && tab[-1] != ',' && !hp_text_consists_of (tab, " \t");

  if (semicolon != NULL && !hp_text_consists_of (semicolon, "; "))
    return ";";
  return strchr (text, ',') != NULL && strchr (text, '|') == NULL && !has_tabs ? ",;" : " \t|;";
}

int
hp_fields_split (char *text, const char **fields, int most, int *indent)
{
  const char *separators = find_separators (text);
  int count = 0;

  *indent = 0;
  while (count < most && !hp_text_consists_of (text, " \t,;|" HP_QUOTES))
    {
      char *start = text + strspn (text, " ");
      char *end = start;

      for (gboolean is_quoted = FALSE;
           *end != '\0' && (is_quoted || g_ascii_isdigit (*end) || !strchr (separators, *end)); end++)
        is_quoted ^= *end == '"';
      /* Spaces before a tab or a bar are padding. */
      text = end + strspn (end, " ");
      text += *text != '\0' && strchr (separators, *text) != NULL;
      *end = '\0';

      g_strstrip (g_strdelimit (start, HP_QUOTES, ' '));
      if (*start == '\0' && count == 0)
        ++*indent;
      else
        fields[count++] = start;
    }
  return count;
}

int
hp_fields_read_plain (const char *text, guint16 *numbers, int most)
{
  char separator = '\0';
  int count = 0;

  while (count < most)
    {
      int number = 0;

      while (*text == ' ')
        text++;
      if (*text < '1' || *text > '9')
        break;
      for (; *text >= '0' && *text <= '9' && number <= HP_MAX_NUMBER; text++)
        number = number * 10 + *text - '0';
      if (count == 0 && (*text == ' ' || *text == ',' || *text == ';' || *text == '\t'))
        separator = *text;
      if (number > HP_MAX_NUMBER || (*text != '\0' && *text++ != separator))
        return 0;
      numbers[count++] = number;
    }
  return *text == '\0' && count > 2 ? count : 0;
}
