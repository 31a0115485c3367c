#pragma once

#include <adwaita.h>

/* The part of Preferences that asks for the stop key and forgets the shared screen. It hides itself on a desktop that
 * needs no permission. */
#define HP_TYPE_PERMISSIONS_GROUP (hp_permissions_group_get_type ())
G_DECLARE_FINAL_TYPE (HpPermissionsGroup, hp_permissions_group, HP, PERMISSIONS_GROUP, AdwPreferencesGroup)
