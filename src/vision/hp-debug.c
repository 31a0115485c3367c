#include "hp-debug.h"

#include "hp-colour.h"
#include "hp-lattice.h"

typedef enum
{
  GLYPHS,
  LATTICE,
  EXTENT,
  CELLS,
  NUMBERS,
  MARKS,
  N_STAGES,
} Stage;

static const char *const names[] = { "1-glyphs", "2-lattice", "3-extent", "4-cells", "5-numbers", "6-marks" };

enum
{
  BLUE = 0x1c71d8,
  GREEN = 0x26a269,
  ORANGE = 0xe66100,
  RED = 0xe01b24,
};

struct _HpDebug
{
  cairo_t *stages[N_STAGES];
};

HpDebug *
hp_debug_new (cairo_surface_t *picture)
{
  HpDebug *self = g_new (HpDebug, 1);

  for (Stage stage = 0; stage < N_STAGES; stage++)
    {
      cairo_surface_t *copy = cairo_image_surface_create (CAIRO_FORMAT_RGB24, cairo_image_surface_get_width (picture),
                                                          cairo_image_surface_get_height (picture));
      cairo_t *cr = self->stages[stage] = cairo_create (copy);

      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      cairo_set_source_surface (cr, picture, 0, 0);
      cairo_paint_with_alpha (cr, 0.4);
      cairo_set_line_width (cr, 1 + cairo_image_surface_get_width (picture) / 1500.0);
      cairo_surface_destroy (copy);
    }
  return self;
}

void
hp_debug_finish (HpDebug *self, HpStageFunc func, gpointer user_data)
{
  for (Stage stage = 0; self != NULL && stage < N_STAGES; stage++)
    {
      func (names[stage], cairo_get_target (self->stages[stage]), user_data);
      cairo_destroy (self->stages[stage]);
    }
  g_free (self);
}

static void
set_colour (cairo_t *cr, guint32 rgb)
{
  cairo_set_source_rgb (cr, hp_rgb_get_channel (rgb, 0) / 255.0, hp_rgb_get_channel (rgb, 1) / 255.0,
                        hp_rgb_get_channel (rgb, 2) / 255.0);
}

static void
draw_mesh (cairo_t *cr, const HpMesh *mesh, guint32 colour)
{
  for (int row = 0; row <= mesh->rows; row++)
    for (int col = 0; col <= mesh->cols; col++)
      {
        const HpPoint *points[] = { hp_mesh_at (mesh, MAX (row - 1, 0), col), hp_mesh_at (mesh, row, col),
                                    hp_mesh_at (mesh, row, MAX (col - 1, 0)) };

        cairo_new_sub_path (cr);
        for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
          cairo_line_to (cr, points[i]->x, points[i]->y);
      }
  set_colour (cr, colour);
  cairo_stroke (cr);
}

void
hp_debug_draw_lattices (HpDebug *self, GArray *glyphs, GPtrArray *lattices)
{
  for (guint i = 0; self != NULL && i < glyphs->len; i++)
    {
      const HpGlyphBox *box = &g_array_index (glyphs, HpGlyphBox, i);

      cairo_rectangle (self->stages[GLYPHS], box->centre.x - box->size / 2, box->centre.y - box->size / 2, box->size,
                       box->size);
      set_colour (self->stages[GLYPHS], box->is_dark ? BLUE : ORANGE);
      cairo_stroke (self->stages[GLYPHS]);
    }
  for (guint i = lattices->len; self != NULL && i-- > 0;)
    draw_mesh (self->stages[LATTICE], ((HpLattice *) lattices->pdata[i])->mesh, i == 0 ? BLUE : ORANGE);
}

void
hp_debug_draw_extent (HpDebug *self, const HpMesh *mesh, gboolean is_part)
{
  if (self != NULL)
    draw_mesh (self->stages[EXTENT], mesh, is_part ? RED : GREEN);
}

/* Makes the inside of that cell the unit square, and fills it. Undo it with cairo_restore(). */
static cairo_t *
enter_cell (cairo_t *cr, const HpMesh *mesh, int cell, guint32 fill)
{
  int row = cell / mesh->cols, col = cell % mesh->cols;
  HpPoint at = hp_mesh_locate (mesh, row + 0.05, col + 0.05), right = hp_mesh_locate (mesh, row + 0.05, col + 0.95);
  HpPoint down = hp_mesh_locate (mesh, row + 0.95, col + 0.05);

  cairo_save (cr);
  if (hp_point_get_turn (at, right, down) > 0)
    cairo_transform (cr, &(cairo_matrix_t){ right.x - at.x, right.y - at.y, down.x - at.x, down.y - at.y, at.x, at.y });
  cairo_rectangle (cr, 0, 0, 1, 1);
  set_colour (cr, fill);
  cairo_fill (cr);
  return cr;
}

static void
draw_glyph (cairo_t *cr, const HpCellImage *cell)
{
  const HpGlyph *glyph = cell->glyph;
  double pixel = glyph != NULL ? cell->height / glyph->body_height : 0;

  for (int i = 0; glyph != NULL && i < glyph->width * glyph->height; i++)
    {
      int row = i / glyph->width;

      cairo_set_source_rgba (cr, cell->is_cluttered || cell->fill < 128, cell->fill < 128, cell->fill < 128,
                             glyph->ink[i] / 255.0);
      cairo_rectangle (cr, 0.5 + (i % glyph->width - glyph->width / 2.0) * pixel,
                       0.5 + (row - glyph->height / 2.0) * pixel, pixel, pixel);
      cairo_fill (cr);
    }
}

void
hp_debug_draw_cells (HpDebug *self, const HpMesh *mesh, const HpCellImage *const *cells, const HpReading *reading)
{
  for (int i = 0; self != NULL && i < hp_reading_count_cells (reading); i++)
    {
      guint flags = reading->cells[i].flags;
      g_autofree char *text = g_strdup_printf ("%.d%s", reading->cells[i].value, flags & HP_CELL_UNCERTAIN ? "?" : "");
      cairo_t *cr = enter_cell (self->stages[NUMBERS], mesh, i, 0xffffff);

      cairo_set_font_size (cr, 0.55);
      cairo_move_to (cr, 0.5 - 0.17 * (double) strlen (text), 0.7);
      set_colour (cr, flags & HP_CELL_AMBIGUOUS ? RED : flags & HP_CELL_UNRECOGNISED ? ORANGE : BLUE);
      cairo_show_text (cr, text);
      cairo_new_path (cr);
      draw_glyph (enter_cell (self->stages[CELLS], mesh, i, cells[i]->fill_rgb), cells[i]);
      enter_cell (self->stages[MARKS], mesh, i, flags & HP_CELL_PAINTED ? 0 : flags & HP_CELL_KEPT ? GREEN : 0xffffff);
      for (Stage stage = CELLS; stage <= MARKS; stage++)
        cairo_restore (self->stages[stage]);
    }
}
