#pragma once

#include "hp-reader.h"

/* Draws boards with Cairo, for reading back. */

typedef enum
{
  HP_PAINT_FADES,  /* as in GNOME Hitori */
  HP_PAINT_HIDES,  /* as in Singles */
  HP_PAINT_DARKENS /* as in Singles with the numbers shown */
} HpPaintStyle;

/* Colours are 0xRRGGBB. */
typedef struct
{
  const char *font;
  double pitch;
  double font_size; /* as a share of the pitch */
  double line_width;
  guint32 surround;
  guint32 fill;
  guint32 line;
  guint32 ink;
  HpPaintStyle paint;
  gboolean is_bold;
  gunichar zero; /* the first of the script's digits; 0 for Western ones */
} HpLook;

extern const HpLook hp_look_like_hitori;
extern const HpLook hp_look_like_singles;

/* Returns: (transfer full): an unpainted board that holds every number up to its longer side, and some repeats. */
HpReading *hp_sketch_make_board (const HpLook *look, int rows, int cols, guint32 seed);
/* Sets @flags on about @share of the cells that have none yet. */
void hp_sketch_scatter (HpReading *board, HpCellFlags flags, double share, guint32 seed);

void hp_sketch_set_colour (cairo_t *cr, guint32 rgb);
/* In the middle of a cell whose corner is the origin. @size: as a share of the pitch. */
void hp_sketch_draw_number (cairo_t *cr, const HpLook *look, int value, double size, gboolean is_bold);

/* Aborts if the font is missing, where Cairo would quietly draw in another. */
void hp_sketch_require_font (const char *family);

/* A value of HP_BLANK leaves a cell empty, and one above HP_MAX_NUMBER is that much past a character. */
void hp_sketch_draw_on (cairo_t *cr, const HpLook *look, const HpReading *board);
/* Returns: (transfer full): the board with a margin. */
cairo_surface_t *hp_sketch_draw (const HpLook *look, const HpReading *board);
/* Returns: (transfer full) (nullable): what @reader makes of hp_sketch_draw(). */
HpReading *hp_sketch_read (HpReader *reader, const HpLook *look, const HpReading *board);

/* Asserts that the place, the numbers and the states are those of @board, with no doubt. */
void hp_assert_reading (const HpReading *reading, const HpReading *board);

/* Returns: (transfer none): a reader that lives as long as the program. */
HpReader *hp_test_get_reader (void);

/* The tests of play have this one from the desktop. */
#if __has_include("hp-view.h")
#include "hp-view.h"
#else
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
#endif
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
