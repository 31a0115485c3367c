/* GSubprocess reaps its child at once, after which the id no longer safely names the child's session. */

#include "hp-child.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_OUTPUT_MIB 4
#define MAX_OUTPUT ((gsize) MAX_OUTPUT_MIB << 20)
#define MAX_QUOTED_CHARACTERS 200
#define POLL_MS 5
#define BRAND_VARIABLE "HITORI_PILOT_RUN"

typedef struct
{
  GPid pid;
  char *brand;            /* in its environment, and so in that of all that it starts */
  struct pollfd pipes[3]; /* our ends of its standard streams */
  int unread_input;       /* its end too: while we hold that, writing cannot raise SIGPIPE */
  const char *input;
  GString *received[3];
} Process;

static void
close_fd (int *fd)
{
  if (*fd >= 0)
    close (*fd);
  *fd = -1;
}

static void
clear_process (Process *self)
{
  for (gsize stream = 0; stream < G_N_ELEMENTS (self->pipes); stream++)
    close_fd (&self->pipes[stream].fd);
  close_fd (&self->unread_input);
  g_free (self->brand);
  g_string_free (self->received[STDERR_FILENO], TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Process, clear_process)

static void
set_up_child (gpointer data)
{
  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static gboolean
start (Process *self, const char *command, GError **error)
{
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), BRAND_VARIABLE, self->brand, TRUE);
  g_auto (GStrv) argv = NULL;
  int input[2];

  if (!g_shell_parse_argv (command, NULL, &argv, error) || !g_unix_open_pipe (input, FD_CLOEXEC, error))
    return FALSE;
  self->unread_input = input[0];
  self->pipes[STDIN_FILENO].fd = input[1];
  if (!g_spawn_async_with_pipes_and_fds (NULL, (const char *const *) argv, (const char *const *) environment,
                                         G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES,
                                         set_up_child, NULL, input[0], -1, -1, NULL, NULL, 0, &self->pid, NULL,
                                         &self->pipes[STDOUT_FILENO].fd, &self->pipes[STDERR_FILENO].fd, error))
    return FALSE;
  for (gsize stream = 0; stream < G_N_ELEMENTS (self->pipes); stream++)
    g_unix_set_fd_nonblocking (self->pipes[stream].fd, TRUE, NULL);
  return TRUE;
}

static void
exchange (Process *self)
{
  if (self->pipes[STDIN_FILENO].fd >= 0)
    {
      gssize count = write (self->pipes[STDIN_FILENO].fd, self->input, strlen (self->input));

      self->input += MAX (count, 0);
      if (*self->input == '\0')
        close_fd (&self->pipes[STDIN_FILENO].fd);
    }

  for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
    while (self->pipes[stream].fd >= 0 && self->received[stream]->len <= MAX_OUTPUT)
      {
        char buffer[16384];
        gssize count = read (self->pipes[stream].fd, buffer, sizeof buffer);

        if (count == 0)
          close_fd (&self->pipes[stream].fd);
        if (count <= 0)
          break;
        g_string_append_len (self->received[stream], buffer, count);
      }
}

