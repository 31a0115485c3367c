#include "hp-grade.h"

#include "search/hp-patterns.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
} difficulties[] = {
  [HP_DIFFICULTY_EASY] = { "easy", NC_ ("difficulty", "Easy") },
  [HP_DIFFICULTY_MEDIUM] = { "medium", NC_ ("difficulty", "Medium") },
  [HP_DIFFICULTY_HARD] = { "hard", NC_ ("difficulty", "Hard") },
  /* Translators: a board that cannot be finished without trying moves out. */
  [HP_DIFFICULTY_SEARCH] = { "search", NC_ ("difficulty", "Needs Search") },
};

const char *
hp_difficulty_get_name (HpDifficulty difficulty)
{
  return difficulties[difficulty].name;
}

gboolean
hp_difficulty_from_name (const char *name, HpDifficulty *difficulty)
{
  for (HpDifficulty candidate = 0; candidate < G_N_ELEMENTS (difficulties); candidate++)
    if (g_str_equal (name, difficulties[candidate].name))
      {
        *difficulty = candidate;
        return TRUE;
      }
  return FALSE;
}

const char *
hp_difficulty_get_title (HpDifficulty difficulty)
{
  return g_dpgettext2 (NULL, "difficulty", difficulties[difficulty].title);
}

static void
apply_pattern (HpState *state, HpPattern find, int slot)
{
  HpFinding finding;

  while (find (state, slot, &finding))
    hp_state_mark (state, finding.slot, finding.mark, hp_reason (finding.technique, 0, 0));
}

static gboolean
apply_local_patterns (HpState *state)
{
  const HpBoard *board = state->attempt->board;

  for (int slot = state->stride; slot < state->n_slots - state->stride; slot++)
    if (hp_state_is_repeated (state, slot))
      {
        apply_pattern (state, hp_find_sandwich, slot);
        apply_pattern (state, hp_find_pair, slot);
        apply_pattern (state, hp_find_offset_pairs, slot);
      }
  for (int corner = 0; corner < 4; corner++)
    apply_pattern (state, hp_find_corner,
                   hp_state_get_slot (state, corner / 2 * (board->rows - 1), corner % 2 * (board->cols - 1)));

  for (int i = 0; i < state->n_marked; i++)
    {
      if (!hp_state_spread (state))
        return FALSE;
      apply_pattern (state, hp_find_exit, state->trail[i]);
    }
  return TRUE;
}

static gboolean
is_in_solution (const HpState *state, int slot, HpMark mark)
{
  const guint8 *painted = state->attempt->painted;

  return painted != NULL && painted[hp_state_get_cell (state, slot)] == (mark == HP_MARK_PAINTED);
}

static gboolean
breaks_rule (HpState *state, int slot, HpMark mark)
{
  gboolean consistent;

  hp_state_guess (state, slot, mark);
  consistent = hp_state_propagate (state);
  hp_state_rewind (state, 0);
  return !consistent;
}

/* Nobody reads these chains, so any will do, which is far quicker than finding the shortest. */
static gboolean
apply_what_ifs (HpState *state)
{
  int n_before;

  do
    {
      n_before = state->n_marked;
      for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
        {
          for (HpMark mark = HP_MARK_KEPT; mark <= HP_MARK_PAINTED && state->marks[slot] == HP_MARK_OPEN; mark++)
            if (!is_in_solution (state, slot, mark) && breaks_rule (state, slot, mark))
              hp_state_mark (state, slot, hp_mark_opposite (mark), hp_reason (HP_TECHNIQUE_WHAT_IF, 0, 0));
          if (!hp_state_propagate (state) || hp_attempt_must_stop (state->attempt))
            return FALSE;
        }
    }
  while (state->n_marked > n_before);
  return TRUE;
}

gboolean
hp_apply_techniques (HpState *state, HpDifficulty difficulty)
{
  if (difficulty == HP_DIFFICULTY_EASY)
    return apply_local_patterns (state);
  return difficulty == HP_DIFFICULTY_MEDIUM ? hp_state_propagate (state) : apply_what_ifs (state);
}

HpGrade
hp_grade (const HpBoard *board, const guint8 *given, double timeout, GCancellable *cancellable)
{
  g_autofree guint8 *painted = g_malloc (hp_board_count_cells (board));
  HpAttempt attempt = {
    board, given, hp_deadline_after (timeout), cancellable, .painted = painted, .count = HP_COUNT_ALL,
  };
  HpGrade grade = { hp_solve_fast (&attempt), HP_DIFFICULTY_EASY };
  g_auto (HpState) state = { 0 };

  if (!hp_verdict_has_solution (grade.verdict))
    return grade;

  hp_state_init (&state, &attempt);
  /* On a board one cell wide, setting up already takes no-split. */
  gboolean took_no_split = state.n_marked > state.n_traced;

  for (; grade.difficulty < HP_DIFFICULTY_SEARCH; grade.difficulty++)
    {
      if (!hp_apply_techniques (&state, grade.difficulty))
        return (HpGrade){ HP_VERDICT_TIMEOUT };
      if (hp_state_find_open (&state, 0) == 0 && (grade.difficulty > HP_DIFFICULTY_EASY || !took_no_split))
        break;
    }
  return grade;
}
