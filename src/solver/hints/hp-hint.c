#include "hp-advice.h"
#include "hp-chain.h"
#include "hp-consistent-marks.h"
#include "hp-marks.h"

#include <glib/gi18n.h>

/* In cells: a larger part of the board would be no help in finding a move. */
#define MAX_AREA_SIDE 4
/* So many wrong marks are tried for a chain that can be drawn. */
#define MAX_REFUTATIONS 8

static void
clear_sentence (HpSentence *sentence)
{
  g_free (sentence->text);
  g_free (sentence->lesson);
}

static void
clear_link (gpointer link)
{
  clear_sentence (&((HpHintLink *) link)->reason);
}

static HpHint *
new_hint (HpHintKind kind, int cell, const char *title, const char *text)
{
  HpHint *self = g_new (HpHint, 1);

  *self = (HpHint){ kind, cell, -1, { g_strdup (text), g_strdup (text) }, .title = title };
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
  clear_sentence (&self->reason);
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

/* The line that holds @cell and its @causes, or else a patch or two lines round them, or a patch round @cell alone. */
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
  else if (MAX (bottom - top, right - left) >= MAX_AREA_SIDE && MIN (bottom - top, right - left) > 1)
    top = row - 1, bottom = row + 1, left = col - 1, right = col + 1;

  hint->first_row = MAX (top, 0);
  hint->last_row = MIN (bottom, board->rows - 1);
  hint->first_col = MAX (left, 0);
  hint->last_col = MIN (right, board->cols - 1);
}

/* Gives the hint its reason: the rule that its chain breaks, and then what follows from that. */
static void
conclude (HpHint *hint, const HpBoard *board, const char *text, const char *lesson)
{
  g_autofree char *move = hp_say_of_cell (text, board, hint->cell);
  g_autofree char *moral = hp_say_of_cell (lesson, board, hint->cell);
  g_autofree char *rule = hp_describe_broken_rule (board, hint->breach);
  g_autofree char *taught_rule = hp_teach_broken_rule (board, hint->breach);

  hint->reason = (HpSentence){ g_strjoin (" ", move, rule, NULL), g_strjoin (" ", taught_rule, moral, NULL) };
}

/* Whether the chain makes a move where the person has made the opposite one, which could not be drawn. */
static gboolean
crosses_marks (const HpHint *hint, const guint8 *marks)
{
  for (guint i = 0; i < hint->chain->len; i++)
    {
      const HpHintLink *link = &g_array_index (hint->chain, HpHintLink, i);

      if (marks[link->cell] != HP_MARK_OPEN && marks[link->cell] != link->mark)
        return TRUE;
    }
  return FALSE;
}

/* @premises: the marks from which the one on @cell is shown to break a rule.
 * Returns: (transfer full) (nullable) */
static HpHint *
hint_refutation (const HpAttempt *attempt, const guint8 *premises, int cell)
{
  g_autoptr (HpHint) hint = new_hint (HP_HINT_TAKE_BACK, cell, _ ("Take back"), NULL);

  if (!hp_chain_add_refutation (hint, attempt, premises))
    return NULL;

  guint n_forced = hint->chain->len - 1;
  g_autofree char *text =
      n_forced == 0 ? g_strdup (_ ("Take back {cell}: it breaks a rule."))
                    : g_strdup_printf (ngettext ("Take back {cell}: %u forced move later, a rule breaks.",
                                                 "Take back {cell}: %u forced moves later, a rule breaks.", n_forced),
                                       n_forced);

  conclude (hint, attempt->board, text, _ ("So take back the mark on the {number} that is crossed out."));
  return g_steal_pointer (&hint);
}

static HpHint *
hint_take_back_unexplained (const HpAttempt *attempt, const guint8 *consistent, int cell, HpMark mark)
{
  HpHint *hint = new_hint (HP_HINT_TAKE_BACK, cell, _ ("Take back"), NULL);
  const char *text = _ ("Take back {cell}: every solution has it painted.");
  const char *lesson = _ ("Every solution has this {number} painted, so take your mark back.");

  if (!hp_find_opposing_marks (attempt, consistent, cell, mark, hint->because))
    {
      text = _ ("Take back {cell}: no solution agrees both with it and with your other marks.");
      lesson = _ ("No solution agrees both with the mark on this {number} and with your others, so take it back.");
    }
  else if (mark == HP_MARK_PAINTED)
    {
      text = _ ("Take back {cell}: no solution has it painted.");
      lesson = _ ("No solution has this {number} painted, so take your mark back.");
    }
  hint->reason =
      (HpSentence){ hp_say_of_cell (text, attempt->board, cell), hp_say_of_cell (lesson, attempt->board, cell) };
  return hint;
}

/* Returns: one of the @wrong cells that takes part in the first rule that @marks break, or -1. */
static int
find_visible_mistake (const HpBoard *board, const guint8 *marks, const GArray *wrong)
{
  g_autofree guint8 *broken = g_malloc (hp_board_count_cells (board));
  HpBreach breach = hp_marks_find_breaches (board, marks, broken);

  for (guint i = 0; breach.kind != HP_BREACH_NONE && i < wrong->len; i++)
    {
      int cell = g_array_index (wrong, int, i), neighbours[4];
      int n_neighbours = hp_board_get_neighbours (board, cell, neighbours);

      if (breach.kind != HP_BREACH_SPLIT && (cell == breach.cell || cell == breach.other))
        return cell;
      for (int j = 0; breach.kind == HP_BREACH_SPLIT && marks[cell] == HP_MARK_PAINTED && j < n_neighbours; j++)
        if (broken[neighbours[j]])
          return cell;
    }
  return -1;
}

