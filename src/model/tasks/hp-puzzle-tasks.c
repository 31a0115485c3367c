#include "hp-puzzle-tasks.h"

#include "hp-advice.h"
#include "hp-technique.h"

#include <glib/gi18n.h>

#define PRACTICE_SIDE 6

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const HpPuzzleKind *kind = data;
  GError *error = NULL;
  HpBoard *board = hp_generate (kind->rows, kind->cols, kind->difficulty, g_random_int (), cancellable, &error);

  hp_task_return (task, board, (GDestroyNotify) hp_board_unref, error);
}

void
hp_generate_async (HpPuzzleKind kind, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  hp_task_run (generate_in_thread, g_memdup2 (&kind, sizeof kind), g_free, cancellable, callback, user_data);
}

HpBoard *
hp_generate_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Returns: HP_TECHNIQUE_GIVEN if it is no deduction. */
static HpTechnique
find_deduction (const char *id)
{
  for (HpTechnique technique = HP_TECHNIQUE_TWIN; technique <= HP_TECHNIQUE_WHAT_IF; technique++)
    if (g_strcmp0 (id, hp_technique_get_wording (technique)->id) == 0)
      return technique;
  return HP_TECHNIQUE_GIVEN;
}

gboolean
hp_can_practise (const char *technique)
{
  return find_deduction (technique) != HP_TECHNIQUE_GIVEN;
}

/* A hint takes the simplest technique that leads on, so the one that it names is needed there. The moves are made one
 * by one, since a twin comes only after a keep. Returns: whether it has come to @technique. */
static gboolean
play_until (const HpBoard *board, guint8 *marks, const char *technique)
{
  while (TRUE)
    {
      g_autoptr (HpHint) hint = hp_find_hint (board, NULL, marks, 0, NULL);

      if (hint->cell < 0 || g_str_equal (hint->technique, technique))
        return hint->cell >= 0;
      if (hint->kept_first >= 0)
        marks[hint->kept_first] = HP_MARK_KEPT;
      else
        marks[hint->cell] = hint->kind == HP_HINT_PAINT ? HP_MARK_PAINTED : HP_MARK_KEPT;
    }
}

static void
practice_in_thread (GTask *task, gpointer source, gpointer technique, GCancellable *cancellable)
{
  HpTechnique deduction = find_deduction (technique);
  HpDifficulty difficulty = deduction == HP_TECHNIQUE_WHAT_IF    ? HP_DIFFICULTY_HARD
                            : deduction == HP_TECHNIQUE_NO_SPLIT ? HP_DIFFICULTY_MEDIUM
                                                                 : HP_DIFFICULTY_EASY;
  HpPosition *position = NULL;
  GError *error = NULL;

  while (position == NULL && error == NULL && !g_cancellable_set_error_if_cancelled (cancellable, &error))
    {
      g_autoptr (HpBoard) board =
          hp_generate (PRACTICE_SIDE, PRACTICE_SIDE, difficulty, g_random_int (), cancellable, &error);
      guint8 marks[PRACTICE_SIDE * PRACTICE_SIDE] = { HP_MARK_OPEN };

      if (board != NULL && play_until (board, marks, technique))
        position = hp_position_new (board, NULL, marks);
    }
  hp_task_return (task, position, (GDestroyNotify) hp_position_unref, error);
}

void
hp_make_practice_async (const char *technique, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (hp_can_practise (technique));

  hp_task_run (practice_in_thread, g_strdup (technique), g_free, cancellable, callback, user_data);
}

HpPosition *
hp_make_practice_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static gboolean
add_to_booklet (HpBooklet *booklet, const HpBookletOrder *order, const HpPosition *position, GCancellable *cancellable,
                GError **error)
{
  HpSolver solver = { HP_ALGORITHM_FAST, .timeout = order->timeout };
  g_autoptr (HpSolution) solution =
      order->with_solutions ? hp_solve (&solver, position->board, position->given, cancellable, error) : NULL;

  if (order->with_solutions && solution == NULL)
    return FALSE;
  if (solution != NULL && (solution->verdict == HP_VERDICT_NONE || solution->verdict == HP_VERDICT_TIMEOUT))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           solution->verdict == HP_VERDICT_NONE ? _ ("This board has no solution.")
                                                                : _ ("No solution was found in the time allowed."));
      return FALSE;
    }
  hp_booklet_add (booklet, position->board, position->marks, solution != NULL ? solution->painted : NULL);
  return TRUE;
}

static gboolean
add_new_puzzles (HpBooklet *booklet, const HpBookletOrder *order, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpGenerator) generator =
      hp_generator_new (order->kind.rows, order->kind.cols, order->kind.difficulty, g_random_int (), error);

  for (int i = 0; generator != NULL && i < order->count; i++)
    {
      g_autoptr (HpBoard) board = hp_generator_next (generator, cancellable, error);
      g_autoptr (HpPosition) position = board != NULL ? hp_position_new (board, NULL, NULL) : NULL;

      if (position == NULL || !add_to_booklet (booklet, order, position, cancellable, error))
        return FALSE;
    }
  return generator != NULL;
}

static void
booklet_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const HpBookletOrder *order = data;
  g_autoptr (HpBooklet) booklet = hp_booklet_new (order->per_page);
  GError *error = NULL;
  gboolean is_made = order->position != NULL ? add_to_booklet (booklet, order, order->position, cancellable, &error)
                                             : add_new_puzzles (booklet, order, cancellable, &error);

  hp_task_return (task, is_made ? g_steal_pointer (&booklet) : NULL, (GDestroyNotify) hp_booklet_free, error);
}

static void
free_order (gpointer order)
{
  g_clear_pointer (&((HpBookletOrder *) order)->position, hp_position_unref);
  g_free (order);
}

void
hp_make_booklet_async (const HpBookletOrder *order, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  if (order->position != NULL)
    hp_position_ref (order->position);
  hp_task_run (booklet_in_thread, g_memdup2 (order, sizeof *order), free_order, cancellable, callback, user_data);
}

HpBooklet *
hp_make_booklet_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
