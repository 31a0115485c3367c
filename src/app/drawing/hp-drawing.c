#include "hp-drawing.h"

#include "hp-shapes.h"
#include "hp-watermark.h"

#include <math.h>

#define BADGE_SIDE 26
#define LABEL_PIXELS 11

/* One cell, which lies from 0 to @side in the context's units. */
typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const HpPalette *palette;
  double side;
  double weight; /* of a frame's line */
} Pen;

/* Undo it with cairo_restore(). */
static Pen
enter_cell (cairo_t *cr, PangoLayout *layout, const HpDrawing *drawing, int cell)
{
  cairo_matrix_t matrix = hp_layout_get_cell_matrix (&drawing->layout, cell);
  double side = drawing->layout.side;

  cairo_save (cr);
  cairo_transform (cr, &matrix);
  return (Pen){ cr, layout, &drawing->palette, side, CLAMP (side / 16, 1.5, 4) };
}

/* @inset: as a share of the side. */
static void
trace_square (const Pen *pen, double inset)
{
  double gap = inset * pen->side;

  hp_trace_rounded_rectangle (pen->cr, &(cairo_rectangle_t){ gap, gap, pen->side - 2 * gap, pen->side - 2 * gap },
                              inset > 0 ? pen->side / 10 : 0);
}

static void
fill (const Pen *pen, GdkRGBA colour)
{
  gdk_cairo_set_source_rgba (pen->cr, &colour);
  cairo_fill (pen->cr);
}

static void
fill_square (const Pen *pen, double inset, GdkRGBA colour)
{
  trace_square (pen, inset);
  fill (pen, colour);
}

static void
stroke (const Pen *pen, GdkRGBA colour, double weight)
{
  gdk_cairo_set_source_rgba (pen->cr, &colour);
  cairo_set_line_width (pen->cr, MAX (weight * pen->weight, 1));
  cairo_stroke (pen->cr);
}

static void
draw_ring (const Pen *pen, GdkRGBA colour, double weight)
{
  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, pen->side / 2, pen->side / 2, pen->side * 0.41, 0, 2 * G_PI);
  stroke (pen, colour, weight);
}

/* @size: the font's, as a share of the side. Small cells get a larger share, to stay legible. */
static void
draw_number (const Pen *pen, const char *text, double size, GdkRGBA colour)
{
  if (pen->side < HP_LEGIBLE_SIDE || *text == '\0')
    return;

  double pixels = MAX (pen->side * size, MIN (pen->side * 0.64, 13));

  hp_set_font (pen->layout, MIN (pixels, 1.25 * pen->side / (double) strlen (text)), PANGO_WEIGHT_MEDIUM);
  gdk_cairo_set_source_rgba (pen->cr, &colour);
  hp_show_centred (pen->cr, pen->layout, text, pen->side / 2, pen->side / 2);
}

/* In the top left corner. */
static void
draw_badge (const Pen *pen, const char *text, GdkRGBA ground, GdkRGBA colour)
{
  double pixels = CLAMP (pen->side * 0.24, 8, 15);
  cairo_rectangle_t badge = { 0, 0, pixels * (0.6 + 0.62 * (double) g_utf8_strlen (text, -1)), pixels * 1.3 };

  hp_trace_rounded_rectangle (pen->cr, &badge, pixels / 3);
  fill (pen, ground);
  hp_set_font (pen->layout, pixels, PANGO_WEIGHT_BOLD);
  gdk_cairo_set_source_rgba (pen->cr, &colour);
  hp_show_centred (pen->cr, pen->layout, text, badge.width / 2, badge.height / 2);
}

/* Whether the picture shows through @cell, whose number then goes into a badge. Nothing is drawn half seen. */
static gboolean
is_bare (const HpDrawing *drawing, int cell)
{
  guint notes = drawing->notes[cell].flags;

  if (drawing->ground != HP_GROUND_PICTURE || notes & HP_NOTE_CORRECTED)
    return FALSE;
  if (notes & HP_NOTE_DOUBTFUL)
    return TRUE;
  /* GNOME Hitori's own paint is all but invisible, so paint is shown as it was read. */
  if (notes & (HP_NOTE_PAINTED | HP_NOTE_TO_PAINT | HP_NOTE_SUPPOSED_PAINT))
    return FALSE;
  return drawing->layout.side >= BADGE_SIDE || cell == drawing->cursor;
}

