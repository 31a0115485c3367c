#include "hp-process.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#define TAG_VARIABLE "HITORI_PILOT_RUN"
#define STEPS_VARIABLE "HITORI_PILOT_STEPS"
#define SEED_VARIABLE "HITORI_PILOT_SEED"
#define PIPE_SIZE 65536

/* One of its standard streams. Holding its end too spares us SIGPIPE, and shows what it has left unread. */
typedef struct
{
  int ours;
  int theirs; /* owned by the launcher */
  GString *text;
} Stream;

struct _HpProcess
{
  GStrv argv;
  GSubprocessLauncher *launcher;
  char *tag; /* in its environment, and so in that of all that it starts */
  HpLogFunc log_func;

  GThread *parent;
  GAsyncQueue *started;
  GSubprocess *child;
  GError *error;
  pid_t session;
  GCancellable *exited; /* closed pipes would not tell, since its own children may hold them open */

  Stream input;
  Stream output;
  Stream errors;
  gsize line_start; /* in the output's text */
  gboolean ends_input;
};

GStrv
hp_split_command (const char *command, GError **error)
{
  GStrv argv;

  if (!g_shell_parse_argv (command != NULL ? command : "", NULL, &argv, error))
    return NULL;
  for (GStrv word = argv; *word != NULL; word++)
    if (g_str_equal (*word, "~") || g_str_has_prefix (*word, "~/"))
      {
        g_autofree char *typed = *word;

        *word = g_strconcat (g_get_home_dir (), typed + 1, NULL);
      }
  return argv;
}

static gboolean
open_stream (HpProcess *self, Stream *stream, int number, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  stream->ours = ends[number == STDIN_FILENO];
  stream->theirs = ends[number != STDIN_FILENO];
  if (number == STDIN_FILENO)
    g_subprocess_launcher_take_stdin_fd (self->launcher, stream->theirs);
  else if (number == STDOUT_FILENO)
    g_subprocess_launcher_take_stdout_fd (self->launcher, stream->theirs);
  else
    g_subprocess_launcher_take_stderr_fd (self->launcher, stream->theirs);
  return g_unix_set_fd_nonblocking (stream->ours, TRUE, error);
}

static void
close_stream (Stream *stream)
{
  if (stream->ours >= 0)
    close (stream->ours);
  stream->ours = -1;
}

/* A daemon leaves the session, but not its environment. */
static gboolean
is_descendant (const HpProcess *self, pid_t pid)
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
kill_session (const HpProcess *self)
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

static void
set_up_child (gpointer session)
{
  *(pid_t *) session = setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

/* The child's death signal comes when the thread that started it ends, and a solver session outlives its callers'. */
static gpointer
be_parent_in_thread (gpointer data)
{
  HpProcess *self = data;
  /* GSubprocess forgets the id of a child that has exited, which a quick one does before we can ask. */
  pid_t *session = mmap (NULL, sizeof *session, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  if (session == MAP_FAILED)
    g_error ("Cannot allocate shared memory: %s", g_strerror (errno));
  g_subprocess_launcher_set_child_setup (self->launcher, set_up_child, session, NULL);
  self->child = g_subprocess_launcher_spawnv (self->launcher, (const char *const *) self->argv, &self->error);
  self->session = *session;
  munmap (session, sizeof *session);
  g_async_queue_push (self->started, self);

  if (self->child != NULL)
    {
      g_subprocess_wait (self->child, NULL, NULL);
      g_cancellable_cancel (self->exited);
      kill_session (self);
    }
  return NULL;
}

HpProcess *
hp_process_new (const HpSolver *solver, GError **error)
{
  g_autoptr (HpProcess) self = g_new (HpProcess, 1);
  g_autofree char *seed = g_strdup_printf ("%u", solver->seed);

  *self = (HpProcess){
    .launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE),
    .tag = g_uuid_string_random (),
    .log_func = solver->log_func,
    .started = g_async_queue_new (),
    .exited = g_cancellable_new (),
    .input = { -1, -1, g_string_new (NULL) },
    .output = { -1, -1, g_string_new (NULL) },
    .errors = { -1, -1, g_string_new (NULL) },
  };
  g_subprocess_launcher_setenv (self->launcher, TAG_VARIABLE, self->tag, TRUE);
  if (solver->trace)
    g_subprocess_launcher_setenv (self->launcher, STEPS_VARIABLE, "1", TRUE);
  else
    g_subprocess_launcher_unsetenv (self->launcher, STEPS_VARIABLE);
  if (solver->seed > 0)
    g_subprocess_launcher_setenv (self->launcher, SEED_VARIABLE, seed, TRUE);

  self->argv = hp_split_command (solver->command, &self->error);
  if (self->argv != NULL && open_stream (self, &self->input, STDIN_FILENO, &self->error)
      && open_stream (self, &self->output, STDOUT_FILENO, &self->error)
      && open_stream (self, &self->errors, STDERR_FILENO, &self->error))
    {
      self->parent = g_thread_new ("solver-parent", be_parent_in_thread, self);
      g_async_queue_pop (self->started);
    }
  if (self->child != NULL)
    return g_steal_pointer (&self);

  g_set_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND, _ ("Cannot start the solver command: %s"),
               self->error->message);
  return NULL;
}

