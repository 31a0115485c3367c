#include "hp-formats.h"
#include "hp-loader.h"
#include "hp-sniff.h"

#include <gio/gunixinputstream.h>
#include <glib-unix.h>
#include <unistd.h>

#define BOARD "1 1 2\n2 3 1\n3 2 2\n"

static HpLoader *
open_bytes (const void *bytes, gsize length)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (bytes, length, NULL);
  g_autoptr (HpReader) reader = hp_reader_new ();

  return hp_loader_new (input, "source", reader);
}

static void
assert_ended (HpLoader *loader)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (hp_loader_next (loader, NULL, &error));
  g_assert_no_error (error);
}

static void
test_titled_like_a_picture (void)
{
  static const char *const titles[] = { "P1",     "P2\n3 3", "P6 easy",   "BM Puzzles", "BM Puzzles of (2024)", "GIF",
                                        "GIF89a", "II*",     "/* XPM */", "icns",       "RIFF of WEBP" };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *text = g_strconcat (titles[i], "\n" BOARD, NULL);
      g_autoptr (HpLoader) loader = open_bytes (text, strlen (text));
      g_autoptr (GError) error = NULL;
      g_autoptr (HpPuzzle) puzzle = hp_loader_next (loader, NULL, &error);

      g_assert_no_error (error);
      g_assert_cmpint (hp_board_count_cells (puzzle->board), ==, 9);
      g_assert_true (puzzle->picture == NULL && puzzle->reading == NULL && puzzle->given == NULL);
      assert_ended (loader);
    }
}

static void
test_later_error_is_told (void)
{
  static const char text[] = BOARD "\n1 2 3\n1 2 3\n1 2\n";
  g_autoptr (HpLoader) loader = open_bytes (text, strlen (text));
  g_autoptr (GError) error = NULL;
  HpPuzzle *puzzle;

  while ((puzzle = hp_loader_next (loader, NULL, &error)) != NULL)
    hp_puzzle_free (puzzle);
  g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_MALFORMED);
  g_assert_true (g_str_has_prefix (error->message, "source"));
  assert_ended (loader);
}

static void
test_picture (void)
{
  g_autofree char *file = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (HP_PICTURES "/singles-oblong.png", &file, &length, NULL));
  g_autoptr (HpLoader) loader = open_bytes (file, length);
  g_autoptr (HpPuzzle) puzzle = hp_loader_next (loader, NULL, NULL);

  g_assert_true (puzzle->picture != NULL && puzzle->picture == hp_loader_get_picture (loader));
  g_assert_cmpint (hp_reading_count_flagged (puzzle->reading, HP_CELL_HIDDEN), >, 0);
  for (int cell = 0; cell < hp_board_count_cells (puzzle->board); cell++)
    g_assert_cmpint (puzzle->given[cell] == HP_MARK_PAINTED, ==, puzzle->board->values[cell] == HP_BLANK);
  assert_ended (loader);
}

static void
test_picture_with_no_board (void)
{
  static const char file[15 + 200 * 200] = "P5 200 200 255\n";
  g_autoptr (HpLoader) loader = open_bytes (file, sizeof file);
  g_autoptr (GError) error = NULL;

  g_assert_null (hp_loader_next (loader, NULL, &error));
  g_assert_error (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD);
  g_assert_true (g_str_has_prefix (error->message, "source: "));
  g_assert_cmpint (cairo_image_surface_get_width (hp_loader_get_picture (loader)), ==, 200);
  assert_ended (loader);
}

/* Each piece is a packet, so that it arrives by itself. The pipe stays open, and one read too many would hang. */
static gboolean
sniff_pieces (const char *const *pieces)
{
  int ends[2];

  g_assert_no_errno (pipe2 (ends, O_DIRECT));
  g_autoptr (GInputStream) pipe = g_unix_input_stream_new (ends[0], TRUE);
  g_autoptr (GInputStream) input = g_buffered_input_stream_new (pipe);

  for (; *pieces != NULL; pieces++)
    g_assert_no_errno (write (ends[1], *pieces, MAX (strlen (*pieces), 1)));
  HpContent content = hp_sniff (G_BUFFERED_INPUT_STREAM (input), NULL, NULL);
  close (ends[1]);
  return content != HP_CONTENT_TEXT;
}

static void
test_waits_for_no_more_than_it_needs (void)
{
  g_assert_false (sniff_pieces ((const char *[]){ "1 1\n\n", NULL }));
  g_assert_false (sniff_pieces ((const char *[]){ "[[1,", "1]]", NULL }));
  g_assert_false (sniff_pieces ((const char *[]){ "{\"values\":[[1,1]]}", NULL }));
  g_assert_false (sniff_pieces ((const char *[]){ "P1\n", "1 1 1\n\n", NULL }));
  g_assert_true (sniff_pieces ((const char *[]){ "%P", "DF-1.4\n", NULL }));
  g_assert_true (sniff_pieces ((const char *[]){ "<?xml version=\"1.0\"?>\n", "<svg ", NULL }));
  g_assert_true (sniff_pieces ((const char *[]){ "P5\n", "640 ", "480\n", NULL }));
  g_assert_true (sniff_pieces ((const char *[]){ "\x89PNG\r\n", "\x1a\n", "", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/loader/titled-like-a-picture", test_titled_like_a_picture);
  g_test_add_func ("/loader/later-error-is-told", test_later_error_is_told);
  g_test_add_func ("/loader/picture", test_picture);
  g_test_add_func ("/loader/picture-with-no-board", test_picture_with_no_board);
  g_test_add_func ("/sniff/waits-for-no-more-than-it-needs", test_waits_for_no_more_than_it_needs);
  return g_test_run ();
}