/* A zoomed board is mostly out of view. */
static gboolean
is_in_view (cairo_t *cr, const HpLayout *layout, int cell)
{
  int row = cell / layout->box.cols;
  HpPoint middle = hp_layout_locate (layout, row + 0.5, cell % layout->box.cols + 0.5);
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return middle.x > left - layout->side && middle.x < right + layout->side && middle.y > top - layout->side
         && middle.y < bottom + layout->side;
}

/* By its corners, since in perspective the cells' own squares leave seams. */
static void
trace_cell (cairo_t *cr, const HpLayout *layout, int cell)
{
  static const int corners[][2] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 0 } };
  int row = cell / layout->box.cols;

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      HpPoint point = hp_layout_locate (layout, row + corners[i][0], cell % layout->box.cols + corners[i][1]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

static void
draw_grounds (cairo_t *cr, const HpDrawing *drawing)
{
  const GdkRGBA colours[] = { drawing->palette.paper, drawing->palette.paint, drawing->palette.trial };

  for (int kind = 0; kind < (int) G_N_ELEMENTS (colours); kind++)
    {
      for (int cell = 0; cell < hp_board_count_cells (drawing->board); cell++)
        {
          guint notes = drawing->notes[cell].flags;

          if ((notes & HP_NOTE_PAINTED ? 1 + ((notes & HP_NOTE_TRIAL) != 0) : 0) == kind && !is_bare (drawing, cell)
              && is_in_view (cr, &drawing->layout, cell))
            trace_cell (cr, &drawing->layout, cell);
        }
      gdk_cairo_set_source_rgba (cr, &colours[kind]);
      cairo_fill (cr);
    }
}

static void
draw_grid (cairo_t *cr, const HpDrawing *drawing)
{
  const HpLayout *layout = &drawing->layout;
  double width =
      drawing->ground == HP_GROUND_GAME || (drawing->ground == HP_GROUND_PICTURE && layout->side >= BADGE_SIDE) ? 2 : 1;
  int counts[] = { layout->box.rows, layout->box.cols };

  for (int way = 0; way < 2; way++)
    for (int line = 0; line <= counts[way]; line++)
      {
        cairo_new_sub_path (cr);
        for (int step = 0; step <= counts[!way]; step += layout->warped != NULL ? 1 : counts[!way])
          {
            HpPoint point = hp_layout_locate (layout, way == 0 ? line : step, way == 0 ? step : line);

            if (layout->warped == NULL)
              point = (HpPoint){ round (point.x - width / 2) + width / 2, round (point.y - width / 2) + width / 2 };
            cairo_line_to (cr, point.x, point.y);
          }
      }
  gdk_cairo_set_source_rgba (cr, &drawing->palette.line);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

/* Paint that is only supposed. */
static void
draw_hatching (const Pen *pen, const char *number)
{
  cairo_save (pen->cr);
  trace_square (pen, 0.1);
  cairo_clip (pen->cr);
  fill_square (pen, 0.1, hp_colour_with_alpha (pen->palette->paint, 0.6F));
  for (int stripe = 1; stripe < 12; stripe++)
    {
      cairo_move_to (pen->cr, stripe * pen->side / 6, 0);
      cairo_line_to (pen->cr, 0, stripe * pen->side / 6);
    }
  stroke (pen, hp_colour_with_alpha (pen->palette->paint, 0.7F), 0.8);
  cairo_restore (pen->cr);
  draw_number (pen, number, 0.4, (GdkRGBA){ 1, 1, 1, 1 });
}

/* A frame, and a flag in the top right corner. */
static void
draw_broken (const Pen *pen)
{
  double edge = pen->side * 0.95;

  cairo_move_to (pen->cr, pen->side * 0.65, pen->side - edge);
  cairo_line_to (pen->cr, edge, pen->side - edge);
  cairo_line_to (pen->cr, edge, pen->side * 0.35);
  fill (pen, pen->palette->error);
  trace_square (pen, 0.05);
  stroke (pen, pen->palette->error, 0.6);
}

/* One outline round all the cells where a hint says to look. */
static void
draw_area (cairo_t *cr, const HpDrawing *drawing)
{
  int cols = drawing->board->cols;
  int first = -1, last = -1;

  for (int cell = 0; cell < hp_board_count_cells (drawing->board); cell++)
    if (drawing->notes[cell].flags & HP_NOTE_AREA)
      {
        first = first < 0 ? cell : first;
        last = cell;
      }
  if (first < 0)
    return;

  GdkRGBA tint = hp_colour_with_alpha (drawing->palette.move, drawing->palette.high_contrast ? 0 : 0.12F);
  int rows[] = { first / cols, first / cols, last / cols + 1, last / cols + 1 };
  int columns[] = { first % cols, last % cols + 1, last % cols + 1, first % cols };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      HpPoint point = hp_layout_locate (&drawing->layout, rows[i], columns[i]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &tint);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &drawing->palette.move);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
draw_content (const Pen *pen, guint notes, const char *number, gboolean shows_number, gboolean shows_keep)
{
  const HpPalette *palette = pen->palette;

  gboolean is_supposed = (notes & (HP_NOTE_SUPPOSED_PAINT | HP_NOTE_SUPPOSED_KEEP)) != 0;

  /* A chain's first cell stays as it was supposed, or the broken rule could not be seen. */
  if (is_supposed)
    notes &= ~(HP_NOTE_TO_PAINT | HP_NOTE_TO_KEEP);
  if (notes & HP_NOTE_CUT_OFF)
    fill_square (pen, 0, hp_colour_with_alpha (palette->error, 0.3F));

  if (notes & HP_NOTE_TO_PAINT && !(notes & HP_NOTE_PAINTED))
    {
      fill_square (pen, 0.1, palette->paint);
      draw_number (pen, number, 0.4, palette->on_paint);
    }
  else if (shows_number && notes & HP_NOTE_PAINTED)
    draw_number (pen, number, 0.4, notes & HP_NOTE_TRIAL ? (GdkRGBA){ 1, 1, 1, 1 } : palette->on_paint);
  else if (notes & HP_NOTE_SUPPOSED_PAINT)
    draw_hatching (pen, number);
  else if (shows_number)
    draw_number (pen, number, 0.5, notes & HP_NOTE_CORRECTED ? palette->accent : palette->ink);

  if (notes & HP_NOTE_TO_KEEP)
    draw_ring (pen, palette->keep, 0.8);
  else if (notes & HP_NOTE_KEPT && notes & HP_NOTE_TRIAL)
    draw_ring (pen, palette->trial, 0.7);
  else if (shows_keep && notes & HP_NOTE_KEPT)
    draw_ring (pen, palette->label, 0.35);
  else if (notes & HP_NOTE_SUPPOSED_KEEP)
    {
      cairo_set_dash (pen->cr, (double[]){ pen->side / 12 }, 1, 0);
      draw_ring (pen, palette->accent, 0.5);
      cairo_set_dash (pen->cr, NULL, 0, 0);
    }

  /* A dog-ear, so that a trial does not depend on its colour. */
  if (notes & HP_NOTE_TRIAL)
    {
      cairo_move_to (pen->cr, pen->side * 0.75, pen->side);
      cairo_line_to (pen->cr, pen->side, pen->side * 0.75);
      cairo_line_to (pen->cr, pen->side, pen->side);
      fill (pen, notes & HP_NOTE_PAINTED ? palette->paper : palette->trial);
    }
  if (shows_number && notes & HP_NOTE_CORRECTED)
    {
      cairo_rectangle (pen->cr, pen->side * 0.35, pen->side * 0.78, pen->side * 0.3, pen->weight / 2);
      fill (pen, palette->accent);
    }
}

static void
draw_frames (const Pen *pen, guint notes)
{
  GdkRGBA colour = notes & HP_NOTE_CONFLICT ? pen->palette->error : pen->palette->move;

  if (notes & HP_NOTE_CURRENT)
    {
      trace_square (pen, 0.05);
      for (int way = -1; notes & HP_NOTE_CONFLICT && way <= 1; way += 2)
        {
          cairo_move_to (pen->cr, pen->side * (0.5 + 0.42 * way), pen->side * 0.08);
          cairo_line_to (pen->cr, pen->side * (0.5 - 0.42 * way), pen->side * 0.92);
        }
      stroke (pen, colour, 1.1);
    }
  else if (notes & HP_NOTE_CAUSE)
    {
      if (!pen->palette->high_contrast)
        fill_square (pen, 0.06, hp_colour_with_alpha (colour, 0.12F));
      trace_square (pen, 0.06);
      cairo_set_dash (pen->cr, (double[]){ pen->side / 7, pen->side / 11 }, 2, 0);
      stroke (pen, colour, 0.6);
      cairo_set_dash (pen->cr, NULL, 0, 0);
    }
}

static gboolean
equals_cursor (const HpDrawing *drawing, int cell)
{
  return drawing->marks_equals && drawing->cursor >= 0 && hp_board_are_twins (drawing->board, cell, drawing->cursor);
}

static void
draw_cell (const Pen *pen, const HpDrawing *drawing, int cell)
{
  guint notes = drawing->notes[cell].flags;
  char number[8] = "";
  char link[8];
  char doubted[sizeof number + 1];

  if (drawing->board->values[cell] != HP_BLANK)
    g_snprintf (number, sizeof number, "%u", drawing->board->values[cell]);
  g_snprintf (doubted, sizeof doubted, "%s?", is_bare (drawing, cell) && pen->side >= BADGE_SIDE ? number : "");

  if (equals_cursor (drawing, cell) && !(notes & HP_NOTE_PAINTED))
    fill_square (pen, 0.08, hp_colour_with_alpha (pen->palette->accent, 0.25F));
  draw_content (pen, notes, number, drawing->ground != HP_GROUND_GAME && !is_bare (drawing, cell),
                drawing->ground != HP_GROUND_GAME);
  if (notes & HP_NOTE_BROKEN)
    draw_broken (pen);
  draw_frames (pen, notes);

  g_snprintf (link, sizeof link, "%u", drawing->notes[cell].link);
  if (drawing->notes[cell].link > 0)
    draw_badge (pen, link, pen->palette->move, (GdkRGBA){ 0, 0, 0, 1 });
  else if (notes & HP_NOTE_DOUBTFUL)
    draw_badge (pen, doubted, pen->palette->doubt, (GdkRGBA){ 0, 0, 0, 1 });
  else if (is_bare (drawing, cell) && *number != '\0')
    draw_badge (pen, number, pen->palette->line, (GdkRGBA){ 1, 1, 1, 1 });
}

static void
draw_cell_in_place (cairo_t *cr, PangoLayout *layout, const HpDrawing *drawing, int cell)
{
  Pen pen = enter_cell (cr, layout, drawing, cell);

  draw_cell (&pen, drawing, cell);
  cairo_restore (cr);
}

/* Most cells of a large board look like many others, and copying one is far quicker than drawing it.
 * @stamps: surfaces, by number and notes. Returns: FALSE for a cell that must be drawn. */
static gboolean
stamp_cell (cairo_t *cr, PangoLayout *layout, const HpDrawing *drawing, int cell, GHashTable *stamps)
{
  const guint plain_notes = HP_NOTE_PAINTED | HP_NOTE_KEPT | HP_NOTE_TO_PAINT | HP_NOTE_TO_KEEP;
  HpNote note = drawing->notes[cell];
  int side = (int) drawing->layout.side, row = cell / drawing->board->cols;

  if (drawing->scale == 0 || drawing->layout.warped != NULL || side != drawing->layout.side || note.flags & ~plain_notes
      || note.link > 0 || cell == drawing->cursor || equals_cursor (drawing, cell))
    return FALSE;

  HpPoint corner = hp_layout_locate (&drawing->layout, row, cell % drawing->board->cols);
  gpointer key = GUINT_TO_POINTER ((guint) note.flags << 16 | drawing->board->values[cell]);
  cairo_surface_t *stamp = g_hash_table_lookup (stamps, key);

  if (stamp == NULL)
    {
      stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * drawing->scale, side * drawing->scale);
      cairo_surface_set_device_scale (stamp, drawing->scale, drawing->scale);
      g_hash_table_insert (stamps, key, stamp);

      cairo_t *on_stamp = cairo_create (stamp);
      cairo_translate (on_stamp, -corner.x, -corner.y);
      draw_cell_in_place (on_stamp, layout, drawing, cell);
      cairo_destroy (on_stamp);
    }
  cairo_set_source_surface (cr, stamp, corner.x, corner.y);
  cairo_paint (cr);
  return TRUE;
}

void
hp_draw_board (cairo_t *cr, const HpDrawing *drawing)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (drawing->text);
  g_autoptr (GHashTable) stamps = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);

  if (drawing->ground != HP_GROUND_GAME)
    draw_grounds (cr, drawing);
  draw_grid (cr, drawing);
  draw_area (cr, drawing);
  for (int cell = 0; cell < hp_board_count_cells (drawing->board); cell++)
    if (is_in_view (cr, &drawing->layout, cell) && !stamp_cell (cr, layout, drawing, cell, stamps))
      draw_cell_in_place (cr, layout, drawing, cell);
}

