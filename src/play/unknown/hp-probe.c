#include "hp-probe.h"

#include "hp-pixels.h"

#define HOVER_FADE (300 * G_TIME_SPAN_MILLISECOND)
/* How long a look must last if it is not the one that was expected. */
#define PATIENCE (700 * G_TIME_SPAN_MILLISECOND)
#define BETWEEN_PRESSES (60 * G_TIME_SPAN_MILLISECOND)
#define MAX_UNANSWERED 4
/* Shares of the distance to the look before. Within the first, the expected look has come. Within the second, it is
 * believed although another is nearer. */
#define ARRIVED 0.25
#define PLAUSIBLE 1.5

gboolean
hp_sees_ledger_board (const HpControls *controls)
{
  const HpLedger *ledger = &hp_controls_get_unknown_game (controls)->ledger;

  return controls->tracker->reading != NULL && ledger->reading != NULL && controls->tracker->board == ledger->board;
}

gboolean
hp_look_unhovered (const HpControls *controls, GError **error)
{
  return hp_clicker_leave_board (controls->clicker, error) && hp_waiter_sleep (controls->waiter, HOVER_FADE, error)
         && hp_waiter_look_at_rest (controls->waiter, error);
}

HpCellLook
hp_probe_take_look (const HpProbe *self)
{
  return hp_cell_look_take (self->controls->tracker->frame, &self->controls->tracker->spot, self->cell);
}

HpProbe
hp_probe_begin (const HpControls *controls, int cell)
{
  HpProbe self = { controls, hp_controls_get_unknown_game (controls), cell };
  HpLedger *ledger = &self.game->ledger;
  HpHabits *habits = &self.game->habits;
  HpCellLook now = hp_probe_take_look (&self);

  self.look =
      hp_habits_find_nearest (habits, hp_ledger_is_painted (ledger, cell), &now, hp_ledger_get_plain (ledger, cell));
  /* The person may have made a mark that we have not met. */
  if (self.look != HP_NOT_KNOWN && !ledger->has_plain[cell] && habits->n_looks < HP_MAX_LOOKS - 1
      && hp_habits_get_distance (habits, self.look, &now, NULL) > HP_SAME_FILL)
    {
      self.look = hp_habits_add_look (habits, &now, &habits->looks[HP_PLAIN_LOOK].picture);
      habits->looks[self.look].mark = hp_ledger_is_painted (ledger, cell) ? HP_MARK_PAINTED : HP_MARK_OPEN;
    }
  /* The game may have tinted it since, or taken a tint away. */
  if (self.look == HP_PLAIN_LOOK)
    {
      ledger->plain[cell] = now;
      ledger->has_plain[cell] = TRUE;
    }
  return self;
}

static double
get_distance (const HpProbe *self, int look)
{
  HpCellLook now = hp_probe_take_look (self);

  return hp_habits_get_distance (&self->game->habits, look, &now,
                                 hp_ledger_get_plain (&self->game->ledger, self->cell));
}

/* Captures until the cell has the @expected look, or has held another for a while, or @deadline has passed. */
static gboolean
await_new_look (const HpProbe *self, int expected, gint64 deadline, GError **error)
{
  const HpControls *controls = self->controls;
  HpBoardTracker *tracker = controls->tracker;
  cairo_rectangle_int_t area = hp_cell_get_area (&tracker->spot, self->cell, 0);

  for (gint64 until = deadline; hp_view_get_time (tracker->view) < until;)
    {
      g_autoptr (cairo_surface_t) last = cairo_surface_reference (tracker->frame);

      if (hp_view_wait (tracker->view, &area, until, controls->cancellable, error) == HP_WAIT_FAILED
          || !hp_waiter_capture (controls->waiter, error))
        return FALSE;
      if (hp_pixels_equal (tracker->frame, last, &area))
        continue;
      if (expected != HP_NOT_KNOWN && get_distance (self, expected) < ARRIVED * get_distance (self, self->look))
        break;
      until = MIN (hp_view_get_time (tracker->view) + PATIENCE, deadline);
    }
  return TRUE;
}

static HpOutcome
send_move (HpProbe *self, const HpMove *move, gboolean is_held, GError **error)
{
  const HpControls *controls = self->controls;
  int cols = controls->tracker->spot.cols, row = self->cell / cols;

  for (int i = 0; i < move->count; i++)
    {
      HpPress press = move->presses[i];

      if (i > 0 && !hp_waiter_sleep (controls->waiter, BETWEEN_PRESSES, error))
        return HP_FAILED;
      press.is_held = is_held;

      HpOutcome outcome = hp_clicker_click (controls->clicker, self->game->ledger.board, press, row + 0.5,
                                            self->cell % cols + 0.5, error);
      if (outcome != HP_SEEN)
        return outcome;
    }
  return hp_clicker_leave_board (controls->clicker, error) ? HP_SEEN : HP_FAILED;
}

