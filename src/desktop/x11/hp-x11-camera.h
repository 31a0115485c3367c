#pragma once

#include "hp-x11-link.h"

/* Takes pictures of one window, covered and off-screen parts included, and notes where it is redrawn. */
typedef struct _HpX11Camera HpX11Camera;

HpX11Camera *hp_x11_camera_new (HpX11Link *link, Window window);
void hp_x11_camera_free (HpX11Camera *self);

void hp_x11_camera_handle_event (HpX11Camera *self, const XEvent *event);

/* Returns: (transfer full) (nullable): the picture; NULL if the window is not on show. */
cairo_surface_t *hp_x11_camera_capture (HpX11Camera *self);

/* Whether @area (NULL for anywhere) may have changed since the last picture or the last TRUE. */
gboolean hp_x11_camera_take_change (HpX11Camera *self, const cairo_rectangle_int_t *area);

/* Whether the window has the size of the last picture, as far as the events handled say. */
gboolean hp_x11_camera_size_holds (HpX11Camera *self);

/* Returns: (transfer full) (nullable): @area of any window, as the screen shows it. */
cairo_surface_t *hp_x11_photograph (HpX11Link *link, Window window, Visual *visual, const cairo_rectangle_int_t *area);
