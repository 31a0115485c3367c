#include "hp-marks.h"

#include <string.h>

static const struct Case
{
  const char *path;
  const char *digits;
  const char *paint;
  int cols;
  HpBreach breach;
} cases[] = {
  { "/rules/solved", "112231322", "#.......#", 3, { HP_BREACH_NONE } },
  { "/rules/needless-paint", "121", "#.#", 3, { HP_BREACH_NONE } },
  { "/rules/blanks-never-clash", "0000", "....", 2, { HP_BREACH_NONE } },
  { "/rules/repeat-in-row", "112231322", "........#", 3, { HP_BREACH_REPEAT, 0, 1 } },
  { "/rules/repeat-in-column", "1213", "....", 2, { HP_BREACH_REPEAT, 0, 2 } },
  { "/rules/touching", "112231322", "##......#", 3, { HP_BREACH_TOUCHING, 0, 1 } },
  { "/rules/rows-do-not-wrap", "123231312", "..##.....", 3, { HP_BREACH_NONE } },
  { "/rules/split", "1221", ".##.", 2, { HP_BREACH_SPLIT, 0, 3 } },
  { "/rules/split-strip", "123", ".#.", 1, { HP_BREACH_SPLIT, 0, 2 } },
};

static HpBoard *
board_from_digits (const char *digits, int cols)
{
  HpBoard *board = hp_board_new ((int) strlen (digits) / cols, cols, NULL);

  for (int cell = 0; digits[cell] != '\0'; cell++)
    board->values[cell] = g_ascii_digit_value (digits[cell]);
  return board;
}

static void
test_judges (gconstpointer data)
{
  const struct Case *expected = data;
  g_autoptr (HpBoard) board = board_from_digits (expected->digits, expected->cols);
  guint8 painted[9];
  HpBreach breach;

  for (int cell = 0; expected->paint[cell] != '\0'; cell++)
    painted[cell] = expected->paint[cell] == '#';
  g_assert_cmpint (hp_rules_are_met (board, painted, &breach), ==, expected->breach.kind == HP_BREACH_NONE);
  g_assert_cmpmem (&breach, sizeof breach, &expected->breach, sizeof breach);
}

static void
test_repeated (void)
{
  g_autoptr (HpBoard) board = board_from_digits ("110230", 3);
  const gboolean repeated[] = { TRUE, TRUE, FALSE, FALSE, FALSE, FALSE };

  for (int cell = 0; cell < 6; cell++)
    g_assert_cmpint (hp_board_is_repeated (board, cell), ==, repeated[cell]);
}

static void
test_describes_from_one (void)
{
  g_autoptr (HpBoard) board = board_from_digits ("1213", 2);
  g_autofree char *text = hp_breach_describe (&(HpBreach){ HP_BREACH_REPEAT, 0, 2 }, board);

  g_assert_cmpstr (text, ==, "Row 1, column 1 and row 2, column 1 keep the same number");
}

static void
test_marks_break_rules (void)
{
  g_autoptr (HpBoard) board = board_from_digits ("121345678", 3);
  const struct
  {
    const char *marks;
    HpBreachKind kind;
    const char *broken;
  } marked[] = {
    { "+...#....", HP_BREACH_NONE, "........." },
    { "+.+......", HP_BREACH_REPEAT, "x.x......" },
    { "....##...", HP_BREACH_TOUCHING, "....xx..." },
    { ".#.#.....", HP_BREACH_SPLIT, "x........" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marked); i++)
    {
      guint8 marks[9], broken[9];

      for (int cell = 0; cell < 9; cell++)
        marks[cell] = marked[i].marks[cell] == '#'   ? HP_MARK_PAINTED
                      : marked[i].marks[cell] == '+' ? HP_MARK_KEPT
                                                     : HP_MARK_OPEN;
      g_assert_cmpint (hp_marks_find_breaches (board, marks, broken).kind, ==, marked[i].kind);
      for (int cell = 0; cell < 9; cell++)
        g_assert_cmpint (broken[cell], ==, marked[i].broken[cell] == 'x');
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_judges);
  g_test_add_func ("/rules/describes-from-one", test_describes_from_one);
  g_test_add_func ("/board/repeated", test_repeated);
  g_test_add_func ("/marks/break-rules", test_marks_break_rules);
  return g_test_run ();
}
