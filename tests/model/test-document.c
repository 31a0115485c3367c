#include "hp-notes.h"
#include "hp-rules.h"
#include "hp-test-model.h"

static const HpSolver fast = { HP_ALGORITHM_FAST };

/* Equal digits share a glyph. @marks: (nullable): "#" painted, "?" painted over its number */
static HpReading *
read_digits (const char *digits, int side, const char *marks)
{
  HpReading *reading = hp_reading_new (&(HpGrid){ 0, 0, side * 30, side * 30, side, side });

  for (int cell = 0; cell < side * side; cell++)
    {
      guint16 value = g_ascii_digit_value (digits[cell]);

      reading->cells[cell] = (HpReadCell){ value, value, marks != NULL && marks[cell] == '#' ? HP_CELL_PAINTED : 0, 1 };
      if (marks != NULL && marks[cell] == '?')
        reading->cells[cell] = (HpReadCell){ .flags = HP_CELL_PAINTED | HP_CELL_HIDDEN };
    }
  return reading;
}

static HpDocument *
watch_digits (const char *marks)
{
  g_autoptr (HpTarget) target = g_atomic_rc_box_new0 (HpTarget);
  g_autoptr (HpReading) reading = read_digits (HP_TEST_DIGITS, 5, marks);

  return hp_document_new_live (target, NULL, reading);
}

static void
paint (HpDocument *document, int cell)
{
  char marks[] = ".........................";

  marks[cell] = '#';

  g_autoptr (HpReading) reading = read_digits (HP_TEST_DIGITS, 5, marks);
  g_assert_true (hp_document_update (document, NULL, reading));
}

static const guint8 *
await_solution (HpDocument *document)
{
  g_assert_cmpint (hp_test_await_result (document), ==, HP_STATUS_SOLVED);

  const guint8 *painted = hp_playback_get_painted (hp_document_get_playback (document));
  g_assert_true (hp_rules_are_met (hp_document_get_position (document)->board, painted, NULL));
  return painted;
}

static const HpHint *
await_hint (HpDocument *document)
{
  hp_document_find_hint (document, 0);
  g_assert_cmpint (hp_test_await_result (document), ==, HP_STATUS_HINT_FOUND);
  return hp_document_get_hint (document);
}

static void
test_answer_stays_with_its_board (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);
  g_autoptr (HpReading) larger = read_digits ("123456234561345612456123561234612345", 6, NULL);

  hp_document_solve (document, &fast, FALSE);
  g_assert_false (hp_document_update (document, NULL, larger));
  await_solution (document);
  g_assert_cmpint (hp_document_get_position (document)->board->rows, ==, 5);
}

static void
test_goes_while_solving (void)
{
  HpDocument *gone = hp_test_type_document (HP_TEST_DIGITS, 5);
  g_autoptr (HpDocument) next = hp_test_type_document (HP_TEST_DIGITS, 5);

  g_object_add_weak_pointer (G_OBJECT (gone), (gpointer *) &gone);
  hp_document_solve (gone, &fast, TRUE);
  g_object_unref (gone);
  g_assert_null (gone);
  hp_document_solve (next, &fast, FALSE);
  await_solution (next);
}

static void
test_correction_renews_the_solution (gconstpointer is_live)
{
  g_autoptr (HpDocument) document = is_live ? watch_digits (NULL) : hp_test_type_document (HP_TEST_DIGITS, 5);
  int cell = 0;

  hp_document_solve (document, &fast, FALSE);
  for (const guint8 *painted = await_solution (document); !painted[cell];)
    cell++;

  hp_document_correct (document, cell, 9);
  g_assert_true (hp_document_is_corrected (document, cell));
  g_assert_false (await_solution (document)[cell]);

  hp_document_correct (document, cell, g_ascii_digit_value (HP_TEST_DIGITS[cell]));
  g_assert_false (hp_document_is_corrected (document, cell));
  g_assert_true (await_solution (document)[cell]);
}

