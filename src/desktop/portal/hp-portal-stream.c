#include "hp-portal-stream.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <pipewire/pipewire.h>
#include <spa/param/video/format-utils.h>
#include <string.h>
#include <unistd.h>

#include "hp-portal-buffer.h"
#include "hp-portal-refresh.h"

#define BYTES_PER_PIXEL 4
#define MAX_SIDE 16384
#define LINK_SECONDS 15
#define STALL_SECONDS 2
#define SYNC_SECONDS 1
#define QUIET_NANOSECONDS (300 * SPA_NSEC_PER_MSEC)
#define CURSOR_META_SIZE(side)                                                                                         \
  ((int) (sizeof (struct spa_meta_cursor) + sizeof (struct spa_meta_bitmap)) + BYTES_PER_PIXEL * (side) * (side))

struct _HpPortalStream
{
  HpPortalFrames *frames;
  gboolean with_pointer;
  struct pw_thread_loop *loop;
  struct pw_context *context;
  struct pw_core *core;
  struct pw_stream *stream;
  struct spa_hook core_hook, stream_hook;
  struct spa_source *stall_timer, *quiet_timer;
  HpPortalRefresh refresh;
  struct spa_video_info_raw format;
  struct pw_buffer *lent;
  char *complaint; /* PipeWire's, if the stream has failed */
  int last_done;
  gboolean is_broken;
};

static void
core_done_cb (void *data, uint32_t id, int seq)
{
  HpPortalStream *self = data;

  self->last_done = seq;
  pw_thread_loop_signal (self->loop, false);
}

static void
core_error_cb (void *data, uint32_t id, int seq, int result, const char *message)
{
  HpPortalStream *self = data;

  if (id != PW_ID_CORE || result != -EPIPE)
    return;

  hp_portal_frames_end (
      self->frames, HP_DESKTOP_ERROR_UNUSABLE,
      _ ("PipeWire, which carries the picture of the screen, has stopped. Start it again, or log in anew."));
  self->is_broken = TRUE;
  pw_thread_loop_signal (self->loop, false);
}

static char *
explain_stall (HpPortalStream *self)
{
  if (self->complaint != NULL && strstr (self->complaint, "format") != NULL)
    return g_strdup (_ ("The desktop offers the screen in no format that can be read. It may offer only the graphics "
                        "card’s own memory (DMA-BUF)."));
  if (self->complaint != NULL)
    return g_strdup_printf (_ ("The picture of the screen has broken off. PipeWire says: %s"), self->complaint);
  if (self->format.format == SPA_VIDEO_FORMAT_UNKNOWN)
    return g_strdup (
        _ ("The screen is shared, but PipeWire does not connect to it. Check that WirePlumber is running."));
  return g_strdup (_ ("The picture of the screen has broken off: the desktop or PipeWire no longer sends it."));
}

static void
stalled_cb (void *data, uint64_t expirations)
{
  HpPortalStream *self = data;
  g_autofree char *message = explain_stall (self);

  hp_portal_frames_end (self->frames, HP_DESKTOP_ERROR_UNUSABLE, message);
}

/* A stream that is resumed starts with a fresh frame. */
static void
quiet_cb (void *data, uint64_t expirations)
{
  HpPortalStream *self = data;

  if (hp_portal_refresh_decide (&self->refresh))
    {
      pw_stream_set_active (self->stream, false);
      pw_stream_set_active (self->stream, true);
    }
}

/* A stream also halts when its format changes, and just before the portal tells that the person stopped sharing.
 * So a halt counts as a fault only if it lasts. */
static void
state_changed_cb (void *data, enum pw_stream_state old, enum pw_stream_state state, const char *message)
{
  HpPortalStream *self = data;
  struct timespec delay = { .tv_sec = state == PW_STREAM_STATE_STREAMING ? 0 : STALL_SECONDS };

  if (state == PW_STREAM_STATE_ERROR && message != NULL && self->complaint == NULL)
    self->complaint = g_utf8_make_valid (message, -1);
  if (old == PW_STREAM_STATE_STREAMING || state == PW_STREAM_STATE_STREAMING || state == PW_STREAM_STATE_ERROR)
    pw_loop_update_timer (pw_thread_loop_get_loop (self->loop), self->stall_timer, &delay, NULL, false);
}

