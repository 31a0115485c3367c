#include "hp-solver-sessions.h"

#include "hp-task.h"

#include <glib/gstdio.h>

struct _HpSolverSessions
{
  GHashTable *by_command;
};

typedef struct
{
  HpSolverSession *session;
  gint64 version;
} Running;

static void
end_in_thread (GTask *task, gpointer source, gpointer session, GCancellable *cancellable)
{
  hp_solver_session_end (session);
  g_task_return_boolean (task, TRUE);
}

static void
running_free (gpointer data)
{
  g_autofree Running *running = data;

  hp_task_run (end_in_thread, running->session, (GDestroyNotify) hp_solver_session_unref, NULL, NULL, NULL);
}

HpSolverSessions *
hp_solver_sessions_new (void)
{
  HpSolverSessions *self = g_new (HpSolverSessions, 1);

  self->by_command = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, running_free);
  return self;
}

void
hp_solver_sessions_free (HpSolverSessions *self)
{
  g_hash_table_unref (self->by_command);
  g_free (self);
}

/* Returns: a number that changes when a file that @command names does. */
static gint64
get_version (const char *command)
{
  g_auto (GStrv) words = hp_split_command (command, NULL);
  gint64 version = 0;
  GStatBuf file;

  for (GStrv word = words; word != NULL && *word != NULL; word++)
    if (g_stat (*word, &file) == 0 && S_ISREG (file.st_mode))
      version += file.st_mtim.tv_sec * G_USEC_PER_SEC + file.st_mtim.tv_nsec / 1000;
  return version;
}

HpSolverSession *
hp_solver_sessions_ensure (HpSolverSessions *self, const char *command)
{
  Running *running = g_hash_table_lookup (self->by_command, command);
  gint64 version = get_version (command);

  if (running == NULL || running->version != version)
    {
      running = g_memdup2 (&(Running){ hp_solver_session_new (), version }, sizeof (Running));
      g_hash_table_insert (self->by_command, g_strdup (command), running);
    }
  return running->session;
}

void
hp_solver_sessions_clear (HpSolverSessions *self)
{
  g_hash_table_remove_all (self->by_command);
}
