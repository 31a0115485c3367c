#include "hp-bounded-stream.h"

#include <errno.h>

G_DECLARE_FINAL_TYPE (HpBoundedStream, hp_bounded_stream, HP, BOUNDED_STREAM, GFilterInputStream)

struct _HpBoundedStream
{
  GFilterInputStream parent;
  gssize room;
};

G_DEFINE_FINAL_TYPE (HpBoundedStream, hp_bounded_stream, G_TYPE_FILTER_INPUT_STREAM)

static gssize
hp_bounded_stream_read (GInputStream *stream, void *buffer, gsize most, GCancellable *cancellable, GError **error)
{
  HpBoundedStream *self = HP_BOUNDED_STREAM (stream);
  GInputStream *base = self->parent.base_stream;
  gsize held = g_buffered_input_stream_get_available (G_BUFFERED_INPUT_STREAM (base));
  /* Asked for more than it holds, a buffered stream waits for more. */
  gssize count =
      g_input_stream_read (base, buffer, MIN (most, held > 0 ? held : (gsize) self->room + 1), cancellable, error);

  self->room -= MAX (count, 0);
  if (count <= 0 || self->room >= 0)
    return count;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, g_strerror (EFBIG));
  return -1;
}

static void
hp_bounded_stream_class_init (HpBoundedStreamClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = hp_bounded_stream_read;
}

static void
hp_bounded_stream_init (HpBoundedStream *self)
{
}

GInputStream *
hp_bounded_stream_new (GBufferedInputStream *base, gsize limit)
{
  HpBoundedStream *self =
      g_object_new (hp_bounded_stream_get_type (), "base-stream", base, "close-base-stream", FALSE, NULL);

  self->room = (gssize) limit;
  return G_INPUT_STREAM (self);
}
