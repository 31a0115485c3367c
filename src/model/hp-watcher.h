#pragma once

#include "hp-document.h"
#include "hp-play-options.h"
#include "hp-screen.h"

/* Finds a board on the screen and keeps it in sight, with a new document for each new board.
 *
 * "document": what the target shows now, or NULL with no target.
 * "busy": whether something that the person asked for is being looked for.
 * It emits "failed" (GError) for each error that no caller is waiting for. */
#define HP_TYPE_WATCHER (hp_watcher_get_type ())
G_DECLARE_FINAL_TYPE (HpWatcher, hp_watcher, HP, WATCHER, GObject)

/* @desktop: (nullable): one that is open already. */
HpWatcher *hp_watcher_new (HpDesktop *desktop);

/* All of these lend what they return. */
HpScreen *hp_watcher_get_screen (HpWatcher *self);
HpDocument *hp_watcher_get_document (HpWatcher *self);
/* Lends @options the last board seen, which may be out of sight, and its corrections. */
void hp_watcher_brief_player (HpWatcher *self, HpPlayOptions *options);
gboolean hp_watcher_is_busy (HpWatcher *self);

/* Looks for a target, or afresh at the board in sight, and ends with its first frame in "document". Another call,
 * hp_watcher_watch() and hp_watcher_stop() each cancel it. */
void hp_watcher_detect_async (HpWatcher *self, gboolean game_needed, GAsyncReadyCallback callback, gpointer user_data);
gboolean hp_watcher_detect_finish (HpWatcher *self, GAsyncResult *result, GError **error);
void hp_watcher_cancel_detecting (HpWatcher *self);

void hp_watcher_list_async (HpWatcher *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
/* Returns: (transfer full): all that a person may pick, as HpTarget. */
GPtrArray *hp_watcher_list_finish (HpWatcher *self, GAsyncResult *result, GError **error);

void hp_watcher_watch (HpWatcher *self, const HpTarget *target);
void hp_watcher_stop (HpWatcher *self);

/* Whether, with no target, a game that opens is picked up by itself. */
void hp_watcher_set_polling (HpWatcher *self, gboolean polling);

/* Lets go of a target or a desktop that @error shows to be of no more use. */
void hp_watcher_take_error (HpWatcher *self, const GError *error);
