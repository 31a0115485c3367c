#pragma once

#include <spa/buffer/buffer.h>
#include <spa/param/video/raw.h>

#include "hp-portal-frames.h"

/* Makes sense of one of PipeWire's buffers, which the compositor fills again and again. */
typedef struct _HpPortalBuffer HpPortalBuffer;

/* Returns: the formats that can be read, best first, and then SPA_VIDEO_FORMAT_UNKNOWN. */
enum spa_video_format hp_portal_buffer_get_nth_format (guint index);

/* @buffer: must outlive the result */
HpPortalBuffer *hp_portal_buffer_new (const struct spa_buffer *buffer);
void hp_portal_buffer_free (HpPortalBuffer *self);

/* @frame: (out): upright, and valid while @self lives
 * Returns: FALSE if the buffer holds no whole picture, as when it carries only the pointer. */
gboolean hp_portal_buffer_get_frame (HpPortalBuffer *self, const struct spa_video_info_raw *format, HpRawFrame *frame);
/* @pointer: (out): HP_PIXEL_ELSEWHERE if it is hidden or on another screen
 * Returns: whether the buffer tells of the pointer. */
gboolean hp_portal_buffer_get_pointer (HpPortalBuffer *self, HpPixel *pointer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPortalBuffer, hp_portal_buffer_free)
