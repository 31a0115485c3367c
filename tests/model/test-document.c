#include "hp-generator.h"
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
  g_assert_cmpint (hp_test_await_search (document), ==, HP_SEARCH_SOLVED);

  const guint8 *painted = hp_playback_get_painted (hp_document_get_playback (document));
  g_assert_true (hp_rules_are_met (hp_document_get_position (document)->board, painted, NULL));
  return painted;
}

/* Presses Hint until a move is told. */
static const HpHint *
await_hint (HpDocument *document)
{
  do
    {
      hp_document_hint (document, 0);
      hp_run_until (hp_staged_hint_get_hint (hp_document_get_hint (document)) != NULL);
    }
  while (hp_staged_hint_get_stage (hp_document_get_hint (document)) != HP_HINT_STAGE_MOVE);
  return hp_staged_hint_get_hint (hp_document_get_hint (document));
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
  g_assert_true (hp_editor_is_corrected (hp_document_get_editor (document), cell));
  g_assert_false (await_solution (document)[cell]);

  hp_document_correct (document, cell, g_ascii_digit_value (HP_TEST_DIGITS[cell]));
  g_assert_false (hp_editor_is_corrected (hp_document_get_editor (document), cell));
  g_assert_true (await_solution (document)[cell]);
}

static void
test_corrects_alike_and_keeps_it (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);

  hp_document_correct (document, 6, 8);
  g_assert_cmpint (hp_editor_count_alike (hp_document_get_editor (document), 6), ==, 3);
  g_assert_cmpint (hp_editor_count_alike (hp_document_get_editor (document), HP_TEST_CELLS), ==, 0);
  hp_document_correct_alike (document, 6);
  paint (document, 0);
  for (int cell = 0; cell < HP_TEST_CELLS; cell++)
    g_assert_cmpint (hp_document_get_position (document)->board->values[cell] == 8, ==, HP_TEST_DIGITS[cell] == '5');
}

static void
test_hints_alone_solve_a_hard_board (void)
{
  g_autoptr (HpBoard) board = hp_generate (10, 10, HP_DIFFICULTY_HARD, 1, NULL, NULL);
  g_autoptr (HpDocument) document = hp_document_new ("hard", &(HpPuzzle){ board });
  int n_hints = 0, n_chains = 0, n_splits = 0;

  for (const HpHint *hint; (hint = await_hint (document))->kind != HP_HINT_SOLVED;)
    {
      g_assert_cmpint (++n_hints, <=, hp_board_count_cells (board));
      n_chains += hint->chain->len > 0;
      if (hint->chain->len < 2)
        continue;

      g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_SUPPOSED_PAINT | HP_NOTE_SUPPOSED_KEEP), ==, 1);
      hp_document_hint (document, 0);
      g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_SUPPOSED_PAINT | HP_NOTE_SUPPOSED_KEEP), ==, 2);
      g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_BROKEN), ==, 0);
      hp_staged_hint_set_link (hp_document_get_hint (document), G_MAXUINT);
      g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_BROKEN), >, 0);
      g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_CUT_OFF) > 0, ==, hint->breach.kind == HP_BREACH_SPLIT);
      n_splits += hint->breach.kind == HP_BREACH_SPLIT;
    }
  g_assert_cmpint (n_splits, >, 0);
  g_assert_cmpint (n_chains, >, 0);
  g_assert_true (hp_position_is_solved (hp_document_get_position (document)));

  hp_document_dismiss (document);
  g_assert_true (hp_position_is_solved (hp_document_get_position (document)));
}

static void
test_hint_comes_in_three_presses (void)
{
  g_autoptr (HpDocument) document = hp_test_type_document ("121345627", 3);
  const HpNoteFlags advice = HP_NOTE_TO_PAINT | HP_NOTE_TO_KEEP;

  hp_document_hint (document, 0);
  hp_run_until (hp_test_count_noted (document, HP_NOTE_AREA) > 0);
  g_assert_cmpint (hp_test_count_noted (document, advice | HP_NOTE_CAUSE | HP_NOTE_CURRENT), ==, 0);
  hp_document_hint (document, 0);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_CAUSE), >, 0);
  g_assert_cmpint (hp_test_count_noted (document, advice | HP_NOTE_CURRENT), ==, 0);
  hp_document_hint (document, 0);
  g_assert_cmpint (hp_test_count_noted (document, advice), ==, 2);
  hp_document_hint (document, 0);
  g_assert_true (hp_test_count_noted (document, HP_NOTE_KEPT) == 1
                 && hp_test_count_noted (document, HP_NOTE_PAINTED) == 1);
  hp_document_undo (document);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_KEPT | HP_NOTE_PAINTED), ==, 0);
}

static void
test_check_counts_and_then_shows (void)
{
  g_autoptr (HpDocument) document = hp_test_type_document (HP_TEST_DIGITS, 5);

  hp_document_set_played_by_hand (document, TRUE);
  hp_document_toggle_mark (document, 0, HP_MARK_KEPT);
  hp_document_toggle_mark (document, 1, HP_MARK_KEPT);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_BROKEN), ==, 2);

  hp_document_check (document, 0);
  hp_run_until (!hp_check_is_running (hp_document_get_check (document)));
  g_assert_cmpuint (hp_check_count_mistakes (hp_document_get_check (document)), ==, 1);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_CONFLICT), ==, 0);
  hp_document_check (document, 0);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_CONFLICT), ==, 1);

  hp_document_undo (document);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_CONFLICT | HP_NOTE_BROKEN), ==, 0);
}

