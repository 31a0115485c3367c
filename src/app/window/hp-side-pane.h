#pragma once

#include "hp-session.h"

#include <adwaita.h>

/* The board's grade, the choice of algorithm, its steps and log, the comparison and the tally. */
#define HP_TYPE_SIDE_PANE (hp_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (HpSidePane, hp_side_pane, HP, SIDE_PANE, GtkBox)

void hp_side_pane_bind (HpSidePane *self, HpSession *session, GSettings *settings);
