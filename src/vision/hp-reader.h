#pragma once

#include "hp-reading.h"
#include "hp-vision-error.h"

#include <cairo.h>
#include <gio/gio.h>

/* Reads boards from Cairo image surfaces (RGB24 or ARGB32). Threads may share one; their calls take turns. */
typedef struct _HpReader HpReader;

typedef struct
{
  gint64 grid;
  gint64 digits;
} HpReadTimes;

/* @stage: a label such as “1-glyphs”. @drawing: is lent for the call. */
typedef void (*HpStageFunc) (const char *stage, cairo_surface_t *drawing, gpointer user_data);

HpReader *hp_reader_new (void);
HpReader *hp_reader_ref (HpReader *self);
void hp_reader_unref (HpReader *self);

/* Has hp_reader_read_picture() draw what each stage saw. @func: (nullable) */
void hp_reader_set_stage_func (HpReader *self, HpStageFunc func, gpointer user_data);

/* Starts Tesseract unless it runs already, which takes a few hundred milliseconds. The calls below do so themselves.
 * Returns: FALSE with HP_VISION_ERROR_NO_DATA. */
gboolean hp_reader_prepare (HpReader *self, GError **error);

/* Reads a window that a person has asked for.
 * @area: (nullable): look only here. The grid is in the whole picture's pixels either way.
 * @expected: (nullable): for a caller that follows a game: the grid that it saw last, in the whole picture's pixels,
 *   or one with no rows before its first. That grid is tried before any search, and values that were learnt in earlier
 *   such calls are reused. With NULL, the reading depends on the picture alone.
 * @times: (inout) (optional): the microseconds that each stage took are added to it.
 * Returns: (transfer full): the likeliest upright board, or NULL with HP_VISION_ERROR. */
HpReading *hp_reader_read (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area,
                           const HpGrid *expected, HpReadTimes *times, GError **error);

/* Searches a live screen, and so shares the values of the calls above that expect a grid. Nobody has asked for
 * what it finds, so a board must have a repeat.
 * Returns: (transfer full): every board in the picture as an HpReading, likeliest first, and perhaps none; or NULL
 *   with HP_VISION_ERROR_NO_DATA. */
GPtrArray *hp_reader_read_all (HpReader *self, cairo_surface_t *picture, GError **error);

/* Reads a file's picture, in which boards may be tilted, bent or turned. The result depends on the picture alone.
 * @left_out: (out) (optional): is set if a board that could not be read lies beside those returned.
 * Returns: (transfer full): every board as an HpReading, in reading order, and at least one; or NULL with
 *   HP_VISION_ERROR or G_IO_ERROR_CANCELLED. */
GPtrArray *hp_reader_read_picture (HpReader *self, cairo_surface_t *picture, GError **left_out,
                                   GCancellable *cancellable, GError **error);

/* Reads the board on whose grid a person has roughly placed four @corners, clockwise.
 * Returns: (transfer full): the board, or NULL with an error as for hp_reader_read_picture(). */
HpReading *hp_reader_read_corners (HpReader *self, cairo_surface_t *picture, const HpPoint corners[4],
                                   GCancellable *cancellable, GError **error);

/* Whether @area, which must lie within the picture, holds one line of English with @text in it. */
gboolean hp_reader_shows_text (HpReader *self, cairo_surface_t *picture, const cairo_rectangle_int_t *area,
                               const char *text);

/* Looks for @label as a phrase that stands by itself, in Latin letters, whatever its case, spaces and punctuation.
 * Returns: (transfer full): a cairo_rectangle_int_t for each place that reads so. */
GArray *hp_reader_find_label (HpReader *self, cairo_surface_t *picture, const char *label);

/* Returns: (transfer none): the version of the Tesseract library in use. */
const char *hp_reader_get_engine_version (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpReader, hp_reader_unref)
