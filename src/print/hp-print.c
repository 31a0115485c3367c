#include "hp-print.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

/* All in points. */
#define A4_WIDTH 595.28
#define A4_HEIGHT 841.89
#define MARGIN 28
#define GAP 14
#define HEADING_ROOM 30
#define HEADING_SIZE 11
#define MAX_CELL_SIDE 56

typedef struct
{
  HpBoard *board;
  guint8 *marks;
  char *heading;
} Figure;

struct _HpBooklet
{
  guint per_page;
  GArray *puzzles; /* of Figure, as are the solutions */
  GArray *solutions;
};

static void
clear_figure (gpointer data)
{
  Figure *figure = data;

  hp_board_unref (figure->board);
  g_free (figure->marks);
  g_free (figure->heading);
}

HpBooklet *
hp_booklet_new (int per_page)
{
  g_return_val_if_fail (per_page >= 1 && per_page <= HP_MAX_PER_PAGE, NULL);

  HpBooklet *self = g_new (HpBooklet, 1);

  *self = (HpBooklet){ (guint) per_page, g_array_new (FALSE, FALSE, sizeof (Figure)),
                       g_array_new (FALSE, FALSE, sizeof (Figure)) };
  g_array_set_clear_func (self->puzzles, clear_figure);
  g_array_set_clear_func (self->solutions, clear_figure);
  return self;
}

void
hp_booklet_free (HpBooklet *self)
{
  g_array_unref (self->puzzles);
  g_array_unref (self->solutions);
  g_free (self);
}

void
hp_booklet_add (HpBooklet *self, const HpBoard *board, const guint8 *marks, const guint8 *solution)
{
  gsize n_cells = hp_board_count_cells (board);
  Figure puzzle = { hp_board_ref (board), marks != NULL ? g_memdup2 (marks, n_cells) : g_malloc0 (n_cells),
                    g_strdup_printf (_ ("Puzzle %u"), self->puzzles->len + 1) };

  g_array_append_val (self->puzzles, puzzle);
  if (solution == NULL)
    return;

  Figure solved = { hp_board_ref (board), g_malloc (n_cells), g_strdup_printf (_ ("Solution %u"), self->puzzles->len) };

  for (gsize cell = 0; cell < n_cells; cell++)
    solved.marks[cell] = solution[cell] ? HP_MARK_PAINTED : HP_MARK_OPEN;
  g_array_append_val (self->solutions, solved);
}

static int
count_pages (const HpBooklet *self, const GArray *figures)
{
  return (int) ((figures->len + self->per_page - 1) / self->per_page);
}

int
hp_booklet_count_pages (const HpBooklet *self)
{
  return count_pages (self, self->puzzles) + count_pages (self, self->solutions);
}

static void
set_font_size (PangoLayout *layout, double size)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

static void
draw_cell (cairo_t *cr, PangoLayout *layout, const cairo_rectangle_t *cell, guint16 value, HpMark mark)
{
  double x = cell->x + cell->width / 2;
  double y = cell->y + cell->height / 2;
  char number[8];
  PangoRectangle ink;

  cairo_set_source_rgb (cr, 0, 0, 0);
  if (mark == HP_MARK_PAINTED)
    {
      cairo_set_source_rgb (cr, 0.25, 0.25, 0.25);
      cairo_rectangle (cr, cell->x, cell->y, cell->width, cell->height);
      cairo_fill (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
    }
  else if (mark == HP_MARK_KEPT)
    {
      cairo_arc (cr, x, y, 0.43 * cell->width, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
  if (value == HP_BLANK)
    return;

  pango_layout_set_text (layout, number, g_snprintf (number, sizeof number, "%u", value));
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, x - (ink.x + ink.width / 2.0) / PANGO_SCALE, y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_figure (const Figure *figure, cairo_t *cr, PangoLayout *layout, const cairo_rectangle_t *area)
{
  const HpBoard *board = figure->board;
  double side = MIN (MIN (area->width / board->cols, (area->height - HEADING_ROOM) / board->rows), MAX_CELL_SIDE);
  double left = area->x + (area->width - side * board->cols) / 2;
  double top = area->y + (area->height + HEADING_ROOM - side * board->rows) / 2;
  guint16 largest = 1;

  cairo_set_source_rgb (cr, 0, 0, 0);
  set_font_size (layout, HEADING_SIZE);
  pango_layout_set_text (layout, figure->heading, -1);
  cairo_move_to (cr, left, top - HEADING_ROOM);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    largest = MAX (largest, board->values[cell]);
  set_font_size (layout, side * MIN (0.54, 1.05 / (floor (log10 (largest)) + 1)));
  cairo_set_line_width (cr, MIN (side / 30, 0.8));
  for (int row = 0; row < board->rows; row++)
    for (int col = 0; col < board->cols; col++)
      draw_cell (cr, layout, &(cairo_rectangle_t){ left + col * side, top + row * side, side, side },
                 board->values[row * board->cols + col], figure->marks[row * board->cols + col]);

  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int row = 0; row < board->rows; row++)
    cairo_rectangle (cr, left, top + row * side, board->cols * side, side);
  for (int col = 0; col < board->cols; col++)
    cairo_rectangle (cr, left + col * side, top, side, board->rows * side);
  cairo_stroke (cr);
  cairo_set_line_width (cr, 2 * cairo_get_line_width (cr));
  cairo_rectangle (cr, left, top, board->cols * side, board->rows * side);
  cairo_stroke (cr);
}

void
hp_booklet_draw_page (const HpBooklet *self, int page, cairo_t *cr, double width, double height)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  int n_puzzle_pages = count_pages (self, self->puzzles);
  const GArray *figures = page < n_puzzle_pages ? self->puzzles : self->solutions;
  guint first = (guint) (page < n_puzzle_pages ? page : page - n_puzzle_pages) * self->per_page;
  guint across_short_side = self->per_page > 2 ? 2 : 1;
  guint across_long_side = (self->per_page + across_short_side - 1) / across_short_side;
  guint cols = width > height ? across_long_side : across_short_side;
  guint rows = width > height ? across_short_side : across_long_side;

  for (guint i = 0; i < self->per_page && first + i < figures->len; i++)
    {
      guint row = i / cols;

      draw_figure (&g_array_index (figures, Figure, first + i), cr, layout,
                   &(cairo_rectangle_t){ i % cols * width / cols + GAP, row * height / rows + GAP,
                                         width / cols - 2 * GAP, height / rows - 2 * GAP });
    }
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
hp_booklet_to_pdf (const HpBooklet *self)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream (append_cb, bytes, A4_WIDTH, A4_HEIGHT);
  cairo_t *cr = cairo_create (pdf);

  cairo_translate (cr, MARGIN, MARGIN);
  for (int page = 0; page < hp_booklet_count_pages (self); page++)
    {
      hp_booklet_draw_page (self, page, cr, A4_WIDTH - 2 * MARGIN, A4_HEIGHT - 2 * MARGIN);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (pdf);
  cairo_surface_destroy (pdf);
  return g_byte_array_free_to_bytes (bytes);
}
