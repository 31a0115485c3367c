#pragma once

#include "hp-screen.h"
#include "hp-target.h"
#include "hp-task.h"

/* Looking at the desktop in a worker thread. */

void hp_find_target_async (HpScreen *screen, gboolean game_needed, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
HpTarget *hp_find_target_finish (GAsyncResult *result, GError **error);

void hp_list_targets_async (HpScreen *screen, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
/* Returns: (transfer full): HpTarget items. */
GPtrArray *hp_list_targets_finish (GAsyncResult *result, GError **error);

typedef struct
{
  cairo_surface_t *frame; /* (nullable): NULL while the window is out of sight */
  HpReading *reading;     /* (nullable) */
} HpCapture;

/* Gives @func an HpCapture at once, and then whenever the board changes, 30 a second at most. */
void hp_watch_async (HpScreen *screen, const HpTarget *target, HpProgressFunc func, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data);
/* Watching ends only with an error. Returns: (transfer full) */
GError *hp_watch_finish (GAsyncResult *result);
