#include "hp-corrections.h"
#include "hp-test-reading.h"

static void
test_lasts_while_the_board_is_played (void)
{
  g_autoptr (HpReading) first = reading_from (2, "1234", "?...");
  g_autoptr (HpReading) later = reading_from (2, "1234", "?.h.");
  g_autoptr (HpCorrections) one = hp_corrections_add (NULL, first, 0, 7);
  g_autoptr (HpCorrections) two = hp_corrections_add (one, later, 2, 9);
  g_autoptr (HpReading) corrected = hp_corrections_apply (two, later);

  g_assert_cmpuint (corrected->cells[0].value, ==, 7);
  g_assert_cmpuint (corrected->cells[0].flags, ==, HP_CELL_CORRECTED);
  g_assert_cmpuint (corrected->cells[2].value, ==, 9);
  g_assert_cmpuint (corrected->cells[2].flags, ==, HP_CELL_CORRECTED | HP_CELL_PAINTED);
  g_assert_cmpuint (later->cells[0].value, ==, 1);
}

static void
test_ends_with_the_board (void)
{
  g_autoptr (HpReading) first = reading_from (2, "1234", NULL);
  g_autoptr (HpReading) other = reading_from (2, "1243", NULL);
  g_autoptr (HpReading) turned = reading_from (4, "1234", NULL);
  g_autoptr (HpCorrections) old = hp_corrections_add (NULL, first, 0, 7);
  g_autoptr (HpCorrections) new = hp_corrections_add (old, other, 1, 8);
  g_autoptr (HpReading) untouched = hp_corrections_apply (old, turned);
  g_autoptr (HpReading) corrected = hp_corrections_apply (new, other);

  g_assert_cmpuint (untouched->cells[0].value, ==, 1);
  g_assert_cmpuint (corrected->cells[0].value, ==, 1);
  g_assert_cmpuint (corrected->cells[1].value, ==, 8);
}

static void
test_vouching_clears_doubt (void)
{
  g_autoptr (HpReading) reading = reading_from (2, "1234", "?...");
  g_autoptr (HpCorrections) corrections = hp_corrections_add (NULL, reading, 0, 1);
  g_autoptr (HpReading) corrected = hp_corrections_apply (corrections, reading);

  g_assert_cmpuint (corrected->cells[0].flags, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/corrections/last-while-the-board-is-played", test_lasts_while_the_board_is_played);
  g_test_add_func ("/corrections/end-with-the-board", test_ends_with_the_board);
  g_test_add_func ("/corrections/vouching-clears-doubt", test_vouching_clears_doubt);
  return g_test_run ();
}
