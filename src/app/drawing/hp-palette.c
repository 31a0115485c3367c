#include "hp-palette.h"

#include <adwaita.h>

static GdkRGBA
from_hex (guint32 rgb)
{
  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255, (float) (rgb & 0xff) / 255, 1 };
}

static GdkRGBA
mix (GdkRGBA from, GdkRGBA to, float share)
{
  return (GdkRGBA){ from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
                    from.blue + (to.blue - from.blue) * share, 1 };
}

HpPalette
hp_palette_for_game (void)
{
  return (HpPalette){
    .paper = from_hex (0xffffff),
    .ink = from_hex (0x241f31),
    .line = from_hex (0x3584e4),
    .label = from_hex (0x241f31),
    .paint = from_hex (0x3d3846),
    .on_paint = from_hex (0xffffff),
    .accent = from_hex (0x1c71d8),
    .keep = from_hex (0x26a269),
    .move = from_hex (0xe66100),
    .error = from_hex (0xe01b24),
    .trial = from_hex (0x9141ac),
    .doubt = from_hex (0xf6d32d),
    .high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
  };
}

/* Leaves @colour alone under a theme that lacks the name. */
static void
look_up (GtkWidget *widget, const char *name, GdkRGBA *colour)
{
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, colour);
}

HpPalette
hp_palette_for_widget (GtkWidget *widget)
{
  HpPalette self = hp_palette_for_game ();
  GdkRGBA ground = self.paper;
  GdkRGBA text = self.ink;

  look_up (widget, "view_bg_color", &ground);
  look_up (widget, "view_fg_color", &text);
  look_up (widget, "accent_color", &self.accent);
  look_up (widget, "success_color", &self.keep);
  look_up (widget, "error_color", &self.error);

  self.is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  self.ground = ground;
  self.ink = mix (ground, text, self.high_contrast ? 1 : text.alpha);
  /* In the dark, paint must still be darker than the paper. */
  self.paper = mix (ground, text, self.is_dark ? 0.2F : self.high_contrast ? 0 : 0.03F);
  self.paint = self.is_dark ? from_hex (0x08080a) : self.ink;
  self.on_paint = mix (self.paint, from_hex (0xffffff), self.high_contrast ? 1 : 0.65F);
  self.line = mix (self.paper, text, self.high_contrast ? 0.9F : 0.25F);
  self.label = mix (ground, text, self.high_contrast ? 1 : 0.55F);
  if (self.is_dark)
    {
      self.move = from_hex (0xffa348);
      self.trial = from_hex (0xc061cb);
    }
  return self;
}

void
hp_palette_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
}
