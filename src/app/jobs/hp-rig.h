#pragma once

#include "hp-target.h"

/* The reader and the desktop, each made when it is first needed and then shared by all threads. */
typedef struct _HpRig HpRig;

HpRig *hp_rig_new (void);
HpRig *hp_rig_ref (HpRig *self);
void hp_rig_unref (HpRig *self);

/* Blocks. Returns: (transfer full) */
HpReader *hp_rig_dup_reader (HpRig *self, GError **error);
/* Blocks, and may ask the person for permission. Returns: (transfer full) */
HpDesktop *hp_rig_dup_desktop (HpRig *self, GCancellable *cancellable, GError **error);

/* Returns: (transfer full) (nullable): the desktop if it is open. Does not block. */
HpDesktop *hp_rig_peek_desktop (HpRig *self);
/* The desktop will be opened anew. Does not block. */
void hp_rig_drop_desktop (HpRig *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpRig, hp_rig_unref)
