#pragma once

#include "hp-x11-connection.h"

/* Takes pictures of one window, covered and off-screen parts included, and notes where it is redrawn. */
typedef struct _HpX11Capture HpX11Capture;

HpX11Capture *hp_x11_capture_new (HpX11Connection *connection, Window window);
void hp_x11_capture_free (HpX11Capture *self);

void hp_x11_capture_handle_event (HpX11Capture *self, const XEvent *event);

/* Returns: (transfer full) (nullable): the picture; NULL if the window is not shown. */
cairo_surface_t *hp_x11_capture_get_frame (HpX11Capture *self);

/* Whether @area (NULL for anywhere) may have changed since the last picture or the last TRUE. */
gboolean hp_x11_capture_take_change (HpX11Capture *self, const cairo_rectangle_int_t *area);

/* Whether the window has the size of the last picture, as far as the events handled say. */
gboolean hp_x11_capture_size_holds (HpX11Capture *self);

/* Returns: (transfer full) (nullable): @area of any window, as the screen shows it. */
cairo_surface_t *hp_x11_capture_area (HpX11Connection *connection, Window window, Visual *visual,
                                      const cairo_rectangle_int_t *area);
