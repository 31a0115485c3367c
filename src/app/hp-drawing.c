#include "hp-drawing.h"

#include <math.h>
#include <pango/pangocairo.h>

#define INK 0x241f31
#define WHITE 0xffffff
#define PAPER 0xf6f5f4
#define BLUE 0x3584e4
#define GREEN 0x26a269
#define YELLOW 0xf6d32d
#define ORANGE 0xe66100
#define RED 0xe01b24
#define PURPLE 0x813d9c

/* In a smaller cell, text would be a smudge. */
#define LEGIBLE_SIDE 9
#define BADGE_SIDE 22

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  double x;
  double y;
  double side;
  double weight; /* of a frame's line */
} Pen;

static void
set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, alpha);
}

void
hp_trace_rounded_rectangle (cairo_t *cr, const cairo_rectangle_t *rectangle, double radius)
{
  double left = rectangle->x + radius;
  double top = rectangle->y + radius;
  double right = rectangle->x + rectangle->width - radius;
  double bottom = rectangle->y + rectangle->height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
set_font (PangoLayout *layout, double pixels, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, round (pixels) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
}

static Pen
pen_at (cairo_t *cr, PangoLayout *layout, const HpGrid *box, int cell)
{
  double side = box->width / box->cols;
  int row = cell / box->cols;

  return (Pen){
    cr, layout, box->x + cell % box->cols * side, box->y + row * box->height / box->rows, side, MAX (side / 16, 1.5),
  };
}

/* @inset: as a share of the side. */
static void
trace_square (const Pen *pen, double inset)
{
  double gap = inset * pen->side;

  hp_trace_rounded_rectangle (
      pen->cr, &(cairo_rectangle_t){ pen->x + gap, pen->y + gap, pen->side - 2 * gap, pen->side - 2 * gap },
      inset > 0 ? pen->side / 10 : 0);
}

static void
fill_square (const Pen *pen, double inset, guint32 colour, double alpha)
{
  trace_square (pen, inset);
  set_colour (pen->cr, colour, alpha);
  cairo_fill (pen->cr);
}

static void
stroke (const Pen *pen, guint32 colour, double weight)
{
  set_colour (pen->cr, colour, 1);
  cairo_set_line_width (pen->cr, weight * pen->weight);
  cairo_stroke (pen->cr);
}

/* Returns: the ink's extents. */
static PangoRectangle
lay_out (const Pen *pen, const char *text, double pixels, PangoWeight weight)
{
  PangoRectangle ink;

  set_font (pen->layout, pixels, weight);
  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_get_pixel_extents (pen->layout, &ink, NULL);
  return ink;
}

static void
show_centred (const Pen *pen, PangoRectangle ink, double x, double y, guint32 colour)
{
  set_colour (pen->cr, colour, 1);
  cairo_move_to (pen->cr, round (x - ink.x - ink.width / 2.0), round (y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_new_path (pen->cr);
}

/* @size: the font's, as a share of the side. */
static void
draw_text (const Pen *pen, const char *text, double size, guint32 colour)
{
  if (pen->side < LEGIBLE_SIDE)
    return;

  double pixels = pen->side * MIN (size, 2.4 * size / MAX ((double) strlen (text), 1));
  show_centred (pen, lay_out (pen, text, pixels, PANGO_WEIGHT_NORMAL), pen->x + pen->side / 2, pen->y + pen->side / 2,
                colour);
}

static void
draw_badge (const Pen *pen, const char *text, guint32 fill, guint32 colour)
{
  double pixels = CLAMP (pen->side * 0.22, 8, 15);
  PangoRectangle ink = lay_out (pen, text, pixels, PANGO_WEIGHT_BOLD);
  cairo_rectangle_t badge = { pen->x, pen->y, MAX (ink.width + pixels * 0.6, pixels * 1.25), pixels * 1.3 };

  hp_trace_rounded_rectangle (pen->cr, &badge, pixels / 3);
  cairo_rectangle (pen->cr, pen->x, pen->y, badge.width, badge.height / 2);
  cairo_rectangle (pen->cr, pen->x, pen->y, badge.width / 2, badge.height);
  set_colour (pen->cr, fill, 1);
  cairo_fill (pen->cr);
  show_centred (pen, ink, badge.x + badge.width / 2, badge.y + badge.height / 2, colour);
}

static void
draw_fill (const Pen *pen, const HpDrawing *drawing, guint notes, const char *number)
{
  gboolean is_painted = notes & HP_NOTE_PAINTED;
  gboolean is_corrected = notes & HP_NOTE_CORRECTED;

  /* GNOME Hitori's own paint is all but invisible, so the window shows what was read. */
  if (is_painted && drawing->ground != HP_GROUND_GAME)
    {
      fill_square (pen, 0, INK, 1);
      draw_text (pen, number, 0.42, 0xc0bfbc);
    }
  else if (notes & HP_NOTE_TO_PAINT && !is_painted)
    {
      fill_square (pen, 0.1, 0x3d3846, 1);
      /* For pictures that are light on dark. */
      trace_square (pen, 0.1);
      stroke (pen, 0x9a9996, 0.3);
      draw_text (pen, number, 0.42, WHITE);
    }
  else if (drawing->ground == HP_GROUND_PAPER || (is_corrected && drawing->ground == HP_GROUND_CAPTURE))
    {
      if (is_corrected)
        fill_square (pen, 0, PAPER, 1);
      draw_text (pen, number, 0.55, is_corrected ? PURPLE : INK);
    }
}

static void
draw_notes (const Pen *pen, guint notes, gboolean high_contrast)
{
  cairo_t *cr = pen->cr;
  gboolean in_conflict = notes & HP_NOTE_CONFLICT;

  if (notes & HP_NOTE_TO_KEEP)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, pen->x + pen->side / 2, pen->y + pen->side / 2, pen->side * 0.41, 0, 2 * G_PI);
      stroke (pen, high_contrast ? INK : GREEN, 0.7);
    }
  if (notes & HP_NOTE_CAUSE && !(notes & HP_NOTE_CURRENT))
    {
      if (!high_contrast)
        fill_square (pen, 0, in_conflict ? RED : YELLOW, 0.25);
      trace_square (pen, 0.06);
      cairo_set_dash (cr, (double[]){ pen->side / 7, pen->side / 11 }, 2, 0);
      stroke (pen, in_conflict ? RED : ORANGE, 0.8);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  if (notes & HP_NOTE_CURRENT)
    {
      trace_square (pen, 0.05);
      if (in_conflict)
        for (int way = -1; way <= 1; way += 2)
          {
            cairo_move_to (cr, pen->x + pen->side * (0.5 + 0.42 * way), pen->y + pen->side * 0.08);
            cairo_line_to (cr, pen->x + pen->side * (0.5 - 0.42 * way), pen->y + pen->side * 0.92);
          }
      stroke (pen, in_conflict ? RED : ORANGE, 1.2);
    }
}

static void
draw_reading (const Pen *pen, const HpDrawing *drawing, guint notes, const char *number)
{
  char marked[16];

  g_snprintf (marked, sizeof marked, "%s?", pen->side >= BADGE_SIDE ? number : "");
  if (notes & HP_NOTE_DOUBTFUL)
    draw_badge (pen, marked, YELLOW, INK);
  else if (drawing->ground == HP_GROUND_GAME || pen->side < BADGE_SIDE)
    return;
  else if (notes & HP_NOTE_CORRECTED)
    draw_badge (pen, "✎", PURPLE, WHITE);
  else if (drawing->ground == HP_GROUND_CAPTURE && *number != '\0')
    draw_badge (pen, number, BLUE, WHITE);
}

static void
draw_grid (cairo_t *cr, const HpGrid *box)
{
  double side = box->width / box->cols;
  double weight = side < 14 ? 1 : 2 * MAX (1, round (side / 40));

  for (int col = 0; col <= box->cols; col++)
    cairo_rectangle (cr, round (box->x + col * side - weight / 2), round (box->y - weight / 2), weight,
                     round (box->height) + weight);
  for (int row = 0; row <= box->rows; row++)
    cairo_rectangle (cr, round (box->x - weight / 2), round (box->y + row * box->height / box->rows - weight / 2),
                     round (box->width) + weight, weight);
  set_colour (cr, BLUE, 1);
  cairo_fill (cr);
}

static void
format_number (guint16 value, char number[8])
{
  number[0] = '\0';
  if (value != HP_BLANK)
    g_snprintf (number, 8, "%u", value);
}

void
hp_draw_board (cairo_t *cr, const HpDrawing *drawing)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  const HpBoard *board = drawing->board;
  const HpGrid *box = &drawing->box;
  char number[8];

  if (drawing->ground == HP_GROUND_PAPER)
    {
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      set_colour (cr, drawing->high_contrast ? WHITE : PAPER, 1);
      cairo_fill (cr);
    }

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      Pen pen = pen_at (cr, layout, box, cell);

      format_number (board->values[cell], number);
      draw_fill (&pen, drawing, drawing->notes[cell], number);
    }
  draw_grid (cr, box);
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      Pen pen = pen_at (cr, layout, box, cell);
      guint notes = drawing->notes[cell];

      format_number (board->values[cell], number);
      draw_notes (&pen, notes, drawing->high_contrast);
      draw_reading (&pen, drawing, notes, number);
    }
}

