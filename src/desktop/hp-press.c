#include "hp-press.h"

static int
find_word (const char *const *words, char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], g_strstrip (word)) == 0)
      return i;
  return -1;
}

static gboolean
parse_press (const char *text, HpPress *press)
{
  g_auto (GStrv) words = g_strsplit (text, "+", -1);
  char **word = words;

  for (; *word != NULL && word[1] != NULL; word++)
    {
      int modifier = find_word ((const char *[]){ "shift", "ctrl", "alt", NULL }, *word);

      if (modifier < 0)
        return FALSE;
      press->modifiers |= 1U << modifier;
    }
  if (*word != NULL)
    press->button = HP_BUTTON_LEFT + find_word ((const char *[]){ "left", "middle", "right", NULL }, *word);
  return press->button != 0;
}

gboolean
hp_move_parse (const char *text, HpMove *move)
{
  g_auto (GStrv) presses = g_strsplit (text, ",", -1);

  for (*move = (HpMove){ 0 }; presses[move->count] != NULL; move->count++)
    if (move->count == HP_MAX_PRESSES || !parse_press (presses[move->count], &move->presses[move->count]))
      return FALSE;
  return move->count > 0;
}

gboolean
hp_move_equal (const HpMove *self, const HpMove *other)
{
  return self->count == other->count && memcmp (self->presses, other->presses, self->count * sizeof (HpPress)) == 0;
}
