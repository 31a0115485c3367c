#include "hp-leptonica.h"
#include "hp-picture.h"
#include "hp-sketch.h"

static const struct Format
{
  const char *name;
  int format;
} formats[] = {
  { "png", IFF_PNG }, { "jpeg", IFF_JFIF_JPEG }, { "bmp", IFF_BMP }, { "tiff", IFF_TIFF_ZIP }, { "pnm", IFF_PNM },
};

static GBytes *
encode (PIX *pix, int format)
{
  l_uint8 *data = NULL;
  size_t length = 0;

  g_assert_cmpint (pixWriteMem (&data, &length, pix, format), ==, 0);
  return g_bytes_new_with_free_func (data, length, free, data);
}

static GBytes *
encode_board (const HpReading *board, int format)
{
  g_autoptr (cairo_surface_t) picture = hp_sketch_draw (&hp_look_like_hitori, board);
  int width = cairo_image_surface_get_width (picture), height = cairo_image_surface_get_height (picture);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  g_autoptr (PIX) pix = pixCreate (width, height, 32);

  for (int i = 0; i < width * height; i++)
    pixGetData (pix)[i] = pixels[i] << 8;
  return encode (pix, format);
}

static cairo_surface_t *
load (const void *file, gsize length, GError **error)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (file, length, NULL);

  return hp_picture_load (input, NULL, error);
}

static void
assert_refused (const void *file, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load (file, length, &error));
  g_assert_error (error, HP_VISION_ERROR, HP_VISION_ERROR_BAD_PICTURE);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_format (gconstpointer data)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, 7, 7, 1);
  g_autoptr (GBytes) bytes = encode_board (board, ((const struct Format *) data)->format);
  const guint8 *file = g_bytes_get_data (bytes, NULL);
  g_autoptr (cairo_surface_t) picture = load (file, g_bytes_get_size (bytes), NULL);
  g_autoptr (HpReading) reading = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);

  g_assert_true (hp_picture_sniff (file, HP_PICTURE_SNIFF_BYTES));
  hp_assert_reading (reading, board);
}

static void
test_cut_short (void)
{
  g_autoptr (HpReading) board = NULL;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stderr ("");
      return;
    }

  board = hp_sketch_make_board (&hp_look_like_hitori, 5, 5, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GBytes) bytes = encode_board (board, formats[i].format);

      for (gsize length = 16; length < g_bytes_get_size (bytes) * 9 / 10; length += length / 2)
        assert_refused (g_bytes_get_data (bytes, NULL), length, "cut short");
    }
}

static void
test_damaged (void)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, 5, 5, 1);
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (encode_board (board, IFF_PNG));

  memset (file->data + file->len / 2, 0x55, 20);
  assert_refused (file->data, file->len, "damaged");
}

/* These are headers with no pixels, so only a judgement before decoding can name the size. */
static void
test_too_large (void)
{
  static const char png[40] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x9c\x40\0\0\x9c\x40\x08\x02";
  static const char gif[40] = "GIF89a\x40\x9c\x40\x9c";

  assert_refused (png, sizeof png, "40000×40000");
  assert_refused (gif, sizeof gif, "64 megapixels");
}

static void
test_too_long (void)
{
  static const char header[] = "P5\n100 100\n255\n";
  static const guint8 mebibyte[1 << 20];
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (header, strlen (header), NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 4000; i++)
    g_memory_input_stream_add_data (G_MEMORY_INPUT_STREAM (input), mebibyte, sizeof mebibyte, NULL);
  g_assert_null (hp_picture_load (input, NULL, &error));
  g_assert_error (error, HP_VISION_ERROR, HP_VISION_ERROR_BAD_PICTURE);
  g_assert_cmpint (g_seekable_tell (G_SEEKABLE (input)), <, 101 << 20);
}

static void
test_text (void)
{
  static const char *const texts[] = { "hello\n", "1 2 3\n2 3 1\n3 1 2\n", "BMW,Audi,Fiat\n1,2,3\n",
                                       "P1,P2,P3\n1,2,3\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_false (hp_picture_sniff ((const guint8 *) texts[i], strlen (texts[i])));
      assert_refused (texts[i], strlen (texts[i]), "not a picture");
    }
  assert_refused ("", 0, "empty");
}

static void
test_alpha_goes_over_white (void)
{
  g_autoptr (PIX) pix = pixCreate (3, 1, 32);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (cairo_surface_t) picture = NULL;
  const guint32 *pixels;

  pixSetSpp (pix, 4);
  pixSetPixel (pix, 1, 0, 0xff000080);
  pixSetPixel (pix, 2, 0, 0x123456ff);
  bytes = encode (pix, IFF_PNG);
  picture = load (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  g_assert_cmphex (pixels[0], ==, 0xffffffff);
  g_assert_cmphex (pixels[1], ==, 0xffff7f7f);
  g_assert_cmphex (pixels[2], ==, 0xff123456);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *path = g_strconcat ("/picture/format/", formats[i].name, NULL);

      g_test_add_data_func (path, &formats[i], test_format);
    }
  g_test_add_func ("/picture/cut-short", test_cut_short);
  g_test_add_func ("/picture/damaged", test_damaged);
  g_test_add_func ("/picture/too-large", test_too_large);
  g_test_add_func ("/picture/too-long", test_too_long);
  g_test_add_func ("/picture/text", test_text);
  g_test_add_func ("/picture/alpha-goes-over-white", test_alpha_goes_over_white);
  return g_test_run ();
}
