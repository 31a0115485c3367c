#pragma once

#include <adwaita.h>

/* Tells of one event for a few seconds, as a toast does, but in a place of its own where it covers nothing. */
#define HP_TYPE_NOTICE (hp_notice_get_type ())
G_DECLARE_FINAL_TYPE (HpNotice, hp_notice, HP, NOTICE, AdwBin)

/* Takes the place of the last. @label, @detailed_action: (nullable): of a button. It goes once that cannot be pressed.
 */
void hp_notice_show (HpNotice *self, const char *text, const char *label, const char *detailed_action);
/* Hides it if it has a button. */
void hp_notice_withdraw_offer (HpNotice *self);
