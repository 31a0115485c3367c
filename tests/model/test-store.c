#include "hp-formats.h"
#include "hp-test-model.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define ID "5x5:" HP_TEST_DIGITS "\n"

static HpDocument *
open_input (HpSession *session, gpointer input)
{
  hp_session_open (session, &(HpInput){ input, "input" }, 1);
  hp_run_until (!hp_opener_is_busy (hp_session_get_opener (session)));
  g_object_unref (input);
  return hp_session_get_document (session);
}

static HpDocument *
open_text (HpSession *session, const char *text)
{
  return open_input (session, g_memory_input_stream_new_from_data (text, -1, NULL));
}

static void
restart (HpSession **session)
{
  hp_test_end_session (*session);
  *session = hp_test_start_session (NULL);
}

static const HpPosition *
get_position (HpSession *session)
{
  return hp_document_get_position (hp_session_get_document (session));
}

/* Returns: (transfer full): the stored boards as pzprv3, the latest first. */
static char *
dup_stored (void)
{
  HpSession *session = hp_test_start_session (NULL);
  GPtrArray *documents = hp_unfinished_get_documents (hp_session_get_unfinished (session));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < documents->len; i++)
    {
      const HpPosition *position = hp_document_get_position (documents->pdata[i]);
      g_autofree char *board = hp_board_to_pzprv3 (position->board, position->marks);

      g_string_append (text, board);
    }
  hp_test_end_session (session);
  return g_string_free (text, FALSE);
}

static guint
count_stored (void)
{
  HpSession *session = hp_test_start_session (NULL);
  guint count = hp_session_count_boards (session);

  hp_test_end_session (session);
  return count;
}

static char *
dup_old_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "unfinished.txt", NULL);
}

