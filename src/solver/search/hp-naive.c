/* The baseline: paints repeated cells in reading order, and asks only whether the board is solved yet. */

#include "hp-attempt.h"

static gboolean
is_worth_painting (const HpAttempt *attempt, int cell)
{
  const HpBoard *board = attempt->board;
  int neighbours[4];
  int count = hp_board_get_neighbours (board, cell, neighbours);

  if (attempt->given != NULL && attempt->given[cell] != HP_MARK_OPEN)
    return FALSE;
  for (int i = 0; i < count; i++)
    if (attempt->painted[neighbours[i]])
      return FALSE;

  for (int col = 0, other = cell - cell % board->cols; col < board->cols; col++, other++)
    if (!attempt->painted[other] && hp_board_are_twins (board, cell, other))
      return TRUE;
  for (int other = cell % board->cols; other < hp_board_count_cells (board); other += board->cols)
    if (!attempt->painted[other] && hp_board_are_twins (board, cell, other))
      return TRUE;
  return FALSE;
}

/* @breach: what was still wrong when no cell was left to paint. It is shown only straight after the move. */
static void
trace_undo (HpTrace *trace, int cell, HpBreach breach, gboolean just_painted)
{
  hp_trace_add (trace, (HpTraceEntry){ HP_ACTION_UNDO, cell, HP_TECHNIQUE_TAKE_BACK, .conflict = just_painted,
                                       .breach = breach });
  if (!just_painted)
    return;
  hp_trace_add_cause (trace, breach.cell);
  hp_trace_add_cause (trace, breach.other);
}

HpVerdict
hp_solve_naive (HpAttempt *attempt)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree int *path = g_new (int, (guint) n_cells);
  int depth = 0;
  int cell = 0;
  gboolean just_painted = FALSE;
  HpBreach breach = { HP_BREACH_NONE };

  for (int i = 0; i < n_cells; i++)
    attempt->painted[i] = attempt->given != NULL && attempt->given[i] == HP_MARK_PAINTED;
  if (hp_rules_are_met (attempt->board, attempt->painted, NULL))
    return HP_VERDICT_SOLVED;

  while (!hp_attempt_must_stop (attempt))
    {
      while (cell < n_cells && !is_worth_painting (attempt, cell))
        cell++;

      if (cell < n_cells)
        {
          path[depth++] = cell;
          attempt->painted[cell] = TRUE;
          attempt->guesses++;
          if (attempt->trace != NULL)
            hp_trace_add (attempt->trace, (HpTraceEntry){ HP_ACTION_PAINT, cell, HP_TECHNIQUE_GUESS });
          if (hp_rules_are_met (attempt->board, attempt->painted, &breach))
            return HP_VERDICT_SOLVED;
        }
      else if (depth > 0)
        {
          cell = path[--depth];
          attempt->painted[cell] = FALSE;
          attempt->undos++;
          if (attempt->trace != NULL)
            trace_undo (attempt->trace, cell, breach, just_painted);
        }
      else
        return HP_VERDICT_NONE;
      just_painted = attempt->painted[cell++];
    }
  return HP_VERDICT_TIMEOUT;
}