static void
test_corrects_alike_and_keeps_it (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);

  hp_document_correct (document, 6, 8);
  g_assert_cmpint (hp_document_count_alike (document, 6), ==, 3);
  g_assert_cmpint (hp_document_count_alike (document, HP_TEST_CELLS), ==, 0);
  hp_document_correct_alike (document, 6);
  paint (document, 0);
  for (int cell = 0; cell < HP_TEST_CELLS; cell++)
    g_assert_cmpint (hp_document_get_position (document)->board->values[cell] == 8, ==, HP_TEST_DIGITS[cell] == '5');
}

static void
test_hints_add_up_on_a_still_board (void)
{
  g_autoptr (HpDocument) document = hp_test_type_document (HP_TEST_DIGITS, 5);
  guint8 painted[HP_TEST_CELLS];
  int n_hints = 0;

  while (await_hint (document)->kind != HP_HINT_SOLVED)
    g_assert_cmpint (++n_hints, <=, HP_TEST_CELLS);

  g_autofree guint16 *notes = hp_notes_from_document (document);
  for (int cell = 0; cell < HP_TEST_CELLS; cell++)
    painted[cell] = (notes[cell] & HP_NOTE_TO_PAINT) != 0;
  g_assert_true (hp_rules_are_met (hp_document_get_position (document)->board, painted, NULL));
}

static void
test_hint_follows_the_moves (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);

  hp_document_solve (document, &fast, FALSE);
  int first = await_hint (document)->cell;
  g_assert_null (hp_document_get_playback (document));

  paint (document, first);
  g_assert_cmpint (hp_document_get_status (document), ==, HP_STATUS_HINT_FOLLOWED);
  g_assert_null (hp_document_get_hint (document));

  int second = await_hint (document)->cell;
  g_assert_cmpint (second, !=, first);
  /* This also takes the first back. */
  paint (document, second == 24 || first == 24 ? 12 : 24);
  g_assert_cmpint (hp_document_get_status (document), ==, HP_STATUS_HINT_OUTDATED);
}

static void
test_hidden_number_stays_painted (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);
  char marks[] = ".........................";
  int cell = await_hint (document)->cell;

  marks[cell] = '?';

  g_autoptr (HpDocument) begun = watch_digits (marks);
  hp_document_solve (begun, &fast, FALSE);
  g_assert_true (await_solution (begun)[cell]);
}

static void
test_failures_have_their_own_status (void)
{
  g_autoptr (HpDocument) document = hp_test_type_document ("1111234134124123", 4);

  hp_document_solve (document, &fast, FALSE);
  g_assert_cmpint (hp_test_await_result (document), ==, HP_STATUS_UNSOLVABLE);
  g_assert_cmpuint (hp_document_get_suspects (document)->len, >, 0);

  hp_document_solve (document, &(HpSolver){ HP_ALGORITHM_COMMAND, "false" }, FALSE);
  g_assert_cmpint (hp_test_await_result (document), ==, HP_STATUS_FAILED);
  g_assert_error (hp_document_get_error (document), HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED);
  g_assert_null (hp_document_get_suspects (document));

  hp_document_solve (document, &(HpSolver){ HP_ALGORITHM_COMMAND, "sleep 600", 0.01 }, FALSE);
  g_assert_cmpint (hp_test_await_result (document), ==, HP_STATUS_TIMED_OUT);
  g_assert_null (hp_document_get_suspects (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/answer-stays-with-its-board", test_answer_stays_with_its_board);
  g_test_add_func ("/document/goes-while-solving", test_goes_while_solving);
  g_test_add_data_func ("/document/correction-renews-the-solution/typed", NULL, test_correction_renews_the_solution);
  g_test_add_data_func ("/document/correction-renews-the-solution/live", "", test_correction_renews_the_solution);
  g_test_add_func ("/document/corrects-alike-and-keeps-it", test_corrects_alike_and_keeps_it);
  g_test_add_func ("/document/hints-add-up-on-a-still-board", test_hints_add_up_on_a_still_board);
  g_test_add_func ("/document/hint-follows-the-moves", test_hint_follows_the_moves);
  g_test_add_func ("/document/hidden-number-stays-painted", test_hidden_number_stays_painted);
  g_test_add_func ("/document/failures-have-their-own-status", test_failures_have_their_own_status);
  return g_test_run ();
}
