#pragma once

#include "hp-waiter.h"

/* In cells: the middle of the margin that a game leaves beside its board. */
#define HP_MARGIN (-0.25)

/* Works the pointer, which must have been taken, and waits for what is in its way. */
typedef struct _HpClicker HpClicker;

/* @tracker, @waiter: must outlive the clicker */
HpClicker *hp_clicker_new (HpBoardTracker *tracker, HpWaiter *waiter, gboolean instant);
void hp_clicker_free (HpClicker *self);

/* Glides to a point of the frame. At instant speed it does nothing, since a click goes there by itself. */
gboolean hp_clicker_travel (HpClicker *self, int x, int y, GError **error);

/* Clicks at a position counted in cells, provided that the newest frame shows @board and the game has no dialog.
 * @board: as the tracker counts them
 * Returns: HP_SEEN once the click is sent, or HP_MISSED if another board has come. */
HpOutcome hp_clicker_click (HpClicker *self, guint board, HpPress press, double row, double col, GError **error);

/* Takes the pointer to just beside the board, where no cell lights up under it. */
gboolean hp_clicker_leave_board (HpClicker *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpClicker, hp_clicker_free)
