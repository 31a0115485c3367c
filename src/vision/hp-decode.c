/* Leptonica lets libpng and libjpeg print their complaints, and accepts a JPEG that is cut short, so those two formats
 * are decoded here. */

#include "hp-decode.h"

#include <setjmp.h>
#include <stdio.h>

/* Each of these blocks needs the one above. */
#include <jpeglib.h>
#include <png.h>

#include <jerror.h>

/* Leptonica reads this much to tell a format, and this much of a header, without checking the length. */
#define MAGIC_LENGTH 12
#define HEADER_LENGTH 32

typedef struct
{
  struct jpeg_decompress_struct info;
  struct jpeg_error_mgr errors;
  jmp_buf escape;
  PIX *pix;
} Jpeg;

static int
find_format (const guint8 *start, gsize length)
{
  int format = IFF_UNKNOWN;

  hp_leptonica_hush ();
  if (length >= MAGIC_LENGTH)
    findFileFormatBuffer (start, &format);

  /* Leptonica judges these by two letters, which text may start with too. */
  if ((format == IFF_BMP || L_FORMAT_IS_TIFF (format)) && memchr (start, 0, MAGIC_LENGTH) == NULL)
    return IFF_UNKNOWN;
  if (format == IFF_PNM && start[2] != '\n' && start[2] != ' ')
    return IFF_UNKNOWN;
  return format == IFF_SPIX || format == IFF_PS || format == IFF_LPDF ? IFF_UNKNOWN : format;
}

gboolean
hp_decode_knows_format (const guint8 *start, gsize length)
{
  return find_format (start, length) != IFF_UNKNOWN;
}

static void
on_jpeg_error (j_common_ptr info)
{
  longjmp (((Jpeg *) info)->escape, 1);
}

/* After these warnings libjpeg would make up the missing pixels. */
static void
on_jpeg_message (j_common_ptr info, int level)
{
  int code = info->err->msg_code;

  if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
    on_jpeg_error (info);
}

static gboolean
read_jpeg_pixels (Jpeg *jpeg)
{
  struct jpeg_decompress_struct *info = &jpeg->info;
  gboolean has_black = info->out_color_space == JCS_CMYK;
  JSAMPARRAY row;

  if (!has_black)
    info->out_color_space = JCS_RGB;
  jpeg_start_decompress (info);
  row = info->mem->alloc_sarray ((j_common_ptr) info, JPOOL_IMAGE, info->output_width * info->output_components, 1);
  jpeg->pix = pixCreate (info->output_width, info->output_height, 32);

  while (jpeg->pix != NULL && info->output_scanline < info->output_height)
    {
      l_uint32 *pixels = pixGetData (jpeg->pix) + (gsize) info->output_scanline * info->output_width;
      const JSAMPLE *sample = row[0];

      jpeg_read_scanlines (info, row, 1);
      for (guint x = 0; x < info->output_width; x++, sample += info->output_components)
        {
          /* CMYK is stored inverted. */
          guint light = has_black ? sample[3] : 255;

          pixels[x] = sample[0] * light / 255 << 24 | sample[1] * light / 255 << 16 | sample[2] * light / 255 << 8;
        }
    }
  return jpeg->pix != NULL && jpeg_finish_decompress (info);
}

/* The caller destroys the decompressor and the picture, whatever happens. */
static gboolean
read_jpeg (Jpeg *jpeg, const guint8 *file, gsize length, gboolean with_pixels)
{
  jpeg->info.err = jpeg_std_error (&jpeg->errors);
  jpeg->errors.error_exit = on_jpeg_error;
  jpeg->errors.emit_message = on_jpeg_message;
  if (setjmp (jpeg->escape) != 0)
    return FALSE;

  jpeg_create_decompress (&jpeg->info);
  jpeg_mem_src (&jpeg->info, file, length);
  jpeg_read_header (&jpeg->info, TRUE);
  return !with_pixels || read_jpeg_pixels (jpeg);
}

static void
clear_jpeg (Jpeg *jpeg)
{
  jpeg_destroy_decompress (&jpeg->info);
  pixDestroy (&jpeg->pix);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Jpeg, clear_jpeg)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (png_image, png_image_free)

static PIX *
decode_png (const guint8 *file, gsize length)
{
  static const char end[] = "IEND\xae\x42\x60\x82";
  g_auto (png_image) png = { .version = PNG_IMAGE_VERSION };
  g_autoptr (PIX) pix = NULL;

  if (memmem (file, length, end, strlen (end)) == NULL || !png_image_begin_read_from_memory (&png, file, length))
    return NULL;

  png.format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_ABGR : PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  pix = pixCreate (png.width, png.height, 32);
  if (pix == NULL || !png_image_finish_read (&png, NULL, pixGetData (pix), 0, NULL))
    return NULL;

  pixSetSpp (pix, 4);
  return g_steal_pointer (&pix);
}

static gint64
read_little_endian (const guint8 *bytes, int length)
{
  guint32 value = 0;

  while (length-- > 0)
    value = value << 8 | bytes[length];
  return ABS ((gint64) (gint32) value);
}

gboolean
hp_decode_size (const guint8 *start, gsize length, gint64 *width, gint64 *height)
{
  g_auto (Jpeg) jpeg = { 0 };
  int format = length < HEADER_LENGTH ? IFF_UNKNOWN : find_format (start, length), w = 0, h = 0;

  /* Leptonica would decode the first two to learn their size. */
  if (format == IFF_GIF || format == IFF_BMP)
    {
      int offset = format == IFF_GIF ? 6 : 18, size = format == IFF_GIF ? 2 : 4;

      *width = read_little_endian (start + offset, size);
      *height = read_little_endian (start + offset + size, size);
      return TRUE;
    }

  if (format == IFF_JFIF_JPEG && read_jpeg (&jpeg, start, length, FALSE))
    {
      w = jpeg.info.image_width;
      h = jpeg.info.image_height;
    }
  else if (format != IFF_JFIF_JPEG && format != IFF_UNKNOWN)
    pixReadHeaderMem (start, length, NULL, &w, &h, NULL, NULL, NULL);

  *width = w;
  *height = h;
  return w > 0 && h > 0;
}

PIX *
hp_decode (const guint8 *file, gsize length)
{
  int format = find_format (file, length);
  g_auto (Jpeg) jpeg = { 0 };
  g_autoptr (PIX) pix = NULL;

  if (format == IFF_PNG)
    return decode_png (file, length);
  if (format == IFF_JFIF_JPEG)
    return read_jpeg (&jpeg, file, length, TRUE) ? g_steal_pointer (&jpeg.pix) : NULL;

  pix = pixReadMem (file, length);
  if (pix == NULL || pixGetDepth (pix) == 32)
    return g_steal_pointer (&pix);
  return pixConvertTo32 (pix);
}
