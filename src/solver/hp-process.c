#include "hp-process.h"

#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#define MAX_OUTPUT_MIB 4
#define MAX_OUTPUT ((gsize) MAX_OUTPUT_MIB << 20)
#define MAX_QUOTED_CHARACTERS 200
#define CLOCK_MS 10 /* between looks at the deadline */
#define TAG_VARIABLE "HITORI_PILOT_RUN"

typedef struct
{
  GMainContext *context;
  GSubprocessLauncher *launcher;
  GSubprocess *child;
  pid_t session;
  char *tag; /* in its environment, and so in that of all that it starts */
  int input; /* its end of the pipe, which the launcher owns */
  GString *output;
  GString *errors;
  gboolean exited;
} Process;

static void
clear_process (Process *self)
{
  g_main_context_unref (self->context);
  g_object_unref (self->launcher);
  g_clear_object (&self->child);
  g_free (self->tag);
  g_string_free (self->output, TRUE);
  g_string_free (self->errors, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Process, clear_process)

/* The pipe is filled before the child starts, so that writing can neither block nor raise SIGPIPE. */
static gboolean
set_input (Process *self, const char *input, GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  self->input = ends[0];
  g_subprocess_launcher_take_stdin_fd (self->launcher, ends[0]);
  stream = g_unix_output_stream_new (ends[1], TRUE);
  return g_unix_set_fd_nonblocking (ends[1], TRUE, error)
         && g_pollable_stream_write_all (stream, input, strlen (input), FALSE, NULL, NULL, error);
}

static void
set_up_child (gpointer session)
{
  *(pid_t *) session = setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static gboolean
start (Process *self, const char *command, GError **error)
{
  g_auto (GStrv) argv = NULL;
  pid_t *session;

  if (!g_shell_parse_argv (command, NULL, &argv, error))
    return FALSE;

  /* GSubprocess forgets the id of a child that has exited, which a quick one does before we can ask. */
  session = mmap (NULL, sizeof *session, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (session == MAP_FAILED)
    g_error ("Cannot allocate shared memory: %s", g_strerror (errno));
  g_subprocess_launcher_set_child_setup (self->launcher, set_up_child, session, NULL);
  g_subprocess_launcher_setenv (self->launcher, TAG_VARIABLE, self->tag, TRUE);
  self->child = g_subprocess_launcher_spawnv (self->launcher, (const char *const *) argv, error);
  self->session = *session;
  munmap (session, sizeof *session);
  return self->child != NULL;
}

/* Reads what has come so far, and stops just past the limit. */
static gboolean
read_cb (GObject *stream, gpointer data)
{
  GString *text = data;

  while (text->len <= MAX_OUTPUT)
    {
      char buffer[16384];
      gssize count = g_pollable_input_stream_read_nonblocking (G_POLLABLE_INPUT_STREAM (stream), buffer, sizeof buffer,
                                                               NULL, NULL);

      if (count <= 0)
        return count < 0;
      g_string_append_len (text, buffer, count);
    }
  return G_SOURCE_REMOVE;
}

static void
watch_stream (Process *self, GInputStream *stream, GString *text)
{
  g_autoptr (GSource) source = g_pollable_input_stream_create_source (G_POLLABLE_INPUT_STREAM (stream), NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (read_cb), text, NULL);
  g_source_attach (source, self->context);
}

static void
exited_cb (GObject *child, GAsyncResult *result, gpointer data)
{
  Process *self = data;

  self->exited = TRUE;
}

static gboolean
has_flooded (const Process *self)
{
  return MAX (self->output->len, self->errors->len) > MAX_OUTPUT;
}

/* A daemon leaves the session, but not its environment. */
static gboolean
is_descendant (const Process *self, pid_t pid)
{
  g_autofree char *path = NULL;
  g_autofree char *environment = NULL;
  pid_t session = getsid (pid);
  gsize length;

  /* Reading every environment would cost more than a quick solver does, and a newer session has a higher id. */
  if (session <= self->session)
    return session == self->session;
  path = g_strdup_printf ("/proc/%d/environ", pid);
  return g_file_get_contents (path, &environment, &length, NULL)
         && memmem (environment, length, self->tag, strlen (self->tag)) != NULL;
}

/* The session's id is not given out again while any process is left in it. */
static void
kill_session (const Process *self)
{
  g_autoptr (GDir) processes = NULL;
  const char *name;

  /* Without an id, it was killed before it could start anything. */
  if (self->session <= 0)
    return;

  /* Programs such as timeout(1) make process groups of their own, and no call signals a whole session. */
  kill (-self->session, SIGKILL);
  processes = g_dir_open ("/proc", 0, NULL);
  while (processes != NULL && (name = g_dir_read_name (processes)) != NULL)
    {
      pid_t pid = (pid_t) g_ascii_strtoll (name, NULL, 10);
      pid_t group = pid > 0 && is_descendant (self, pid) ? getpgid (pid) : 0;

      if (group > 1)
        kill (-group, SIGKILL);
    }
}

/* Returns: whether it exited by itself. Closed pipes do not tell, since its own children may hold them open. */
static gboolean
supervise (Process *self, const HpAttempt *attempt)
{
  GInputStream *output = g_subprocess_get_stdout_pipe (self->child);
  GInputStream *errors = g_subprocess_get_stderr_pipe (self->child);
  g_autoptr (GMainContextPusher) pusher = g_main_context_pusher_new (self->context);
  g_autoptr (GSource) clock = g_timeout_source_new (CLOCK_MS);
  gboolean by_itself;

  g_source_set_dummy_callback (clock);
  g_source_attach (clock, self->context);
  watch_stream (self, output, self->output);
  watch_stream (self, errors, self->errors);
  g_subprocess_wait_async (self->child, NULL, exited_cb, self);
  while (!self->exited && !has_flooded (self) && !hp_attempt_must_stop (attempt))
    g_main_context_iteration (self->context, TRUE);

  by_itself = self->exited;
  read_cb (G_OBJECT (output), self->output);
  read_cb (G_OBJECT (errors), self->errors);
  kill_session (self);
  while (!self->exited)
    g_main_context_iteration (self->context, TRUE);
  return by_itself;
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
set_crashed (const Process *self, GError **error)
{
  g_autofree char *complaint = quote_last_line (self->errors);
  g_autofree char *cause = g_subprocess_get_if_signaled (self->child)
                               ? g_strdup_printf (_ ("The solver command crashed (%s)"),
                                                  g_strsignal (g_subprocess_get_term_sig (self->child)))
                               : g_strdup_printf (_ ("The solver command crashed (exit status %d)"),
                                                  g_subprocess_get_exit_status (self->child));

  g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_CRASHED, "%s%s%s", cause, *complaint != '\0' ? ": " : "",
               complaint);
}

char *
hp_run_process (const HpAttempt *attempt, const char *command, const char *input, gboolean *ignored_input,
                GError **error)
{
  g_auto (Process) self = {
    .context = g_main_context_new (),
    .launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE),
    .tag = g_uuid_string_random (),
    .output = g_string_new (NULL),
    .errors = g_string_new (NULL),
  };
  g_autoptr (GError) cause = NULL;
  gboolean by_itself;
  int n_unread;

  if (!set_input (&self, input, &cause) || !start (&self, command, &cause))
    {
      g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND, _ ("Cannot start the solver command: %s"),
                   cause->message);
      return NULL;
    }
  by_itself = supervise (&self, attempt);
  *ignored_input = ioctl (self.input, FIONREAD, &n_unread) == 0 && n_unread == (int) strlen (input);

  if (has_flooded (&self))
    g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_FLOODED,
                 _ ("The solver command flooded its output with more than %d MiB"), MAX_OUTPUT_MIB);
  else if (by_itself && !g_subprocess_get_successful (self.child))
    set_crashed (&self, error);
  else if (by_itself)
    /* A zero byte must not pass for the end of the answer. */
    return g_utf8_make_valid (self.output->str, (gssize) self.output->len);
  return NULL;
}
