#include "portal/hp-portal-refresh.h"

/* @buffers: F for one with a frame, and p for one with the pointer alone */
static gboolean
refreshes_after (HpPortalRefresh *refresh, const char *buffers)
{
  for (const char *buffer = buffers; *buffer != '\0'; buffer++)
    hp_portal_refresh_count_buffer (refresh, *buffer == 'F');
  return hp_portal_refresh_decide (refresh);
}

static void
test_only_where_a_frame_may_be_lost (void)
{
  HpPortalRefresh refresh = { .with_pointer = TRUE };

  g_assert_false (refreshes_after (&refresh, "F"));
  g_assert_false (refreshes_after (&refresh, "pF"));
  g_assert_true (refreshes_after (&refresh, "Fp"));
  g_assert_true (refreshes_after (&refresh, "FFF"));
}

static void
test_comes_to_rest (void)
{
  HpPortalRefresh refresh = { .with_pointer = TRUE };

  g_assert_true (refreshes_after (&refresh, "Fp"));
  g_assert_false (refreshes_after (&refresh, "Fp"));
  g_assert_true (refreshes_after (&refresh, "Fp"));
}

/* As on sway, whose portal it would crash. */
static void
test_never_without_a_pointer (void)
{
  HpPortalRefresh refresh = { .with_pointer = FALSE };

  g_assert_false (refreshes_after (&refresh, "FFFFFFFF"));
  g_assert_false (refreshes_after (&refresh, "Fp"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/portal/refresh/only-where-a-frame-may-be-lost", test_only_where_a_frame_may_be_lost);
  g_test_add_func ("/portal/refresh/comes-to-rest", test_comes_to_rest);
  g_test_add_func ("/portal/refresh/never-without-a-pointer", test_never_without_a_pointer);
  return g_test_run ();
}
