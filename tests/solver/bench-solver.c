/* bench-solver [SEED]: races `fast` against clingo on boards that it generates, and checks that their verdicts agree.
 * Both look for two solutions. It needs Debian's gringo and sgt-puzzles. */

#include "hp-boards.h"
#include "hp-rules.h"

#include <gmodule.h>
#include <locale.h>
#include <stdbool.h>
#include <time.h>

/* Debian ships clingo's library without its header. The library spares clingo the cost of starting and parsing. */
static struct
{
  bool (*control_new) (const char *const *options, size_t count, void *logger, void *data, guint limit, void **control);
  bool (*control_add) (void *control, const char *name, void *parameters, size_t count, const char *program);
  bool (*control_ground) (void *control, const void *parts, size_t count, void *callback, void *data);
  bool (*control_solve) (void *control, guint mode, void *assumed, size_t count, void *notify, void *data,
                         void **handle);
  bool (*solve_handle_get) (void *handle, guint *result);
  bool (*solve_handle_close) (void *handle);
  void (*control_free) (void *control);
} clingo;

#define CLINGO_MODEL_EVENT 0

static void
load_clingo (void)
{
  GModule *library = g_module_open ("libclingo.so", G_MODULE_BIND_LAZY);

  if (library == NULL)
    g_error ("Install the gringo package: %s", g_module_error ());
#define LOAD(name) g_assert_true (g_module_symbol (library, "clingo_" #name, (gpointer *) &clingo.name))
  LOAD (control_new);
  LOAD (control_add);
  LOAD (control_ground);
  LOAD (control_solve);
  LOAD (solve_handle_get);
  LOAD (solve_handle_close);
  LOAD (control_free);
}

static double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static bool
count_model (guint type, void *event, void *n_models, bool *go_on)
{
  *(int *) n_models += type == CLINGO_MODEL_EVENT;
  return true;
}

/* Adds the time for grounding and solving to @seconds. */
static HpVerdict
run_clingo (const HpBoard *board, const char *encoding, double *seconds)
{
  static const char *const options[] = { "2", "--project", "--warn=none" };
  static const char *const base_part[3] = { "base" };
  g_autoptr (GString) program = g_string_new (encoding);
  void *control, *handle;
  int n_models = 0;
  guint result;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    g_string_append_printf (program, "cell(%d,%d,%d).", cell / board->cols + 1, cell % board->cols + 1,
                            board->values[cell]);
  g_assert_true (clingo.control_new (options, G_N_ELEMENTS (options), NULL, NULL, 0, &control));
  g_assert_true (clingo.control_add (control, "base", NULL, 0, program->str));

  *seconds -= get_cpu_seconds ();
  g_assert_true (clingo.control_ground (control, base_part, 1, NULL, NULL));
  g_assert_true (clingo.control_solve (control, 0, NULL, 0, count_model, &n_models, &handle));
  g_assert_true (clingo.solve_handle_get (handle, &result));
  *seconds += get_cpu_seconds ();

  clingo.solve_handle_close (handle);
  clingo.control_free (control);
  return n_models == 0 ? HP_VERDICT_NONE : n_models == 1 ? HP_VERDICT_UNIQUE : HP_VERDICT_MULTIPLE;
}

/* @name: clingo's better encoding of connection for the set. */
static char *
read_encoding (const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.lp", ENCODINGS, name);
  g_autofree char *rules = NULL;
  g_autofree char *connection = NULL;

  g_assert_true (g_file_get_contents (ENCODINGS "/rules.lp", &rules, NULL, NULL));
  g_assert_true (g_file_get_contents (path, &connection, NULL, NULL));
  return g_strconcat (rules, connection, NULL);
}

/* @boards: (transfer full) */
static void
race (const char *name, GPtrArray *boards, const char *encoding_name)
{
  static const HpSolver fast = { HP_ALGORITHM_FAST, .unique = TRUE };
  g_autofree char *encoding = read_encoding (encoding_name);
  g_autoptr (GPtrArray) solutions = g_ptr_array_new_full (boards->len, (GDestroyNotify) hp_solution_free);
  int counts[HP_VERDICT_MULTIPLE + 1] = { 0 };
  double ours = -get_cpu_seconds ();
  double theirs = 0;

  /* Once only: a second pass would find the branch predictor trained on these very boards. */
  for (guint i = 0; i < boards->len; i++)
    g_ptr_array_add (solutions, hp_solve (&fast, boards->pdata[i], NULL, NULL, NULL));
  ours += get_cpu_seconds ();

  for (guint i = 0; i < boards->len; i++)
    {
      const HpSolution *solution = solutions->pdata[i];
      HpVerdict verdict = run_clingo (boards->pdata[i], encoding, &theirs);

      /* The encodings paint only repeated cells. */
      if (verdict == HP_VERDICT_UNIQUE && solution->painted != NULL
          && hp_boards_allow_more_paint (boards->pdata[i], NULL, solution->painted))
        verdict = HP_VERDICT_MULTIPLE;
      g_assert_cmpint (verdict, ==, solution->verdict);
      g_assert_true (solution->painted == NULL || hp_rules_are_met (boards->pdata[i], solution->painted, NULL));
      counts[solution->verdict]++;
    }
  g_print ("| %s | %d / %d / %d | %.1f µs | %.1f ms | %.1f |\n", name, counts[HP_VERDICT_NONE],
           counts[HP_VERDICT_UNIQUE], counts[HP_VERDICT_MULTIPLE], ours * 1e6 / boards->len, theirs * 1e3 / boards->len,
           theirs / ours);
  g_ptr_array_unref (boards);
}

static GPtrArray *
generate (GRand *rand, int count, int least_side, int most_side, HpBoard *(*make) (GRand *rand, int side))
{
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_board_unref);

  for (int i = 0; i < count; i++)
    g_ptr_array_add (boards, make (rand, least_side + i % (most_side - least_side + 1)));
  return boards;
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1);

  setlocale (LC_CTYPE, "C.UTF-8");
  load_clingo ();
  g_print ("| Boards | none / unique / multiple | `fast` | clingo | Ratio |\n| --- | --- | --- | --- | --- |\n");
  race ("Everyday, 5×5 to 10×10", generate (rand, 300, 5, 10, hp_boards_everyday), "flood");
  race ("Everyday, 30×30 to 50×50", generate (rand, 21, 30, 50, hp_boards_everyday), "flood");
  race ("Singles, 8×8 Easy", hp_boards_from_singles ("8x8de", 200), "flood");
  race ("Singles, 12×12 Tricky", hp_boards_from_singles ("12x12dk", 100), "flood");
  race ("Search, 16×16 and 17×17", generate (rand, 30, 16, 17, hp_boards_search), "forest");
  return 0;
}