/* A rule that is broken for all to see comes first, and then a mark whose chain agrees with the others. */
static HpHint *
hint_take_back (const HpAttempt *attempt, const guint8 *marks, const guint8 *consistent, const GArray *wrong)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree guint8 *premises = g_malloc (n_cells);

  for (int cell = 0; cell < n_cells; cell++)
    premises[cell] = consistent[cell] != HP_MARK_OPEN ? consistent[cell] : marks[cell];

  int cell = find_visible_mistake (attempt->board, premises, wrong);
  if (cell >= 0)
    return hint_refutation (attempt, premises, cell);

  for (guint i = 0; i < MIN (wrong->len, MAX_REFUTATIONS) && !hp_attempt_must_stop (attempt); i++)
    {
      cell = g_array_index (wrong, int, i);
      memcpy (premises, consistent, n_cells);
      premises[cell] = marks[cell];

      g_autoptr (HpHint) hint = hint_refutation (attempt, premises, cell);
      if (hint != NULL && !crosses_marks (hint, marks))
        return g_steal_pointer (&hint);
    }
  cell = g_array_index (wrong, int, 0);
  return hint_take_back_unexplained (attempt, consistent, cell, marks[cell]);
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

  hint->technique = step.technique;
  set_area (hint, board, step.cell, step.because, step.n_because);
  if (hp_trace_get_move (trace, key)->technique == HP_TECHNIQUE_WHAT_IF)
    {
      hp_chain_add_what_if (hint, board, trace, key);
      conclude (hint, board, reason,
                hint->kind == HP_HINT_PAINT ? _ ("So the {number} that you began with is painted after all.")
                                            : _ ("So the {number} that you began with stays after all."));
      return hint;
    }

  g_autofree char *lesson = hp_teach_step (board, trace, key);
  g_autofree char *sequel = key != last ? hp_trace_describe_move (trace, last) : NULL;
  g_autofree char *taught_sequel =
      key != last ? hp_say_of_cell (_ ("Then the other {number} in its line is painted."), board, goal.cell) : NULL;

  hint->reason = (HpSentence){ g_strjoin (" ", reason, sequel, NULL), g_strjoin (" ", lesson, taught_sequel, NULL) };
  hint->kept_first = key != last ? step.cell : -1;
  for (int i = 0; i < step.n_because; i++)
    if (step.because[i] != goal.cell)
      g_array_append_val (hint->because, step.because[i]);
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
  const HpTraceEntry *goal = hp_trace_get_move (trace, paint);
  hp_find_grounds (trace, paint, rests_on);
  for (int index = 0; index < paint; index++)
    {
      const HpTraceEntry *keep = hp_trace_get_move (trace, index);
      gboolean is_twin = goal->technique == HP_TECHNIQUE_TWIN && goal->other == keep->cell;

      if (rests_on[keep->cell] && (is_twin || keep->technique != HP_TECHNIQUE_BESIDE_PAINT))
        return hint_from_steps (attempt->board, trace, index,
                                is_twin && keep->technique != HP_TECHNIQUE_WHAT_IF ? paint : index);
    }
  return hint_from_steps (attempt->board, trace, paint, paint);
}

/* Returns: (transfer full): the cells, as int, that @consistent has opened; the painted ones first. */
static GArray *
list_wrong_marks (const guint8 *marks, const guint8 *consistent, int n_cells)
{
  GArray *wrong = g_array_new (FALSE, FALSE, sizeof (int));

  for (HpMark mark = HP_MARK_PAINTED; mark > HP_MARK_OPEN; mark--)
    for (int cell = 0; cell < n_cells; cell++)
      if (marks[cell] == mark && consistent[cell] == HP_MARK_OPEN)
        g_array_append_val (wrong, cell);
  return wrong;
}

static HpHint *
hint_from_consistent_marks (const HpAttempt *attempt, const guint8 *marks, const guint8 *consistent)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree guint8 *painted = g_malloc (n_cells);
  g_autoptr (GArray) wrong = list_wrong_marks (marks, consistent, n_cells);

  if (wrong->len > 0)
    {
      HpHint *hint = hint_take_back (attempt, marks, consistent, wrong);

      hint->n_wrong = wrong->len;
      set_area (hint, attempt->board, hint->cell, NULL, 0);
      return hint;
    }
  for (int cell = 0; cell < n_cells; cell++)
    painted[cell] = consistent[cell] == HP_MARK_PAINTED;
  if (hp_rules_are_met (attempt->board, painted, NULL))
    return new_hint (HP_HINT_SOLVED, -1, _ ("Solved"), _ ("The board is solved."));
  return hint_next_move (attempt, consistent);
}

HpHint *
hp_find_hint (const HpBoard *board, const guint8 *given, const guint8 *marks, double timeout, GCancellable *cancellable)
{
  HpAttempt attempt = { board, given, hp_deadline_after (timeout), cancellable };
  g_autofree guint8 *consistent = g_malloc (hp_board_count_cells (board));
  HpVerdict verdict = hp_choose_consistent_marks (&attempt, marks, consistent);
  g_autoptr (HpHint) hint = verdict == HP_VERDICT_SOLVED ? hint_from_consistent_marks (&attempt, marks, consistent)
                                                         : hint_failure (&attempt, verdict);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&hint);
}
