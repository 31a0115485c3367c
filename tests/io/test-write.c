#include "hp-write.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

static void
assert_content (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_whole_or_not_at_all (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "board", NULL);
  g_autofree char *link = g_build_filename (g_get_home_dir (), "link", NULL);
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  GStatBuf file;

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (hp_write_file (path, "old", 3, NULL));
  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_no_errno (symlink (path, link));

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2, limit.rlim_max });
  hp_write_file (link, "newer", 5, &error);
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_true (g_pattern_match_simple ("“*/link” could not be saved: File too large", error->message));
  assert_content (path, "old");

  g_assert_true (hp_write_file (link, "newer", 5, NULL));
  assert_content (path, "newer");
  g_assert_no_errno (g_stat (path, &file));
  g_assert_cmpint (file.st_mode & 0777, ==, 0600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/write/whole-or-not-at-all", test_whole_or_not_at_all);
  return g_test_run ();
}
