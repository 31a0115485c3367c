#pragma once

#include "hp-portal-session.h"

#define HP_TYPE_PORTAL_VIEW (hp_portal_view_get_type ())
G_DECLARE_FINAL_TYPE (HpPortalView, hp_portal_view, HP, PORTAL_VIEW, HpView)

/* Returns: (transfer full): a view of the whole shared screen. */
HpView *hp_portal_view_new (HpPortalSession *session);
