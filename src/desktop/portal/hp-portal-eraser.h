#pragma once

#include "../hp-overlay.h"
#include "hp-portal-frames.h"

/* Keeps our own drawing out of the frames that views get. Threads may share it.
 *
 * A drawing belongs to one look of the board. While all of the board that it leaves in view is unchanged, a frame gets
 * back the pixels that lay under it. Any other frame is held back until the drawing has gone. Small tags on the board's
 * corners tell whether a frame has the drawing, and that it lies where it should. */
typedef struct _HpPortalEraser HpPortalEraser;

/* @frames: must outlive the eraser */
HpPortalEraser *hp_portal_eraser_new (HpPortalFrames *frames);
void hp_portal_eraser_free (HpPortalEraser *self);

/* For views. */

/* Waits a few seconds if there is no frame. While the pixels stay the same, so does the surface.
 * Returns: (transfer full): the newest frame, or NULL with @error set. */
cairo_surface_t *hp_portal_eraser_capture (HpPortalEraser *self, GCancellable *cancellable, GError **error);
/* Whether the newest frame may differ from an earlier capture within @area (NULL for anywhere). */
gboolean hp_portal_eraser_differs (HpPortalEraser *self, cairo_surface_t *capture, const cairo_rectangle_int_t *area);
/* Has the drawing go and stay away for a moment, since the pointer is at work.
 * Returns: whether the newest frame is free of it already. */
gboolean hp_portal_eraser_keep_clear (HpPortalEraser *self);

/* For the overlay. */

typedef enum
{
  HP_DRAWING_UNSEEN, /* the newest frame lacks the latest image */
  HP_DRAWING_IN_PLACE,
  HP_DRAWING_OUTDATED, /* the board has changed, or the pointer is at work */
} HpDrawingState;

/* Whether nothing is drawn, and the screen shows the board of @picture. */
gboolean hp_portal_eraser_may_begin (HpPortalEraser *self, const HpOverlayPicture *picture);
/* Begins a drawing with the place and size of @picture, if that may be.
 * @scale: as of hp_overlay_get_scale()
 * Returns: (transfer full) (nullable): the image to show first, which has only the tags. */
cairo_surface_t *hp_portal_eraser_begin (HpPortalEraser *self, const HpOverlayPicture *picture, double scale);
/* Returns: (transfer full): what to show for @image: its solid pixels and the tags. */
cairo_surface_t *hp_portal_eraser_add (HpPortalEraser *self, cairo_surface_t *image);
HpDrawingState hp_portal_eraser_check (HpPortalEraser *self);
/* The drawing is being taken off the screen. */
void hp_portal_eraser_end (HpPortalEraser *self);
