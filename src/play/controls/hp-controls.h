#pragma once

#include "hp-clicker.h"
#include "hp-play-options.h"

/* How often something that should work is tried before play ends. */
#define HP_MAX_ATTEMPTS 4

typedef struct _HpMarker HpMarker;

/* What a game is played with. The player lends it all, and nobody changes these fields. */
typedef struct
{
  const HpGameProfile *profile;
  const HpPlayOptions *options;
  HpReader *reader;
  HpBoardTracker *tracker;
  HpWaiter *waiter;
  HpClicker *clicker;
  const HpMarker *marker;
  GCancellable *cancellable;
} HpControls;

/* Returns: (transfer full) (nullable): the tracker's reading with the person's corrections. */
static inline HpReading *
hp_controls_dup_reading (const HpControls *self)
{
  return self->tracker->reading != NULL ? hp_corrections_apply (self->options->corrections, self->tracker->reading)
                                        : NULL;
}
