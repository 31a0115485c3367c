/* Made-up PipeWire buffers, as desktops that cannot be run here fill them. */

#include <sys/mman.h>
#include <unistd.h>

#include "portal/hp-portal-buffer.h"

typedef struct
{
  struct spa_buffer buffer;
  struct spa_data block;
  struct spa_chunk chunk;
  struct spa_meta meta;
  struct spa_video_info_raw format;
} Sample;

static void
sample_init (Sample *self, enum spa_video_format format, guint width, guint height, const void *bytes, guint size)
{
  *self = (Sample){
    .buffer = { .n_datas = 1, .datas = &self->block, .metas = &self->meta },
    .block = { .type = SPA_DATA_MemPtr, .maxsize = size, .data = (void *) bytes, .chunk = &self->chunk },
    .chunk = { .size = size },
    .format = { .format = format, .size = { width, height } },
  };
}

static void
sample_set_meta (Sample *self, guint32 type, void *data, guint32 size)
{
  self->meta = (struct spa_meta){ type, size, data };
  self->buffer.n_metas = 1;
}

/* Returns: (transfer full) (nullable): the picture's colours in hexadecimal, with a slash after each row. */
static char *
sample_describe (const Sample *self)
{
  g_autoptr (HpPortalBuffer) buffer = hp_portal_buffer_new (&self->buffer);
  HpRawFrame raw;

  if (!hp_portal_buffer_get_frame (buffer, &self->format, &raw))
    return NULL;

  HpPortalFrames *frames = hp_portal_frames_new ();
  GString *text = g_string_new (NULL);

  hp_portal_frames_lend_frame (frames, &raw);

  g_autoptr (cairo_surface_t) picture = hp_portal_frames_dup_newest (frames);
  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (picture);

  for (int y = 0; y < raw.height; y++)
    for (int x = 0; x < raw.width; x++)
      g_string_append_printf (text, x + 1 < raw.width ? "%x " : "%x/", *pixel++ & 0xffffff);

  hp_portal_frames_lend_frame (frames, &raw);
  g_assert_false (hp_portal_frames_differs (frames, picture, &(cairo_rectangle_int_t){ 1, 0, 9, 9 }));
  hp_portal_frames_free (frames);
  return g_string_free (text, FALSE);
}

static void
assert_shows (const Sample *sample, const char *expected)
{
  g_autofree char *shown = sample_describe (sample);

  g_assert_cmpstr (shown, ==, expected);
}

static void
test_formats (void)
{
  static const struct
  {
    enum spa_video_format format;
    guint size;
    guint32 pixel;
  } pixels[] = {
    { SPA_VIDEO_FORMAT_BGRx, 4, 0x00ff8001 },
    { SPA_VIDEO_FORMAT_RGBA, 4, 0xff0180ff },
    { SPA_VIDEO_FORMAT_BGR, 3, 0xff8001 },
    { SPA_VIDEO_FORMAT_RGB, 3, 0x0180ff },
    { SPA_VIDEO_FORMAT_xRGB_210LE, 4, 1023 << 20 | 514 << 10 | 5 },
    { SPA_VIDEO_FORMAT_ABGR_210LE, 4, 3u << 30 | 5 << 20 | 514 << 10 | 1023 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pixels); i++)
    {
      guint32 pixel = GUINT32_TO_LE (pixels[i].pixel);
      g_autofree guint8 *bytes = g_malloc0 ((gsize) 2 * pixels[i].size);
      Sample sample;

      memcpy (bytes + pixels[i].size, &pixel, pixels[i].size);
      sample_init (&sample, pixels[i].format, 2, 1, bytes, 2 * pixels[i].size);
      assert_shows (&sample, "0 ff8001/");
    }
}

