#include "hp-boards.h"

static const HpSolver deduce = { HP_ALGORITHM_DEDUCE, .trace = TRUE };

/* Each board has one step of its technique at a known cell. Blanks keep the rest quiet. */
static const struct Case
{
  const char *technique;
  const char *board;
  int cell;
  const char *text;
} cases[] = {
  { "sandwich", "1 2 1 / 0 0 0 / 0 2 0", 1,
    "Keep row 1, column 2: it has the number 1 on either side, and one of them must be painted." },
  { "twin", "1 2 1 / 0 0 0 / 0 2 0", 7,
    "Paint row 3, column 2: the 2 at row 1, column 2 stays, and a line may keep only one." },
  { "triple", "0 0 0 / 1 1 1 / 0 0 0", 4 },
  { "pair-and-stray", "1 1 0 0 1 / 0 0 0 0 0", 4 },
  { "corner-four", "1 1 0 / 2 2 0 / 0 0 0", 0 },
  { "corner-three", "0 1 0 / 1 1 0 / 0 0 0", 4 },
  { "corner-pair", "1 1 0 0 / 2 0 0 2 / 0 0 0 0", 4 },
  { "offset-pairs", "0 0 0 0 0 0 / 1 0 0 1 0 0 / 2 0 0 3 2 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 3 0 0", 15 },
};

static void
test_technique (gconstpointer data)
{
  const struct Case *expected = data;
  g_autoptr (HpBoard) board = hp_boards_parse (expected->board);
  g_autoptr (HpSolution) solution = hp_solve (&deduce, board, NULL, NULL, NULL);
  g_autofree char *text = NULL;
  int index = 0;

  while (hp_trace_get_step (solution->trace, index).cell != expected->cell)
    index++;
  g_assert_cmpstr (hp_trace_get_step (solution->trace, index).technique, ==, expected->technique);
  text = hp_trace_describe_step (solution->trace, index);
  if (expected->text != NULL)
    g_assert_cmpstr (text, ==, expected->text);
}

/* Drops the solutions that @step rules out. Returns: how many there were. */
static guint
drop_ruled_out (GPtrArray *solutions, HpStep step)
{
  guint before = solutions->len;

  for (guint i = before; i-- > 0;)
    if (((guint8 *) solutions->pdata[i])[step.cell] != (step.action == HP_ACTION_PAINT))
      g_ptr_array_remove_index_fast (solutions, i);
  return before - solutions->len;
}

static void
test_steps_hold_in_every_solution (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_choices = 0;

  for (int i = 0; i < 4000; i++)
    {
      g_autoptr (HpBoard) board = i % 4 == 0 ? hp_boards_everyday (rand, 6) : hp_boards_random (rand, 6);
      g_autofree guint8 *given = i % 3 == 0 ? hp_marks_random (rand, board, 0.05) : NULL;
      gboolean any_paint = hp_board_count_cells (board) <= 16;
      g_autoptr (GPtrArray) solutions =
          any_paint ? hp_boards_list_all_solutions (board, given) : hp_boards_list_solutions (board, given);
      g_autoptr (HpSolution) solution = hp_solve (&deduce, board, given, NULL, NULL);

      for (int index = 0; solutions->len > 0 && index < hp_trace_get_length (solution->trace); index++)
        {
          HpStep step = hp_trace_get_step (solution->trace, index);
          gboolean is_choice = g_str_equal (hp_trace_get_step_title (solution->trace, index), "Choice");

          /* A choice rules out some solutions, but never all; no other step rules out any. */
          g_assert_cmpint (step.action, !=, HP_ACTION_UNDO);
          g_assert_cmpint (drop_ruled_out (solutions, step) > 0, ==, is_choice);
          g_assert_cmpuint (solutions->len, >, 0);
          if (is_choice)
            g_assert_cmpstr (step.technique, ==, "guess");
          n_choices += is_choice;
        }
      g_assert_true (any_paint || solutions->len <= 1);
    }
  g_assert_cmpint (n_choices, >, 1000);
}

static void
test_never_guesses_on_singles (void)
{
  static const char *const kinds[] = { "5x5de", "5x5dk", "6x6dk", "8x8de", "8x8dk", "12x12dk", "4x11dk", "15x9de" };
  static const char *const techniques[] = { "twin",         "beside-paint", "sandwich",    "triple",   "pair-and-stray",
                                            "corner-exit",  "edge-exit",    "last-exit",   "no-split", "corner-four",
                                            "corner-three", "corner-pair",  "offset-pairs" };
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      g_autoptr (GPtrArray) boards = hp_boards_from_singles (kinds[kind], 25);

      for (guint i = 0; i < boards->len; i++)
        {
          g_autoptr (HpSolution) solution = hp_solve (&deduce, boards->pdata[i], NULL, NULL, NULL);

          g_assert_cmpint (solution->verdict, ==, HP_VERDICT_SOLVED);
          for (int index = 0; index < hp_trace_get_length (solution->trace); index++)
            {
              HpStep step = hp_trace_get_step (solution->trace, index);

              g_assert_cmpint (step.n_because, >, 0);
              g_hash_table_add (seen, (gpointer) step.technique);
            }
        }
    }
  g_assert_false (g_hash_table_contains (seen, "guess"));
  for (gsize i = 0; i < G_N_ELEMENTS (techniques); i++)
    g_assert_cmpstr (g_hash_table_lookup (seen, techniques[i]), ==, techniques[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/deduce/technique/", cases[i].technique, NULL);

      g_test_add_data_func (path, &cases[i], test_technique);
    }
  g_test_add_func ("/deduce/steps-hold-in-every-solution", test_steps_hold_in_every_solution);
  g_test_add_func ("/deduce/never-guesses-on-singles", test_never_guesses_on_singles);
  return g_test_run ();
}
