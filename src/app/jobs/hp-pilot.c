#include "hp-pilot.h"

typedef struct
{
  HpRig *rig;
  HpTarget *target;
  HpPlayOptions options;
  char *command;
  GCancellable *stop;
  HpLetterFunc receive;
} Flight;

static void
flight_free (gpointer data)
{
  Flight *flight = data;

  g_clear_pointer (&flight->options.corrections, hp_corrections_unref);
  g_object_unref (flight->stop);
  g_free (flight->command);
  hp_target_unref (flight->target);
  hp_rig_unref (flight->rig);
  g_free (flight);
}

static void
news_free (gpointer data)
{
  HpPilotNews *news = data;

  g_clear_pointer (&news->reading, hp_reading_unref);
  g_clear_pointer (&news->trace, hp_trace_unref);
  g_free (news->painted);
  g_free (news->reason);
  g_free (news);
}

static void
event_cb (const HpPlayEvent *event, gpointer task)
{
  const Flight *flight = g_task_get_task_data (task);

  /* Nobody could follow these. */
  if (event->kind == HP_PLAY_AIMING && flight->options.instant)
    return;

  HpPilotNews *news = g_new (HpPilotNews, 1);
  *news = (HpPilotNews){ event->kind, g_strdup (event->reason), .cell = event->cell, .result = event->result,
                         .seconds = event->seconds };
  if (event->kind == HP_PLAY_SOLVED)
    {
      news->reading = hp_reading_ref (event->reading);
      news->trace = event->solution->trace != NULL ? hp_trace_ref (event->solution->trace) : NULL;
      news->painted = g_memdup2 (event->plan->painted, (guint) hp_reading_count_cells (event->reading));
    }
  hp_job_post (task, flight->receive, news, news_free);
}

static void
play_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Flight *flight = data;
  GError *error = NULL;
  g_autoptr (HpReader) reader = hp_rig_dup_reader (flight->rig, &error);
  g_autoptr (HpDesktop) desktop = reader != NULL ? hp_rig_dup_desktop (flight->rig, flight->stop, &error) : NULL;

  if (desktop != NULL
      && hp_play (desktop, reader, flight->target, &flight->options, event_cb, task, flight->stop, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
hp_pilot_start (GCancellable **slot, HpRig *rig, const HpTarget *target, const HpPlayOptions *options,
                GCancellable *stop, HpLetterFunc receive, HpJobDoneFunc done, gpointer owner)
{
  Flight *flight = g_new (Flight, 1);

  *flight = (Flight){
    hp_rig_ref (rig), hp_target_ref (target), *options, g_strdup (options->solver.command), g_object_ref (stop),
    receive,
  };
  flight->options.solver.command = flight->command;
  if (options->corrections != NULL)
    hp_corrections_ref (options->corrections);
  hp_job_start (slot, play_in_thread, flight, flight_free, done, owner);
}