static void
test_transforms (void)
{
  /* What each transform makes of the same picture. */
  static const struct
  {
    guint width;
    guint8 blues[6];
  } turned[] = {
    [SPA_META_TRANSFORMATION_None] = { 3, { 1, 2, 3, 4, 5, 6 } },
    [SPA_META_TRANSFORMATION_90] = { 2, { 3, 6, 2, 5, 1, 4 } },
    [SPA_META_TRANSFORMATION_180] = { 3, { 6, 5, 4, 3, 2, 1 } },
    [SPA_META_TRANSFORMATION_270] = { 2, { 4, 1, 5, 2, 6, 3 } },
    [SPA_META_TRANSFORMATION_Flipped] = { 3, { 3, 2, 1, 6, 5, 4 } },
    [SPA_META_TRANSFORMATION_Flipped90] = { 2, { 1, 4, 2, 5, 3, 6 } },
    [SPA_META_TRANSFORMATION_Flipped180] = { 3, { 4, 5, 6, 1, 2, 3 } },
    [SPA_META_TRANSFORMATION_Flipped270] = { 2, { 6, 3, 5, 2, 4, 1 } },
  };

  for (guint32 i = 0; i < G_N_ELEMENTS (turned); i++)
    {
      struct spa_meta_videotransform transform = { i };
      guint8 bytes[6][4] = { 0 };
      Sample sample;

      for (int pixel = 0; pixel < 6; pixel++)
        bytes[pixel][0] = turned[i].blues[pixel];
      sample_init (&sample, SPA_VIDEO_FORMAT_BGRx, turned[i].width, 6 / turned[i].width, bytes, sizeof bytes);
      sample_set_meta (&sample, SPA_META_VideoTransform, &transform, sizeof transform);
      assert_shows (&sample, "1 2 3/4 5 6/");
    }
}

static void
test_maps_a_descriptor_without_flags (void)
{
  static const guint8 bytes[] = { 9, 9, 9, 9, 9, 1, 0, 0, 9, 2, 0, 0 };
  int descriptor = memfd_create ("frame", MFD_CLOEXEC);
  Sample sample;

  g_assert_cmpint (write (descriptor, bytes, sizeof bytes), ==, sizeof bytes);
  sample_init (&sample, SPA_VIDEO_FORMAT_BGR, 1, 2, NULL, sizeof bytes - 3);
  sample.block.type = SPA_DATA_MemFd;
  sample.block.fd = descriptor;
  sample.block.mapoffset = 3;
  sample.chunk.offset = 2;
  sample.chunk.stride = 4;
  assert_shows (&sample, "1/2/");

  close (descriptor);
  assert_shows (&sample, NULL);
}

static void
test_refuses_what_is_no_whole_picture (void)
{
  static const guint8 bytes[16];
  static const struct spa_chunk chunks[] = {
    { .size = 0 },
    { .size = 16, .flags = SPA_CHUNK_FLAG_CORRUPTED },
    { .size = 16, .offset = 1 },
    { .size = 16, .stride = 4 },
    { .size = 16, .stride = 9 },
    { .size = 16, .stride = -8 },
  };
  Sample sample;

  sample_init (&sample, SPA_VIDEO_FORMAT_NV12, 2, 2, bytes, sizeof bytes);
  assert_shows (&sample, NULL);
  sample.format.format = SPA_VIDEO_FORMAT_BGRx;
  assert_shows (&sample, "0 0/0 0/");
  for (gsize i = 0; i < G_N_ELEMENTS (chunks); i++)
    {
      sample.chunk = chunks[i];
      assert_shows (&sample, NULL);
    }
}

static void
test_pointer (void)
{
  struct spa_meta_cursor cursor = { .id = 1, .position = { 30, 40 } };
  Sample sample;
  HpPixel pointer;

  sample_init (&sample, SPA_VIDEO_FORMAT_BGRx, 1, 1, NULL, 0);

  g_autoptr (HpPortalBuffer) buffer = hp_portal_buffer_new (&sample.buffer);

  g_assert_false (hp_portal_buffer_get_pointer (buffer, &pointer));
  sample_set_meta (&sample, SPA_META_Cursor, &cursor, sizeof cursor);
  g_assert_true (hp_portal_buffer_get_pointer (buffer, &pointer));
  g_assert_true (pointer.x == 30 && pointer.y == 40);

  /* GNOME leaves the old position in place. */
  cursor.id = 0;
  g_assert_true (hp_portal_buffer_get_pointer (buffer, &pointer));
  g_assert_true (hp_pixel_is_elsewhere (pointer));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/portal/buffer/formats", test_formats);
  g_test_add_func ("/portal/buffer/transforms", test_transforms);
  g_test_add_func ("/portal/buffer/maps-a-descriptor-without-flags", test_maps_a_descriptor_without_flags);
  g_test_add_func ("/portal/buffer/refuses-what-is-no-whole-picture", test_refuses_what_is_no_whole_picture);
  g_test_add_func ("/portal/buffer/pointer", test_pointer);
  return g_test_run ();
}
