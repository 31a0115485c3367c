#include "hp-demonstration.h"

#include <glib/gi18n.h>

#define SHOWN_MOVE (HP_N_MOVES - 1)
/* A look is a known one if it is this much nearer to that than to the plain one. */
#define SAME_LOOK 0.25

/* Returns: the plain cell that has changed most, or HP_NOT_KNOWN. */
static int
find_changed_cell (const HpControls *controls)
{
  const HpLedger *ledger = &hp_controls_get_unknown_game (controls)->ledger;
  int best = HP_NOT_KNOWN;
  double most = -1;

  for (int cell = 0; hp_sees_ledger_board (controls) && cell < hp_reading_count_cells (ledger->reading); cell++)
    {
      HpCellLook now = hp_cell_look_take (controls->tracker->frame, &controls->tracker->spot, cell);
      HpCellLook before = hp_cell_look_take (ledger->frame, &ledger->grid, cell);
      double change = hp_cell_look_get_distance (&now, &before, &before, &before);

      if (ledger->has_plain[cell] && hp_cell_look_differs (&now, &before) && change > most)
        most = change, best = cell;
    }
  return best;
}

static gboolean
sees_change (gconstpointer data)
{
  const HpControls *controls = data;

  hp_board_tracker_read (controls->tracker);
  return controls->tracker->reading != NULL
         && (!hp_sees_ledger_board (controls) || find_changed_cell (controls) != HP_NOT_KNOWN);
}

/* Returns: the last presses that fell in one cell, which is put in @cell. */
static HpMove
find_last_move (GArray *presses, const HpGrid *grid, int *cell)
{
  HpMove move = { 0 };

  for (guint i = 0; i < presses->len; i++)
    {
      const HpRecordedPress *made = &g_array_index (presses, HpRecordedPress, i);
      int row = (int) floor ((made->y - grid->y) / grid->height * grid->rows),
          col = (int) floor ((made->x - grid->x) / grid->width * grid->cols);

      if (row < 0 || row >= grid->rows || col < 0 || col >= grid->cols)
        continue;
      move.count *= *cell == row * grid->cols + col && move.count < HP_MAX_PRESSES;
      move.presses[move.count++] = made->press;
      *cell = row * grid->cols + col;
    }
  return move;
}

/* A cell lights up under the pointer too, so the person may have to be asked again. */
static gboolean
await_move (const HpControls *controls, GArray *presses, GError **error)
{
  gboolean is_going = TRUE;

  hp_view_record_presses (controls->tracker->view, presses);
  do
    is_going = hp_waiter_await_person (
                   controls->waiter,
                   _ ("It is not clear how this game paints. Paint one cell yourself, and let go of the mouse."),
                   sees_change, controls, error)
               && hp_look_unhovered (controls, error);
  while (is_going && hp_sees_ledger_board (controls) && find_changed_cell (controls) == HP_NOT_KNOWN);
  hp_view_record_presses (controls->tracker->view, NULL);
  return is_going;
}

int
hp_ask_for_demonstration (HpProbe *probe, GError **error)
{
  const HpControls *controls = probe->controls;
  HpHabits *habits = &probe->game->habits;
  g_autoptr (GArray) presses = g_array_new (FALSE, FALSE, sizeof (HpRecordedPress));

  if (!await_move (controls, presses, error))
    return HP_NOT_KNOWN;
  if (!hp_sees_ledger_board (controls))
    return HP_PLAIN_LOOK;

  probe->cell = find_changed_cell (controls);

  HpMove move = find_last_move (presses, &controls->tracker->spot, &probe->cell);
  HpCellLook now = hp_probe_take_look (probe);
  const HpCellLook *plain = &probe->game->ledger.plain[probe->cell];

  probe->look = hp_habits_find_nearest (habits, FALSE, &now, plain);
  if (hp_habits_get_distance (habits, probe->look, &now, plain)
      < SAME_LOOK * hp_habits_get_distance (habits, HP_PLAIN_LOOK, &now, plain))
    return probe->look;
  if (move.count == 0 || (probe->look = hp_habits_add_look (habits, &now, plain)) == HP_NOT_KNOWN)
    return HP_PLAIN_LOOK;

  habits->moves[SHOWN_MOVE] = move;
  habits->looks[HP_PLAIN_LOOK].next[SHOWN_MOVE] = probe->look;
  probe->game->n_unanswered = 0;
  return probe->look;
}
