#pragma once

#include <cairo.h>
#include <glib-object.h>

/* A picture that lies over a window and follows it, driven by the default main context. It takes no click and no
 * focus, and shows in no view of that window. */
#define HP_TYPE_OVERLAY (hp_overlay_get_type ())
G_DECLARE_DERIVABLE_TYPE (HpOverlay, hp_overlay, HP, OVERLAY, GObject)

struct _HpOverlayClass
{
  GObjectClass parent_class;

  void (*show) (HpOverlay *self, cairo_surface_t *picture);
};

/* @picture: (nullable): an ARGB32 image surface the size of the window's frames; NULL hides the overlay. Without a
 * compositor, pixels that are at least half opaque show as opaque and the others not at all. */
void hp_overlay_show (HpOverlay *self, cairo_surface_t *picture);
