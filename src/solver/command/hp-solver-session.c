#include "hp-solver-session-private.h"

/* For a program to finish once its input has ended. */
#define GRACE_MICROSECONDS G_TIME_SPAN_SECOND

struct _HpSolverSession
{
  GMutex lock;
  gboolean has_ended;
  /* A program learns at its start whether steps are wanted, so there is one without them and one with. */
  HpProcess *idle[2];
  guint seeds[2];          /* with which those were started */
  gboolean has_said_ready; /* atomic */
};

HpSolverSession *
hp_solver_session_new (void)
{
  HpSolverSession *self = g_atomic_rc_box_new0 (HpSolverSession);

  g_mutex_init (&self->lock);
  return self;
}

HpSolverSession *
hp_solver_session_ref (HpSolverSession *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
end_process (HpProcess *process)
{
  gint64 deadline = g_get_monotonic_time () + GRACE_MICROSECONDS;
  char *line;

  hp_process_end_input (process);
  while (hp_process_read_line (process, deadline, NULL, &line) == HP_PROCESS_LINE)
    g_free (line);
  hp_process_free (process);
}

void
hp_solver_session_end (HpSolverSession *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->idle); i++)
    {
      g_mutex_lock (&self->lock);
      HpProcess *process = g_steal_pointer (&self->idle[i]);
      self->has_ended = TRUE;
      g_mutex_unlock (&self->lock);

      if (process != NULL)
        end_process (process);
    }
}

static void
clear_session (gpointer data)
{
  HpSolverSession *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (self->idle); i++)
    g_clear_pointer (&self->idle[i], hp_process_free);
  g_mutex_clear (&self->lock);
}

void
hp_solver_session_unref (HpSolverSession *self)
{
  g_atomic_rc_box_release_full (self, clear_session);
}

/* Whatever it has printed since its answer would pass for the next one. */
static gboolean
is_waiting (HpProcess *process)
{
  g_autofree char *line = NULL;
  HpProcessEvent event = hp_process_read_line (process, 0, NULL, &line);

  return event == HP_PROCESS_STOPPED || (event == HP_PROCESS_LINE && *line == '\0');
}

HpProcess *
hp_solver_session_take (HpSolverSession *self, const HpSolver *solver)
{
  g_mutex_lock (&self->lock);
  g_autoptr (HpProcess) process = g_steal_pointer (&self->idle[solver->trace != FALSE]);
  gboolean has_same_seed = self->seeds[solver->trace != FALSE] == solver->seed;
  g_mutex_unlock (&self->lock);

  if (process != NULL && !has_same_seed)
    end_process (g_steal_pointer (&process));
  return process != NULL && is_waiting (process) ? g_steal_pointer (&process) : NULL;
}

void
hp_solver_session_put (HpSolverSession *self, const HpSolver *solver, HpProcess *process)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  HpProcess **idle = &self->idle[solver->trace != FALSE];

  g_clear_pointer (idle, hp_process_free);
  *idle = process;
  self->seeds[solver->trace != FALSE] = solver->seed;
  if (self->has_ended)
    g_clear_pointer (idle, hp_process_free);
}

gboolean
hp_solver_session_has_said_ready (HpSolverSession *self)
{
  return g_atomic_int_get (&self->has_said_ready);
}

void
hp_solver_session_note_ready (HpSolverSession *self)
{
  g_atomic_int_set (&self->has_said_ready, TRUE);
}