/* On a disc, since there may be a picture under it. It stays in view when the board is scrolled. */
static void
draw_label (cairo_t *cr, PangoLayout *layout, const HpPalette *palette, int number, HpPoint place)
{
  char text[12];

  g_snprintf (text, sizeof text, "%d", number);
  cairo_arc (cr, place.x, place.y, HP_LABEL_ROOM / 2.0 - 2, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &palette->ground);
  cairo_fill (cr);
  gdk_cairo_set_source_rgba (cr, &palette->label);
  hp_show_centred (cr, layout, text, place.x, place.y);
}

void
hp_draw_labels (cairo_t *cr, const HpDrawing *drawing)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (drawing->text);
  const HpLayout *place = &drawing->layout;
  /* Where they would touch, every fifth or tenth will do. */
  int stride = place->side >= 15 ? 1 : place->side >= 4 ? 5 : 10;
  double offset = HP_LABEL_ROOM / 2.0;

  /* A board that is scrolled slides under them. */
  cairo_rectangle (cr, 0, 0, HP_LABEL_ROOM - 1, place->view.y + place->view.height + 2);
  cairo_rectangle (cr, 0, 0, place->view.x + place->view.width + 2, HP_LABEL_ROOM - 1);
  gdk_cairo_set_source_rgba (cr, &drawing->palette.ground);
  cairo_fill (cr);

  hp_set_font (layout, place->side >= 17 ? LABEL_PIXELS : LABEL_PIXELS - 2, PANGO_WEIGHT_NORMAL);
  for (int number = stride; number <= MAX (place->box.rows, place->box.cols); number += stride)
    {
      HpPoint row = hp_layout_locate (place, MIN (number, place->box.rows) - 0.5, 0);
      HpPoint column = hp_layout_locate (place, 0, MIN (number, place->box.cols) - 0.5);

      if (number <= place->box.rows)
        draw_label (cr, layout, &drawing->palette, number, (HpPoint){ MAX (row.x - offset, offset), row.y });
      if (number <= place->box.cols)
        draw_label (cr, layout, &drawing->palette, number, (HpPoint){ column.x, MAX (column.y - offset, offset) });
    }
}

void
hp_draw_cursor (cairo_t *cr, const HpDrawing *drawing, int cell, const char *typed)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (drawing->text);
  Pen pen = enter_cell (cr, layout, drawing, cell);

  if (typed != NULL)
    {
      g_autofree char *with_caret = g_strconcat (typed, "_", NULL);

      fill_square (&pen, 0, pen.palette->paper);
      draw_number (&pen, with_caret, 0.5, pen.palette->accent);
    }
  trace_square (&pen, 0.001);
  stroke (&pen, pen.palette->accent, 0.9);
  cairo_restore (cr);
}

void
hp_draw_watermark (cairo_t *cr, const HpLayout *layout)
{
  int stride = hp_watermark_get_stride (layout->side);

  for (int row = 1; row < layout->box.rows; row += stride)
    for (int col = 1; col < layout->box.cols; col += stride)
      hp_watermark_draw_eyelet (cr, hp_layout_locate (layout, row, col).x, hp_layout_locate (layout, row, col).y);
}
