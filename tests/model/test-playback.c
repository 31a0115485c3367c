#include "hp-comparison.h"
#include "hp-notes.h"
#include "hp-step-item.h"
#include "hp-test-model.h"

static HpDocument *
search_naively (gboolean animate)
{
  HpDocument *document = hp_test_type_document (HP_TEST_DIGITS, 5);

  hp_document_solve (document, &(HpSolver){ HP_ALGORITHM_NAIVE }, animate);
  g_assert_cmpint (hp_test_await_search (document), ==, HP_SEARCH_SOLVED);
  return document;
}

static void
test_notes_and_items_follow_the_steps (void)
{
  g_autoptr (HpDocument) document = search_naively (FALSE);
  HpPlayback *playback = hp_document_get_playback (document);
  int n_steps = (int) g_list_model_get_n_items (G_LIST_MODEL (playback));
  int undos = 0;

  g_assert_cmpint (hp_playback_get_position (playback), ==, n_steps + 1);
  for (int position = 0; position <= n_steps + 1; position++)
    {
      hp_playback_seek (playback, position);

      g_autofree HpNote *notes = hp_notes_from_document (document);
      g_autoptr (HpStepItem) step = g_list_model_get_item (G_LIST_MODEL (playback), (guint) position - 1);

      for (int cell = 0; step == NULL && cell < HP_TEST_CELLS; cell++)
        g_assert_cmpuint (notes[cell].flags, ==,
                          position > 0 && hp_playback_get_painted (playback)[cell] ? HP_NOTE_TO_PAINT : 0);
      if (step == NULL)
        continue;

      guint16 noted = notes[step->row * 5 + step->col].flags;
      g_assert_true (noted & HP_NOTE_CURRENT);
      g_assert_cmpint ((noted & HP_NOTE_TO_PAINT) != 0, ==, step->action == HP_ACTION_PAINT);
      undos += step->action == HP_ACTION_UNDO && noted & HP_NOTE_CONFLICT;
    }
  g_assert_cmpint (undos, >, 0);
}

static void
test_steps_form_a_tree (void)
{
  g_autoptr (HpDocument) document = search_naively (FALSE);
  GListModel *steps = G_LIST_MODEL (hp_document_get_playback (document));
  int open_guesses = 0, n_undone = 0, n_undos = 0;

  for (guint i = 0; i < g_list_model_get_n_items (steps); i++)
    {
      g_autoptr (HpStepItem) step = g_list_model_get_item (steps, i);

      g_assert_cmpint (step->place.depth, <=, open_guesses);
      g_assert_true (step->action == HP_ACTION_UNDO || step->place.depth == open_guesses);
      open_guesses = step->place.depth + g_str_equal (step->title, "Guess");
      n_undone += step->place.is_undone;
      n_undos += step->action == HP_ACTION_UNDO;
    }
  g_assert_cmpint (n_undone, ==, n_undos);
  g_assert_true (n_undos > 0 && open_guesses > 0);
}

static void
test_plays_to_the_end (void)
{
  g_autoptr (HpDocument) document = search_naively (TRUE);
  HpPlayback *playback = hp_document_get_playback (document);

  g_assert_true (hp_playback_is_playing (playback));
  g_assert_cmpint (hp_playback_get_position (playback), ==, 0);
  g_object_set (playback, "speed", 10000.0, NULL);
  hp_run_until (!hp_playback_is_playing (playback));
  g_assert_cmpint (hp_playback_get_position (playback), ==, hp_playback_get_end (playback));

  hp_playback_play (playback, 0);
  hp_playback_seek (playback, -5);
  g_assert_false (hp_playback_is_playing (playback));
  g_assert_cmpint (hp_playback_get_position (playback), ==, 0);
}

static void
test_comparison_times_every_solver (void)
{
  static const HpSolver failing = { HP_ALGORITHM_COMMAND, "false" };
  g_autoptr (HpDocument) document = hp_test_type_document (HP_TEST_DIGITS, 5);
  g_autoptr (HpComparison) comparison = hp_comparison_new (hp_document_get_position (document), &failing);

  hp_run_until (hp_comparison_get_solution (comparison, HP_ALGORITHM_NAIVE) != NULL);
  for (HpAlgorithm algorithm = 0; algorithm < HP_ALGORITHM_COMMAND; algorithm++)
    g_assert_cmpint (hp_comparison_get_solution (comparison, algorithm)->verdict, ==, HP_VERDICT_SOLVED);
  g_assert_error (hp_comparison_get_error (comparison, HP_ALGORITHM_COMMAND), HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED);

  hp_document_correct (document, 0, 9);
  g_assert_false (hp_comparison_is_of (comparison, hp_document_get_position (document), &failing));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/notes-and-items-follow-the-steps", test_notes_and_items_follow_the_steps);
  g_test_add_func ("/playback/steps-form-a-tree", test_steps_form_a_tree);
  g_test_add_func ("/playback/plays-to-the-end", test_plays_to_the_end);
  g_test_add_func ("/comparison/times-every-solver", test_comparison_times_every_solver);
  return g_test_run ();
}
