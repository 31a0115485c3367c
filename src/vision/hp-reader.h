#pragma once

#include "hp-reading.h"
#include "hp-vision-error.h"

#include <cairo.h>

/* Reads boards from Cairo image surfaces (RGB24 or ARGB32), and remembers the glyphs and the grid that it has seen.
 * Threads may share one; their calls take turns. */
typedef struct _HpReader HpReader;

typedef struct
{
  gint64 grid;
  gint64 digits;
} HpReadTimes;

/* Starts Tesseract, which takes a few hundred milliseconds: make one and keep it.
 * Returns: (transfer full): the reader, or NULL with HP_VISION_ERROR_NO_DATA. */
HpReader *hp_reader_new (GError **error);
HpReader *hp_reader_ref (HpReader *self);
void hp_reader_unref (HpReader *self);

/* @area: (nullable): look only here. The grid is in the whole picture's pixels either way.
 * @times: (inout) (optional): the microseconds that each stage took are added to it.
 * Returns: (transfer full): the likeliest board, or NULL with HP_VISION_ERROR_NO_BOARD. */
HpReading *hp_reader_read (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area,
                           HpReadTimes *times, GError **error);

/* Returns: (transfer full): every board in the picture as an HpReading, likeliest first; may be empty. */
GPtrArray *hp_reader_read_all (HpReader *self, cairo_surface_t *picture);

/* Whether @area, which must lie within the picture, holds one line of English with @text in it. */
gboolean hp_reader_shows_text (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area,
                               const char *text);

/* Returns: (transfer none): the version of the Tesseract library in use. */
const char *hp_reader_get_engine_version (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpReader, hp_reader_unref)
