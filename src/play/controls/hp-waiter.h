#pragma once

#include "hp-board-tracker.h"
#include "hp-plan.h"

/* What became of something that was waited for. */
typedef enum
{
  HP_FAILED, /* with an error that ends play */
  HP_MISSED, /* it did not happen, or the board is another one now; look again */
  HP_SEEN,
} HpOutcome;

/* Waits for a game to react, and for obstacles to pass. One that lasts is reported, and after ten seconds it fails the
 * call with HP_PLAY_ERROR_NO_GAME. Every call also fails if the person steps in. */
typedef struct _HpWaiter HpWaiter;

/* @reason: (nullable): what is in the way, or NULL once it no longer is. */
typedef void (*HpObstacleFunc) (const char *reason, gpointer user_data);
/* Judges the tracker's new frame, which has not been read yet. */
typedef gboolean (*HpSeesFunc) (gconstpointer data);

/* @tracker, @cancellable: must outlive the waiter
 * @reaction_time: as in HpGameProfile */
HpWaiter *hp_waiter_new (HpBoardTracker *tracker, int reaction_time, GCancellable *cancellable, HpObstacleFunc func,
                         gpointer user_data);
void hp_waiter_free (HpWaiter *self);

gboolean hp_waiter_sleep (HpWaiter *self, gint64 microseconds, GError **error);

/* Captures, once the window is in sight. */
gboolean hp_waiter_capture (HpWaiter *self, GError **error);
/* Likewise, and reads. */
gboolean hp_waiter_look (HpWaiter *self, GError **error);
/* Likewise, once the board holds still too. */
gboolean hp_waiter_look_at_rest (HpWaiter *self, GError **error);
/* Does not wait, so it may fail with an error that may pass. */
gboolean hp_waiter_look_if_changed (HpWaiter *self, GError **error);

/* Waits a little for an obstacle to pass, and looks again. */
gboolean hp_waiter_hold (HpWaiter *self, const char *reason, GError **error);
/* Holds if @problem is one that may pass; else fails with it. */
gboolean hp_waiter_hold_or_fail (HpWaiter *self, const GError *problem, GError **error);
void hp_waiter_end_hold (HpWaiter *self);

/* Shows @sees each frame until it is content, or the game has had its time to react. A stalled game is an obstacle.
 * It is a failure if there is no reaction to a press that another program intercepted. */
HpOutcome hp_waiter_await (HpWaiter *self, HpSeesFunc sees, gconstpointer data, GError **error);

/* Reports @request and gives the person the mouse until @sees is content, however long that takes. */
gboolean hp_waiter_await_person (HpWaiter *self, const char *request, HpSeesFunc sees, gconstpointer data,
                                 GError **error);

/* As hp_solve_reading(), but it fails as soon as the person steps in, however long the solver takes. */
HpSolution *hp_waiter_solve (HpWaiter *self, const HpSolver *solver, const HpReading *reading, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpWaiter, hp_waiter_free)
