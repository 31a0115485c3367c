#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

static void
test_file (gconstpointer path)
{
  g_autofree char *bytes = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  /* Every way of cutting the file short, too. */
  for (gsize cut = 0; cut <= length; cut++)
    LLVMFuzzerTestOneInput ((const guint8 *) bytes, cut);
}

/* Runs the fuzz target, without libFuzzer, on its seeds and on what it has found. */
int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_open (CORPUS, 0, NULL);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_strconcat ("/formats/corpus/", name, NULL);

      g_test_add_data_func_full (path, g_build_filename (CORPUS, name, NULL), test_file, g_free);
    }
  return g_test_run ();
}
