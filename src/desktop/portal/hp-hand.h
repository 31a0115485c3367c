#pragma once

#include "hp-portal-session.h"

/* Works the pointer in frame pixels, and tells its own moves from the person's. For one thread at a time. The calls
 * mean what those of HpView do. */
typedef struct _HpHand HpHand;

/* @session: must outlive the hand */
HpHand *hp_hand_new (HpPortalSession *session);
void hp_hand_free (HpHand *self);

gboolean hp_hand_take_pointer (HpHand *self, gint64 rest, GCancellable *cancellable, GError **error);
void hp_hand_release_pointer (HpHand *self);
gboolean hp_hand_get_pointer (HpHand *self, HpPixel *pointer);

/* Returns: FALSE with STEPPED_IN if the pointer is taken and @state shows it where this hand did not put it. */
gboolean hp_hand_check_person (HpHand *self, const HpFeedState *state, GError **error);

gboolean hp_hand_move (HpHand *self, HpPixel target, GError **error);
gboolean hp_hand_click (HpHand *self, HpPixel target, GError **error);
gboolean hp_hand_send_key (HpHand *self, guint keysym, gboolean control, GError **error);
