#pragma once

#include "hp-solver.h"

/* What a program may write about one board to either stream, its steps apart. */
#define HP_MAX_OUTPUT_MIB 4
#define HP_MAX_OUTPUT ((gsize) HP_MAX_OUTPUT_MIB << 20)

/* A person's running program, and all that it starts. One thread at a time. */
typedef struct _HpProcess HpProcess;

typedef enum
{
  HP_PROCESS_LINE,
  HP_PROCESS_EXITED, /* and all its lines have been read */
  HP_PROCESS_FLOODED,
  HP_PROCESS_STOPPED, /* by the deadline or the cancellable; it still runs */
} HpProcessEvent;

/* Starts @solver's command, which is asked for its steps if @solver wants a trace.
 * Returns: (transfer full): the process, or NULL with HP_SOLVER_ERROR_COMMAND. */
HpProcess *hp_process_new (const HpSolver *solver, GError **error);
/* Kills all that is left of it. */
void hp_process_free (HpProcess *self);

/* Queues @text, which is sent while lines are read. */
void hp_process_write (HpProcess *self, const char *text);
/* Ends its input once all is sent. */
void hp_process_end_input (HpProcess *self);
/* Returns: how many bytes of its input it has yet to read. */
gsize hp_process_count_unread (HpProcess *self);

/* Blocks. @deadline: on the clock of g_get_monotonic_time(); with 0, it takes what has come so far.
 * @line: (out) (transfer full): for HP_PROCESS_LINE, valid UTF-8 with no space round it. */
HpProcessEvent hp_process_read_line (HpProcess *self, gint64 deadline, GCancellable *cancellable, char **line);

/* Returns: (transfer full) (nullable): its standard error since the last call, as valid UTF-8. */
char *hp_process_take_log (HpProcess *self);

/* Both are for after HP_PROCESS_EXITED. */
gboolean hp_process_has_succeeded (HpProcess *self);
/* Returns: (transfer full): the signal's name or the exit status, translated. */
char *hp_process_describe_exit (HpProcess *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpProcess, hp_process_free)
