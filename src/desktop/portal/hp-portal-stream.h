#pragma once

#include "hp-portal-frames.h"

/* Receives a screen's frames and pointer from PipeWire, in a thread of its own. */
typedef struct _HpPortalStream HpPortalStream;

/* @remote: (transfer full): the descriptor that the portal gave
 * @with_pointer: whether the portal was asked to report the pointer
 * @frames: must outlive the stream
 * Returns: (transfer full): the stream, or NULL with @error set. */
HpPortalStream *hp_portal_stream_new (int remote, guint32 node, gboolean with_pointer, HpPortalFrames *frames,
                                      GError **error);
void hp_portal_stream_free (HpPortalStream *self);

/* Waits a moment for PipeWire to answer. If it has stopped, the frames have ended with that cause by then. */
void hp_portal_stream_sync (HpPortalStream *self);

/* Whether the user's PipeWire service accepts connections. A sandbox hides it. */
gboolean hp_portal_stream_service_is_running (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPortalStream, hp_portal_stream_free)
