#include "hp-test-read.h"

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

/* Any text gives boards that round-trip, or an error that a person can be shown. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) boards = hp_test_read ((const char *) bytes, length, &error);
  g_autofree char *argument = g_strndup ((const char *) bytes, length);

  g_assert_true (boards->len > 0 || error != NULL);
  for (guint i = 0; i < boards->len; i++)
    hp_test_round_trip (boards->pdata[i]);

  if (error != NULL)
    {
      g_assert_true (error->domain == HP_FORMAT_ERROR);
      g_assert_true (g_str_has_prefix (error->message, HP_TEST_SOURCE ", line "));
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      for (const char *at = error->message; *at != '\0'; at++)
        g_assert_false (g_ascii_iscntrl (*at));
    }

  hp_text_is_link_or_id (argument != NULL ? argument : "");
  return 0;
}
