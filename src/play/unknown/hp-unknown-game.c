#include "hp-unknown-game.h"

#include "hp-learner.h"
#include "hp-pixels.h"
#include "hp-win-sign.h"

#include <glib/gi18n.h>

/* For a game to take in the answer, and bring up whatever it shows then. */
#define WIN_TIME (1500 * G_TIME_SPAN_MILLISECOND)
/* These outweigh any distance between colours. */
#define MARK_COST 1024
#define NEIGHBOUR_COST 256
/* Of its width to its height. */
#define DIALOG_RATIO 1.5

static gboolean
look_closely (const HpControls *controls, GError **error)
{
  HpLedger *ledger = &hp_controls_get_unknown_game (controls)->ledger;

  if (!hp_look_unhovered (controls, error))
    return FALSE;
  if (controls->tracker->reading != NULL)
    {
      hp_ledger_begin (ledger, controls->tracker);
      hp_ledger_review_marks (ledger, controls->tracker);
    }
  return TRUE;
}

/* A game may refuse paint beside paint, or show it in another colour. */
static gboolean
has_painted_neighbour (const HpReading *reading, int cell)
{
  int cols = reading->grid.cols;

  for (int other = 0; other < hp_reading_count_cells (reading); other++)
    if (reading->cells[other].flags & HP_CELL_PAINTED
        && ABS (other / cols - cell / cols) + ABS (other % cols - cell % cols) == 1)
      return TRUE;
  return FALSE;
}

/* @allowed: (nullable): whether each cell may be chosen.
 * Returns: the plainest of those that are not painted, or HP_NOT_KNOWN. */
static int
choose_plainest (const HpBoardTracker *tracker, const guint8 *allowed)
{
  const HpReading *reading = tracker->reading;
  guint32 paper = hp_pixels_get_paper (tracker->frame, reading);
  int best = HP_NOT_KNOWN, least = G_MAXINT;

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    {
      int cost = hp_rgb_get_distance (hp_pixels_get_fill (tracker->frame, &reading->grid, cell), paper)
                 + (reading->cells[cell].flags & (HP_CELL_KEPT | HP_CELL_CIRCLED) ? MARK_COST : 0)
                 + (has_painted_neighbour (reading, cell) ? NEIGHBOUR_COST : 0);

      if ((allowed == NULL || allowed[cell]) && !(reading->cells[cell].flags & HP_CELL_PAINTED) && cost < least)
        best = cell, least = cost;
    }
  return best;
}

/* A dialog lies on the middle of the board or of the window. */
static double
measure_remoteness (const HpBoardTracker *tracker, int cell)
{
  const HpGrid *grid = &tracker->spot;
  cairo_rectangle_int_t middle = hp_cell_get_area (grid, cell, -0.5);

  return hypot ((middle.x - grid->x - grid->width / 2) / DIALOG_RATIO, middle.y - grid->y - grid->height / 2)
         * hypot ((middle.x - cairo_image_surface_get_width (tracker->frame) / 2.0) / DIALOG_RATIO,
                  middle.y - cairo_image_surface_get_height (tracker->frame) / 2.0);
}

/* Wrong paint goes first. The cell that is likeliest to stay in view goes last, since a dialog may open at once.
 * Returns: (transfer full): the cells whose paint is not as in @goal. */
static GArray *
list_wrong_cells (const HpUnknownGame *self, const guint8 *goal)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  int last = HP_NOT_KNOWN;

  for (int cell = 0; cell < hp_reading_count_cells (self->ledger.reading); cell++)
    if (!goal[cell] && hp_ledger_is_painted (&self->ledger, cell))
      g_array_prepend_val (cells, cell);
    else if (goal[cell] && !hp_ledger_is_painted (&self->ledger, cell))
      {
        int earlier = cell;

        if (last == HP_NOT_KNOWN || measure_remoteness (self->tracker, cell) > measure_remoteness (self->tracker, last))
          earlier = last, last = cell;
        g_array_append_vals (cells, &earlier, earlier != HP_NOT_KNOWN);
      }
  g_array_append_vals (cells, &last, last != HP_NOT_KNOWN);
  return cells;
}

/* One cell after another is marked, with an eye on all that happens round the board. */
typedef struct
{
  const HpControls *controls;
  HpUnknownGame *game;
  HpClicks *clicks;
  HpGrid grid; /* in the frame before the last cell */
} Filling;

static HpProbe
begin_cell (Filling *self, int cell)
{
  HpBoardTracker *tracker = self->controls->tracker;

  if (self->clicks->before != NULL)
    hp_note_restless_places (self->game->restless, self->clicks->before, tracker->frame, &self->grid);
  g_clear_pointer (&self->clicks->before, cairo_surface_destroy);
  self->clicks->before = cairo_surface_reference (tracker->frame);
  self->grid = tracker->spot;
  self->clicks->aim_func (cell, self->clicks->user_data);
  return hp_probe_begin (self->controls, cell);
}

