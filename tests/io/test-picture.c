/* Leptonica writes the files, so that the decoder is not judged by its own encoder. */

#include "hp-picture-header.h"
#include "hp-picture.h"
#include "hp-sniff.h"

#include <glib/gstdio.h>
#include <leptonica/allheaders.h>

#define WIDTH 160
#define HEIGHT 120

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static const struct Format
{
  const char *name;
  int format;
} formats[] = {
  { "png", IFF_PNG }, { "jpeg", IFF_JFIF_JPEG }, { "bmp", IFF_BMP },   { "tiff", IFF_TIFF_ZIP },
  { "pnm", IFF_PNM }, { "gif", IFF_GIF },        { "webp", IFF_WEBP },
};

/* @pix: (transfer full) */
static GByteArray *
encode (PIX *pix, int format)
{
  l_uint8 *data = NULL;
  size_t length = 0;

  g_assert_cmpint (pixWriteMem (&data, &length, pix, format), ==, 0);
  pixDestroy (&pix);
  return g_byte_array_new_take (data, length);
}

/* Grey noise, which keeps the file long, with a red top left corner. */
static GByteArray *
make_file (int format)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PIX *pix = pixCreate (WIDTH, HEIGHT, 32);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      pixSetPixel (pix, x, y, x < 32 && y < 32 ? 0xff000000 : 0x01010100U * g_rand_int_range (rand, 0x70, 0x90));
  return encode (pix, format);
}

static cairo_surface_t *
load_stream (GInputStream *input, GError **error)
{
  g_autoptr (HpPicture) picture = hp_picture_open (input, NULL, error);

  return picture != NULL ? hp_picture_render (picture, 1, NULL, error) : NULL;
}

static cairo_surface_t *
load (const void *file, gsize length, GError **error)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (file, length, NULL);

  return load_stream (input, error);
}

static guint32
get_pixel (cairo_surface_t *picture, int x, int y)
{
  return ((const guint32 *) cairo_image_surface_get_data (picture))[y * cairo_image_surface_get_width (picture) + x];
}

static gboolean
is_red (guint32 pixel)
{
  return (pixel & 0xe0e0e0) == 0xe00000;
}

static void
assert_refused (const void *file, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load (file, length, &error));
  g_assert_cmpstr (strstr (error->message, cause) != NULL ? cause : error->message, ==, cause);
}

static void
test_format (gconstpointer data)
{
  g_autoptr (GByteArray) file = make_file (((const struct Format *) data)->format);
  g_autoptr (GInputStream) bytes = g_memory_input_stream_new_from_data (file->data, file->len, NULL);
  g_autoptr (GInputStream) input = g_buffered_input_stream_new (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (cairo_surface_t) picture = NULL;

  g_assert_cmpint (hp_sniff (G_BUFFERED_INPUT_STREAM (input), NULL, NULL), ==, HP_CONTENT_PICTURE);
  picture = load_stream (input, &error);
  g_assert_no_error (error);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, WIDTH);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, HEIGHT);
  g_assert_true (is_red (get_pixel (picture, 16, 16)));
  g_assert_cmpfloat_with_epsilon (get_pixel (picture, WIDTH - 1, HEIGHT - 1) & 0xff, 0x80, 0x20);
}

static void
test_cut_short (void)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      /* glycin may warn of its own sandbox, but no decoder may speak. */
      g_test_trap_assert_stderr_unmatched ("*TIFF*");
      g_test_trap_assert_stderr_unmatched ("*JPEG*");
      g_test_trap_assert_stderr_unmatched ("*png*");
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GByteArray) file = make_file (formats[i].format);

      for (gsize length = 16; length < file->len * 9 / 10; length += length / 2)
        assert_refused (file->data, length, "cut short");
    }
}

/* Cameras put a thumbnail, which has an end of its own, before the picture. Phones put a film after it. */
static void
test_jpeg_among_other_data (void)
{
  static const guint8 start[] = { 0xff, 0xd8, 0xff, 0xe2, 0, 8, 0xff, 0xd8, 0xff, 0xda, 0xff, 0xd9 };
  g_autoptr (GByteArray) file = g_byte_array_remove_range (make_file (IFF_JFIF_JPEG), 0, 2);
  g_autoptr (cairo_surface_t) picture = NULL;

  g_byte_array_prepend (file, start, sizeof start);
  assert_refused (file->data, file->len - 100, "cut short");
  g_byte_array_append (file, (const guint8 *) "a film \xff\xda", 9);
  picture = load (file->data, file->len, NULL);
  g_assert_nonnull (picture);
}

