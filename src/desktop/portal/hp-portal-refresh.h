#pragma once

#include <glib.h>

/* Decides when a stream that has gone quiet must be asked for a fresh frame. A frame that another buffer follows
 * closely can be lost, even if that one carries only the pointer, and a screen that then rests sends no other. */
typedef struct
{
  gboolean with_pointer; /* whether the desktop reports the pointer; the rest starts at zero */
  guint buffers_since_quiet;
  gboolean last_had_no_frame;
  gboolean just_refreshed;
} HpPortalRefresh;

void hp_portal_refresh_count_buffer (HpPortalRefresh *self, gboolean has_frame);
/* Call it once each time that the stream goes quiet.
 * Returns: whether the last frame may have been lost. */
gboolean hp_portal_refresh_decide (HpPortalRefresh *self);
