#pragma once

#include "hp-player.h"
#include "hp-screen.h"
#include "hp-task.h"

/* Playing in a worker thread. */

/* Returns: (transfer full): options that own all that they point to. */
HpPlayOptions *hp_play_options_copy (const HpPlayOptions *options);
void hp_play_options_free (HpPlayOptions *copy);

/* An HpPlayEvent that owns what it points to. */
typedef struct
{
  HpPlayEventKind kind;
  char *reason;
  HpReading *reading; /* these four for HP_PLAY_SOLVED */
  HpTrace *trace;     /* (nullable) */
  char *log;          /* (nullable) */
  guint8 *painted;
  int cell;
  HpResult result;
  double seconds;
} HpPlayProgress;

/* Gives @func an HpPlayProgress for each event. @options is copied.
 * @stop: ends play. The last events and the result still arrive, so @user_data must live until then. */
void hp_play_async (HpScreen *screen, const HpTarget *target, const HpPlayOptions *options, HpProgressFunc func,
                    GCancellable *stop, GAsyncReadyCallback callback, gpointer user_data);
/* Returns: as hp_play() does. */
gboolean hp_play_finish (GAsyncResult *result, GError **error);
