#include "hp-loader.h"
#include "hp-technique.h"
#include "hp-test-model.h"

static HpDocument *
play_by_hand (void)
{
  HpDocument *document = hp_test_type_document (HP_TEST_DIGITS, 5);

  hp_document_set_played_by_hand (document, TRUE);
  return document;
}

static HpDocument *
save_and_load (HpDocument *document)
{
  g_autoptr (HpSavedBoard) saved = hp_document_save (document);
  g_autofree char *text = hp_saved_board_to_text (saved);
  g_autoptr (HpSavedBoard) loaded = hp_saved_board_parse (text, strlen (text));

  return hp_document_new_from_saved (loaded);
}

static void
paint_solution (HpDocument *document)
{
  const HpBoard *board = hp_document_get_position (document)->board;
  g_autoptr (HpSolution) solution = hp_solve (&(HpSolver){ HP_ALGORITHM_FAST }, board, NULL, NULL, NULL);

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    if (solution->painted[cell])
      hp_document_toggle_mark (document, cell, HP_MARK_PAINTED);
}

static void
test_stroke_is_one_step (void)
{
  g_autoptr (HpDocument) document = play_by_hand ();

  hp_document_toggle_mark (document, 2, HP_MARK_PAINTED);
  hp_document_toggle_mark (document, 0, HP_MARK_KEPT);
  for (int cell = 0; cell < 5; cell++)
    hp_document_extend_stroke (document, cell);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_KEPT), ==, 4);

  hp_document_undo (document);
  hp_document_extend_stroke (document, 7);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_KEPT), ==, 0);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_PAINTED), ==, 1);
}

static void
test_neighbours_follow_their_paint (void)
{
  g_autoptr (HpDocument) document = play_by_hand ();

  hp_document_set_keeps_neighbours (document, TRUE);
  hp_document_toggle_mark (document, 12, HP_MARK_PAINTED);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_KEPT), ==, 4);
  hp_document_toggle_mark (document, 12, HP_MARK_PAINTED);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_KEPT), ==, 0);
}

static void
test_trial_is_dropped_or_accepted (void)
{
  g_autoptr (HpDocument) first = play_by_hand ();

  hp_document_toggle_mark (first, 0, HP_MARK_PAINTED);
  hp_document_begin_trial (first);
  hp_document_toggle_mark (first, 12, HP_MARK_PAINTED);
  hp_document_toggle_mark (first, 24, HP_MARK_KEPT);

  g_autoptr (HpDocument) document = save_and_load (first);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_TRIAL), ==, 2);
  hp_document_end_trial (document, FALSE);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_PAINTED | HP_NOTE_KEPT), ==, 1);
  hp_document_undo (document);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_TRIAL), ==, 2);
  hp_document_end_trial (document, TRUE);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_PAINTED | HP_NOTE_KEPT), ==, 3);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_TRIAL), ==, 0);
}

static gboolean
is_ticking (HpDocument *document)
{
  return hp_document_get_scorecard (document)->started != 0;
}

static void
test_clock_runs_only_during_play (void)
{
  g_autoptr (HpDocument) document = play_by_hand ();

  g_assert_false (is_ticking (document));
  hp_document_set_shown (document, TRUE);
  g_assert_true (is_ticking (document));
  hp_document_set_paused (document, TRUE);
  g_assert_false (is_ticking (document));
  hp_document_set_paused (document, FALSE);
  paint_solution (document);
  g_assert_false (is_ticking (document));
  hp_document_undo (document);
  g_assert_true (is_ticking (document));
}

static void
test_scorecard_is_stored_and_numbers_stay_locked (void)
{
  g_autoptr (HpBoard) board = hp_generate (5, 5, HP_DIFFICULTY_HARD, 1, NULL, NULL);
  g_autoptr (HpDocument) first = hp_document_new_generated ("", board, HP_DIFFICULTY_HARD);

  for (int press = 0; press < 3; press++)
    hp_document_hint (first, 0);
  ((HpScorecard *) hp_document_get_scorecard (first))->seconds = 75;

  g_autoptr (HpDocument) document = save_and_load (first);
  const HpScorecard *card = hp_document_get_scorecard (document);

  g_assert_true (card->seconds == 75 && card->n_hints == 1 && card->is_ranked
                 && card->difficulty == HP_DIFFICULTY_HARD);
  g_assert_false (hp_document_takes_numbers (document));
}

