#include "hp-game-profile.h"

#include "hp-pixels.h"

#define PAPER_TOLERANCE 2
/* Scaling blurs a thin line into the paper. */
#define LINE_TOLERANCE 32
#define REACTION_TIME 900

static const HpGameProfile games[] = {
  {
      .name = "GNOME Hitori",
      .package = "hitori",
      .entry_pattern = "*gnome?hitori.desktop",
      .programs = { "hitori" },
      .class_patterns = { "hitori", "org.gnome.hitori" },
      .paper = 0xededed,
      .lines = 0x2e3436,
      .reaction_time = REACTION_TIME,
      .win_sign = HP_WIN_DIALOG,
      .again_label = "Play Again",
      .new_game_keysym = 'n',
  },
  {
      .name = "Singles",
      .package = "sgt-puzzles",
      .entry_pattern = "*singles.desktop",
      .programs = { "sgt-singles", "puzzles-singles", "singles" },
      /* The class follows the program's name, which each distribution prefixes in its own way. */
      .class_patterns = { "*singles" },
      .paper = 0xe6e6e6,
      .lines = 0xbbbbbb,
      .click_clears_circle_first = TRUE,
      .margin_reveals_numbers = TRUE,
      .reaction_time = REACTION_TIME,
      .win_sign = HP_WIN_FLASH,
      .flash = 0xbbbbbb,
      .new_game_keysym = 'n',
  },
};

const HpGameProfile *
hp_game_profile_get_nth (guint index)
{
  return index < G_N_ELEMENTS (games) ? &games[index] : NULL;
}

const HpGameProfile *
hp_game_profile_from_class (const char *class_name)
{
  g_autofree char *lower = g_ascii_strdown (class_name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    for (const char *const *pattern = games[i].class_patterns; *pattern != NULL; pattern++)
      if (g_pattern_match_simple (*pattern, lower))
        return &games[i];
  return NULL;
}

const HpGameProfile *
hp_game_profile_from_pixels (cairo_surface_t *frame, const HpReading *reading)
{
  guint32 paper = hp_pixels_get_paper (frame, reading);
  guint32 lines = hp_pixels_get_lines (frame, reading);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    if (hp_colour_distance (paper, games[i].paper) <= PAPER_TOLERANCE
        && hp_colour_distance (lines, games[i].lines) <= LINE_TOLERANCE)
      return &games[i];
  return NULL;
}