static void
test_orientation (void)
{
  /* An Exif segment with one tag: turn by 90° clockwise. */
  static const char start[] = "\xff\xd8\xff\xe1\0\x22"
                              "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GByteArray) file = g_byte_array_remove_range (make_file (IFF_JFIF_JPEG), 0, 2);
  g_autoptr (cairo_surface_t) picture = NULL;

  g_byte_array_prepend (file, (const guint8 *) start, sizeof start - 1);
  picture = load (file->data, file->len, NULL);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, HEIGHT);
  g_assert_true (is_red (get_pixel (picture, HEIGHT - 16, 16)));
}

static void
test_damaged (void)
{
  g_autoptr (GByteArray) file = make_file (IFF_PNG);

  memset (file->data + file->len / 2, 0x55, 20);
  assert_refused (file->data, file->len, "could not be decoded (");
}

/* These are headers with no pixels, so only a judgement before decoding can name the size. */
static void
test_too_large (void)
{
  static const char png[60] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x9c\x40\0\0\x9c\x40\x08\x02\0\0\0\xde\x6e\x99\x52"
                              "\0\0\0\x10IDAT";
  static const char gif[40] = "GIF89a\x40\x9c\x40\x9c";
  static const char pnm[] = "P5\n40000 10\n255\n ";

  assert_refused (png, sizeof png, "40000×40000");
  assert_refused (gif, sizeof gif, "64 megapixels");
  assert_refused (pnm, sizeof pnm, "32767 a side");
}

static void
test_header_tells_the_size (gconstpointer data)
{
  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (make_file (((const struct Format *) data)->format));
  g_autofree char *type = hp_sniff_type (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  gint64 width = 0, height = 0;

  hp_picture_peek_size (type, file, &width, &height);
  g_assert_true (width == WIDTH && height == HEIGHT);
}

static void
test_tiff_pages (void)
{
  PIXA *pages = pixaCreate (2);
  l_uint8 *file = NULL;
  size_t length = 0;

  for (int page = 1; page <= 2; page++)
    {
      PIX *pix = pixCreate (WIDTH * page, HEIGHT, 1);

      /* The second is a fax's. */
      pixSetResolution (pix, 200, 200 / page);
      pixaAddPix (pages, pix, L_INSERT);
    }
  g_assert_cmpint (pixaWriteMemMultipageTiff (&file, &length, pages), ==, 0);
  pixaDestroy (&pages);

  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (file, (gssize) length, g_free);
  g_autoptr (HpPicture) picture = hp_picture_open (input, NULL, NULL);
  g_assert_cmpuint (hp_picture_count_pages (picture), ==, 2);
  for (int page = 1; page <= 2; page++)
    {
      g_autoptr (cairo_surface_t) surface = hp_picture_render (picture, page, NULL, NULL);

      g_assert_cmpint (cairo_image_surface_get_width (surface), ==, WIDTH * page);
      g_assert_cmpint (cairo_image_surface_get_height (surface), ==, HEIGHT * page);
    }
  assert_refused (file, length - 100, "cut short");
}

static void
test_too_long (void)
{
  static const guint8 mebibyte[1 << 20];
  g_autoptr (GInputStream) input = g_memory_input_stream_new ();
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 4000; i++)
    g_memory_input_stream_add_data (G_MEMORY_INPUT_STREAM (input), mebibyte, sizeof mebibyte, NULL);
  g_assert_null (load_stream (input, &error));
  g_assert_nonnull (strstr (error->message, "100 MiB"));
  g_assert_cmpint (g_seekable_tell (G_SEEKABLE (input)), <, 101 << 20);
}

static void
test_no_loader (void)
{
  static const char photoshop[40] = "8BPS\0\x01";

  assert_refused (photoshop, sizeof photoshop, "image/vnd.adobe.photoshop");
}

static void
test_alpha_goes_over_white (void)
{
  PIX *pix = pixCreate (3, 1, 32);
  g_autoptr (GByteArray) file = NULL;
  g_autoptr (cairo_surface_t) picture = NULL;

  pixSetSpp (pix, 4);
  pixSetPixel (pix, 1, 0, 0xff000080);
  pixSetPixel (pix, 2, 0, 0x123456ff);
  file = encode (pix, IFF_PNG);
  picture = load (file->data, file->len, NULL);
  g_assert_cmphex (get_pixel (picture, 0, 0), ==, 0xffffffff);
  g_assert_cmphex (get_pixel (picture, 1, 0), ==, 0xffff7f7f);
  g_assert_cmphex (get_pixel (picture, 2, 0), ==, 0xff123456);
}