void
hp_process_free (HpProcess *self)
{
  Stream *streams[] = { &self->input, &self->output, &self->errors };

  if (self->child != NULL)
    g_subprocess_force_exit (self->child);
  if (self->parent != NULL)
    g_thread_join (self->parent);
  for (gsize i = 0; i < G_N_ELEMENTS (streams); i++)
    {
      close_stream (streams[i]);
      g_string_free (streams[i]->text, TRUE);
    }
  g_strfreev (self->argv);
  g_object_unref (self->launcher);
  g_free (self->tag);
  g_async_queue_unref (self->started);
  g_clear_object (&self->child);
  g_clear_error (&self->error);
  g_object_unref (self->exited);
  g_free (self);
}

static void
send_input (HpProcess *self)
{
  GString *text = self->input.text;
  gssize count = text->len > 0 ? write (self->input.ours, text->str, text->len) : 0;

  g_string_erase (text, 0, MAX (count, 0));
  if (text->len == 0 && self->ends_input)
    close_stream (&self->input);
}

void
hp_process_write (HpProcess *self, const char *text)
{
  g_string_append (self->input.text, text);
  send_input (self);
}

void
hp_process_end_input (HpProcess *self)
{
  self->ends_input = TRUE;
  send_input (self);
}

gsize
hp_process_count_unread (HpProcess *self)
{
  int in_pipe = 0;

  ioctl (self->input.theirs, FIONREAD, &in_pipe);
  return self->input.text->len + in_pipe;
}

/* Returns: how many bytes have come. */
static gsize
receive (Stream *stream)
{
  char buffer[PIPE_SIZE];
  gssize count = read (stream->ours, buffer, sizeof buffer);

  if (count <= 0)
    return 0;
  g_string_append_len (stream->text, buffer, count);
  return count;
}

static void
receive_log (HpProcess *self)
{
  gsize count = receive (&self->errors);

  if (count > 0 && self->log_func != NULL)
    self->log_func (self->errors.text->str + self->errors.text->len - count, count);
}

static void
wait_for_streams (HpProcess *self, gint64 microseconds, GCancellable *cancellable)
{
  GPollFD fds[] = {
    { self->input.text->len > 0 ? self->input.ours : -1, G_IO_OUT },
    { self->output.ours, G_IO_IN },
    { self->errors.ours, G_IO_IN },
    { g_cancellable_get_fd (self->exited), G_IO_IN },
    { g_cancellable_get_fd (cancellable), G_IO_IN },
  };

  g_poll (fds, G_N_ELEMENTS (fds), (int) CLAMP (microseconds / 1000 + 1, 0, G_MAXINT));
  g_cancellable_release_fd (self->exited);
  g_cancellable_release_fd (cancellable);
}

/* @at_end: whether a line needs no newline. Returns: (transfer full) (nullable) */
static char *
take_line (HpProcess *self, gboolean at_end)
{
  GString *text = self->output.text;
  const char *start = text->str + self->line_start;
  gsize length = text->len - self->line_start;
  const char *newline = memchr (start, '\n', length);

  if (newline == NULL && (!at_end || length == 0))
    {
      g_string_erase (text, 0, (gssize) self->line_start);
      self->line_start = 0;
      return NULL;
    }
  if (newline != NULL)
    length = newline - start + 1;
  self->line_start += length;
  /* A zero byte must not pass for the end of the line. */
  return g_strstrip (g_utf8_make_valid (start, (gssize) length));
}

HpProcessEvent
hp_process_read_line (HpProcess *self, gint64 deadline, GCancellable *cancellable, char **line)
{
  for (gboolean is_late = FALSE; (*line = take_line (self, FALSE)) == NULL;)
    {
      /* Asked before reading, so that all it wrote is there to be read. */
      gboolean has_exited = g_cancellable_is_cancelled (self->exited);
      gint64 time_left = deadline - g_get_monotonic_time ();

      if (is_late || (time_left <= 0 && deadline > 0) || g_cancellable_is_cancelled (cancellable))
        return HP_PROCESS_STOPPED;
      is_late = time_left <= 0;

      send_input (self);
      receive_log (self);
      if (MAX (self->output.text->len, self->errors.text->len) > HP_MAX_OUTPUT)
        return HP_PROCESS_FLOODED;
      if (receive (&self->output) > 0)
        continue;
      if (has_exited)
        return (*line = take_line (self, TRUE)) != NULL ? HP_PROCESS_LINE : HP_PROCESS_EXITED;
      if (!is_late)
        wait_for_streams (self, time_left, cancellable);
    }
  return HP_PROCESS_LINE;
}

char *
hp_process_take_log (HpProcess *self)
{
  GString *text = self->errors.text;
  char *log;

  receive_log (self);
  log = text->len > 0 ? g_utf8_make_valid (text->str, (gssize) text->len) : NULL;
  g_string_truncate (text, 0);
  return log;
}

gboolean
hp_process_has_succeeded (HpProcess *self)
{
  return g_subprocess_get_successful (self->child);
}

char *
hp_process_describe_exit (HpProcess *self)
{
  if (g_subprocess_get_if_signaled (self->child))
    return g_strdup (g_strsignal (g_subprocess_get_term_sig (self->child)));
  return g_strdup_printf (_ ("exit status %d"), g_subprocess_get_exit_status (self->child));
}
