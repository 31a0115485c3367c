/* hand-off GAMES [race]: uses the jobs as the window does, all at once, on the game that is on the screen. It prints
 * what came through. With "race" it also commits a data race, to show that ThreadSanitizer would see one. */
#include "hp-live.h"
#include "hp-pilot.h"
#include "hp-think.h"

typedef struct
{
  HpRig *rig;
  HpPlayOptions options;
  GCancellable *stop;
  GCancellable *find, *watch, *play, *solve, *hint;
  gboolean races;
  guint sights, answers, wins;
  guint64 checksum; /* makes the main thread read all that it is sent */
} Owner;

static void
solved_cb (gpointer data, GTask *task)
{
  Owner *owner = data;
  g_autoptr (HpAnswer) answer = g_task_propagate_pointer (task, NULL);

  owner->answers++;
  owner->checksum += hp_trace_get_length (answer->solution->trace);
}

static void
hinted_cb (gpointer data, GTask *task)
{
  g_autoptr (HpHint) hint = g_task_propagate_pointer (task, NULL);

  ((Owner *) data)->checksum += hint->cell + strlen (hint->text);
}

static void
sight_cb (gpointer data, gpointer letter)
{
  Owner *owner = data;
  const HpSight *sight = letter;

  if (sight->reading == NULL)
    return;

  g_autofree guint8 *marks = hp_reading_dup_marks (sight->reading, HP_CELL_PAINTED, 0);
  owner->sights++;
  owner->checksum += *cairo_image_surface_get_data (sight->frame);
  hp_think_solve (&owner->solve, &owner->options.solver, sight->reading, solved_cb, owner);
  hp_think_hint (&owner->hint, sight->reading, marks, hinted_cb, owner);
  if (owner->races)
    *(volatile guint16 *) &sight->reading->cells[0].value = sight->reading->cells[0].value;
}

static void
news_cb (gpointer data, gpointer letter)
{
  Owner *owner = data;
  const HpPilotNews *news = letter;

  if (news->kind == HP_PLAY_SOLVED)
    owner->checksum += news->painted[0] + news->reading->cells[0].value + hp_trace_get_step (news->trace, 0).cell;
  if (news->kind == HP_PLAY_FINISHED && news->result == HP_RESULT_WON && ++owner->wins == owner->options.games - 1)
    g_cancellable_cancel (owner->stop);
}

static void
ended_cb (gpointer data, GTask *task)
{
  Owner *owner = data;

  hp_job_abandon (&owner->watch);
  hp_job_abandon (&owner->solve);
  hp_job_abandon (&owner->hint);
}

static void
found_cb (gpointer data, GTask *task)
{
  Owner *owner = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HpTarget) target = g_task_propagate_pointer (task, &error);

  g_assert_no_error (error);
  hp_live_watch (&owner->watch, owner->rig, target, sight_cb, ended_cb, owner);
  hp_pilot_start (&owner->play, owner->rig, target, &owner->options, owner->stop, news_cb, ended_cb, owner);
}

int
main (int argc, char **argv)
{
  g_autoptr (HpRig) rig = hp_rig_new ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  Owner owner = { rig, { { HP_ALGORITHM_BACKTRACK, .trace = TRUE }, .instant = TRUE }, stop, .races = argc > 2 };

  g_return_val_if_fail (argc > 1, EXIT_FAILURE);
  /* One more than asked for, so that the last is stopped from the main thread. */
  owner.options.games = (guint) g_ascii_strtoull (argv[1], NULL, 10) + 1;
  hp_live_find (&owner.find, rig, TRUE, found_cb, &owner);
  while (hp_jobs_are_running ())
    g_main_context_iteration (NULL, TRUE);
  g_print ("%u %u %u %" G_GUINT64_FORMAT "\n", owner.wins, owner.sights, owner.answers, owner.checksum);
  return EXIT_SUCCESS;
}
