#pragma once

#include <cairo.h>
#include <glib-object.h>

/* A picture that lies over a window, or over a board on a shared screen. It takes no click and no focus, and shows in
 * no view. It is driven by the default main context, and emits "failed" (GError) when it gives up for good. */
#define HP_TYPE_OVERLAY (hp_overlay_get_type ())
G_DECLARE_DERIVABLE_TYPE (HpOverlay, hp_overlay, HP, OVERLAY, GObject)

typedef struct
{
  /* ARGB32, in the overlay's units. On a shared screen, and without a compositor, pixels that are at least half opaque
   * show as opaque and the others not at all. */
  cairo_surface_t *image;

  /* The rest is for a shared screen. Over a window, the image has the size of the window's frames. */
  int x, y;                    /* of the image, in the overlay's units */
  cairo_surface_t *frame;      /* the image is shown only while the screen looks like this... */
  cairo_rectangle_int_t board; /* ...in these pixels */
} HpOverlayPicture;

struct _HpOverlayClass
{
  GObjectClass parent_class;

  double (*get_scale) (HpOverlay *self);
  void (*show) (HpOverlay *self, const HpOverlayPicture *picture);
};

/* Returns: how many pixels of a frame make one of the overlay's units. */
double hp_overlay_get_scale (HpOverlay *self);

/* @picture: (nullable): NULL hides the overlay. Its surfaces must not change afterwards. */
void hp_overlay_show (HpOverlay *self, const HpOverlayPicture *picture);
