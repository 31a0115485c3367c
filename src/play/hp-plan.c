#include "hp-plan.h"

#include "hp-rules.h"

#include <glib/gi18n.h>

/* In seconds. */
#define BLAME_TIMEOUT 0.25

HpSolution *
hp_solve_reading (const HpSolver *solver, const HpReading *reading, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *hidden = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  g_autofree guint8 *marks = hp_reading_dup_marks (reading, HP_CELL_PAINTED, HP_CELL_KEPT);

  /* Nobody knows what unpainting a hidden number would bring back, so the other marks must yield to those. */
  return hp_solve_from_marks (solver, board, hidden, marks, cancellable, error);
}

gboolean
hp_reading_is_solved (const HpReading *reading)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *painted = hp_reading_dup_painting (reading);

  return hp_rules_are_met (board, painted, NULL);
}

static gboolean
has_unpainted_twin (const HpBoard *board, const guint8 *painted, int cell)
{
  for (int other = 0; other < hp_board_count_cells (board); other++)
    if (!painted[other] && hp_board_are_twins (board, cell, other))
      return TRUE;
  return FALSE;
}

/* Once every new painted cell is needed, not even a lost click can bring the win, and its dialog, early. */
static guint8 *
drop_needless_paint (const HpBoard *board, const guint8 *painted, const guint8 *already)
{
  guint8 *needed = g_memdup2 (painted, (guint) hp_board_count_cells (board));

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    if (needed[cell] && !already[cell])
      needed[cell] = has_unpainted_twin (board, needed, cell);
  return needed;
}

static void
add_click (HpPlan *self, int cell, HpMark mark)
{
  HpClick click = { cell, mark };

  g_array_append_val (self->clicks, click);
  self->painted[cell] = mark == HP_MARK_PAINTED;
}

static void
add_clicks (HpPlan *self, const HpGameProfile *game, const HpReading *reading, const HpBoard *board, const guint8 *goal)
{
  /* Wrong paint goes first, so that the game never shows an error of our making. */
  for (int painting = FALSE; painting <= TRUE; painting++)
    for (int cell = 0; cell < hp_board_count_cells (board); cell++)
      {
        if (goal[cell] != painting || self->painted[cell] == painting)
          continue;
        if (hp_rules_are_met (board, self->painted, NULL))
          return;
        if (painting && game->click_clears_circle_first && reading->cells[cell].flags & HP_CELL_CIRCLED)
          add_click (self, cell, HP_MARK_OPEN);
        add_click (self, cell, painting ? HP_MARK_PAINTED : HP_MARK_OPEN);
      }
}

HpPlan *
hp_plan_new (const HpGameProfile *game, const HpReading *reading, const guint8 *painted, GError **error)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  HpBreach breach;

  if (!hp_rules_are_met (board, painted, &breach))
    {
      g_autofree char *reason = hp_breach_describe (&breach, board);

      g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED, _ ("The answer breaks a rule: %s"), reason);
      return NULL;
    }

  HpPlan *self = g_new (HpPlan, 1);
  self->clicks = g_array_new (FALSE, FALSE, sizeof (HpClick));
  self->painted = hp_reading_dup_painting (reading);

  g_autofree guint8 *goal = drop_needless_paint (board, painted, self->painted);
  add_clicks (self, game, reading, board, goal);
  return self;
}

void
hp_plan_free (HpPlan *self)
{
  g_array_unref (self->clicks);
  g_free (self->painted);
  g_free (self);
}

/* A hidden number is blank and clashes with nothing. If even then there is no solution, the paint is not to blame. */
gboolean
hp_paint_may_be_wrong (const HpReading *reading, GCancellable *cancellable)
{
  if (hp_reading_count_flagged (reading, HP_CELL_HIDDEN) == 0)
    return FALSE;

  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autoptr (HpSolution) solution =
      hp_solve (&(HpSolver){ HP_ALGORITHM_FAST, .timeout = BLAME_TIMEOUT }, board, NULL, cancellable, NULL);
  return solution == NULL || solution->verdict != HP_VERDICT_NONE;
}

const char *
hp_explain_no_solution (const HpReading *reading, gboolean paint_may_be_wrong)
{
  if (paint_may_be_wrong)
    return _ ("No solution keeps all the painted cells, so one of them is probably wrong. Their numbers are hidden: "
              "have the game show them, or take the paint back.");
  if (hp_reading_count_flagged (reading, HP_CELL_CORRECTED) > 0)
    return _ ("The board as corrected has no solution. Check the corrections, and the other numbers.");
  if (hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN) > 0)
    return _ ("The board as read has no solution, so a number was probably misread. Nothing was clicked.");
  return _ ("This puzzle has no solution. Every number was read clearly.");
}
