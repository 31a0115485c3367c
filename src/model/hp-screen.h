#pragma once

#include "hp-desktop.h"
#include "hp-reader.h"

/* The desktop, opened when it is first needed, and the reader for what it shows. Threads may share it. */
typedef struct _HpScreen HpScreen;

/* @desktop: (nullable): one that is open already. */
HpScreen *hp_screen_new (HpDesktop *desktop);
HpScreen *hp_screen_ref (HpScreen *self);
void hp_screen_unref (HpScreen *self);

/* Returns: (transfer none) */
HpReader *hp_screen_get_reader (HpScreen *self);

/* Blocks, and may ask the person for permission. Returns: (transfer full): the desktop, with the reader ready. */
HpDesktop *hp_screen_open (HpScreen *self, GCancellable *cancellable, GError **error);
/* Returns: (transfer full) (nullable): the desktop if it is open. */
HpDesktop *hp_screen_dup_desktop (HpScreen *self);
/* The desktop will be opened anew. */
void hp_screen_close (HpScreen *self);