static gboolean
shows_sign (const Filling *self)
{
  const HpBoardTracker *tracker = self->controls->tracker;

  return !hp_sees_ledger_board (self->controls) || !hp_grids_coincide (&tracker->spot, &self->grid)
         || hp_view_has_dialog (tracker->view)
         || hp_shows_sign_of_win (self->game->restless, self->clicks->before, tracker->frame, &self->grid);
}

static HpOutcome
await_sign (Filling *self, GError **error)
{
  const HpControls *controls = self->controls;
  HpView *view = controls->tracker->view;

  for (gint64 deadline = hp_view_get_time (view) + WIN_TIME; !shows_sign (self);)
    {
      if (hp_view_get_time (view) >= deadline)
        return HP_MISSED;
      if (hp_view_wait (view, NULL, deadline, controls->cancellable, error) == HP_WAIT_FAILED
          || !hp_waiter_look (controls->waiter, error))
        return HP_FAILED;
    }
  return HP_SEEN;
}

/* Many games cover or swap the board at the very press that solves it. All the others have been seen by then. */
static HpOutcome
note_last_sight (Filling *self, const HpProbe *probe)
{
  const HpBoardTracker *tracker = self->controls->tracker;

  if (tracker->reading != NULL)
    self->clicks->last_sight = HP_SIGHT_REPLACED;
  else if (!hp_pixels_show_paint (tracker->frame, &self->grid, self->clicks->plan->painted, probe->cell))
    self->clicks->last_sight = HP_SIGHT_HIDDEN;
  return HP_SEEN;
}

static HpOutcome
miss_cell (Filling *self, int cell)
{
  if (hp_sees_ledger_board (self->controls))
    self->clicks->why_missed = g_strdup_printf (_ ("The cell in row %d, column %d did not get its mark."),
                                                cell / self->grid.cols + 1, cell % self->grid.cols + 1);
  return HP_MISSED;
}

/* Whether the move that the probe was making when the board went should have given the cell @mark. */
static gboolean
was_last_move (const HpProbe *probe, HpMark mark)
{
  const HpHabits *habits = &probe->game->habits;
  int move = hp_habits_choose_move (habits, probe->look, mark);
  int next = move != HP_NOT_KNOWN ? habits->looks[probe->look].next[move] : HP_NOT_KNOWN;

  return probe->is_unseen && next != HP_NOT_KNOWN && hp_habits_look_has_mark (habits, next, mark);
}

static HpOutcome
learn (Filling *self, GError **error)
{
  const guint8 *goal = self->clicks->plan->painted;
  g_autoptr (GArray) cells = list_wrong_cells (self->game, goal);
  int cell = choose_plainest (self->controls->tracker, goal);
  HpProbe probe = begin_cell (self, cell != HP_NOT_KNOWN ? cell : choose_plainest (self->controls->tracker, NULL));

  return hp_learn_to_paint (&probe, cells->len == 1 && cell != HP_NOT_KNOWN, error);
}

static HpOutcome
paint (Filling *self, GError **error)
{
  const guint8 *goal = self->clicks->plan->painted;
  g_autoptr (GArray) cells = list_wrong_cells (self->game, goal);

  for (guint i = 0; i < cells->len; i++)
    {
      int cell = g_array_index (cells, int, i);
      HpMark mark = goal[cell] ? HP_MARK_PAINTED : HP_MARK_OPEN;

      /* A game may take a wrong move back by itself, which must not pass unseen. */
      if (i > 0 && i + 1 == cells->len)
        {
          hp_ledger_review_marks (&self->game->ledger, self->controls->tracker);

          g_autoptr (GArray) left = list_wrong_cells (self->game, goal);
          if (left->len > 1)
            return miss_cell (self, g_array_index (left, int, g_array_index (left, int, 0) == cell));
        }

      HpProbe probe = begin_cell (self, cell);
      HpOutcome outcome = hp_probe_set_mark (&probe, mark, error);
      if (outcome == HP_MISSED)
        return i + 1 == cells->len && was_last_move (&probe, mark) ? note_last_sight (self, &probe)
                                                                   : miss_cell (self, cell);
      if (outcome == HP_FAILED)
        return HP_FAILED;
    }
  return HP_SEEN;
}

/* A cursor passes for a keep mark until it moves on. */
static gboolean
forget_cursor (const HpProbe *earlier)
{
  HpCellLook now = hp_probe_take_look (earlier);

  if (hp_cell_look_differs (&now, &earlier->game->ledger.plain[earlier->cell]))
    return FALSE;
  earlier->game->habits.looks[earlier->look].mark = HP_MARK_OPEN;
  return TRUE;
}

