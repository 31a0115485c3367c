#pragma once

#include "hp-notice.h"
#include "hp-session.h"

#include <adwaita.h>

/* The board shown, with its sentence and the bar for its search or hint. */
#define HP_TYPE_BOARD_PANE (hp_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (HpBoardPane, hp_board_pane, HP, BOARD_PANE, GtkBox)

void hp_board_pane_bind (HpBoardPane *self, HpSession *session, GSettings *settings);

HpNotice *hp_board_pane_get_notice (HpBoardPane *self);
void hp_board_pane_focus_board (HpBoardPane *self);
/* @factor: as for hp_board_view_zoom(). */
void hp_board_pane_zoom (HpBoardPane *self, double factor);
