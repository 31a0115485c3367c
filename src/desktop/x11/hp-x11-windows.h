#pragma once

#include "hp-x11-connection.h"

/* What is known of other programs' windows, whichever window manager there is. */

/* Returns: (transfer full): the programs' top-level windows as gulong, bottom first, minimised ones included. */
GArray *hp_x11_list_windows (HpX11Connection *connection);

/* Whether that list may differ since @event, given SubstructureNotifyMask and PropertyChangeMask on the root. */
gboolean hp_x11_event_changes_windows (HpX11Connection *connection, const XEvent *event);
/* Some window managers leave a window mapped when it is minimised or on another workspace. */
gboolean hp_x11_window_is_shown (HpX11Connection *connection, Window window);

/* @area: (out): where @window lies within @frame_of, without the shadow that it draws round itself. */
gboolean hp_x11_window_locate (HpX11Connection *connection, Window window, Window frame_of,
                               cairo_rectangle_int_t *area);
/* Grows @area by the title bar and borders that the window manager gives @window. */
void hp_x11_window_add_decoration (HpX11Connection *connection, Window window, cairo_rectangle_int_t *area);
/* Asks for a window that is shown to be put in front. It may get the focus too. */
void hp_x11_window_raise (HpX11Connection *connection, Window window);
