#include "hp-portal-buffer.h"

#include <sys/mman.h>

struct _HpPortalBuffer
{
  const struct spa_buffer *buffer;
  const guint8 *data; /* (nullable) */
  void *mapping;      /* (nullable) */
  gsize mapping_size;
};

static const struct
{
  enum spa_video_format format;
  HpPixelLayout layout;
} formats[] = {
  { SPA_VIDEO_FORMAT_BGRx, { 4, 16, 8, 0 } },        { SPA_VIDEO_FORMAT_BGRA, { 4, 16, 8, 0 } },
  { SPA_VIDEO_FORMAT_RGBx, { 4, 0, 8, 16 } },        { SPA_VIDEO_FORMAT_RGBA, { 4, 0, 8, 16 } },
  { SPA_VIDEO_FORMAT_BGR, { 3, 16, 8, 0 } },         { SPA_VIDEO_FORMAT_RGB, { 3, 0, 8, 16 } },
  { SPA_VIDEO_FORMAT_xRGB_210LE, { 4, 22, 12, 2 } }, { SPA_VIDEO_FORMAT_ARGB_210LE, { 4, 22, 12, 2 } },
  { SPA_VIDEO_FORMAT_xBGR_210LE, { 4, 2, 12, 22 } }, { SPA_VIDEO_FORMAT_ABGR_210LE, { 4, 2, 12, 22 } },
};

enum spa_video_format
hp_portal_buffer_get_nth_format (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index].format : SPA_VIDEO_FORMAT_UNKNOWN;
}

static const HpPixelLayout *
find_layout (enum spa_video_format format)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].format == format)
      return &formats[i].layout;
  return NULL;
}

/* PipeWire could do this, but from 1.6 the mapping is readable only if the portal says so, and not all do. */
static void
map (HpPortalBuffer *self, const struct spa_data *block)
{
  gsize size = (gsize) block->mapoffset + block->maxsize;
  void *mapping = mmap (NULL, size, PROT_READ, MAP_SHARED, (int) block->fd, 0);

  if (mapping == MAP_FAILED)
    return;

  self->mapping = mapping;
  self->mapping_size = size;
  self->data = (const guint8 *) mapping + block->mapoffset;
}

HpPortalBuffer *
hp_portal_buffer_new (const struct spa_buffer *buffer)
{
  HpPortalBuffer *self = g_new0 (HpPortalBuffer, 1);

  self->buffer = buffer;
  if (buffer->n_datas > 0 && buffer->datas[0].type == SPA_DATA_MemFd)
    map (self, &buffer->datas[0]);
  else if (buffer->n_datas > 0)
    self->data = buffer->datas[0].data;
  return self;
}

void
hp_portal_buffer_free (HpPortalBuffer *self)
{
  if (self->mapping != NULL)
    munmap (self->mapping, self->mapping_size);
  g_free (self);
}

static void
mirror (HpRawFrame *frame)
{
  frame->data += (frame->width - 1) * frame->x_step;
  frame->x_step = -frame->x_step;
}

static void
turn_clockwise (HpRawFrame *frame)
{
  *frame = (HpRawFrame){ frame->data, frame->height, frame->width, frame->y_step, frame->x_step, frame->layout };
  mirror (frame);
}

/* The transform is what was done to the picture: perhaps a flip, and then quarter turns against the clock. */
static void
undo_transform (HpRawFrame *frame, guint32 transform)
{
  for (guint32 turn = 0; turn < transform % SPA_META_TRANSFORMATION_Flipped; turn++)
    turn_clockwise (frame);
  if (transform >= SPA_META_TRANSFORMATION_Flipped)
    mirror (frame);
}

gboolean
hp_portal_buffer_get_frame (HpPortalBuffer *self, const struct spa_video_info_raw *format, HpRawFrame *frame)
{
  const HpPixelLayout *layout = find_layout (format->format);

  if (self->data == NULL || layout == NULL)
    return FALSE;

  const struct spa_chunk chunk = *self->buffer->datas[0].chunk;
  const struct spa_meta_videotransform *turned =
      spa_buffer_find_meta_data (self->buffer, SPA_META_VideoTransform, sizeof *turned);
  gint64 width = format->size.width;
  gint64 height = format->size.height;
  gint64 row_size = width * layout->size;
  gint64 stride = chunk.stride != 0 ? chunk.stride : row_size;

  if (chunk.size == 0 || (chunk.flags & SPA_CHUNK_FLAG_CORRUPTED) || width == 0 || height == 0 || stride < row_size
      || chunk.offset + stride * (height - 1) + row_size > self->buffer->datas[0].maxsize)
    return FALSE;

  *frame = (HpRawFrame){ self->data + chunk.offset, (int) width, (int) height, layout->size, stride, *layout };
  if (turned != NULL)
    undo_transform (frame, turned->transform);
  return TRUE;
}

gboolean
hp_portal_buffer_get_pointer (HpPortalBuffer *self, HpPixel *pointer)
{
  const struct spa_meta_cursor *cursor = spa_buffer_find_meta_data (self->buffer, SPA_META_Cursor, sizeof *cursor);

  if (cursor == NULL)
    return FALSE;

  *pointer = cursor->id != 0 ? (HpPixel){ cursor->position.x, cursor->position.y } : HP_PIXEL_ELSEWHERE;
  return TRUE;
}
