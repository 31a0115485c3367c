/* A person's own algorithm: what it is told, and the checks on what it answers. */

#include "hp-reply.h"
#include "hp-solver-session-private.h"

#include <glib/gi18n.h>

/* A session may take this long to start, however little time it has for a board. */
#define LEAST_START_SECONDS 10.0

typedef enum
{
  MODE_COMMAND,
  MODE_TRYOUT, /* as a command, unless it prints "ready" */
  MODE_SESSION,
} Mode;

/* What has come of asking, beside the answer. */
typedef struct
{
  gboolean ignored_input; /* it has read nothing of the board */
  gboolean says_ready;
} Conduct;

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

/* Returns: (transfer full): how it ended, and the last line of its @log. */
static char *
describe_crash (HpProcess *process, const char *log)
{
  g_autofree char *how = hp_process_describe_exit (process);
  g_autofree char *lines = g_strchomp (g_strdup (log != NULL ? log : ""));
  const char *newline = strrchr (lines, '\n');
  g_autofree char *complaint = hp_quote_output (newline != NULL ? newline + 1 : lines);

  return g_strdup_printf ("(%s)%s%s", how, *complaint != '\0' ? ": " : "", complaint);
}

static void
set_crashed (HpProcess *process, const char *log, GError **error)
{
  g_autofree char *crash = describe_crash (process, log);

  g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED,
               /* Translators: these are followed by "(exit status 1)" and the last line of the log. */
               hp_process_has_succeeded (process) ? _ ("The solver session ended with no answer %s")
                                                  : _ ("The solver command crashed %s"),
               crash);
}

static void
set_flooded (GError **error)
{
  g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_FLOODED,
               _ ("The solver command flooded its output with more than %d MiB"), HP_MAX_OUTPUT_MIB);
}

/* Returns: (transfer full): a process that has said that it is ready; or NULL, with @error set unless cancelled. */
static HpProcess *
start_session (HpAttempt *attempt, const HpSolver *solver, GError **error)
{
  double seconds = solver->timeout > 0 ? MAX (solver->timeout, LEAST_START_SECONDS) : 0;
  g_autoptr (HpProcess) process = hp_process_new (solver, error);
  g_autofree char *line = NULL;
  HpProcessEvent event;

  if (process == NULL)
    return NULL;
  event = hp_process_read_line (process, hp_deadline_after (seconds), attempt->cancellable, &line);
  if (event == HP_PROCESS_LINE && g_str_equal (line, "ready"))
    return g_steal_pointer (&process);

  attempt->log = hp_process_take_log (process);
  g_autofree char *quote = event == HP_PROCESS_LINE ? hp_quote_output (line) : NULL;
  g_autofree char *crash = event == HP_PROCESS_EXITED ? describe_crash (process, attempt->log) : NULL;

  if (event == HP_PROCESS_LINE)
    g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND,
                 /* Translators: here and below, leave “ready” as it is. */
                 _ ("The solver session must begin with the line “ready”, but printed “%s”"), quote);
  else if (event == HP_PROCESS_EXITED)
    g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND,
                 /* Translators: this is followed by "(exit status 1)" and the last line of the log. */
                 _ ("The solver session ended before it printed “ready” %s"), crash);
  else if (event == HP_PROCESS_FLOODED)
    set_flooded (error);
  else if (!g_cancellable_is_cancelled (attempt->cancellable))
    g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND,
                 _ ("The solver session did not print “ready” within %g s. It must print that line, and flush it, "
                    "before it reads a board."),
                 seconds);
  return NULL;
}

/* Neither the clock nor the deadline counts the time from @start until now. */
static void
discount_time (HpAttempt *attempt, gint64 start)
{
  gint64 spent = g_get_monotonic_time () - start;

  attempt->untimed += spent;
  if (attempt->deadline != G_MAXINT64)
    attempt->deadline += spent;
}

/* A command's reply ends when it exits, and a session's with its answer and whatever came along with that.
 * Returns: HP_PROCESS_LINE if a session has answered. */
static HpProcessEvent
read_reply (HpProcess *process, HpReply *reply, Mode mode)
{
  const HpAttempt *attempt = reply->attempt;

  while (reply->size <= HP_MAX_OUTPUT)
    {
      g_autofree char *line = NULL;
      gboolean has_answered = mode == MODE_SESSION && hp_reply_is_complete (reply);
      HpProcessEvent event =
          hp_process_read_line (process, has_answered ? 0 : attempt->deadline, attempt->cancellable, &line);

      if (event != HP_PROCESS_LINE)
        return has_answered ? HP_PROCESS_LINE : event;
      hp_reply_add_line (reply, line);
      if (mode == MODE_TRYOUT && reply->says_ready)
        return HP_PROCESS_STOPPED;
    }
  return HP_PROCESS_FLOODED;
}

/* Adds the moves that its own steps leave out, so that a trace always leads to the answer. */
static void
complete_trace (HpAttempt *attempt)
{
  g_autofree guint8 *marks = g_malloc (hp_board_count_cells (attempt->board));

  hp_trace_replay (attempt->trace, G_MAXINT, marks);
  for (int cell = 0; cell < hp_board_count_cells (attempt->board); cell++)
    if (attempt->painted[cell] != (marks[cell] == HP_MARK_PAINTED))
      hp_trace_add (attempt->trace, (HpTraceEntry){ attempt->painted[cell] ? HP_ACTION_PAINT : HP_ACTION_KEEP, cell,
                                                    HP_TECHNIQUE_COMMAND });
}