static gboolean
has_old_file (void)
{
  g_autofree char *path = dup_old_path ();

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
write_old_file (const char *text)
{
  g_autofree char *path = dup_old_path ();

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
dup_sample (const char *name)
{
  g_autofree char *path = g_build_filename (HP_STORED, name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_steal_pointer (&text);
}

/* No file can then grow, as on a full disk. The test's own output is a pipe. */
static void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = is_full ? 10 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_migrates (gconstpointer name)
{
  g_autofree char *old = dup_sample (name);

  write_old_file (old);
  for (int start = 0; start < 2; start++)
    {
      g_autofree char *stored = dup_stored ();

      g_assert_cmpstr (stored, ==, old);
      g_assert_false (has_old_file ());
    }
}

static void
test_migration_outlives_a_full_disk (void)
{
  g_autofree char *old = dup_sample ("v2-twenty.txt");

  write_old_file (old);
  set_disk_full (TRUE);
  guint n_shown = count_stored ();
  set_disk_full (FALSE);
  g_assert_cmpuint (n_shown, ==, 20);
  g_assert_true (has_old_file ());

  g_autofree char *stored = dup_stored ();
  g_assert_cmpstr (stored, ==, old);
  g_assert_false (has_old_file ());
}

/* @data: how far into the second board a byte is spoilt. */
static void
test_damage_costs_one_board (gconstpointer data)
{
  g_autofree char *old = dup_sample ("v2-twenty.txt");
  g_autofree char *kept = NULL;

  strstr (old + 1, "pzprv3")[GPOINTER_TO_INT (data)] = 'x';
  write_old_file (old);

  HpSession *session = hp_test_start_session (NULL);
  g_assert_cmpuint (hp_session_count_boards (session), ==, 19);

  g_auto (GStrv) words = g_regex_split_simple ("[“”]", hp_session_get_error (session)->message, 0, 0);
  g_assert_true (g_file_get_contents (words[1], &kept, NULL, NULL));
  g_assert_true (strchr (kept, 'x') != NULL && strstr (old, kept) != NULL);

  restart (&session);
  g_assert_no_error (hp_session_get_error (session));
  hp_test_end_session (session);
}

static void
test_failed_save_is_tried_again (void)
{
  HpSession *session = hp_test_start_session (NULL);
  HpDocument *document = open_text (session, ID);

  hp_document_toggle_mark (document, 0, HP_MARK_KEPT);
  hp_test_await_saving (session);
  g_autofree char *before = dup_stored ();

  set_disk_full (TRUE);
  hp_document_toggle_mark (document, 1, HP_MARK_KEPT);
  hp_run_until (hp_session_get_error (session) != NULL);
  g_autofree char *meanwhile = dup_stored ();
  set_disk_full (FALSE);
  g_assert_cmpstr (meanwhile, ==, before);
  g_assert_false (hp_unfinished_is_saved (hp_session_get_unfinished (session)));

  hp_run_until (hp_session_get_error (session) == NULL);
  restart (&session);
  g_assert_cmpint (get_position (session)->marks[1], ==, HP_MARK_KEPT);
  hp_test_end_session (session);
}

static void
test_has_no_limit (void)
{
  HpSession *session = hp_test_start_session (NULL);

  for (int i = 1; i <= 50; i++)
    {
      hp_session_open_blank (session, 4, 4);
      hp_document_correct (hp_session_get_document (session), 0, i);
    }
  restart (&session);
  g_assert_cmpuint (hp_session_count_boards (session), ==, 50);
  hp_test_end_session (session);
}

static void
test_clear_marks_loses_nothing (void)
{
  HpSession *session = hp_test_start_session (NULL);

  hp_document_toggle_mark (open_text (session, ID), 0, HP_MARK_PAINTED);
  restart (&session);
  hp_document_clear_marks (hp_session_get_document (session));
  hp_document_undo (hp_session_get_document (session));
  restart (&session);
  g_assert_cmpint (get_position (session)->marks[0], ==, HP_MARK_PAINTED);

  hp_document_correct (hp_session_get_document (session), 3, 9);
  restart (&session);
  hp_document_clear_marks (hp_session_get_document (session));
  restart (&session);
  g_assert_cmpint (get_position (session)->board->values[3], ==, 9);
  hp_test_end_session (session);
}

static void
test_half_typed_board_is_not_solved (void)
{
  HpSession *session = hp_test_start_session (NULL);

  hp_session_open_blank (session, 2, 2);
  hp_document_correct (hp_session_get_document (session), 0, 1);
  hp_document_correct (hp_session_get_document (session), 1, 1);
  hp_document_toggle_mark (hp_session_get_document (session), 0, HP_MARK_PAINTED);
  restart (&session);
  g_assert_cmpint (hp_document_count_untyped (hp_session_get_document (session)), ==, 2);

  hp_document_correct (hp_session_get_document (session), 2, 3);
  hp_document_correct (hp_session_get_document (session), 3, 2);
  g_assert_true (hp_document_is_solved (hp_session_get_document (session)));
  hp_test_end_session (session);
  g_assert_cmpuint (count_stored (), ==, 0);
}

static void
test_two_programs_keep_their_own_moves (void)
{
  HpSession *first = hp_test_start_session (NULL);

  hp_document_toggle_mark (open_text (first, ID), 0, HP_MARK_KEPT);
  hp_test_await_saving (first);

  HpSession *second = hp_test_start_session (NULL);
  HpSession *third = hp_test_start_session (NULL);
  hp_document_toggle_mark (hp_session_get_document (second), 1, HP_MARK_KEPT);
  hp_test_end_session (second);
  hp_session_delete (third, hp_session_get_document (third));
  hp_test_end_session (third);
  hp_document_toggle_mark (hp_session_get_document (first), 2, HP_MARK_KEPT);
  hp_test_end_session (first);

  g_autofree char *stored = dup_stored ();
  g_assert_true (strstr (stored, "+ + . . .") != NULL && strstr (stored, "+ . + . .") != NULL);
}

static void
test_goes_back_to_a_board_set_aside (void)
{
  HpSession *session = hp_test_start_session (NULL);
  HpDocument *begun = open_text (session, ID);

  hp_document_toggle_mark (begun, 8, HP_MARK_KEPT);
  hp_session_open_blank (session, 4, 4);
  g_assert_true (hp_session_has_set_aside (session));
  hp_session_resume (session);
  g_assert_true (hp_session_get_document (session) == begun);
  hp_test_end_session (session);
}

static void
test_doubts_outlive_a_deletion (void)
{
  static const HpGrid grid = { 1500, 900, 300, 300, 3, 3 };
  g_autoptr (HpReading) reading = hp_reading_new (&grid);
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2000, 2000);
  HpSession *session = hp_test_start_session (NULL);

  for (int cell = 0; cell < 9; cell++)
    reading->cells[cell] = (HpReadCell){ 1 + cell % 2, 1 + cell % 2, cell % 2 ? HP_CELL_UNRECOGNISED : 0, 0.5F };
  g_autoptr (HpDocument) read = hp_document_new ("page", &(HpPuzzle){ .picture = page, .reading = reading });
  hp_document_correct (read, 1, 7);
  hp_unfinished_update (hp_session_get_unfinished (session), read);

  restart (&session);
  hp_session_delete (session, hp_session_get_document (session));
  hp_test_await_saving (session);
  g_assert_null (hp_session_get_document (session));
  g_assert_cmpuint (count_stored (), ==, 0);
  hp_session_undelete (session);
  restart (&session);

  HpDocument *document = hp_session_get_document (session);
  hp_run_until (hp_document_get_picture (document) != NULL);
  g_assert_cmpint (cairo_image_surface_get_width (hp_document_get_picture (document)), ==, 500);
  g_assert_cmpfloat (hp_document_get_reading (document)->grid.x, ==, 100);
  g_assert_true (hp_editor_is_corrected (hp_document_get_editor (document), 1));
  g_assert_cmpint (hp_document_count_doubts (document), ==, 3);
  hp_document_correct_alike (document, 1);
  g_assert_cmpint (hp_document_count_doubts (document), ==, 0);
  hp_test_end_session (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/store/migrates/twenty", "v2-twenty.txt", test_migrates);
  g_test_add_data_func ("/store/migrates/typed-and-dealt", "v2-typed-and-dealt.txt", test_migrates);
  g_test_add_data_func ("/store/migrates/corrected-and-hidden", "v2-corrected-and-hidden.txt", test_migrates);
  g_test_add_func ("/store/migration-outlives-a-full-disk", test_migration_outlives_a_full_disk);
  g_test_add_data_func ("/store/damage/header", GINT_TO_POINTER (2), test_damage_costs_one_board);
  g_test_add_data_func ("/store/damage/number", GINT_TO_POINTER (20), test_damage_costs_one_board);
  g_test_add_data_func ("/store/damage/mark", GINT_TO_POINTER (200), test_damage_costs_one_board);
  g_test_add_func ("/store/failed-save-is-tried-again", test_failed_save_is_tried_again);
  g_test_add_func ("/store/has-no-limit", test_has_no_limit);
  g_test_add_func ("/store/clear-marks-loses-nothing", test_clear_marks_loses_nothing);
  g_test_add_func ("/store/half-typed-board-is-not-solved", test_half_typed_board_is_not_solved);
  g_test_add_func ("/store/two-programs-keep-their-own-moves", test_two_programs_keep_their_own_moves);
  g_test_add_func ("/store/goes-back-to-a-board-set-aside", test_goes_back_to_a_board_set_aside);
  g_test_add_func ("/store/doubts-outlive-a-deletion", test_doubts_outlive_a_deletion);
  return g_test_run ();
}
