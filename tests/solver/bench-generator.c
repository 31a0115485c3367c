/* bench-generator: races the generator against that of Singles, and checks each of its own boards' grades.
 * It needs Debian's sgt-puzzles. */

#include "hp-generator.h"

#include <locale.h>
#include <sys/resource.h>

/* @who: as for getrusage(). */
static double
get_cpu_seconds (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

/* Tricky is Singles' quicker level: Easy boards take it far longer. */
static double
run_singles (int side, int count)
{
  g_autofree char *command = g_strdup_printf (
      "sh -c 'PATH=$PATH:/usr/games; sgt-singles --generate %d %dx%ddk >/dev/null'", count, side, side);
  double began = get_cpu_seconds (RUSAGE_CHILDREN);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return get_cpu_seconds (RUSAGE_CHILDREN) - began;
}

/* Both return the seconds a board, without start-up. */
static double
time_singles (int side, int count)
{
  double one = run_singles (side, 1);

  return (run_singles (side, count + 1) - one) / count;
}

static double
time_generator (int side, HpDifficulty difficulty, int count)
{
  g_autoptr (HpGenerator) generator = hp_generator_new (side, side, difficulty, 1, NULL);
  g_autoptr (GPtrArray) boards = g_ptr_array_new_full (count, (GDestroyNotify) hp_board_unref);
  double seconds = -get_cpu_seconds (RUSAGE_SELF);

  for (int i = 0; i < count; i++)
    g_ptr_array_add (boards, hp_generator_next (generator, NULL, NULL));
  seconds += get_cpu_seconds (RUSAGE_SELF);

  for (int i = 0; i < count; i++)
    {
      HpGrade grade = hp_grade (boards->pdata[i], NULL, 0, NULL);

      g_assert_true (grade.verdict == HP_VERDICT_UNIQUE && grade.difficulty == difficulty);
    }
  return seconds / count;
}

static void
race (int side, int count)
{
  double theirs = time_singles (side, count);

  for (HpDifficulty difficulty = HP_DIFFICULTY_EASY; difficulty < HP_DIFFICULTY_SEARCH; difficulty++)
    {
      double ours = time_generator (side, difficulty, count);

      g_print ("| %d×%d `%s` | %.2f ms | %.1f ms | %.0f |\n", side, side, hp_difficulty_get_name (difficulty),
               ours * 1e3, theirs * 1e3, theirs / ours);
    }
}

int
main (void)
{
  setlocale (LC_CTYPE, "C.UTF-8");
  g_print ("| Boards | `generate` | Singles | Ratio |\n| --- | --- | --- | --- |\n");
  race (12, 400);
  race (25, 40);
  return 0;
}
