#include "hp-generator.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
} difficulties[] = {
  [HP_DIFFICULTY_EASY] = { "easy", NC_ ("difficulty", "Easy") },
  [HP_DIFFICULTY_MEDIUM] = { "medium", NC_ ("difficulty", "Medium") },
  [HP_DIFFICULTY_HARD] = { "hard", NC_ ("difficulty", "Hard") },
  /* Translators: a board that cannot be finished without trying moves out. */
  [HP_DIFFICULTY_SEARCH] = { "search", NC_ ("difficulty", "Needs Search") },
};

const char *
hp_difficulty_get_name (HpDifficulty difficulty)
{
  return difficulties[difficulty].name;
}

gboolean
hp_difficulty_from_name (const char *name, HpDifficulty *difficulty)
{
  for (HpDifficulty candidate = 0; candidate < G_N_ELEMENTS (difficulties); candidate++)
    if (g_str_equal (name, difficulties[candidate].name))
      {
        *difficulty = candidate;
        return TRUE;
      }
  return FALSE;
}

const char *
hp_difficulty_get_title (HpDifficulty difficulty)
{
  return g_dpgettext2 (NULL, "difficulty", difficulties[difficulty].title);
}
