#pragma once

#include "hp-session.h"

#include <adwaita.h>

/* What lasts and must be seen: play, what it waits for, or the last error. */
#define HP_TYPE_BANNER (hp_banner_get_type ())
G_DECLARE_FINAL_TYPE (HpBanner, hp_banner, HP, BANNER, AdwBin)

void hp_banner_bind (HpBanner *self, HpSession *session);