static gboolean
has_exited (const Process *self)
{
  siginfo_t info = { 0 };

  return waitid (P_PID, self->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* Returns: whether it exited by itself. Closed pipes do not tell, since its own children may hold them open. */
static gboolean
attend (Process *self, const HpAttempt *attempt, GError **error)
{
  while (!hp_attempt_must_stop (attempt))
    {
      gboolean exited = has_exited (self);

      exchange (self);
      if (MAX (self->received[STDOUT_FILENO]->len, self->received[STDERR_FILENO]->len) > MAX_OUTPUT)
        {
          g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_FLOODED,
                       _ ("The solver command flooded its output with more than %d MiB"), MAX_OUTPUT_MIB);
          return FALSE;
        }
      if (exited)
        return TRUE;
      poll (self->pipes, G_N_ELEMENTS (self->pipes), self->pipes[STDOUT_FILENO].fd >= 0 ? POLL_MS : 1);
    }
  return FALSE;
}

/* A daemon leaves the session, but not its environment. */
static gboolean
is_offspring (const Process *self, pid_t pid)
{
  g_autofree char *path = NULL;
  g_autofree char *environment = NULL;
  pid_t session = getsid (pid);
  gsize length;

  /* Reading every environment would cost more than a quick solver does, and a newer session has a higher id. */
  if (session <= self->pid)
    return session == self->pid;
  path = g_strdup_printf ("/proc/%d/environ", pid);
  return g_file_get_contents (path, &environment, &length, NULL)
         && memmem (environment, length, self->brand, strlen (self->brand)) != NULL;
}

/* Returns: its wait status. */
static int
end_session (const Process *self)
{
  g_autoptr (GDir) processes = NULL;
  const char *name;
  int status = 0;

  /* Programs such as timeout(1) make process groups of their own, and no call signals a whole session. */
  kill (-self->pid, SIGKILL);
  processes = g_dir_open ("/proc", 0, NULL);
  while (processes != NULL && (name = g_dir_read_name (processes)) != NULL)
    {
      pid_t pid = (pid_t) g_ascii_strtoll (name, NULL, 10);
      pid_t group = pid > 0 && is_offspring (self, pid) ? getpgid (pid) : 0;

      if (group > 1)
        kill (-group, SIGKILL);
    }
  TEMP_FAILURE_RETRY (waitpid (self->pid, &status, 0));
  return status;
}

/* Returns: (transfer full): the last line of @text, made short and harmless to print. */
static char *
quote_last_line (const GString *text)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (text->str, (gssize) text->len));
  const char *newline = strrchr (valid, '\n');
  const char *next = newline != NULL ? newline + 1 : valid;
  GString *line = g_string_new (NULL);

  for (int i = 0; i < MAX_QUOTED_CHARACTERS && *next != '\0'; i++, next = g_utf8_next_char (next))
    g_string_append_unichar (line, g_unichar_iscntrl (g_utf8_get_char (next)) ? ' ' : g_utf8_get_char (next));
  return g_string_free (line, FALSE);
}

static void
set_crashed (const Process *self, int status, GError **error)
{
  g_autofree char *complaint = quote_last_line (self->received[STDERR_FILENO]);
  g_autofree char *cause =
      WIFSIGNALED (status) ? g_strdup_printf (_ ("The solver command crashed (%s)"), g_strsignal (WTERMSIG (status)))
                           : g_strdup_printf (_ ("The solver command crashed (exit status %d)"), WEXITSTATUS (status));

  g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED, "%s%s%s", cause, *complaint != '\0' ? ": " : "",
               complaint);
}

gboolean
hp_child_run (HpChild *self, const HpAttempt *attempt, const char *command, const char *input, GError **error)
{
  g_auto (Process) process = {
    .pipes = { { -1, POLLOUT }, { -1, POLLIN }, { -1, POLLIN } },
    .brand = g_uuid_string_random (),
    .unread_input = -1,
    .input = input,
    .received = { NULL, g_string_new (NULL), g_string_new (NULL) },
  };
  g_autoptr (GError) cause = NULL;
  gboolean exited;
  int status, n_unread;

  self->output = process.received[STDOUT_FILENO];
  if (!start (&process, command, &cause))
    {
      g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND, _ ("Cannot start the solver command: %s"),
                   cause->message);
      return FALSE;
    }
  exited = attend (&process, attempt, error);
  status = end_session (&process);
  self->ignored_input = ioctl (process.unread_input, FIONREAD, &n_unread) == 0 && n_unread == process.input - input;
  if (exited && status != 0)
    set_crashed (&process, status, error);
  return exited && status == 0;
}

void
hp_child_clear (HpChild *self)
{
  if (self->output != NULL)
    g_string_free (self->output, TRUE);
}
