#pragma once

#include "hp-job.h"
#include "hp-rig.h"

/* The jobs that look at the desktop. */

typedef struct
{
  cairo_surface_t *frame; /* (nullable): NULL while the window is out of sight */
  HpReading *reading;     /* (nullable) */
} HpSight;

/* Its result is an HpTarget. */
void hp_live_find (GCancellable **slot, HpRig *rig, gboolean game_needed, HpJobDoneFunc done, gpointer owner);

/* Its result is a GPtrArray of HpTarget. */
void hp_live_list (GCancellable **slot, HpRig *rig, HpJobDoneFunc done, gpointer owner);

/* Sends an HpSight whenever the board changes, 30 a second at most. It ends only with an error. */
void hp_live_watch (GCancellable **slot, HpRig *rig, const HpTarget *target, HpLetterFunc receive, HpJobDoneFunc done,
                    gpointer owner);
