#include "hp-advice.h"
#include "hp-chain.h"
#include "hp-sound-marks.h"

#include <glib/gi18n.h>

/* In cells: a larger part of the board would be no help in finding a move. */
#define MAX_AREA_SIDE 4

static void
clear_link (gpointer link)
{
  g_free (((HpHintLink *) link)->text);
}

static HpHint *
new_hint (HpHintKind kind, int cell, const char *title, const char *text)
{
  HpHint *self = g_new (HpHint, 1);

  *self = (HpHint){ kind, cell, g_strdup (text), .title = title };
  self->because = g_array_new (FALSE, FALSE, sizeof (int));
  self->chain = g_array_new (FALSE, FALSE, sizeof (HpHintLink));
  g_array_set_clear_func (self->chain, clear_link);
  return self;
}

void
hp_hint_free (HpHint *self)
{
  g_array_unref (self->because);
  g_array_unref (self->chain);
  g_free (self->breach_text);
  g_free (self->text);
  g_free (self);
}

static HpHint *
hint_failure (const HpAttempt *attempt, HpVerdict verdict)
{
  gboolean hides =
      attempt->given != NULL && memchr (attempt->given, HP_MARK_PAINTED, hp_board_count_cells (attempt->board)) != NULL;

  if (verdict == HP_VERDICT_TIMEOUT)
    return new_hint (HP_HINT_TIMED_OUT, -1, _ ("Timed out"), _ ("No hint was found in the time allowed."));
  return new_hint (HP_HINT_UNSOLVABLE, -1, _ ("No solution"),
                   hides ? _ ("This board has no solution with its hidden numbers painted.")
                         : _ ("This board has no solution."));
}

/* The line that holds @cell and its @causes, or else a patch round them, or round @cell alone. */
static void
set_area (HpHint *hint, const HpBoard *board, int cell, const int *causes, int n_causes)
{
  int row = cell / board->cols;
  int col = cell % board->cols;
  int top = row, bottom = row, left = col, right = col;

  for (int i = 0; i < n_causes; i++)
    {
      top = MIN (top, causes[i] / board->cols);
      bottom = MAX (bottom, causes[i] / board->cols);
      left = MIN (left, causes[i] % board->cols);
      right = MAX (right, causes[i] % board->cols);
    }
  if (top == bottom)
    left = 0, right = board->cols - 1;
  else if (left == right)
    top = 0, bottom = board->rows - 1;
  else if (bottom - top >= MAX_AREA_SIDE || right - left >= MAX_AREA_SIDE)
    top = row - 1, bottom = row + 1, left = col - 1, right = col + 1;

  hint->first_row = MAX (top, 0);
  hint->last_row = MIN (bottom, board->rows - 1);
  hint->first_col = MAX (left, 0);
  hint->last_col = MIN (right, board->cols - 1);
}

static HpHint *
hint_take_back (const HpAttempt *attempt, const guint8 *sound, int cell, HpMark mark)
{
  HpHint *hint = new_hint (HP_HINT_TAKE_BACK, cell, _ ("Take back"), NULL);
  g_autofree guint8 *marks = g_memdup2 (sound, hp_board_count_cells (attempt->board));
  gboolean is_wrong_alone = hp_find_opposing_marks (attempt, sound, cell, mark, hint->because);
  GString *text = g_string_new (NULL);

  marks[cell] = mark;
  if (hp_chain_add_refutation (hint, attempt, marks))
    {
      guint n_forced = hint->chain->len - 1;

      if (n_forced == 0)
        g_string_assign (text, _ ("Take back {cell}: it breaks a rule."));
      else
        g_string_printf (text,
                         ngettext ("Take back {cell}: %u forced move later, a rule breaks.",
                                   "Take back {cell}: %u forced moves later, a rule breaks.", n_forced),
                         n_forced);
      g_string_append_printf (text, " %s", hint->breach_text);
    }
  else if (!is_wrong_alone)
    g_string_assign (text, _ ("Take back {cell}: no solution agrees both with it and with your other marks."));
  else if (mark == HP_MARK_PAINTED)
    g_string_assign (text, _ ("Take back {cell}: no solution has it painted."));
  else
    g_string_assign (text, _ ("Take back {cell}: every solution has it painted."));

  hp_name_cell (text, "{cell}", attempt->board, cell);
  hint->text = g_string_free (text, FALSE);
  set_area (hint, attempt->board, cell, NULL, 0);
  return hint;
}

