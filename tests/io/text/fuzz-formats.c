#include "hp-test-read.h"

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

/* Any text gives boards that round-trip, or an error that a person can be shown. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *boards = hp_test_read ((const char *) bytes, length, &error);
  g_autofree char *argument = g_strndup ((const char *) bytes, length);
  g_autoptr (GInputStream) input = hp_test_stream_new ((const char *) bytes, length, 1, G_MAXSIZE);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);
  guint8 *given;

  g_assert_true (*boards != '\0' || error != NULL);
  for (HpBoard *board; (board = hp_board_stream_next (stream, &given, NULL, NULL)) != NULL;)
    {
      hp_test_round_trip (board, given);
      hp_board_unref (board);
      g_free (given);
    }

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
