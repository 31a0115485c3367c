#include "hp-no-solution.h"

#include "hp-solver.h"

#include <glib/gi18n.h>

#define TIMEOUT 0.25

/* A hidden number is blank and clashes with nothing. If even then there is no solution, the paint is not to blame. */
gboolean
hp_paint_may_be_wrong (const HpReading *reading, GCancellable *cancellable)
{
  if (hp_reading_count_flagged (reading, HP_CELL_HIDDEN) == 0)
    return FALSE;

  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autoptr (HpSolution) solution =
      hp_solve (&(HpSolver){ HP_ALGORITHM_FAST, .timeout = TIMEOUT }, board, NULL, cancellable, NULL);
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
