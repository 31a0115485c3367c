#pragma once

#include "hp-x11-pointer.h"

/* Tells the person's mouse and keys from our own fake input. */
typedef struct _HpX11Sentry HpX11Sentry;

/* Watches for as long as it lives. Returns: (transfer full): the sentry, or NULL without XInput 2.2. */
HpX11Sentry *hp_x11_sentry_new (HpX11Link *link, GError **error);
void hp_x11_sentry_free (HpX11Sentry *self);

void hp_x11_sentry_handle_event (HpX11Sentry *self, XEvent *event);

/* Notes where we have put the pointer, on the root window. */
void hp_x11_sentry_expect (HpX11Sentry *self, int x, int y);
/* Compares the pointer with that. It shows a person who comes through XTest too, as on a remote desktop.
 * Returns: the pointer. */
HpX11Pointer hp_x11_sentry_inspect (HpX11Sentry *self);

/* Returns: FALSE, with STEPPED_IN or ESCAPED, if the person has stepped in. */
gboolean hp_x11_sentry_check (HpX11Sentry *self, GError **error);

/* Forgets all but Escape, and expects the pointer where it is. Returns: whether there was anything to forget. */
gboolean hp_x11_sentry_forgive (HpX11Sentry *self);