#define SVG(content) "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='50'>" content "</svg>"

/* The lines have far more outline than the ring, which stands for a digit. */
#define INK(lines, digit)                                                                                              \
  SVG ("<path d='M5 5H95M5 25H95M5 45H95' stroke='" lines "'/><circle cx='50' cy='15' r='4' fill='" digit "'/>")

static void
assert_ground (const char *svg, guint32 ground)
{
  g_autoptr (cairo_surface_t) picture = load (svg, strlen (svg), NULL);

  g_assert_cmphex (get_pixel (picture, 0, 0) & 0xffffff, ==, ground);
}

static void
test_ground_contrasts_with_digits (void)
{
  assert_ground (INK ("#000", "#000"), 0xffffff);
  assert_ground (INK ("#eee", "#333"), 0xffffff);
  assert_ground (INK ("#fff", "#fff"), 0);
  assert_ground (INK ("#444", "#ccc"), 0);
  assert_ground (SVG ("<rect x='5' y='5' width='90' height='40' fill='#fff' stroke='#000'/>"), 0xffffff);
}

static void
test_svg_is_drawn_at_a_fit_size (void)
{
  static const struct
  {
    int side;
    int drawn;
  } sizes[] = { { 5, 1200 }, { 960, 2000 }, { 100000, 4000 } };
  g_autofree char *comment = g_strnfill (1000, 'x');

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *svg = g_strdup_printf ("<?xml version='1.0'?>\n<!-- %s -->\n"
                                              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>"
                                              "<rect x='50%%' width='50%%' height='100%%' fill='red'/></svg>",
                                              comment, sizes[i].side, sizes[i].side / 5);
      g_autoptr (cairo_surface_t) picture = load (svg, strlen (svg), NULL);

      g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_width (picture), sizes[i].drawn, 2);
      g_assert_false (is_red (get_pixel (picture, sizes[i].drawn / 2 - 2, 9)));
      g_assert_true (is_red (get_pixel (picture, sizes[i].drawn / 2 + 2, 9)));
    }
}

static gboolean
svg_shows (const char *address)
{
  g_autofree char *svg = g_markup_printf_escaped (SVG ("<image width='160' height='120' href='%s'/>"), address);
  g_autoptr (cairo_surface_t) picture = load (svg, strlen (svg), NULL);

  return is_red (get_pixel (picture, 50, 50));
}

static void
test_svg_opens_no_other_file (void)
{
  g_autoptr (GByteArray) file = make_file (IFF_PNG);
  g_autofree char *path = NULL;

  g_assert_true (g_close (g_file_open_tmp ("XXXXXX.png", &path, NULL), NULL));
  g_assert_true (g_file_set_contents (path, (const char *) file->data, file->len, NULL));

  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *base64 = g_base64_encode (file->data, file->len);
  g_autofree char *embedded = g_strconcat ("data:image/png;base64,", base64, NULL);
  g_assert_true (svg_shows (embedded));
  g_assert_false (svg_shows (path));
  g_assert_false (svg_shows (uri));
  g_assert_no_errno (g_remove (path));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *path = g_strconcat ("/picture/format/", formats[i].name, NULL);
      g_autofree char *header_path = g_strconcat ("/picture/header/", formats[i].name, NULL);

      g_test_add_data_func (path, &formats[i], test_format);
      if (formats[i].format != IFF_TIFF_ZIP && formats[i].format != IFF_PNM)
        g_test_add_data_func (header_path, &formats[i], test_header_tells_the_size);
    }
  g_test_add_func ("/picture/cut-short", test_cut_short);
  g_test_add_func ("/picture/jpeg-among-other-data", test_jpeg_among_other_data);
  g_test_add_func ("/picture/orientation", test_orientation);
  g_test_add_func ("/picture/damaged", test_damaged);
  g_test_add_func ("/picture/too-large", test_too_large);
  g_test_add_func ("/picture/tiff-pages", test_tiff_pages);
  g_test_add_func ("/picture/too-long", test_too_long);
  g_test_add_func ("/picture/no-loader", test_no_loader);
  g_test_add_func ("/picture/alpha-goes-over-white", test_alpha_goes_over_white);
  g_test_add_func ("/picture/ground-contrasts-with-digits", test_ground_contrasts_with_digits);
  g_test_add_func ("/picture/svg/is-drawn-at-a-fit-size", test_svg_is_drawn_at_a_fit_size);
  g_test_add_func ("/picture/svg/opens-no-other-file", test_svg_opens_no_other_file);
  return g_test_run ();
}
