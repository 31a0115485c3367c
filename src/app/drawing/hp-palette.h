#pragma once

#include <gtk/gtk.h>

/* The colours of a board. */
typedef struct
{
  GdkRGBA ground; /* round the board */
  GdkRGBA paper;
  GdkRGBA ink;
  GdkRGBA line;
  GdkRGBA label;
  GdkRGBA paint;
  GdkRGBA on_paint;
  GdkRGBA accent; /* the cursor and corrections */
  GdkRGBA keep;
  GdkRGBA move;
  GdkRGBA error;
  GdkRGBA doubt;
  GdkRGBA trial;
  gboolean is_dark;
  gboolean high_contrast;
} HpPalette;

/* From the theme, as it applies to @widget. */
HpPalette hp_palette_for_widget (GtkWidget *widget);
/* Fixed, since they lie on the game's colours and not on the theme's. */
HpPalette hp_palette_for_game (void);

/* Has @widget drawn anew whenever its palette may have changed. */
void hp_palette_follow (GtkWidget *widget);

static inline GdkRGBA
hp_colour_with_alpha (GdkRGBA colour, float alpha)
{
  colour.alpha = alpha;
  return colour;
}
