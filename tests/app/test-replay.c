#include "hp-drawing.h"
#include "hp-plan.h"
#include "hp-replay.h"

#define N_CELLS 25

static HpReplay *
replay_naive_search (HpSolution **solution)
{
  g_autoptr (HpReading) reading = hp_reading_new (&(HpGrid){ 0, 0, 5, 5, 5, 5 });
  HpReplay *replay = g_object_new (HP_TYPE_REPLAY, NULL);

  for (int cell = 0; cell < N_CELLS; cell++)
    reading->cells[cell].value = g_ascii_digit_value ("3311235142422541233455323"[cell]);
  *solution = hp_solve_reading (&(HpSolver){ HP_ALGORITHM_NAIVE, .trace = TRUE }, reading, NULL, NULL);
  hp_replay_set (replay, reading, (*solution)->trace, (*solution)->painted);
  return replay;
}

static void
test_notes_follow_the_cursor (void)
{
  g_autoptr (HpSolution) solution = NULL;
  g_autoptr (HpReplay) replay = replay_naive_search (&solution);
  int n_steps = hp_trace_get_length (solution->trace);
  int undos = 0;

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (replay)), ==, n_steps);
  for (int position = 0; position <= n_steps + 1; position++)
    {
      guint8 notes[N_CELLS] = { 0 };

      hp_replay_seek (replay, position);
      hp_replay_add_notes (replay, notes);
      if (position == 0 || position > n_steps)
        {
          for (int cell = 0; cell < N_CELLS; cell++)
            g_assert_cmpuint (notes[cell], ==, position > 0 && solution->painted[cell] ? HP_NOTE_PAINT : 0);
          continue;
        }

      HpStep step = hp_trace_get_step (solution->trace, position - 1);
      g_assert_true (notes[step.cell] & HP_NOTE_CURRENT);
      g_assert_cmpint ((notes[step.cell] & HP_NOTE_PAINT) != 0, ==, step.action == HP_ACTION_PAINT);
      undos += step.action == HP_ACTION_UNDO && notes[step.cell] & HP_NOTE_CONFLICT;
    }
  g_assert_cmpint (undos, >, 0);
}

static void
test_plays_to_the_end (void)
{
  g_autoptr (HpSolution) solution = NULL;
  g_autoptr (HpReplay) replay = replay_naive_search (&solution);

  hp_replay_set_pace (replay, 0, 0.2);
  hp_replay_play (replay);
  g_assert_cmpint (hp_replay_get_position (replay), ==, 0);
  while (hp_replay_is_playing (replay))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (hp_replay_get_position (replay), ==, hp_replay_get_end (replay));

  hp_replay_seek (replay, -5);
  g_assert_cmpint (hp_replay_get_position (replay), ==, 0);
  hp_replay_set (replay, NULL, NULL, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (replay)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/notes-follow-the-cursor", test_notes_follow_the_cursor);
  g_test_add_func ("/replay/plays-to-the-end", test_plays_to_the_end);
  return g_test_run ();
}
