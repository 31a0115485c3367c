#pragma once

#include "hp-press.h"
#include "hp-x11-connection.h"

/* The XTest injector, and the questions to ask before a press. Positions are on the root window. */

typedef struct
{
  int x;
  int y;
  Window top_level; /* under the pointer: the window manager's frame, if there is one */
  gboolean button_down;
  gboolean modifier_down;
  guint modifiers; /* those that are HpModifiers */
} HpX11Pointer;

HpX11Pointer hp_x11_pointer_query (HpX11Connection *connection);

/* Returns: the pointer afterwards, which the screen's edge may have stopped short. */
HpX11Pointer hp_x11_pointer_move (HpX11Connection *connection, int x, int y);

/* Returns: (transfer full) (nullable): each Window from the top level down to @window; NULL unless the pointer is over
 * it.
 */
GArray *hp_x11_pointer_find_path (HpX11Connection *connection, const HpX11Pointer *pointer, Window window);

/* Whether a menu or a screen lock holds the pointer, and would get a press wherever it fell.
 * @unmapped: any window that is not shown. */
gboolean hp_x11_pointer_is_grabbed (HpX11Connection *connection, Window unmapped);

/* Returns: the XInput 2 id of the pointer that XTest moves. */
int hp_x11_pointer_find_device (HpX11Connection *connection);
/* Queues a press and a release of whichever button is mapped to that of @press, for the last window of @path. We get
 * that press as an event of the window too, unless another program's grab takes it on its way.
 * A press that is held ends the server grab.
 * Returns: FALSE if there is no such button. */
gboolean hp_x11_pointer_click (HpX11Connection *connection, int device, HpPress press, const GArray *path);

/* Returns: the HpButton that a device's @physical button is mapped to, or a higher number. */
int hp_x11_pointer_map_button (HpX11Connection *connection, int physical);

/* Microseconds since the last input of any kind, or 0 if the server does not say. */
gint64 hp_x11_pointer_get_idle_time (HpX11Connection *connection);
