/* Cairo writes the PDFs. */

#include "hp-crop.h"
#include "hp-loader.h"

#include <cairo-pdf.h>

/* In points. */
#define SIDE 5
#define CELL 24
#define MARGIN 40
#define PITCH (SIDE * CELL + MARGIN)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static cairo_status_t
append_cb (void *file, const guchar *data, guint length)
{
  g_byte_array_append (file, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static int
get_value (int first, int cell)
{
  return (first - 1 + cell / SIDE * 2 + MAX (cell % SIDE - 1, 0)) % SIDE + 1;
}

static void
draw_board (cairo_t *cr, double left, int first)
{
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 14);
  cairo_set_line_width (cr, 0.7);
  for (int row = 0; row < SIDE; row++)
    for (int col = 0; col < SIDE; col++)
      {
        cairo_rectangle (cr, left + col * CELL, MARGIN + row * CELL, CELL, CELL);
        cairo_stroke (cr);
        cairo_move_to (cr, left + col * CELL + 7.5, MARGIN + row * CELL + 17);
        cairo_show_text (cr, (char[]){ (char) ('0' + get_value (first, row * SIDE + col)), 0 });
        cairo_new_path (cr);
      }
}

/* @plan: for each page, the first number of each of its boards and a bar. A third board runs off the page, and a dot
 * leaves a place empty. */
static GByteArray *
make_pdf (const char *plan, double width, double height)
{
  GByteArray *file = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = cairo_pdf_surface_create_for_stream (append_cb, file, width, height);
  cairo_t *cr = cairo_create (surface);

  for (int place = 0; *plan != '\0'; plan++)
    {
      if (*plan == '|')
        cairo_show_page (cr);
      else if (*plan != '.')
        draw_board (cr, MARGIN + place * PITCH, *plan - '0');
      place = *plan == '|' ? 0 : place + 1;
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  return file;
}

/* @file: (transfer full) */
static HpLoader *
open_file (GByteArray *file)
{
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (file);
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (HpReader) reader = hp_reader_new ();

  return hp_loader_new (input, "book", reader);
}

static HpLoader *
open_plan (const char *plan)
{
  return open_file (make_pdf (plan, MARGIN + 2 * PITCH + (SIDE - 0.5) * CELL, MARGIN + PITCH));
}

static HpPuzzle *
take (HpLoader *loader, guint page, int first)
{
  g_autoptr (GError) error = NULL;
  HpPuzzle *puzzle = hp_loader_next (loader, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (puzzle->page, ==, page);
  g_assert_cmpint (hp_board_count_cells (puzzle->board), ==, SIDE * SIDE);
  for (int cell = 0; cell < SIDE * SIDE; cell++)
    g_assert_cmpint (puzzle->board->values[cell], ==, get_value (first, cell));
  return puzzle;
}

/* @cause: (nullable): a part of the message. */
static void
assert_ends (HpLoader *loader, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (hp_loader_next (loader, NULL, &error));
  if (cause == NULL)
    g_assert_no_error (error);
  else
    {
      g_assert_nonnull (error);
      g_assert_cmpstr (strstr (error->message, cause) != NULL ? cause : error->message, ==, cause);
    }
}

static void
progress_cb (guint page, guint n_pages, gpointer told)
{
  g_string_append_printf (told, "%u/%u ", page, n_pages);
}

static void
test_page_by_page (void)
{
  g_autoptr (HpLoader) loader = open_plan ("12||3|");
  g_autoptr (GString) told = g_string_new (NULL);

  hp_loader_set_progress_func (loader, progress_cb, told);
  hp_puzzle_free (take (loader, 1, 1));
  g_autoptr (HpPuzzle) second = take (loader, 1, 2);
  g_assert_cmpfloat_with_epsilon (second->reading->grid.x / second->scale, MARGIN + PITCH, 1);
  g_assert_cmpstr (told->str, ==, "1/3 ");

  hp_puzzle_free (take (loader, 3, 3));
  assert_ends (loader, NULL);
  g_assert_cmpstr (told->str, ==, "1/3 2/3 3/3 ");
}

static void
test_cut_off_board_is_told (void)
{
  g_autoptr (HpLoader) loader = open_plan ("..1|2|3.4|");
  g_autoptr (HpLoader) single = open_plan ("1.2|");

  hp_puzzle_free (take (loader, 2, 2));
  hp_puzzle_free (take (loader, 3, 3));
  assert_ends (loader, "pages 1, 3 are cut off");
  hp_puzzle_free (take (single, 1, 1));
  assert_ends (single, "Another board is cut off");
}

static void
test_no_board (void)
{
  g_autoptr (HpLoader) loader = open_plan ("||");

  assert_ends (loader, "book: No board was found on any page");
  g_assert_nonnull (hp_loader_get_picture (loader));
}

static void
cancel_cb (guint page, guint n_pages, gpointer cancellable)
{
  g_assert_cmpuint (page, ==, 1);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (HpLoader) loader = open_plan ("||1|");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  hp_loader_set_progress_func (loader, cancel_cb, cancellable);
  g_assert_null (hp_loader_next (loader, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_budget (void)
{
  g_autoptr (HpLoader) loader = open_plan ("12||");
  g_autoptr (HpReader) reader = hp_reader_new ();

  hp_loader_set_picture_budget (loader, (gsize) 4 * 280 * 280);
  hp_puzzle_free (take (loader, 1, 1));

  g_autoptr (HpPuzzle) puzzle = take (loader, 1, 2);
  g_autoptr (HpReading) seen = hp_reader_read (reader, puzzle->picture, NULL, NULL, NULL, NULL);
  g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_width (puzzle->picture), 280, 2);
  g_assert_cmpint (seen->cells[0].value, ==, 2);
  g_assert_cmpfloat_with_epsilon (puzzle->reading->grid.x, seen->grid.x, 2);
  g_assert_cmpfloat_with_epsilon (puzzle->reading->grid.y, seen->grid.y, 2);
  g_assert_cmpfloat_with_epsilon (puzzle->reading->grid.width, seen->grid.width, 2);
}

static void
test_crop_of_tilted_board (void)
{
  static const HpPoint crossings[] = { { 310, 200 }, { 400, 210 }, { 300, 290 }, { 390, 300 } };
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 500, 400);
  g_autoptr (HpReading) upright = hp_reading_new (&(HpGrid){ 0, 0, 1, 1, 1, 1 });
  g_autoptr (HpReading) tilted = hp_reading_copy_to (upright, crossings);
  HpCrop part = hp_crop_to_board (page, tilted, 150 * 150);
  g_autoptr (HpReading) moved = hp_crop_reading (&part, tilted);
  g_autoptr (cairo_surface_t) crop = hp_crop_picture (&part, page);

  g_assert_cmpint (cairo_image_surface_get_width (crop), ==, 150);
  g_assert_cmpfloat_with_epsilon (hp_reading_locate (moved, 0, 1).x, 100, 0.01);
  g_assert_cmpfloat_with_epsilon (hp_reading_locate (moved, 0, 1).y, 55, 0.01);
}

static void
test_huge_page (void)
{
  g_autoptr (HpLoader) loader = open_file (make_pdf ("|", 14400, 720));

  assert_ends (loader, "No Hitori board");
  g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_width (hp_loader_get_picture (loader)), 4000, 2);
}

static void
test_too_many_pages (void)
{
  g_autofree char *plan = g_strnfill (502, '|');

  plan[0] = '1';
  g_autoptr (HpLoader) loader = open_plan (plan);
  assert_ends (loader, "it has 501, and the limit is 500");
}

static void
test_cut_short (void)
{
  g_autoptr (GByteArray) file = make_pdf ("1|", 200, 200);

  for (guint length = 8; length < file->len - 1; length += 1 + (file->len - length) / 3)
    {
      g_autoptr (HpLoader) loader = open_file (g_byte_array_append (g_byte_array_new (), file->data, length));

      assert_ends (loader, "cut short");
    }
}

static HpLoader *
open_text (const char *text)
{
  return open_file (g_byte_array_append (g_byte_array_new (), (const guint8 *) text, strlen (text)));
}

#define START "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
#define ONE_PAGE                                                                                                       \
  "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>> endobj\n"
#define KEY "(0123456789abcdef0123456789abcdef)"

static void
test_refused (void)
{
  g_autoptr (HpLoader) empty = open_text (START "trailer\n<</Root 1 0 R>>\n%%EOF\n");
  g_autoptr (HpLoader) revised = open_text (START ONE_PAGE "trailer\n<</Root 1 0 R>>\n%%EOF\n4 0 obj <</Le");
  g_autoptr (HpLoader) encrypted =
      open_text (START ONE_PAGE "4 0 obj <</Filter/Standard/V 1/R 2/P -1/O" KEY "/U" KEY ">> endobj\n"
                                "trailer\n<</Root 1 0 R/Encrypt 4 0 R/ID[(a)(a)]>>\n%%EOF\n");
  g_autoptr (HpLoader) prefixed = open_text ("\xef\xbb\xbf\r\n" START ONE_PAGE "trailer\n<</Root 1 0 R>>\n%%EOF\n");

  assert_ends (prefixed, "No Hitori board");
  assert_ends (empty, "damaged");
  assert_ends (revised, "cut short");
  assert_ends (encrypted, "encrypted");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pdf/page-by-page", test_page_by_page);
  g_test_add_func ("/pdf/no-board", test_no_board);
  g_test_add_func ("/pdf/cancel", test_cancel);
  g_test_add_func ("/pdf/budget", test_budget);
  g_test_add_func ("/pdf/crop-of-tilted-board", test_crop_of_tilted_board);
  g_test_add_func ("/pdf/huge-page", test_huge_page);
  g_test_add_func ("/pdf/too-many-pages", test_too_many_pages);
  g_test_add_func ("/pdf/cut-short", test_cut_short);
  g_test_add_func ("/pdf/refused", test_refused);
  g_test_add_func ("/pdf/cut-off-board-is-told", test_cut_off_board_is_told);
  return g_test_run ();
}
