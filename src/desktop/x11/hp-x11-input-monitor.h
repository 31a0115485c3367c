#pragma once

#include "hp-x11-pointer.h"

/* Tells the person's mouse and keys from our own fake input. */
typedef struct _HpX11InputMonitor HpX11InputMonitor;

/* Watches for as long as it lives. Returns: (transfer full): the monitor, or NULL without XInput 2.2. */
HpX11InputMonitor *hp_x11_input_monitor_new (HpX11Connection *connection, GError **error);
void hp_x11_input_monitor_free (HpX11InputMonitor *self);

void hp_x11_input_monitor_handle_event (HpX11InputMonitor *self, XEvent *event);

/* Notes where we have put the pointer, on the root window. */
void hp_x11_input_monitor_expect (HpX11InputMonitor *self, int x, int y);
/* Compares the pointer with that. It shows a person who comes through XTest too, as on a remote desktop.
 * Returns: the pointer. */
HpX11Pointer hp_x11_input_monitor_inspect (HpX11InputMonitor *self);

/* Notes that we have sent a press, so that it is not taken for one from a remote desktop. */
void hp_x11_input_monitor_expect_press (HpX11InputMonitor *self);
/* Returns: the last window that our last press was seen to reach, or None. */
Window hp_x11_input_monitor_get_pressed_window (HpX11InputMonitor *self);

/* As hp_view_record_presses() does, in the pixels of @window. */
void hp_x11_input_monitor_record (HpX11InputMonitor *self, Window window, GArray *presses);

/* Returns: FALSE, with STEPPED_IN or ESCAPED, if the person has stepped in. */
gboolean hp_x11_input_monitor_check (HpX11InputMonitor *self, GError **error);

/* Forgets all but Escape, and expects the pointer where it is. Returns: whether there was anything to forget. */
gboolean hp_x11_input_monitor_forgive (HpX11InputMonitor *self);