static void
test_undo_covers_marks_and_corrections (void)
{
  g_autoptr (HpReading) reading = read_digits (HP_TEST_DIGITS, 5, NULL);
  g_autoptr (HpDocument) document = hp_document_new ("picture", &(HpPuzzle){ .reading = reading });
  const HpEditor *editor = hp_document_get_editor (document);

  hp_document_toggle_mark (document, 3, HP_MARK_PAINTED);
  hp_document_correct (document, 0, 9);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_PAINTED | HP_NOTE_CORRECTED), ==, 2);
  hp_document_undo (document);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_CORRECTED), ==, 0);
  hp_document_undo (document);
  g_assert_false (hp_editor_has_typed_numbers (editor) || hp_editor_can_undo (editor));

  hp_document_redo (document);
  g_assert_cmpint (hp_document_get_position (document)->marks[3], ==, HP_MARK_PAINTED);
  hp_document_toggle_mark (document, 3, HP_MARK_PAINTED);
  g_assert_false (hp_editor_has_typed_numbers (editor) || hp_editor_can_redo (editor));
}

static void
test_hint_follows_the_moves (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);

  hp_document_solve (document, &fast, FALSE);
  int first = await_hint (document)->cell;
  g_assert_null (hp_document_get_playback (document));

  paint (document, first);
  g_assert_cmpint (hp_document_get_hint_fate (document), ==, HP_HINT_FATE_FOLLOWED);
  g_assert_null (hp_document_get_hint (document));

  int second = await_hint (document)->cell;
  g_assert_cmpint (second, !=, first);
  /* This also takes the first back. */
  paint (document, second == 24 || first == 24 ? 12 : 24);
  g_assert_cmpint (hp_document_get_hint_fate (document), ==, HP_HINT_FATE_OUTDATED);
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

  /* The number comes to light, and the old answer goes. */
  paint (begun, cell);
  g_assert_cmpint (hp_search_get_state (hp_document_get_search (begun)), ==, HP_SEARCH_RUNNING);
}

static void
test_verdict_goes_with_the_paint_that_hid_a_number (void)
{
  /* The second cell is kept in the one solution. */
  g_autoptr (HpDocument) document = watch_digits (".?.......................");
  g_autoptr (HpReading) cleared = read_digits (HP_TEST_DIGITS, 5, NULL);

  hp_document_solve (document, &fast, FALSE);
  g_assert_cmpint (hp_test_await_search (document), !=, HP_SEARCH_SOLVED);
  g_assert_true (hp_document_update (document, NULL, cleared));
  await_solution (document);
}

static void
test_doubt_does_not_make_two_boards_one (void)
{
  g_autoptr (HpDocument) document = watch_digits (NULL);
  g_autoptr (HpReading) other = read_digits ("1234523451345124512351234", 5, NULL);

  for (int cell = 0; cell < HP_TEST_CELLS; cell++)
    other->cells[cell].flags |= HP_CELL_AMBIGUOUS;
  g_assert_false (hp_document_update (document, NULL, other));
}

static void
test_failures_have_their_own_status (void)
{
  g_autoptr (HpDocument) document = hp_test_type_document ("1111234134124123", 4);

  hp_document_solve (document, &fast, FALSE);
  g_assert_cmpint (hp_test_await_search (document), ==, HP_SEARCH_UNSOLVABLE);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_DOUBTFUL), >, 0);

  hp_document_solve (document, &(HpSolver){ HP_ALGORITHM_COMMAND, "false" }, FALSE);
  g_assert_cmpint (hp_test_await_search (document), ==, HP_SEARCH_FAILED);
  g_assert_error (hp_search_get_error (hp_document_get_search (document)), HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_DOUBTFUL), ==, 0);

  hp_document_solve (document, &(HpSolver){ HP_ALGORITHM_COMMAND, "sleep 600", 0.01 }, FALSE);
  g_assert_cmpint (hp_test_await_search (document), ==, HP_SEARCH_TIMED_OUT);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_DOUBTFUL), ==, 0);
}

/* Of the thousands of steps to its broken rule, few are needed. */
static void
test_hint_on_the_largest_board (void)
{
  g_autofree char *text = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (HP_STORED "/hint-100.txt", &text, &length, NULL));
  g_autoptr (HpSavedBoard) saved = hp_saved_board_parse (text, length);
  g_autoptr (HpHint) hint = hp_find_hint (saved->position->board, NULL, saved->position->marks, 0, NULL);

  g_assert_cmpint (hint->kind, ==, HP_HINT_TAKE_BACK);
  g_assert_true (hint->chain->len > 1 && hint->chain->len < 200);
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
  g_test_add_func ("/document/hints-alone-solve-a-hard-board", test_hints_alone_solve_a_hard_board);
  g_test_add_func ("/document/hint-comes-in-three-presses", test_hint_comes_in_three_presses);
  g_test_add_func ("/document/check-counts-and-then-shows", test_check_counts_and_then_shows);
  g_test_add_func ("/document/undo-covers-marks-and-corrections", test_undo_covers_marks_and_corrections);
  g_test_add_func ("/document/hint-follows-the-moves", test_hint_follows_the_moves);
  g_test_add_func ("/document/hidden-number-stays-painted", test_hidden_number_stays_painted);
  g_test_add_func ("/document/verdict-goes-with-the-paint-that-hid-a-number",
                   test_verdict_goes_with_the_paint_that_hid_a_number);
  g_test_add_func ("/document/doubt-does-not-make-two-boards-one", test_doubt_does_not_make_two_boards_one);
  g_test_add_func ("/document/failures-have-their-own-status", test_failures_have_their_own_status);
  g_test_add_func ("/document/hint-on-the-largest-board", test_hint_on_the_largest_board);
  return g_test_run ();
}
