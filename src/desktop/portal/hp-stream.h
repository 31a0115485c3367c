#pragma once

#include "hp-feed.h"

/* Receives a screen's frames and pointer from PipeWire, in a thread of its own. */
typedef struct _HpStream HpStream;

/* @remote: (transfer full): the descriptor that the portal gave
 * @feed: must outlive the stream
 * Returns: (transfer full): the stream, or NULL with @error set. */
HpStream *hp_stream_new (int remote, guint32 node, HpFeed *feed, GError **error);
void hp_stream_free (HpStream *self);

/* Whether the user's PipeWire service accepts connections. A sandbox hides it. */
gboolean hp_stream_service_is_running (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpStream, hp_stream_free)
