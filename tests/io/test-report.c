#include "hp-report.h"

#include <glib/gstdio.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static void
assert_member (const json_t *object, const char *key, const char *expected)
{
  g_autofree char *text = json_dumps (json_object_get (object, key), JSON_COMPACT | JSON_REAL_PRECISION (15));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_report (void)
{
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) parent = g_file_new_for_path (path);
  g_autoptr (cairo_surface_t) frame = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 50, 30);
  g_autoptr (HpReading) reading = hp_reading_new (&(HpGrid){ 5, 5, 40.5, 20.25, 1, 2 });

  reading->cells[0] = (HpReadCell){ .value = 7, .flags = HP_CELL_KEPT, .confidence = 0.9F };
  reading->cells[1] = (HpReadCell){ .value = HP_BLANK, .flags = HP_CELL_PAINTED | HP_CELL_HIDDEN, .confidence = 1 };
  g_setenv ("XDG_CURRENT_DESKTOP", "a\xff\"", TRUE);

  g_autofree char *name = hp_report_write (parent, frame, reading, NULL);
  g_autofree char *folder = g_build_filename (path, name, NULL);
  g_autofree char *json_path = g_build_filename (folder, "reading.json", NULL);
  g_autofree char *png_path = g_build_filename (folder, "capture.png", NULL);
  json_auto_t *object = json_load_file (json_path, 0, NULL);
  g_autoptr (cairo_surface_t) capture = cairo_image_surface_create_from_png (png_path);

  g_assert_cmpstr (json_string_value (json_object_get (object, "desktop")), ==, "a\uFFFD\"");
  assert_member (object, "box", "[5.0,5.0,40.5,20.25]");
  assert_member (object, "values", "[[7,null]]");
  assert_member (object, "painted", "[[0,1]]");
  assert_member (object, "kept", "[[1,0]]");
  assert_member (object, "confidence", "[[0.9,1.0]]");
  g_assert_cmpint (cairo_image_surface_get_width (capture), ==, 50);

  g_assert_no_errno (g_remove (json_path));
  g_assert_no_errno (g_remove (png_path));
  g_assert_no_errno (g_remove (folder));
  g_assert_no_errno (g_remove (path));
}

static void
test_no_such_folder (void)
{
  g_autoptr (GFile) parent = g_file_new_for_path ("/nonexistent");
  g_autoptr (GError) error = NULL;

  g_assert_null (hp_report_write (parent, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/written", test_report);
  g_test_add_func ("/report/no-such-folder", test_no_such_folder);
  return g_test_run ();
}
