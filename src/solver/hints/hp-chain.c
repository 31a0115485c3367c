#include "hp-chain.h"

#include "hp-marks.h"

#include <glib/gi18n.h>

static void
name_number (GString *sentence, const char *placeholder, const HpBoard *board, int cell)
{
  char number[8] = "?";

  if (board->values[cell] != HP_BLANK)
    g_snprintf (number, sizeof number, "%u", board->values[cell]);
  g_string_replace (sentence, placeholder, number, 0);
}

char *
hp_say_of_cell (const char *sentence, const HpBoard *board, int cell)
{
  GString *text = g_string_new (sentence);

  hp_name_cell (text, "{cell}", board, cell);
  name_number (text, "{number}", board, cell);
  return g_string_free (text, FALSE);
}

char *
hp_teach_broken_rule (const HpBoard *board, HpBreach breach)
{
  static const char *const lessons[] = {
    [HP_BREACH_NONE] = N_ ("That is a dead end that was met before."),
    [HP_BREACH_REPEAT] = N_ ("Two {number}s stay in one line."),
    [HP_BREACH_TOUCHING] = N_ ("Two painted cells touch."),
    [HP_BREACH_SPLIT] = N_ ("Paint cuts off a part of the board."),
  };

  return hp_say_of_cell (_ (lessons[breach.kind]), board, breach.cell);
}

/* The step's own reason. Returns: (transfer full) (nullable) */
static char *
teach_move (const HpBoard *board, const HpTrace *trace, int index)
{
  const HpTraceEntry *move = hp_trace_get_move (trace, index);
  HpStep step = hp_trace_get_step (trace, index);
  const char *lesson = hp_technique_get_lesson (move->technique, move->action == HP_ACTION_PAINT);

  if (lesson == NULL || step.words != NULL)
    return NULL;

  GString *text = g_string_new (_ (lesson));

  for (int i = 0; i < MIN (step.n_because, 2); i++)
    name_number (text, i == 0 ? "{first}" : "{second}", board, step.because[i]);
  name_number (text, "{number}", board, step.cell);
  return g_string_free (text, FALSE);
}

char *
hp_teach_step (const HpBoard *board, const HpTrace *trace, int index)
{
  const HpTraceEntry *move = hp_trace_get_move (trace, index);
  gboolean breaks_rule =
      (move->conflict || move->breach.kind != HP_BREACH_NONE) && move->technique != HP_TECHNIQUE_WHAT_IF;
  g_autofree char *reason = teach_move (board, trace, index);
  g_autofree char *rule = breaks_rule ? hp_teach_broken_rule (board, move->breach) : NULL;

  return reason != NULL ? g_strjoin (" ", reason, rule, NULL) : hp_trace_describe_step (trace, index);
}

static void
add_link (HpHint *hint, const HpBoard *board, int cell, HpMark mark, const char *text, const char *lesson)
{
  HpHintLink link = { cell, mark, { hp_say_of_cell (text, board, cell), hp_say_of_cell (lesson, board, cell) } };

  g_array_append_val (hint->chain, link);
}

void
hp_find_grounds (const HpTrace *trace, int last, guint8 *rests_on)
{
  rests_on[hp_trace_get_move (trace, last)->cell] = TRUE;
  for (int index = last; index >= 0; index--)
    {
      const HpTraceEntry *move = hp_trace_get_move (trace, index);
      HpStep step = hp_trace_get_step (trace, index);
      /* A pattern looks at numbers only, and a what-if only supposes the marks of its chain. */
      gboolean is_pattern =
          (move->technique >= HP_TECHNIQUE_SANDWICH && move->technique <= HP_TECHNIQUE_PAIR)
          || (move->technique >= HP_TECHNIQUE_CORNER_FOUR && move->technique <= HP_TECHNIQUE_OFFSET_PAIRS);

      if (!rests_on[step.cell] || (is_pattern && !step.conflict))
        continue;
      for (int i = 0; i < step.n_because; i++)
        rests_on[step.because[i]] |= hp_trace_get_supposed (trace, index, i) == HP_TECHNIQUE_GIVEN;
      /* A conflict lists its own cells in place of the move's cause. */
      if (step.conflict && !is_pattern && move->technique != HP_TECHNIQUE_WHAT_IF)
        rests_on[move->other] = TRUE;
    }
}

void
hp_chain_add_what_if (HpHint *hint, const HpBoard *board, const HpTrace *trace, int index)
{
  static const char *const sentences[] = {
    [HP_TECHNIQUE_TWIN] = N_ ("Then {cell} must be painted, since its twin stays."),
    [HP_TECHNIQUE_BESIDE_PAINT] = N_ ("Then {cell} must stay, since it touches paint."),
    [HP_TECHNIQUE_NO_SPLIT] = N_ ("Then {cell} must stay, as the only way through."),
  };
  static const char *const lessons[] = {
    [HP_TECHNIQUE_TWIN] = N_ ("Then this {number} is painted, since another in its line stays."),
    [HP_TECHNIQUE_BESIDE_PAINT] = N_ ("Then this {number} stays, since it touches paint."),
    [HP_TECHNIQUE_NO_SPLIT] = N_ ("Then this {number} stays, as the only way through."),
  };
  HpStep step = hp_trace_get_step (trace, index);

  if (step.action == HP_ACTION_KEEP)
    add_link (hint, board, step.cell, HP_MARK_PAINTED, _ ("Suppose that {cell} is painted."),
              _ ("Suppose that this {number} is painted."));
  else
    add_link (hint, board, step.cell, HP_MARK_KEPT, _ ("Suppose that {cell} stays."),
              _ ("Suppose that this {number} stays."));
  for (int i = 0; i < step.n_because; i++)
    {
      HpTechnique technique = hp_trace_get_supposed (trace, index, i);

      if (technique != HP_TECHNIQUE_GIVEN)
        add_link (hint, board, step.because[i], technique == HP_TECHNIQUE_TWIN ? HP_MARK_PAINTED : HP_MARK_KEPT,
                  _ (sentences[technique]), _ (lessons[technique]));
    }
  hint->breach = hp_trace_get_move (trace, index)->breach;
}

