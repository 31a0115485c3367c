#pragma once

#include "hp-portal-session.h"

/* Works the pointer in frame pixels, and tells its own moves from the person's. For one thread at a time. The calls
 * mean what those of HpView do. */
typedef struct _HpPortalPointer HpPortalPointer;

/* @session: must outlive the pointer */
HpPortalPointer *hp_portal_pointer_new (HpPortalSession *session);
void hp_portal_pointer_free (HpPortalPointer *self);

gboolean hp_portal_pointer_take (HpPortalPointer *self, gint64 rest, GCancellable *cancellable, GError **error);
void hp_portal_pointer_release (HpPortalPointer *self);
gboolean hp_portal_pointer_get_position (HpPortalPointer *self, HpPixel *pointer);

/* Waits a moment for a pointer that has left the screen, and brings @state up to date meanwhile.
 * Returns: FALSE if the pointer is taken, and @state shows it where we did not put it or tells of the stop key. */
gboolean hp_portal_pointer_check_person (HpPortalPointer *self, HpScreenState *state, GError **error);

gboolean hp_portal_pointer_move (HpPortalPointer *self, HpPixel target, GError **error);
gboolean hp_portal_pointer_aim (HpPortalPointer *self, HpPixel target, GError **error);
gboolean hp_portal_pointer_click (HpPortalPointer *self, HpPixel target, HpPress how, GError **error);