static void
param_changed_cb (void *data, uint32_t id, const struct spa_pod *param)
{
  HpPortalStream *self = data;
  guint8 storage[512];
  struct spa_pod_builder builder = SPA_POD_BUILDER_INIT (storage, sizeof storage);
  const struct spa_pod *params[3];

  if (id != SPA_PARAM_Format || param == NULL || spa_format_video_raw_parse (param, &self->format) < 0)
    return;

  /* clang-format off */
  /* One buffer is always lent to the views and up to three are under way. With none free, GNOME drops frames. */
  params[0] = spa_pod_builder_add_object (&builder, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers,
      SPA_PARAM_BUFFERS_buffers, SPA_POD_CHOICE_RANGE_Int (8, 2, 16),
      SPA_PARAM_BUFFERS_dataType, SPA_POD_CHOICE_FLAGS_Int (1 << SPA_DATA_MemFd | 1 << SPA_DATA_MemPtr));
  params[1] = spa_pod_builder_add_object (&builder, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta,
      SPA_PARAM_META_type, SPA_POD_Id (SPA_META_VideoTransform),
      SPA_PARAM_META_size, SPA_POD_Int (sizeof (struct spa_meta_videotransform)));
  /* Only the position is used, but it is left out unless the compositor's bitmap fits too. */
  params[2] = spa_pod_builder_add_object (&builder, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta,
      SPA_PARAM_META_type, SPA_POD_Id (SPA_META_Cursor),
      SPA_PARAM_META_size, SPA_POD_CHOICE_RANGE_Int (CURSOR_META_SIZE (64), CURSOR_META_SIZE (0),
                                                     CURSOR_META_SIZE (1024)));
  /* clang-format on */
  pw_stream_update_params (self->stream, params, G_N_ELEMENTS (params) - !self->with_pointer);
}

static void
add_buffer_cb (void *data, struct pw_buffer *buffer)
{
  buffer->user_data = hp_portal_buffer_new (buffer->buffer);
}

static void
remove_buffer_cb (void *data, struct pw_buffer *buffer)
{
  HpPortalStream *self = data;

  if (buffer == self->lent)
    {
      hp_portal_frames_lend_frame (self->frames, NULL);
      self->lent = NULL;
    }
  g_clear_pointer (&buffer->user_data, hp_portal_buffer_free);
}

static void
process_cb (void *data)
{
  HpPortalStream *self = data;
  struct pw_buffer *buffer;

  while ((buffer = pw_stream_dequeue_buffer (self->stream)) != NULL)
    {
      struct pw_buffer *spent = buffer;
      HpRawFrame frame;
      HpPixel pointer;

      if (self->with_pointer && hp_portal_buffer_get_pointer (buffer->user_data, &pointer))
        hp_portal_frames_set_pointer (self->frames, pointer);

      if (hp_portal_buffer_get_frame (buffer->user_data, &self->format, &frame))
        {
          hp_portal_frames_lend_frame (self->frames, &frame);
          spent = self->lent;
          self->lent = buffer;
        }
      if (spent != NULL)
        pw_stream_queue_buffer (self->stream, spent);
      hp_portal_refresh_count_buffer (&self->refresh, spent != buffer);
    }
  pw_loop_update_timer (pw_thread_loop_get_loop (self->loop), self->quiet_timer,
                        &(struct timespec){ .tv_nsec = QUIET_NANOSECONDS }, NULL, false);
}

static const struct pw_core_events core_events = { PW_VERSION_CORE_EVENTS, .done = core_done_cb,
                                                   .error = core_error_cb };

static const struct pw_stream_events stream_events = {
  PW_VERSION_STREAM_EVENTS,    .state_changed = state_changed_cb, .param_changed = param_changed_cb,
  .add_buffer = add_buffer_cb, .remove_buffer = remove_buffer_cb, .process = process_cb,
};

/* Naming no modifier keeps the frames in ordinary memory. */
static const struct spa_pod *
build_formats (struct spa_pod_builder *builder)
{
  struct spa_pod_frame object, choice;

  spa_pod_builder_push_object (builder, &object, SPA_TYPE_OBJECT_Format, SPA_PARAM_EnumFormat);
  /* clang-format off */
  spa_pod_builder_add (builder,
      SPA_FORMAT_mediaType, SPA_POD_Id (SPA_MEDIA_TYPE_video),
      SPA_FORMAT_mediaSubtype, SPA_POD_Id (SPA_MEDIA_SUBTYPE_raw),
      SPA_FORMAT_VIDEO_size, SPA_POD_CHOICE_RANGE_Rectangle (&SPA_RECTANGLE (1920, 1080), &SPA_RECTANGLE (1, 1),
                                                             &SPA_RECTANGLE (MAX_SIDE, MAX_SIDE)), 0);
  /* clang-format on */
  spa_pod_builder_prop (builder, SPA_FORMAT_VIDEO_format, 0);
  spa_pod_builder_push_choice (builder, &choice, SPA_CHOICE_Enum, 0);
  /* A choice begins with its default. */
  spa_pod_builder_id (builder, hp_portal_buffer_get_nth_format (0));
  for (guint i = 0; hp_portal_buffer_get_nth_format (i) != SPA_VIDEO_FORMAT_UNKNOWN; i++)
    spa_pod_builder_id (builder, hp_portal_buffer_get_nth_format (i));
  spa_pod_builder_pop (builder, &choice);
  return spa_pod_builder_pop (builder, &object);
}