/* The marks that a trace has added, and which of them a broken rule needs. */
typedef struct
{
  const HpAttempt *attempt;
  const HpTrace *trace;
  guint8 *marks;
  guint8 *rests_on;
} Pruning;

/* Opens the cells of the steps from @first up to @end, except those without which no rule is broken. Few are needed,
 * so whole runs of steps are tried at once. Returns: FALSE if time is up. */
static gboolean
prune_steps (const Pruning *self, int first, int end)
{
  g_autofree guint8 *before = g_memdup2 (self->marks, hp_board_count_cells (self->attempt->board));

  if (hp_attempt_must_stop (self->attempt))
    return FALSE;

  for (int index = first; index < end; index++)
    self->marks[hp_trace_get_move (self->trace, index)->cell] = HP_MARK_OPEN;
  if (hp_marks_find_breaches (self->attempt->board, self->marks, NULL).kind != HP_BREACH_NONE)
    return TRUE;

  memcpy (self->marks, before, hp_board_count_cells (self->attempt->board));
  if (end - first > 1)
    return prune_steps (self, first, (first + end) / 2) && prune_steps (self, (first + end) / 2, end);
  self->rests_on[hp_trace_get_move (self->trace, first)->cell] = TRUE;
  return TRUE;
}

/* A pattern's or a what-if's step is written before it is made, and so does not say that it breaks a rule. The cells
 * that the breach needs are then found by leaving steps out, and set in @rests_on. */
static HpBreach
find_last_breach (const HpAttempt *attempt, const guint8 *marks, const HpTrace *trace, guint8 *rests_on)
{
  const HpBoard *board = attempt->board;
  const HpTraceEntry *last = hp_trace_get_move (trace, hp_trace_get_length (trace) - 1);
  g_autofree guint8 *deduced = g_malloc (hp_board_count_cells (board));

  if (last->conflict)
    return last->breach;

  hp_trace_replay (trace, G_MAXINT, deduced);
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    deduced[cell] = MAX (deduced[cell], marks[cell]);
  if (hp_marks_find_breaches (board, deduced, NULL).kind == HP_BREACH_NONE
      || !prune_steps (&(Pruning){ attempt, trace, deduced, rests_on }, 0, hp_trace_get_length (trace)))
    return (HpBreach){ HP_BREACH_NONE };

  HpBreach breach = hp_marks_find_breaches (board, deduced, NULL);
  if (breach.kind == HP_BREACH_SPLIT)
    breach.cell = breach.other = last->cell;
  return breach;
}

gboolean
hp_chain_add_refutation (HpHint *hint, const HpAttempt *attempt, const guint8 *marks)
{
  const HpBoard *board = attempt->board;
  g_autofree guint8 *painted = g_malloc (hp_board_count_cells (board));
  g_autofree guint8 *rests_on = g_malloc0 (hp_board_count_cells (board));
  g_autoptr (HpTrace) trace = hp_trace_new (board);
  HpBreach breach = hp_marks_find_breaches (board, marks, NULL);
  int last = -1;

  if (breach.kind == HP_BREACH_NONE)
    {
      hp_solve_deduce (&(HpAttempt){ board, marks, attempt->deadline, attempt->cancellable, trace, painted });
      last = hp_trace_get_length (trace) - 1;
      breach = last >= 0 ? find_last_breach (attempt, marks, trace, rests_on) : breach;
      if (breach.kind == HP_BREACH_NONE)
        return FALSE;
      hp_find_grounds (trace, last, rests_on);
    }
  else if (breach.kind == HP_BREACH_SPLIT)
    breach.cell = breach.other = hint->cell;

  if (marks[hint->cell] == HP_MARK_PAINTED)
    add_link (hint, board, hint->cell, HP_MARK_PAINTED, _ ("You have painted {cell}."),
              _ ("You have painted this {number}."));
  else
    add_link (hint, board, hint->cell, HP_MARK_KEPT, _ ("You have kept {cell}."), _ ("You have kept this {number}."));
  for (int index = 0; index <= last; index++)
    {
      const HpTraceEntry *move = hp_trace_get_move (trace, index);

      if (rests_on[move->cell])
        g_array_append_vals (
            hint->chain,
            &(HpHintLink){ move->cell,
                           move->action == HP_ACTION_PAINT ? HP_MARK_PAINTED : HP_MARK_KEPT,
                           { hp_trace_describe_move (trace, index), teach_move (board, trace, index) } },
            1);
    }
  hint->breach = breach;
  return TRUE;
}
