#pragma once

#include "hp-notice.h"
#include "hp-session.h"

#include <adwaita.h>

/* What to do while no board is shown. */
#define HP_TYPE_START_PAGE (hp_start_page_get_type ())
G_DECLARE_FINAL_TYPE (HpStartPage, hp_start_page, HP, START_PAGE, AdwBin)

void hp_start_page_bind (HpStartPage *self, HpSession *session);
HpNotice *hp_start_page_get_notice (HpStartPage *self);
