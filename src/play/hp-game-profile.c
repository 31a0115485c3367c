#include "hp-game-profile.h"

#include "hp-pixels.h"

#define PAPER_TOLERANCE 2
/* Scaling blurs a thin line into the paper. */
#define LINE_TOLERANCE 32
/* Colour management bends dark levels, but hardly their hue. */
#define INK_TOLERANCE 12
#define HUE_TOLERANCE 3

/* Shares of the paper's true level. Night light leaves red alone, and takes more of blue than of green. */
#define MAX_GAIN 1.02
#define MIN_GREEN_GAIN 0.5
#define MIN_BLUE_GAIN 0.25
#define MAX_COOLING 0.06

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
      .ink = 0x2e3436,
      .reaction_time = REACTION_TIME,
      .win_sign = HP_WIN_DIALOG,
      .again_label = "Play Again",
      .new_game_keysym = 'n',
      /* Each dialog restarts the header bar's transitions, and GTK 3 piles them up until one gets to finish. */
      .games_between_rests = 120,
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
      .ink = 0x000000,
      .has_paper_margin = TRUE,
      .click_clears_circle_first = TRUE,
      .margin_reveals_numbers = TRUE,
      .reaction_time = REACTION_TIME,
      .win_sign = HP_WIN_FLASH,
      .flash = 0xbbbbbb,
      .new_game_keysym = 'n',
      .menu_mnemonic = 'g',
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

static gboolean
may_be_dimmed (guint32 paper, guint32 true_paper)
{
  double red = (double) hp_rgb_get_channel (paper, HP_RED) / hp_rgb_get_channel (true_paper, HP_RED);
  double green = (double) hp_rgb_get_channel (paper, HP_GREEN) / hp_rgb_get_channel (true_paper, HP_GREEN);
  double blue = (double) hp_rgb_get_channel (paper, HP_BLUE) / hp_rgb_get_channel (true_paper, HP_BLUE);

  return MAX (red, MAX (green, blue)) <= MAX_GAIN && green >= MIN_GREEN_GAIN && blue >= MIN_BLUE_GAIN
         && MAX (green - red, blue - MIN (red, green)) <= MAX_COOLING;
}

static gboolean
is_same_ink (guint32 ink, guint32 other)
{
  int red = hp_rgb_subtract (ink, other, HP_RED);
  int green = hp_rgb_subtract (ink, other, HP_GREEN);
  int blue = hp_rgb_subtract (ink, other, HP_BLUE);

  return ABS (green) <= INK_TOLERANCE && ABS (red - green) <= HUE_TOLERANCE && ABS (blue - green) <= HUE_TOLERANCE;
}

static gboolean
looks_like (const HpGameProfile *game, cairo_surface_t *frame, const HpReading *reading, guint32 paper, guint32 lines)
{
  if (!may_be_dimmed (paper, game->paper)
      || hp_rgb_get_distance (hp_colour_undim (lines, paper, game->paper), game->lines) > LINE_TOLERANCE)
    return FALSE;
  if (hp_rgb_get_distance (paper, game->paper) <= PAPER_TOLERANCE)
    return TRUE;

  /* Any grey could be dimmed paper, so the rest must agree too. */
  return is_same_ink (hp_colour_undim (hp_pixels_get_ink (frame, reading), paper, game->paper), game->ink)
         && (!game->has_paper_margin
             || hp_rgb_get_distance (hp_pixels_get_margin (frame, &reading->grid), paper) <= PAPER_TOLERANCE);
}

const HpGameProfile *
hp_game_profile_from_pixels (cairo_surface_t *frame, const HpReading *reading)
{
  guint32 paper = hp_pixels_get_paper (frame, reading);
  guint32 lines = hp_pixels_get_lines (frame, reading);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    if (looks_like (&games[i], frame, reading, paper, lines))
      return &games[i];
  return NULL;
}
