#pragma once

#include "hp-session.h"

#include <adwaita.h>

/* The board on show, with its sentence and the bar for its search or hint. */
#define HP_TYPE_BOARD_PANE (hp_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (HpBoardPane, hp_board_pane, HP, BOARD_PANE, GtkBox)

void hp_board_pane_bind (HpBoardPane *self, HpSession *session, GSettings *settings);

/* It lies over the sentence, and so covers no control. @toast: (transfer full) */
void hp_board_pane_add_toast (HpBoardPane *self, AdwToast *toast);
