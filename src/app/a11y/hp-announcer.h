#pragma once

#include "hp-session.h"

#include <gtk/gtk.h>

/* Decides what is spoken of a session's board and its play. The banner and the toasts announce themselves. */
#define HP_TYPE_ANNOUNCER (hp_announcer_get_type ())
G_DECLARE_FINAL_TYPE (HpAnnouncer, hp_announcer, HP, ANNOUNCER, GObject)

/* Borrows both. */
HpAnnouncer *hp_announcer_new (GtkWidget *window, HpSession *session);
