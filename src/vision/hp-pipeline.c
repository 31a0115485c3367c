#include "hp-pipeline.h"

#include "hp-corners.h"
#include "hp-cover.h"
#include "hp-extent.h"
#include "hp-finds.h"
#include "hp-labels.h"
#include "hp-light.h"
#include "hp-lines.h"
#include "hp-numbers.h"
#include "hp-paint.h"
#include "hp-part.h"

static const struct
{
  double pixels;  /* that are searched at first; a page at 200 dpi has fewer */
  double unruled; /* the share of the cells that need a glyph where there are no lines; rejects text */
  double doubt;   /* the share from which a board may be the wrong way up */
} limits = { 4.2e6, 0.6, 0.15 };

typedef struct
{
  const HpReadContext *context;
  const HpReadRequest *request;
  GArray *finds;
  gint64 digit_time;
} Run;

/* @ridge: (out): that of its lines, or 0.
 * Returns: (transfer full) (nullable): the cells that belong with @lattice, if they are worth reading. */
static HpMesh *
find_extent (Run *self, const HpLattice *lattice, int *ridge)
{
  g_autoptr (HpMesh) mesh = hp_mesh_dup_turned (lattice->mesh, 0);
  gboolean needs_lines = lattice->n_glyphs < limits.unruled * mesh->rows * mesh->cols;

  /* Once it has grown, the lines may bend it further. */
  for (int round = 0, rows = 0, cols = 0; mesh->rows != rows || mesh->cols != cols; round++)
    {
      if (hp_finds_settle (self->finds, mesh) || g_cancellable_is_cancelled (self->request->cancellable))
        return NULL;
      rows = mesh->rows, cols = mesh->cols;
      *ridge = hp_mesh_snap_to_lines (mesh, &self->context->picture);
      if ((*ridge == 0 && needs_lines) || (MIN (rows, cols) < 3 && (*ridge == 0 || !mesh->is_aligned))
          || (self->request->corners == NULL && round < 3 && !hp_extent_settle (self->context, &mesh, *ridge)))
        return NULL;
    }
  return mesh->is_aligned || !self->request->is_live ? g_steal_pointer (&mesh) : NULL;
}

/* Cells, numbers and marks. @turns: by quarters. */
static HpFind
read_cells (Run *self, const HpMesh *mesh, int ridge, int turns)
{
  const HpReadContext *context = self->context;
  HpFind find = { hp_mesh_dup_turned (mesh, turns), .turns = turns };
  g_autofree const HpCellImage **cells =
      hp_cells_cut (&context->picture, find.mesh, !hp_light_is_even (&context->picture, mesh), context->cells);

  hp_labels_remove (&find.mesh, cells, context->ocr_cache);

  HpGrid box = hp_mesh_get_box (find.mesh);
  g_autoptr (HpReading) reading = hp_reading_new (&box);

  find.n_unread = hp_paint_judge (reading, cells);
  if (!hp_grid_may_be_board (reading, find.n_unread) || !hp_numbers_read (reading, cells, context->ocr_cache))
    return find;
  hp_paint_settle (reading, cells);
  hp_reading_discount_doubts (reading);

  find.is_covered =
      self->request->corners == NULL && hp_cover_lies_on (&context->picture, find.mesh, ridge, reading, cells);
  find.reading = find.mesh->is_aligned ? hp_reading_ref (reading) : hp_reading_copy_to (reading, find.mesh->crossings);
  hp_debug_draw_cells (context->debug, find.mesh, cells, find.reading);
  return find;
}

/* Returns: the share of the numbers that are in doubt, or more than all. */
static double
get_doubt (const HpFind *find)
{
  const HpReading *reading = find->reading;

  if (reading == NULL)
    return 2;
  return (double) hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN)
         / MAX (hp_reading_count_cells (reading) - hp_reading_count_flagged (reading, HP_CELL_HIDDEN), 1);
}