/* Makes the move at @last, which follows at once from the one at @key if it is another. */
static HpHint *
hint_from_steps (const HpBoard *board, const HpTrace *trace, int key, int last)
{
  HpStep goal = hp_trace_get_step (trace, last);
  HpStep step = hp_trace_get_step (trace, key);
  HpHint *hint = new_hint (goal.action == HP_ACTION_PAINT ? HP_HINT_PAINT : HP_HINT_KEEP, goal.cell,
                           hp_trace_get_step_title (trace, key), NULL);
  g_autofree char *reason = hp_trace_describe_move (trace, key);
  g_autofree char *sequel = key != last ? hp_trace_describe_move (trace, last) : NULL;

  hint->text = g_strjoin (" ", reason, sequel, NULL);
  hint->technique = step.technique;
  set_area (hint, board, step.cell, step.because, step.n_because);
  if (hp_trace_get_move (trace, key)->technique == HP_TECHNIQUE_WHAT_IF)
    {
      g_autofree char *move = hint->text;

      hp_chain_add_what_if (hint, board, trace, key);
      hint->text = g_strjoin (" ", move, hint->breach_text, NULL);
      return hint;
    }

  for (int i = 0; i < step.n_because; i++)
    if (step.because[i] != goal.cell)
      g_array_append_val (hint->because, step.because[i]);
  if (key != last)
    g_array_append_val (hint->because, step.cell);
  return hint;
}

static HpHint *
hint_next_move (const HpAttempt *attempt, const guint8 *marks)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree guint8 *painted = g_malloc (n_cells);
  g_autofree guint8 *rests_on = g_malloc0 (n_cells);
  g_autoptr (HpTrace) trace = hp_trace_new (attempt->board);
  HpAttempt deduction = { attempt->board, marks, attempt->deadline, attempt->cancellable, trace, painted };
  /* The given marks are left out of the trace, so that every step in it is news. */
  HpVerdict verdict = hp_deduce_next_paint (&deduction);
  int paint = 0;

  while (paint < hp_trace_get_length (trace) && hp_trace_get_move (trace, paint)->action != HP_ACTION_PAINT)
    paint++;
  if (paint == hp_trace_get_length (trace))
    return hint_failure (attempt, verdict);

  /* The person's board shows none of the keeps that the paint rests on, so the first that is not obvious comes first.
   * The paint is told with it if it is that cell's twin, unless there is a chain to follow. */
  const HpMove *goal = hp_trace_get_move (trace, paint);
  hp_find_grounds (trace, paint, rests_on);
  for (int index = 0; index < paint; index++)
    {
      const HpMove *keep = hp_trace_get_move (trace, index);
      gboolean is_twin = goal->technique == HP_TECHNIQUE_TWIN && goal->other == keep->cell;

      if (rests_on[keep->cell] && (is_twin || keep->technique != HP_TECHNIQUE_BESIDE_PAINT))
        return hint_from_steps (attempt->board, trace, index,
                                is_twin && keep->technique != HP_TECHNIQUE_WHAT_IF ? paint : index);
    }
  return hint_from_steps (attempt->board, trace, paint, paint);
}

/* Returns: a cell that @sound has opened, for choice a painted one, or -1. */
static int
find_wrong_mark (const guint8 *marks, const guint8 *sound, int n_cells)
{
  int wrong = -1;

  for (int cell = 0; cell < n_cells; cell++)
    if (marks[cell] != HP_MARK_OPEN && sound[cell] == HP_MARK_OPEN && (wrong < 0 || marks[cell] > marks[wrong]))
      wrong = cell;
  return wrong;
}

static HpHint *
hint_from_sound_marks (const HpAttempt *attempt, const guint8 *marks, const guint8 *sound)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree guint8 *painted = g_malloc (n_cells);
  int wrong = find_wrong_mark (marks, sound, n_cells);

  if (wrong >= 0)
    return hint_take_back (attempt, sound, wrong, marks[wrong]);
  for (int cell = 0; cell < n_cells; cell++)
    painted[cell] = sound[cell] == HP_MARK_PAINTED;
  if (hp_rules_are_met (attempt->board, painted, NULL))
    return new_hint (HP_HINT_SOLVED, -1, _ ("Solved"), _ ("The board is solved."));
  return hint_next_move (attempt, sound);
}

HpHint *
hp_find_hint (const HpBoard *board, const guint8 *given, const guint8 *marks, double timeout, GCancellable *cancellable)
{
  HpAttempt attempt = { board, given, hp_deadline_after (timeout), cancellable };
  g_autofree guint8 *sound = g_malloc (hp_board_count_cells (board));
  HpVerdict verdict = hp_choose_sound_marks (&attempt, marks, sound);
  g_autoptr (HpHint) hint =
      verdict == HP_VERDICT_SOLVED ? hint_from_sound_marks (&attempt, marks, sound) : hint_failure (&attempt, verdict);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&hint);
}
