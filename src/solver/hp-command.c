/* A person's own algorithm: what it is told, and the checks on what it answers. */

#include "hp-process.h"

#include <glib/gi18n.h>

/* At most six bytes a cell, so that the largest board fits in a pipe. */
static char *
write_board (const HpBoard *board)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *used = g_malloc0 (G_MAXUINT16 + 1);
  GString *text = g_string_new (NULL);
  int spare = 0;

  for (int cell = 0; cell < n_cells; cell++)
    used[board->values[cell]] = TRUE;
  for (int cell = 0; cell < n_cells; cell++)
    {
      int number = board->values[cell];

      /* A number that is found nowhere else acts just as a blank does. */
      while (number == HP_BLANK)
        number = used[++spare] ? HP_BLANK : spare;
      g_string_append_printf (text, "%d%c", number, (cell + 1) % board->cols == 0 ? '\n' : ' ');
    }
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full): what is wrong with the form of @answer, or NULL. */
static char *
read_painting (const HpBoard *board, const char *answer, guint8 *painted)
{
  int row = 0;

  for (const char *next = answer; *next != '\0'; row++)
    {
      int col = 0;

      for (; *next != '\0' && *next != '\n'; next++)
        {
          if (g_ascii_isspace (*next))
            continue;
          if (*next != '#' && *next != '.')
            return g_strdup_printf (_ ("Row %d holds something other than “#” and “.”"), row + 1);
          if (row < board->rows && col < board->cols)
            painted[row * board->cols + col] = *next == '#';
          col++;
        }
      if (col != board->cols)
        return g_strdup_printf (ngettext ("Row %d has %d cell instead of %d", "Row %d has %d cells instead of %d", col),
                                row + 1, col, board->cols);
      next += *next == '\n';
    }
  if (row != board->rows)
    return g_strdup_printf (ngettext ("It has %d row instead of %d", "It has %d rows instead of %d", row), row,
                            board->rows);
  return NULL;
}

/* Returns: (transfer full): what is wrong with @answer, or NULL. */
static char *
check_painting (HpAttempt *attempt, const char *answer)
{
  const HpBoard *board = attempt->board;
  char *fault = read_painting (board, answer, attempt->painted);
  HpBreach breach;

  if (fault != NULL)
    return fault;
  for (int cell = 0; attempt->given != NULL && cell < hp_board_count_cells (board); cell++)
    if (board->values[cell] == HP_BLANK && attempt->given[cell] == HP_MARK_PAINTED)
      attempt->painted[cell] = TRUE;
  return hp_rules_are_met (board, attempt->painted, &breach) ? NULL : hp_breach_describe (&breach, board);
}

HpVerdict
hp_solve_by_command (HpAttempt *attempt, const char *command, GError **error)
{
  g_autofree char *input = write_board (attempt->board);
  g_autofree char *answer = NULL;
  g_autofree char *fault = NULL;
  gboolean ignored_input;
  HpVerdict verdict = HP_VERDICT_SOLVED;

  answer = hp_run_process (attempt, command != NULL ? command : "", input, &ignored_input, error);
  if (answer == NULL)
    return HP_VERDICT_TIMEOUT;

  if (g_str_equal (g_strstrip (answer), "none"))
    {
      HpAttempt check = hp_attempt_branch (attempt, attempt->painted);

      check.given = NULL;
      verdict = hp_solve_fast (&check);
      if (verdict == HP_VERDICT_SOLVED)
        fault = g_strdup (_ ("It says “none”, but the board has a solution"));
    }
  else
    fault = check_painting (attempt, answer);

  if (fault != NULL)
    g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_WRONG,
                 ignored_input ? _ ("The solver command did not read the board, and its answer is wrong. %s")
                               : _ ("The solver command’s answer is wrong. %s"),
                 fault);
  else if (verdict == HP_VERDICT_SOLVED && attempt->trace != NULL)
    for (int cell = 0; cell < hp_board_count_cells (attempt->board); cell++)
      if (attempt->painted[cell])
        hp_trace_add (attempt->trace, (HpMove){ HP_ACTION_PAINT, cell, HP_TECHNIQUE_COMMAND });
  return verdict;
}