/* The shapes of the glyphs tell upright from sideways, and only their values tell which way up. */
static HpFind
read_any_way_up (Run *self, const HpMesh *mesh, int ridge, gboolean is_sideways)
{
  HpFind best = read_cells (self, mesh, ridge, is_sideways && !self->request->is_live);

  if (self->request->is_live || best.reading == NULL || get_doubt (&best) < limits.doubt)
    return best;

  HpFind other = read_cells (self, mesh, ridge, is_sideways + 2);
  gboolean is_better = get_doubt (&other) < get_doubt (&best) - limits.doubt;

  hp_find_clear (is_better ? &best : &other);
  best = is_better ? other : best;
  /* Words on their side would pass for the digits of another script. */
  if (best.turns % 2 == 1 && get_doubt (&best) > 0.5)
    g_clear_pointer (&best.reading, hp_reading_unref);
  return best;
}

static void
read_lattice (Run *self, const HpLattice *lattice)
{
  int ridge = 0;
  g_autoptr (HpMesh) mesh = find_extent (self, lattice, &ridge);

  if (mesh == NULL)
    return;

  gint64 start = g_get_monotonic_time ();
  HpFind find = read_any_way_up (self, mesh, ridge, lattice->is_sideways);
  self->digit_time += g_get_monotonic_time () - start;

  if (find.reading != NULL)
    {
      g_autoptr (HpMesh) upright = hp_mesh_dup_turned (mesh, find.turns);
      gboolean is_part =
          find.is_covered || hp_extent_is_part (self->context, upright, ridge, self->request->corners != NULL);

      find.verdict = hp_judge_grid (find.reading, find.n_unread, is_part);
      hp_debug_draw_extent (self->context->debug, mesh, is_part);
    }
  hp_finds_add (self->finds, &find);
}

static void
search (Run *self, int reduction)
{
  g_autoptr (GArray) glyphs = hp_glyph_boxes_find (&self->context->picture, reduction);
  g_autoptr (GPtrArray) lattices = hp_lattices_find (glyphs);

  if (self->request->corners != NULL)
    hp_lattices_fit_to_corners (lattices, glyphs, self->request->corners);
  hp_debug_draw_lattices (self->context->debug, glyphs, lattices);
  for (guint i = 0; i < lattices->len; i++)
    read_lattice (self, lattices->pdata[i]);
}

static HpReadResult
gather (Run *self)
{
  HpReadResult result = { g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref),
                          .digit_time = self->digit_time };

  for (HpVerdictOnGrid verdict = HP_GRID_BOARD; verdict > HP_GRID_OTHER; verdict--)
    for (guint i = 0; i < self->finds->len; i++)
      {
        const HpFind *find = &g_array_index (self->finds, HpFind, i);

        if (find->verdict != verdict)
          continue;
        if (verdict == HP_GRID_BOARD || (verdict == HP_GRID_WITHOUT_REPEATS && self->request->is_asked))
          g_ptr_array_add (result.readings, hp_reading_ref (find->reading));
        result.n_parts += verdict == HP_GRID_PART;
        result.n_unreadable += verdict == HP_GRID_UNREADABLE;
      }
  return result;
}

HpReadResult
hp_pipeline_read (const HpReadContext *context, const HpReadRequest *request)
{
  g_autoptr (GArray) finds = hp_finds_new ();
  Run self = { context, request, finds };
  int reduction = (int) ceil (sqrt ((double) context->picture.width * context->picture.height / limits.pixels));

  /* The stages sample between pixels. */
  if (MIN (context->picture.width, context->picture.height) < 2)
    return gather (&self);

  hp_cell_cache_trim (context->cells);
  if (request->expected != NULL && request->expected->rows > 1 && request->expected->cols > 1)
    {
      g_autoptr (HpMesh) mesh = hp_mesh_new_aligned (request->expected);

      read_lattice (&self, &(HpLattice){ mesh });
      if (!hp_finds_have_board (finds))
        g_array_set_size (finds, 0);
    }

  /* Then coarser, for blur and grain; and finer, for small print on a large screen. */
  int reductions[] = { reduction, request->is_live ? 0 : 2 * reduction, reduction / 2 };
  for (gsize i = 0; i < G_N_ELEMENTS (reductions) && !hp_finds_have_board (finds); i++)
    if (reductions[i] > 0 && !g_cancellable_is_cancelled (request->cancellable))
      search (&self, reductions[i]);
  return gather (&self);
}