/* Many games are won only once every cell is decided. */
static HpOutcome
keep_others (Filling *self, GError **error)
{
  HpUnknownGame *game = self->game;
  HpProbe earlier = { NULL };

  for (int cell = 0; cell < hp_reading_count_cells (game->ledger.reading); cell++)
    {
      if (self->clicks->plan->painted[cell])
        continue;
      /* A win may only have been slow to show. */
      if (!hp_sees_ledger_board (self->controls) || hp_view_has_dialog (self->controls->tracker->view))
        return HP_SEEN;

      HpProbe probe = begin_cell (self, cell);
      gboolean was_plain = probe.look == HP_PLAIN_LOOK;
      HpOutcome outcome = hp_habits_have_mark (&game->habits, HP_MARK_KEPT)
                              ? hp_probe_set_mark (&probe, HP_MARK_KEPT, error)
                              : hp_learn_to_keep (&probe, error);

      if (outcome == HP_FAILED)
        return HP_FAILED;
      if (outcome == HP_MISSED)
        {
          /* A game that is won may take no more marks. One that has taken some has missed this one. */
          if (hp_sees_ledger_board (self->controls)
              && (earlier.game != NULL || hp_ledger_is_painted (&game->ledger, cell)) && !shows_sign (self))
            return miss_cell (self, cell);
          game->keeping = earlier.game == NULL ? HP_KEEPING_USELESS : HP_KEEPING_NEEDED;
          return HP_SEEN;
        }
      if (earlier.game != NULL && forget_cursor (&earlier))
        return keep_others (self, error);
      earlier = was_plain ? probe : earlier;
    }
  game->keeping = HP_KEEPING_NEEDED;
  return HP_SEEN;
}

static HpOutcome
click_plan (const HpControls *controls, HpClicks *clicks, GError **error)
{
  Filling self = { controls, hp_controls_get_unknown_game (controls), clicks };
  HpOutcome outcome = hp_sees_ledger_board (controls) ? HP_SEEN : HP_MISSED;

  if (outcome == HP_SEEN && !hp_habits_have_mark (&self.game->habits, HP_MARK_PAINTED))
    outcome = learn (&self, error);
  if (outcome == HP_SEEN)
    outcome = paint (&self, error);
  if (outcome != HP_SEEN || !hp_sees_ledger_board (controls) || self.game->keeping == HP_KEEPING_USELESS)
    return outcome;
  if (self.game->keeping == HP_KEEPING_UNTRIED && clicks->before != NULL
      && (outcome = await_sign (&self, error)) != HP_MISSED)
    return outcome;
  return keep_others (&self, error);
}

static HpOutcome
clear_hidden (const HpControls *controls, guint board, GError **error)
{
  HpUnknownGame *self = hp_controls_get_unknown_game (controls);
  HpOutcome outcome = hp_sees_ledger_board (controls) ? HP_SEEN : HP_MISSED;

  if (outcome == HP_SEEN && !hp_habits_have_mark (&self->habits, HP_MARK_PAINTED))
    {
      HpProbe probe = hp_probe_begin (controls, choose_plainest (controls->tracker, NULL));

      if ((outcome = hp_learn_to_paint (&probe, FALSE, error)) == HP_SEEN)
        outcome = hp_probe_set_mark (&probe, HP_MARK_OPEN, error);
    }
  for (int cell = 0; outcome == HP_SEEN && cell < hp_reading_count_cells (self->ledger.reading); cell++)
    if (self->ledger.reading->cells[cell].flags & HP_CELL_HIDDEN)
      {
        HpProbe probe = hp_probe_begin (controls, cell);

        outcome = hp_probe_set_mark (&probe, HP_MARK_OPEN, error);
      }
  return outcome;
}

HpUnknownGame *
hp_unknown_game_new (HpBoardTracker *tracker, const HpPlayOptions *options)
{
  HpUnknownGame *self = g_new0 (HpUnknownGame, 1);
  HpMove left = { 1, { { HP_BUTTON_LEFT } } }, right = { 1, { { HP_BUTTON_RIGHT } } };
  const HpMove *paint_move = &options->paint, *keep_move = &options->keep;

  self->marker = (HpMarker){ look_closely, click_plan, clear_hidden, HP_RESULT_FILLED, TRUE };
  /* Where the person has named one button, the other may serve for the other mark. */
  self->habits.moves[0] = paint_move->count > 0 ? *paint_move : hp_move_equal (keep_move, &left) ? right : left;
  self->habits.moves[1] = keep_move->count > 0                                          ? *keep_move
                          : hp_move_equal (paint_move, &left) || paint_move->count == 0 ? right
                                                                                        : left;
  self->restless = cairo_region_create ();
  self->tracker = tracker;
  hp_ledger_init (&self->ledger, &self->habits);
  tracker->guide = &self->ledger.guide;
  return self;
}

void
hp_unknown_game_free (HpUnknownGame *self)
{
  self->tracker->guide = NULL;
  hp_ledger_clear (&self->ledger);
  cairo_region_destroy (self->restless);
  g_free (self);
}
