#include "hp-example.h"
#include "hp-marks.h"
#include "hp-technique.h"

static gboolean
is_solvable_with (const HpExample *example, int cell, HpMark mark)
{
  HpSolver solver = { HP_ALGORITHM_FAST };
  g_autofree guint8 *marks = g_memdup2 (example->marks, hp_board_count_cells (example->board));

  marks[cell] = mark;

  g_autoptr (HpSolution) solution = hp_solve (&solver, example->board, marks, NULL, NULL);
  return solution->painted != NULL;
}

static int
find_step (const HpTrace *trace, int cell)
{
  int index = 0;

  while (index < hp_trace_get_length (trace) && hp_trace_get_step (trace, index).cell != cell)
    index++;
  g_assert_cmpint (index, <, hp_trace_get_length (trace));
  return index;
}

/* A move must not rest on paint that the solver has added, and the example does not show. */
static void
assert_causes_are_shown (const HpExample *example, const HpTrace *trace, int index)
{
  HpStep step = hp_trace_get_step (trace, index);

  for (int earlier = 0; earlier < index; earlier++)
    for (int i = 0; i < step.n_because; i++)
      if (hp_trace_get_step (trace, earlier).cell == step.because[i]
          && hp_trace_get_step (trace, earlier).action == HP_ACTION_PAINT)
        g_assert_cmpint (example->marks[step.because[i]], ==, HP_MARK_PAINTED);
}

/* Each move shown is one that `deduce` makes by that technique, and `fast` agrees that it is forced. */
static void
test_technique (gconstpointer data)
{
  const HpTopic *topic = data;
  HpSolver solver = { HP_ALGORITHM_DEDUCE, .trace = TRUE };
  g_autoptr (HpExample) example = hp_example_new (topic);
  g_autoptr (HpSolution) solution = hp_solve (&solver, example->board, example->marks, NULL, NULL);
  gboolean is_guess = g_str_equal (topic->technique, "guess");
  int n_moves = 0, n_reasons = 0;

  for (int cell = 0; cell < hp_board_count_cells (example->board); cell++)
    {
      HpNote note = example->notes[cell];
      gboolean paints = (note.flags & HP_NOTE_TO_PAINT) != 0;

      n_reasons += note.flags & HP_NOTE_CAUSE || note.link > 1;
      if (!(note.flags & HP_NOTE_CURRENT))
        continue;

      int index = find_step (solution->trace, cell);
      n_moves++;
      g_assert_cmpstr (hp_trace_get_step (solution->trace, index).technique, ==, topic->technique);
      assert_causes_are_shown (example, solution->trace, index);
      g_assert_true (is_solvable_with (example, cell, paints ? HP_MARK_PAINTED : HP_MARK_KEPT));
      g_assert_cmpint (is_solvable_with (example, cell, paints ? HP_MARK_KEPT : HP_MARK_PAINTED), ==, is_guess);
    }
  g_assert_cmpint (n_moves, >, 0);
  g_assert_cmpint (n_reasons == 0, ==, is_guess);
}

static void
test_rules (void)
{
  static const HpBreachKind kinds[] = { HP_BREACH_REPEAT, HP_BREACH_TOUCHING, HP_BREACH_SPLIT };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (HpExample) example = hp_example_new (hp_topic_get_nth (i));
      HpBreach breach = hp_marks_find_breaches (example->board, example->marks, NULL);

      g_assert_cmpint (breach.kind, ==, kinds[i]);
      g_assert_true (example->notes[breach.cell].flags & HP_NOTE_BROKEN);
    }

  g_autoptr (HpExample) solved = hp_example_new (hp_topic_get_nth (G_N_ELEMENTS (kinds)));
  g_autoptr (HpPosition) position = hp_position_new (solved->board, NULL, solved->marks);
  g_assert_true (hp_position_is_solved (position));
}

static void
test_every_technique (void)
{
  for (HpTechnique technique = 0; technique <= HP_TECHNIQUE_COMMAND; technique++)
    {
      const HpTopic *topic = hp_topic_find (hp_technique_get_wording (technique)->id);

      g_assert_nonnull (topic);
      g_assert_cmpstr (hp_topic_get_title (topic), !=, "");
      g_assert_true (topic->numbers != NULL || technique > HP_TECHNIQUE_SEARCH);
    }
  g_assert_null (hp_topic_find (""));
}

static void
test_every_mark (void)
{
  const HpTopic *topic;
  guint shown = 0;

  for (guint i = 0; (topic = hp_topic_get_nth (i)) != NULL; i++)
    shown |= topic->notes;
  g_assert_cmphex (shown, ==, 2 * HP_NOTE_TRIAL - 1);
}

int
main (int argc, char **argv)
{
  const HpTopic *topic;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help/rules", test_rules);
  g_test_add_func ("/help/every-technique", test_every_technique);
  g_test_add_func ("/help/every-mark", test_every_mark);
  for (guint i = 0; (topic = hp_topic_get_nth (i)) != NULL; i++)
    if (topic->section >= HP_SECTION_BASICS && topic->numbers != NULL)
      {
        g_autofree char *path = g_strconcat ("/help/technique/", topic->technique, NULL);

        g_test_add_data_func (path, topic, test_technique);
      }
  return g_test_run ();
}
