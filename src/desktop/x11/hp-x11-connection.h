#pragma once

#include "hp-view.h"

#include <X11/Xlib.h>

/* A connection to the X server, for one thread at a time. Its errors never end the process: a request on a window
 * that is gone just fails, so trust return values. */
typedef struct
{
  Display *display;
  Window root;
  gboolean lost;
} HpX11Connection;

HpX11Connection *hp_x11_connection_open (GError **error);
void hp_x11_connection_close (HpX11Connection *self);

/* Returns: FALSE, with @error set, once the server has gone away. */
gboolean hp_x11_connection_check (HpX11Connection *self, GError **error);

/* Sleeps until an event is ready, @deadline passes or @cancellable is cancelled. */
void hp_x11_connection_sleep (HpX11Connection *self, gint64 deadline, GCancellable *cancellable);

Atom hp_x11_connection_get_atom (HpX11Connection *self, const char *name);

/* Returns: (transfer full): the items of a 32-bit property as gulong; none if it is missing. */
GArray *hp_x11_connection_read_numbers (HpX11Connection *self, Window window, const char *property);
/* Returns: (transfer full) (nullable): the property up to its first NUL. */
char *hp_x11_connection_read_text (HpX11Connection *self, Window window, const char *property);

/* Holds up all other connections, until the matching call. */
void hp_x11_connection_grab_server (HpX11Connection *self);
void hp_x11_connection_ungrab_server (HpX11Connection *self);

gboolean hp_x11_connection_is_composited (HpX11Connection *self);

/* Sends a client message about @window: to the window itself, or else to the window manager. */
void hp_x11_connection_send_message (HpX11Connection *self, Window window, gboolean to_manager, const char *type,
                                     const long data[5]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpX11Connection, hp_x11_connection_close)
