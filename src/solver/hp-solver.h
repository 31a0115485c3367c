#pragma once

#include "hp-trace.h"

#include <gio/gio.h>

#define HP_DEFAULT_TIMEOUT 30.0

#define HP_SOLVER_ERROR (hp_solver_error_quark ())
GQuark hp_solver_error_quark (void);

typedef enum
{
  HP_SOLVER_ERROR_COMMAND, /* the command cannot be parsed or started */
  HP_SOLVER_ERROR_CRASHED,
  HP_SOLVER_ERROR_FLOODED,
  HP_SOLVER_ERROR_WRONG,   /* a malformed answer, a painting that breaks a rule, or "none" for a solvable board */
  HP_SOLVER_ERROR_GAVE_UP, /* it has answered "unknown" */
} HpSolverError;

typedef enum
{
  HP_ALGORITHM_NAIVE,
  HP_ALGORITHM_BACKTRACK,
  HP_ALGORITHM_DEDUCE,
  HP_ALGORITHM_FAST,
  HP_ALGORITHM_COMMAND, /* the person's own; last, so that it also counts the built-in ones */
} HpAlgorithm;

/* Returns: (transfer none): the untranslated name, as --algorithm takes it; "command" for the person's own. */
const char *hp_algorithm_get_name (HpAlgorithm algorithm);
/* Knows the built-in algorithms only. */
gboolean hp_algorithm_from_name (const char *name, HpAlgorithm *algorithm);

/* Keeps a person's program running between boards, until the last reference goes. It serves one command. Threads may
 * share it: a board that comes while the program is busy gets another process. */
typedef struct _HpSolverSession HpSolverSession;

/* Starts nothing yet. */
HpSolverSession *hp_solver_session_new (void);
HpSolverSession *hp_solver_session_ref (HpSolverSession *self);
void hp_solver_session_unref (HpSolverSession *self);
/* Blocks: the program gets a second to finish once its input has ended. Without this, it is just killed. */
void hp_solver_session_end (HpSolverSession *self);

/* Splits @command as a shell would, and expands a “~” that begins a path. Returns: (transfer full) */
GStrv hp_split_command (const char *command, GError **error);

/* Gets a program's standard error as it comes, in any thread. */
typedef void (*HpLogFunc) (const char *bytes, gsize length);

typedef struct
{
  HpAlgorithm algorithm;
  const char *command; /* for HP_ALGORITHM_COMMAND */
  double timeout;      /* seconds a board; 0 for no limit */
  gboolean unique;     /* also look for a second solution, always with `fast` */
  gboolean trace;
  HpSolverSession *session; /* (nullable): without one, the command is run once for each board */
  HpLogFunc log_func;       /* (nullable) */
  gboolean awaits_ready;    /* use @session only once the command has been seen to print "ready" */
  guint seed;               /* for a command; 0 for none */
  const char *name;         /* (nullable): what results call it, in UTF-8 */
} HpSolver;

/* Returns: (transfer full): a solver that owns its command and name, and a reference to its session. */
HpSolver *hp_solver_copy (const HpSolver *solver);
/* @copy: (nullable) */
void hp_solver_free (HpSolver *copy);

typedef enum
{
  HP_VERDICT_NONE,
  HP_VERDICT_TIMEOUT,
  HP_VERDICT_SOLVED,
  HP_VERDICT_UNIQUE, /* no other painting meets the rules and the given marks, even by needless paint */
  HP_VERDICT_MULTIPLE,
} HpVerdict;

/* Returns: (transfer none): the untranslated word, as JSON has it. */
const char *hp_verdict_get_name (HpVerdict verdict);

/* A figure that a command gives of its own work. */
typedef struct
{
  const char *name; /* interned */
  double value;
} HpStat;

typedef struct
{
  HpVerdict verdict;
  guint8 *painted; /* (nullable): there exactly when a solution was found */
  HpTrace *trace;  /* (nullable): there when asked for */
  double microseconds;
  guint64 guesses;
  guint64 undos;       /* guesses taken back, each with all the cells that followed from it */
  gboolean has_counts; /* FALSE for a command that printed no steps */
  char *log;           /* (nullable): a command's standard error, as valid UTF-8 */
  GArray *stats;       /* (nullable): of HpStat, each with another name */
} HpSolution;

void hp_solution_free (HpSolution *self);

/* How far a command came before it failed. A painting there is its wrong answer, and the verdict means nothing.
 * Returns: (transfer none) (nullable): NULL for an error that hp_solve() has not set. */
const HpSolution *hp_solver_error_get_solution (const GError *error);
/* Returns: (transfer none) (nullable): the board that goes with that. */
const HpBoard *hp_solver_error_get_board (const GError *error);

/* Handles SIGCONT from here on, so that a search is begun again if the process was suspended during it. Otherwise
 * that time would count as the solver's. */
void hp_solver_watch_suspension (void);

/* Blocks. Any thread may call it.
 *
 * @given: (nullable): an HpMark a cell, which the solution must agree with. Any cell may be given as painted, even a
 *   blank or unrepeated one; apart from those, only repeated cells are painted. A trace begins with the given cells.
 * Returns: (transfer full): the outcome, or NULL with G_IO_ERROR_CANCELLED or HP_SOLVER_ERROR. */
HpSolution *hp_solve (const HpSolver *solver, const HpBoard *board, const guint8 *given, GCancellable *cancellable,
                      GError **error);

/* As hp_solve(), for a board that a person has begun. The solution keeps as many of their marks as any does, and one
 * time-out covers both choosing those and solving. The marks have no say in whether the board is unique, and a
 * command is not told of them.
 *
 * @marks: (nullable): an HpMark a cell. Where it differs from a given mark, that one holds. */
HpSolution *hp_solve_from_marks (const HpSolver *solver, const HpBoard *board, const guint8 *given, const guint8 *marks,
                                 GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpSolverSession, hp_solver_session_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpSolver, hp_solver_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpSolution, hp_solution_free)
