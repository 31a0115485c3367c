#pragma once

#include "hp-job.h"
#include "hp-player.h"
#include "hp-rig.h"

/* The job that plays: here the XTest injector runs. */

/* An HpPlayEvent that owns what it points to. */
typedef struct
{
  HpPlayEventKind kind;
  char *reason;
  HpReading *reading; /* these three for HP_PLAY_SOLVED */
  HpTrace *trace;     /* (nullable) */
  guint8 *painted;
  int cell;
  HpResult result;
  double seconds;
} HpPilotNews;

/* Sends HpPilotNews. Its result is that of hp_play(), as a boolean.
 * @options: is copied.
 * @stop: ends play and still lets the result through, which abandoning the job does not. Cancel it in either case. */
void hp_pilot_start (GCancellable **slot, HpRig *rig, const HpTarget *target, const HpPlayOptions *options,
                     GCancellable *stop, HpLetterFunc receive, HpJobDoneFunc done, gpointer owner);
