#include "hp-plan.h"
#include "hp-rules.h"
#include "hp-test-reading.h"

#define BOARD "112231322"

/* A click is written as its cell and what it leaves there. */
static const struct Case
{
  const char *path;
  const char *game;
  const char *digits;
  const char *marks;
  const char *answer;
  const char *clicks;
} cases[] = {
  { "/plan/fresh", "hitori", BOARD, ".........", "#.......#", "0#8#" },
  { "/plan/keeps-paint", "hitori", BOARD, "#........", "#.......#", "8#" },
  { "/plan/unpaints-first", "hitori", BOARD, ".......#.", "#.......#", "7.0#8#" },
  { "/plan/unpainting-can-win", "hitori", BOARD, "##......#", "#.......#", "1." },
  { "/plan/drops-needless-paint", "hitori", "121312234", ".........", "#.#......", "2#" },
  { "/plan/stops-at-the-first-win", "hitori", "123231312", "##.......", "..#......", "0." },
  { "/plan/clears-a-circle-first", "sgt-singles", BOARD, "o...o....", "#.......#", "0.0#8#" },
  { "/plan/refuses-a-repeat", "hitori", BOARD, ".........", "#........", NULL },
  { "/plan/refuses-a-split", "hitori", BOARD, ".........", ".#.#....#", NULL },
};

static void
test_plans (gconstpointer data)
{
  const struct Case *expected = data;
  g_autoptr (HpReading) reading = reading_from (3, expected->digits, expected->marks);
  g_autoptr (HpReading) answer = reading_from (3, expected->digits, expected->answer);
  g_autofree guint8 *painted = hp_reading_dup_painting (answer);
  g_autoptr (GError) error = NULL;
  g_autoptr (HpPlan) plan = hp_plan_new (hp_game_profile_from_class (expected->game), reading, painted, &error);
  g_autoptr (GString) clicks = g_string_new (NULL);

  if (expected->clicks == NULL)
    {
      g_assert_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED);
      g_assert_null (plan);
      return;
    }

  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_assert_no_error (error);
  for (guint i = 0; i < plan->clicks->len; i++)
    {
      HpClick click = g_array_index (plan->clicks, HpClick, i);

      g_string_append_printf (clicks, "%d%c", click.cell, click.mark == HP_MARK_PAINTED ? '#' : '.');
    }
  g_assert_cmpstr (clicks->str, ==, expected->clicks);
  g_assert_true (hp_rules_are_met (board, plan->painted, NULL));
}

static void
assert_solves_to (const char *digits, const char *marks, const char *expected)
{
  g_autoptr (HpReading) reading = reading_from (3, digits, marks);
  g_autoptr (HpSolution) solution = hp_solve_reading (&(HpSolver){ HP_ALGORITHM_FAST }, reading, NULL, NULL);

  for (int cell = 0; expected[cell] != '\0'; cell++)
    g_assert_cmpint (solution->painted[cell], ==, expected[cell] == '#');
}

static void
test_solves_as_it_stands (void)
{
  assert_solves_to ("121", "#.o", "#..");
  assert_solves_to ("121", "o.#", "..#");
  assert_solves_to ("121", "o#.", "..#");
  assert_solves_to ("121", "..h", "..#");
}

static void
test_knows_games (void)
{
  g_assert_cmpstr (hp_game_profile_from_class ("org.gnome.Hitori")->name, ==, "GNOME Hitori");
  g_assert_cmpstr (hp_game_profile_from_class ("Sgt-singles")->name, ==, "Singles");
  g_assert_null (hp_game_profile_from_class ("hitori-pilot"));
  g_assert_null (hp_game_profile_from_class ("sgt-solo"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_plans);
  g_test_add_func ("/plan/solves-as-it-stands", test_solves_as_it_stands);
  g_test_add_func ("/game/from-class", test_knows_games);
  return g_test_run ();
}