static gboolean
connect_to_node (HpPortalStream *self, guint32 node)
{
  guint8 storage[512];
  struct spa_pod_builder builder = SPA_POD_BUILDER_INIT (storage, sizeof storage);
  const struct spa_pod *format = build_formats (&builder);

  self->stream = pw_stream_new (self->core, HP_APP_ID,
                                pw_properties_new (PW_KEY_MEDIA_TYPE, "Video", PW_KEY_MEDIA_CATEGORY, "Capture",
                                                   PW_KEY_MEDIA_ROLE, "Screen", NULL));
  if (self->stream == NULL)
    return FALSE;

  pw_stream_add_listener (self->stream, &self->stream_hook, &stream_events, self);
  return pw_stream_connect (self->stream, PW_DIRECTION_INPUT, node,
                            PW_STREAM_FLAG_AUTOCONNECT | PW_STREAM_FLAG_DONT_RECONNECT, &format, 1)
         >= 0;
}

/* Returns: (transfer full): a stream that is not connected, and has no context if PipeWire's files are missing. */
static HpPortalStream *
prepare (void)
{
  static gsize initialized;
  HpPortalStream *self = g_new0 (HpPortalStream, 1);

  if (g_once_init_enter (&initialized))
    {
      pw_init (NULL, NULL);
      /* Failures are reported as errors, so its own messages would only be noise. */
      if (g_getenv ("PIPEWIRE_DEBUG") == NULL)
        pw_log_set_level (SPA_LOG_LEVEL_NONE);
      g_once_init_leave (&initialized, TRUE);
    }

  self->loop = pw_thread_loop_new ("screen", NULL);
  if (self->loop != NULL)
    self->context = pw_context_new (pw_thread_loop_get_loop (self->loop), NULL, 0);
  return self;
}

static gboolean
start (HpPortalStream *self, int remote, guint32 node)
{
  if (self->context == NULL)
    {
      close (remote);
      return FALSE;
    }

  self->core = pw_context_connect_fd (self->context, remote, NULL, 0);
  if (self->core == NULL)
    return FALSE;

  pw_core_add_listener (self->core, &self->core_hook, &core_events, self);
  self->stall_timer = pw_loop_add_timer (pw_thread_loop_get_loop (self->loop), stalled_cb, self);
  self->quiet_timer = pw_loop_add_timer (pw_thread_loop_get_loop (self->loop), quiet_cb, self);
  if (self->stall_timer == NULL || self->quiet_timer == NULL)
    return FALSE;

  pw_loop_update_timer (pw_thread_loop_get_loop (self->loop), self->stall_timer,
                        &(struct timespec){ .tv_sec = LINK_SECONDS }, NULL, false);
  return connect_to_node (self, node) && pw_thread_loop_start (self->loop) >= 0;
}

HpPortalStream *
hp_portal_stream_new (int remote, guint32 node, gboolean with_pointer, HpPortalFrames *frames, GError **error)
{
  g_autoptr (HpPortalStream) self = prepare ();

  self->frames = frames;
  self->with_pointer = with_pointer;
  self->refresh.with_pointer = with_pointer;
  if (!start (self, remote, node))
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                           _ ("PipeWire, which carries the picture of the screen, could not be set up. Check that it "
                              "is installed in full."));
      return NULL;
    }
  return g_steal_pointer (&self);
}

void
hp_portal_stream_sync (HpPortalStream *self)
{
  pw_thread_loop_lock (self->loop);

  int seq = pw_core_sync (self->core, PW_ID_CORE, 0);
  while (!self->is_broken && self->last_done != seq && pw_thread_loop_timed_wait (self->loop, SYNC_SECONDS) == 0)
    continue;
  pw_thread_loop_unlock (self->loop);
}

void
hp_portal_stream_free (HpPortalStream *self)
{
  /* Once the loop has stopped, PipeWire's data thread would call process_cb() by itself. */
  if (self->stream != NULL)
    {
      pw_thread_loop_lock (self->loop);
      pw_stream_disconnect (self->stream);
      pw_thread_loop_unlock (self->loop);
    }
  if (self->loop != NULL)
    pw_thread_loop_stop (self->loop);
  g_clear_pointer (&self->stream, pw_stream_destroy);
  g_clear_pointer (&self->core, pw_core_disconnect);
  g_clear_pointer (&self->context, pw_context_destroy);
  g_clear_pointer (&self->loop, pw_thread_loop_destroy);
  g_free (self->complaint);
  g_free (self);
}

gboolean
hp_portal_stream_service_is_running (void)
{
  g_autoptr (HpPortalStream) self = prepare ();

  if (self->context != NULL)
    self->core = pw_context_connect (self->context, NULL, 0);
  return self->core != NULL;
}