static HpOutcome
await_answer (HpProbe *self, int move, const HpCellLook *before, GError **error)
{
  HpBoardTracker *tracker = self->controls->tracker;
  int expected = self->game->habits.looks[self->look].next[move];
  gint64 deadline = hp_view_get_time (tracker->view) + self->controls->profile->reaction_time * G_TIME_SPAN_MILLISECOND;
  gboolean has_changed;

  do
    {
      if (!await_new_look (self, expected, deadline, error))
        return HP_FAILED;
      hp_board_tracker_read (tracker);
      self->is_unseen = !hp_sees_ledger_board (self->controls);

      HpCellLook now = hp_probe_take_look (self);
      has_changed = !self->is_unseen && hp_cell_look_differs (&now, before);
      /* A slow game may show a cursor or a tint before the mark. */
      if (has_changed && (expected == HP_NOT_KNOWN || get_distance (self, expected) < get_distance (self, self->look)))
        return HP_SEEN;
    }
  while (tracker->board == self->game->ledger.board && hp_view_get_time (tracker->view) < deadline
         && !hp_view_has_menu (tracker->view));
  return has_changed ? HP_SEEN : HP_MISSED;
}

/* The menu is one that our press has opened, so we may close it. On a bare screen it can only be inferred. */
static gboolean
notice_menu (HpProbe *self, int move, GError **error)
{
  const HpControls *controls = self->controls;
  const HpMove *presses = &self->game->habits.moves[move];
  gboolean has_menu = hp_view_has_menu (controls->tracker->view);

  if (presses->presses[presses->count - 1].button != HP_BUTTON_RIGHT
      || !(has_menu
           || (self->is_unseen && !hp_target_is_window (controls->tracker->target)
               && self->game->habits.looks[self->look].next[move] == HP_NOT_KNOWN)))
    return TRUE;

  self->game->has_opened_menu = TRUE;
  self->game->habits.moves[move].count = 0;
  return !has_menu
         || (hp_view_send_key (controls->tracker->view, HP_KEYSYM_ESCAPE, FALSE, error)
             && hp_look_unhovered (controls, error));
}

HpOutcome
hp_probe_try_move (HpProbe *self, int move, GError **error)
{
  HpUnknownGame *game = self->game;
  HpHabits *habits = &game->habits;
  HpOutcome outcome = HP_MISSED;

  for (int is_held = habits->needs_hold; is_held <= TRUE && outcome == HP_MISSED; is_held++)
    {
      if (habits->moves[move].count == 0 || game->n_unanswered >= MAX_UNANSWERED
          || !hp_sees_ledger_board (self->controls)
          || !hp_ledger_shows_cell (&game->ledger, self->controls->tracker, self->cell))
        break;

      HpCellLook before = hp_probe_take_look (self);
      /* Counted first, since the person may step in before the answer. */
      game->n_unanswered += habits->n_looks == 1 ? habits->moves[move].count : 0;
      outcome = send_move (self, &habits->moves[move], is_held, error);
      if (outcome == HP_SEEN)
        outcome = await_answer (self, move, &before, error);
      if (outcome == HP_MISSED && !notice_menu (self, move, error))
        return HP_FAILED;
      habits->needs_hold |= outcome == HP_SEEN && is_held;
    }
  game->n_unanswered *= outcome != HP_SEEN;
  return outcome;
}

void
hp_probe_confirm (HpProbe *self, int move, int look)
{
  HpUnknownGame *game = self->game;
  int *next = &game->habits.looks[self->look].next[move];

  *next = *next == HP_NOT_KNOWN ? look : *next;
  self->look = look;
  hp_ledger_confirm (&game->ledger, self->controls->tracker, self->cell, game->habits.looks[look].mark);
}

/* Returns: the look that the cell has changed towards. */
static int
judge_change (const HpProbe *self, int move)
{
  int expected = self->game->habits.looks[self->look].next[move], nearest = self->look;

  for (int look = 0; look < self->game->habits.n_looks; look++)
    if (get_distance (self, look) < get_distance (self, nearest))
      nearest = look;
  return expected != HP_NOT_KNOWN && get_distance (self, expected) <= PLAUSIBLE * get_distance (self, nearest)
             ? expected
             : nearest;
}

HpOutcome
hp_probe_set_mark (HpProbe *self, HpMark mark, GError **error)
{
  HpUnknownGame *game = self->game;

  for (int n_moves = 0; !hp_habits_look_has_mark (&game->habits, self->look, mark); n_moves++)
    {
      int move = hp_habits_choose_move (&game->habits, self->look, mark);

      if (move == HP_NOT_KNOWN || n_moves > game->habits.n_looks)
        return HP_MISSED;

      gboolean is_new = game->habits.looks[self->look].next[move] == HP_NOT_KNOWN;
      HpOutcome outcome = hp_probe_try_move (self, move, error);
      /* Some marks yield only to another button. */
      if (outcome != HP_SEEN && (outcome == HP_FAILED || !is_new || !hp_sees_ledger_board (self->controls)))
        return outcome;
      hp_probe_confirm (self, move, outcome == HP_SEEN ? judge_change (self, move) : self->look);
    }
  return HP_SEEN;
}
