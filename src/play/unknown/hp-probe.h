#pragma once

#include "hp-unknown-game.h"

/* Makes moves in one cell of an unknown game, and sees what becomes of it. The pointer leaves the board after each, and
 * a look counts only once it lasts, so that neither a hover effect nor a fade passes for the game's answer. */
typedef struct
{
  const HpControls *controls;
  HpUnknownGame *game;
  int cell;
  int look;           /* that the cell has */
  gboolean is_unseen; /* the board went out of sight before the last move had shown */
} HpProbe;

/* Whether the frame that was read last shows the ledger's board. All else here needs that. */
gboolean hp_sees_ledger_board (const HpControls *controls);

/* Takes the pointer off the board, and looks once its hover effect has faded. */
gboolean hp_look_unhovered (const HpControls *controls, GError **error);

HpProbe hp_probe_begin (const HpControls *controls, int cell);
HpCellLook hp_probe_take_look (const HpProbe *self);

/* Makes @move, and once more with held presses if the cell does not change. The caller judges the new look.
 * Returns: HP_SEEN if the cell has changed; HP_MISSED if it has not, or the board is no longer seen. */
HpOutcome hp_probe_try_move (HpProbe *self, int move, GError **error);

/* Notes that @move has led to @look. */
void hp_probe_confirm (HpProbe *self, int move, int look);

/* Makes as many moves as it takes to give the cell @mark. */
HpOutcome hp_probe_set_mark (HpProbe *self, HpMark mark, GError **error);
