#include "hp-advice.h"
#include "hp-sound-marks.h"

#include <glib/gi18n.h>

static HpHint *
new_hint (HpHintKind kind, int cell, const char *title, const char *text)
{
  HpHint *self = g_new (HpHint, 1);

  *self = (HpHint){ kind, cell, g_array_new (FALSE, FALSE, sizeof (int)), title, g_strdup (text) };
  return self;
}

void
hp_hint_free (HpHint *self)
{
  g_array_unref (self->because);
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

static HpHint *
hint_take_back (const HpAttempt *attempt, const guint8 *sound, int cell, HpMark mark)
{
  HpHint *hint = new_hint (HP_HINT_TAKE_BACK, cell, _ ("Take back"), NULL);
  GString *text = g_string_new (NULL);

  if (!hp_find_opposing_marks (attempt, sound, cell, mark, hint->because))
    g_string_assign (text, _ ("Take back {cell}: no solution agrees both with it and with your other marks."));
  else if (mark == HP_MARK_PAINTED)
    g_string_assign (text, _ ("Take back {cell}: no solution has it painted."));
  else
    g_string_assign (text, _ ("Take back {cell}: every solution has it painted."));
  hp_name_cell (text, "{cell}", attempt->board, cell);
  hint->text = g_string_free (text, FALSE);
  return hint;
}

/* Tells the step at @last with the keeps that it rests on, since the person's board shows none of them. */
static HpHint *
hint_from_steps (const HpTrace *trace, int n_cells, int last)
{
  g_autofree guint8 *rests_on = g_malloc0 (n_cells);
  g_autofree guint8 *shown = g_malloc0 (n_cells);
  g_autoptr (GString) text = g_string_new (NULL);
  HpStep goal = hp_trace_get_step (trace, last);
  int hardest = last;
  HpHint *hint;

  rests_on[goal.cell] = TRUE;
  for (int index = last; index >= 0; index--)
    {
      HpStep step = hp_trace_get_step (trace, index);
      HpTechnique technique = hp_trace_get_move (trace, index)->technique;
      g_autofree char *sentence = NULL;

      if (!rests_on[step.cell])
        continue;
      sentence = hp_trace_describe_step (trace, index);
      g_string_prepend (g_string_prepend (text, sentence), " ");
      if (technique > hp_trace_get_move (trace, hardest)->technique)
        hardest = index;

      /* The other techniques look at numbers and paint only. */
      for (int i = 0; i < step.n_because; i++)
        {
          rests_on[step.because[i]] |= technique == HP_TECHNIQUE_TWIN || technique == HP_TECHNIQUE_WHAT_IF;
          shown[step.because[i]] = TRUE;
        }
    }

  hint = new_hint (goal.action == HP_ACTION_PAINT ? HP_HINT_PAINT : HP_HINT_KEEP, goal.cell,
                   hp_trace_get_step_title (trace, hardest), text->str + 1);
  for (int cell = 0; cell < n_cells; cell++)
    if (shown[cell] && cell != goal.cell)
      g_array_append_val (hint->because, cell);
  return hint;
}

static HpHint *
hint_next_move (const HpAttempt *attempt, const guint8 *marks)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree guint8 *painted = g_malloc (n_cells);
  g_autoptr (HpTrace) trace = hp_trace_new (attempt->board);
  HpAttempt deduction = { attempt->board, marks, attempt->deadline, attempt->cancellable, trace, painted };
  HpVerdict verdict;
  gboolean circles = memchr (marks, HP_MARK_KEPT, n_cells) != NULL;
  int last = 0;

  /* The given marks are left out of the trace, so that every step in it is news. */
  verdict = hp_deduce_next_paint (&deduction);
  while (last < hp_trace_get_length (trace) && hp_trace_get_move (trace, last)->action != HP_ACTION_PAINT)
    last++;
  if (last == hp_trace_get_length (trace))
    return hint_failure (attempt, verdict);

  /* Someone who circles cells is told the keep, and may find the twin for themselves. */
  if (circles && hp_trace_get_move (trace, last)->technique == HP_TECHNIQUE_TWIN)
    for (int index = 0; index < last; index++)
      if (hp_trace_get_move (trace, index)->cell == hp_trace_get_move (trace, last)->other
          && hp_trace_get_move (trace, index)->technique == HP_TECHNIQUE_WHAT_IF)
        return hint_from_steps (trace, n_cells, index);
  return hint_from_steps (trace, n_cells, last);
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