static void
test_best_time_needs_no_help (void)
{
  g_autoptr (HpBoard) board = hp_board_new (5, 6, NULL);
  g_autoptr (GVariant) times = g_variant_ref_sink (g_variant_new_parsed ("{'6x5-easy': uint32 60, '8x8-hard': 9}"));
  HpScorecard card = { 59, .is_ranked = TRUE };
  g_autoptr (GVariant) better = g_variant_ref_sink (hp_scorecard_beat (&card, board, times));

  g_assert_cmpuint (hp_scorecard_get_best_time (&card, board, better), ==, 59);
  g_assert_cmpuint (g_variant_n_children (better), ==, 2);
  g_assert_null (hp_scorecard_beat (&card, board, better));
  g_assert_null (hp_scorecard_beat (&(HpScorecard){ 1, .is_ranked = TRUE, .n_hints = 1 }, board, times));
  g_assert_null (hp_scorecard_beat (&(HpScorecard){ 1, .is_ranked = TRUE, .saw_solution = TRUE }, board, times));
  g_assert_null (hp_scorecard_beat (&(HpScorecard){ 1 }, board, times));
}

static void
test_solution_is_not_drawn_over_wrong_paint (void)
{
  g_autoptr (HpDocument) document = play_by_hand ();

  /* They touch, so one is wrong. */
  hp_document_toggle_mark (document, 18, HP_MARK_PAINTED);
  hp_document_toggle_mark (document, 19, HP_MARK_PAINTED);
  g_assert_true (hp_document_can_be_spoiled (document));
  hp_document_solve (document, &(HpSolver){ HP_ALGORITHM_FAST }, FALSE);
  hp_test_await_search (document);
  g_assert_false (hp_document_can_be_spoiled (document));
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_PAINTED), <, 2);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_BROKEN), ==, 0);
  hp_document_dismiss (document);
  g_assert_cmpint (hp_test_count_noted (document, HP_NOTE_PAINTED), ==, 2);
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static void
test_practice_opens_at_its_technique (gconstpointer technique)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_random_set_seed (1);
  hp_make_practice_async (technique, NULL, keep_result_cb, &result);
  hp_run_until (result != NULL);

  g_autoptr (HpPosition) position = hp_make_practice_finish (result, NULL);
  g_autoptr (HpHint) hint = hp_find_hint (position->board, NULL, position->marks, 0, NULL);

  g_assert_cmpstr (hint->technique, ==, technique);
}

static void
test_printed_pages_read_back (gconstpointer per_page)
{
  HpBookletOrder order = { NULL, { 7, 11, HP_DIFFICULTY_MEDIUM }, 3, GPOINTER_TO_INT (per_page), TRUE };
  g_autoptr (GAsyncResult) result = NULL;

  g_random_set_seed (order.per_page);
  hp_make_booklet_async (&order, NULL, keep_result_cb, &result);
  hp_run_until (result != NULL);

  g_autoptr (HpBooklet) booklet = hp_make_booklet_finish (result, NULL);
  g_autoptr (GBytes) pdf = hp_booklet_to_pdf (booklet);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (pdf);
  g_autoptr (HpReader) reader = hp_reader_new ();
  g_autoptr (HpLoader) loader = hp_loader_new (stream, "booklet", reader);
  g_autoptr (GPtrArray) read = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < 2 * order.count; i++)
    {
      g_autoptr (HpPuzzle) puzzle = hp_loader_next (loader, NULL, NULL);

      g_assert_nonnull (puzzle);
      g_ptr_array_add (read, hp_document_new ("", puzzle));
      g_assert_cmpint (hp_document_is_solved (read->pdata[i]), ==, i >= order.count);
      g_assert_true (hp_board_equal (puzzle->board, hp_document_get_position (read->pdata[i % order.count])->board));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hand-play/stroke-is-one-step", test_stroke_is_one_step);
  g_test_add_func ("/hand-play/neighbours-follow-their-paint", test_neighbours_follow_their_paint);
  g_test_add_func ("/hand-play/trial-is-dropped-or-accepted", test_trial_is_dropped_or_accepted);
  g_test_add_func ("/hand-play/clock-runs-only-during-play", test_clock_runs_only_during_play);
  g_test_add_func ("/hand-play/scorecard-is-stored", test_scorecard_is_stored_and_numbers_stay_locked);
  g_test_add_func ("/hand-play/best-time-needs-no-help", test_best_time_needs_no_help);
  g_test_add_func ("/hand-play/solution-hides-wrong-paint", test_solution_is_not_drawn_over_wrong_paint);
  for (HpTechnique technique = HP_TECHNIQUE_TWIN; technique <= HP_TECHNIQUE_WHAT_IF; technique++)
    {
      g_autofree char *path = g_strconcat ("/practice/", hp_technique_get_wording (technique)->id, NULL);

      g_test_add_data_func (path, hp_technique_get_wording (technique)->id, test_practice_opens_at_its_technique);
    }
  g_test_add_data_func ("/print/one-a-page", GINT_TO_POINTER (1), test_printed_pages_read_back);
  g_test_add_data_func ("/print/two-a-page", GINT_TO_POINTER (2), test_printed_pages_read_back);
  g_test_add_data_func ("/print/six-a-page", GINT_TO_POINTER (6), test_printed_pages_read_back);
  return g_test_run ();
}
