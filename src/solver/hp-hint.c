#include "hp-advice.h"
#include "hp-attempt.h"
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
hint_unsolvable (void)
{
  return new_hint (HP_HINT_UNSOLVABLE, -1, _ ("No solution"),
                   _ ("No solution was found for this board. A number may have been misread."));
}

static HpHint *
hint_take_back (const HpBoard *board, const guint8 *marks, const guint8 *sound, int cell, GCancellable *cancellable)
{
  GArray *opposing = hp_find_opposing_marks (board, sound, cell, marks[cell], cancellable);
  g_autoptr (GString) text = g_string_new (NULL);
  HpHint *hint;

  if (opposing->len > 0)
    g_string_assign (text, _ ("Take back {cell}: no solution agrees both with it and with your other marks."));
  else if (marks[cell] == HP_MARK_PAINTED)
    g_string_assign (text, _ ("Take back {cell}: no solution has it painted."));
  else
    g_string_assign (text, _ ("Take back {cell}: every solution has it painted."));
  hp_name_cell (text, "{cell}", board, cell);

  hint = new_hint (HP_HINT_TAKE_BACK, cell, _ ("Take back"), text->str);
  g_array_append_vals (hint->because, opposing->data, opposing->len);
  g_array_unref (opposing);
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
hint_next_move (const HpBoard *board, const guint8 *marks, GCancellable *cancellable)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *painted = g_malloc (n_cells);
  g_autoptr (HpTrace) trace = hp_trace_new (board);
  HpAttempt attempt = { board, marks, hp_deadline_after (HP_DEFAULT_TIMEOUT), cancellable, trace, painted };
  gboolean circles = memchr (marks, HP_MARK_KEPT, n_cells) != NULL;
  int last = 0;

  /* The given marks are left out of the trace, so that every step in it is news. */
  hp_deduce_next_paint (&attempt);
  while (last < hp_trace_get_length (trace) && hp_trace_get_move (trace, last)->action != HP_ACTION_PAINT)
    last++;
  if (last == hp_trace_get_length (trace))
    return hint_unsolvable ();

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
    if (marks[cell] != sound[cell] && (wrong < 0 || marks[cell] > marks[wrong]))
      wrong = cell;
  return wrong;
}

HpHint *
hp_find_hint (const HpBoard *board, const guint8 *marks, GCancellable *cancellable)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *sound = hp_find_sound_marks (board, marks, cancellable);
  g_autofree guint8 *painted = g_malloc (n_cells);
  g_autoptr (HpHint) hint = NULL;
  int wrong = sound != NULL ? find_wrong_mark (marks, sound, n_cells) : -1;

  for (int cell = 0; cell < n_cells; cell++)
    painted[cell] = marks[cell] == HP_MARK_PAINTED;

  if (sound == NULL)
    hint = hint_unsolvable ();
  else if (wrong >= 0)
    hint = hint_take_back (board, marks, sound, wrong, cancellable);
  else if (hp_rules_are_met (board, painted, NULL))
    hint = new_hint (HP_HINT_SOLVED, -1, _ ("Solved"), _ ("The board is solved."));
  else
    hint = hint_next_move (board, marks, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&hint);
}