void
hp_draw_cursor (cairo_t *cr, const HpGrid *box, int cell, const char *typed)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  Pen pen = pen_at (cr, layout, box, cell);

  if (typed != NULL)
    {
      g_autofree char *with_caret = g_strconcat (typed, "_", NULL);

      fill_square (&pen, 0, WHITE, 1);
      draw_text (&pen, with_caret, 0.55, PURPLE);
    }
  trace_square (&pen, 0);
  stroke (&pen, WHITE, 2.4);
  trace_square (&pen, 0);
  stroke (&pen, PURPLE, 1.4);
}

void
hp_draw_caption (cairo_t *cr, const char *text, double width, double height, gboolean at_top)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  double pixels = CLAMP (width / 34, 10, 26);
  double padding = pixels / 2;
  int text_height;

  set_font (layout, pixels, PANGO_WEIGHT_NORMAL);
  pango_layout_set_width (layout, (int) (width - 4 * padding) * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &text_height);

  double bubble_height = text_height + padding;
  double top = at_top ? padding / 2 : height - bubble_height - padding / 2;
  hp_trace_rounded_rectangle (cr, &(cairo_rectangle_t){ padding, top, width - 2 * padding, bubble_height }, padding);
  set_colour (cr, INK, 0.95);
  cairo_fill (cr);
  set_colour (cr, WHITE, 1);
  cairo_move_to (cr, 2 * padding, top + padding / 2);
  pango_cairo_show_layout (cr, layout);
}