/* Sets the reply's fault if its well-formed answer is wrong. */
static HpVerdict
check_answer (HpReply *reply)
{
  HpAttempt *attempt = reply->attempt;
  const HpBoard *board = attempt->board;
  HpBreach breach;

  if (reply->says_none)
    {
      HpAttempt check = hp_attempt_branch (attempt, attempt->painted);
      HpVerdict verdict;

      check.given = NULL;
      verdict = hp_solve_fast (&check);
      if (verdict != HP_VERDICT_SOLVED)
        return verdict;
      reply->fault = g_strdup (_ ("It says “none”, but the board has a solution"));
      return HP_VERDICT_NONE;
    }

  for (int cell = 0; attempt->given != NULL && cell < hp_board_count_cells (board); cell++)
    if (board->values[cell] == HP_BLANK && attempt->given[cell] == HP_MARK_PAINTED)
      attempt->painted[cell] = TRUE;
  if (attempt->trace != NULL)
    complete_trace (attempt);
  if (!hp_rules_are_met (board, attempt->painted, &breach))
    reply->fault = hp_breach_describe (&breach, board);
  return HP_VERDICT_SOLVED;
}

/* @process: (inout): is kept only if it is a session's, and fit for another board. */
static HpVerdict
ask (HpAttempt *attempt, HpProcess **process, Mode mode, Conduct *conduct, GError **error)
{
  gboolean is_session = mode == MODE_SESSION;
  g_autoptr (HpProcess) asked = g_steal_pointer (process);
  g_autofree char *input = write_board (attempt->board);
  g_auto (HpReply) reply = { 0 };
  HpVerdict verdict = HP_VERDICT_NONE;
  HpProcessEvent event;
  gint64 answered;

  hp_reply_init (&reply, attempt);
  hp_process_write (asked, input);
  if (is_session)
    hp_process_write (asked, "\n");
  else
    hp_process_end_input (asked);
  event = read_reply (asked, &reply, mode);
  answered = g_get_monotonic_time ();

  attempt->log = hp_process_take_log (asked);
  conduct->says_ready = reply.says_ready;
  conduct->ignored_input = reply.n_lines == 0 && hp_process_count_unread (asked) >= strlen (input);
  hp_reply_end (&reply);
  if (event == HP_PROCESS_STOPPED)
    verdict = HP_VERDICT_TIMEOUT;
  else if (event == HP_PROCESS_FLOODED)
    set_flooded (error);
  else if (event == HP_PROCESS_EXITED && (is_session || !hp_process_has_succeeded (asked)))
    set_crashed (asked, attempt->log, error);
  else
    {
      gboolean is_deaf = hp_process_count_unread (asked) >= strlen (input);

      /* After a malformed answer, nobody knows where the next one would begin. */
      if (reply.fault == NULL && is_session)
        *process = g_steal_pointer (&asked);
      if (reply.fault == NULL && reply.gives_up)
        g_set_error_literal (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_GAVE_UP, _ ("The solver gave up on this board"));
      else if (reply.fault == NULL)
        verdict = check_answer (&reply);
      if (reply.fault != NULL)
        g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_WRONG,
                     is_deaf ? _ ("The solver command did not read the board, and its answer is wrong. %s")
                             : _ ("The solver command’s answer is wrong. %s"),
                     reply.fault);
    }

  g_clear_pointer (&asked, hp_process_free);
  discount_time (attempt, answered);
  return verdict;
}

static Mode
choose_mode (const HpSolver *solver)
{
  if (solver->session == NULL)
    return MODE_COMMAND;
  return solver->awaits_ready && !hp_solver_session_has_said_ready (solver->session) ? MODE_TRYOUT : MODE_SESSION;
}

HpVerdict
hp_solve_by_command (HpAttempt *attempt, const HpSolver *solver, GError **error)
{
  const HpAttempt before = *attempt;
  gint64 start = g_get_monotonic_time ();
  Mode mode = choose_mode (solver);
  HpProcess *process = mode == MODE_SESSION ? hp_solver_session_take (solver->session, solver) : NULL;
  gboolean is_new = process == NULL;
  Conduct conduct;
  HpVerdict verdict;

  if (is_new)
    process = mode == MODE_SESSION ? start_session (attempt, solver, error) : hp_process_new (solver, error);
  if (mode == MODE_SESSION)
    discount_time (attempt, start);
  if (process == NULL)
    return HP_VERDICT_TIMEOUT;

  verdict = ask (attempt, &process, mode, &conduct, error);
  if (process != NULL)
    hp_solver_session_put (solver->session, solver, process);

  gboolean is_session_after_all = mode == MODE_TRYOUT && conduct.says_ready;
  /* It was on its way out after the last board, for which this one is not to blame. */
  gboolean was_leaving =
      !is_new && conduct.ignored_input && g_error_matches (*error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED);

  if (!is_session_after_all && !was_leaving)
    return verdict;
  hp_solver_session_note_ready (solver->session);
  g_clear_error (error);
  g_free (attempt->log);
  *attempt = before;
  discount_time (attempt, start);
  return hp_solve_by_command (attempt, solver, error);
}
