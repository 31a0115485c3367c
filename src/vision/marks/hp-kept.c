#include "hp-kept.h"

#include "hp-evidence.h"

/* People keep the neighbours of paint first: at least this share of them. */
#define KEPT_NEIGHBOURS (2 / 3.0)
/* The share of round tiles in which a ring is found. */
#define NEARLY_ALL 0.9

/* Once most cells of a grey board have been made white, the white ones pass for plain. */
static gboolean
has_undecided_grey (const HpShades *shades, const HpEvidence *evidence)
{
  int plain = hp_rgb_get_grey (hp_shades_get (shades, 0)->fill_rgb);

  for (guint i = 0; i < shades->shades->len; i++)
    {
      const HpShade *shade = hp_shades_get (shades, i);

      if (shade->kind == HP_SHADE_LIGHT_GREY && hp_rgb_get_grey (shade->fill_rgb) < plain && evidence[i].clashing > 0)
        return !shades->is_unevenly_lit;
    }
  return FALSE;
}

/* Green keeps a cell. Any other fill does if it holds no repeat, and surrounds the paint as a highlight would not.
 * Returns: the index of the shade, or -1. */
static int
find_kept_shade (const HpReading *reading, const HpShades *shades)
{
  int count = (int) shades->shades->len, beside_paint = 0, n_white = 0;
  g_autofree HpEvidence *evidence = g_new0 (HpEvidence, shades->shades->len);
  g_autofree gboolean *is_white = g_new0 (gboolean, shades->shades->len);

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    is_white[shades->of_cell[cell]] |= !(reading->cells[cell].flags & HP_CELL_PAINTED);
  for (int i = 0; i < count; i++)
    {
      if (is_white[i] && hp_shades_get (shades, i)->kind == HP_SHADE_GREEN)
        return i;
      n_white += is_white[i];
    }

  for (int i = 0; n_white > 1 && i < count; i++)
    if (is_white[i])
      {
        evidence[i] = hp_evidence_gather (reading, shades, i);
        beside_paint += evidence[i].beside_paint;
      }
  for (int i = 0; i < count; i++)
    if (evidence[i].clashing == 0 && evidence[i].beside_paint > MAX (KEPT_NEIGHBOURS * beside_paint, 1)
        && (i > 0 || has_undecided_grey (shades, evidence)))
      return i;
  return -1;
}

/* The white cells that have one kind of outline. */
typedef struct
{
  int count;
  gboolean is_nearly_all;
  int n_repeated; /* among themselves */
} Outlined;

static Outlined
find_outlined (const HpReading *reading, const HpCellImage *const *cells, gboolean by_ring)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  int count = hp_reading_count_cells (reading);
  Outlined outlined = { 0 };

  for (int i = 0; i < count; i++)
    if (!(reading->cells[i].flags & HP_CELL_PAINTED) && (by_ring ? cells[i]->is_circled : cells[i]->is_framed))
      outlined.count++;
    else
      board->values[i] = HP_BLANK;
  outlined.is_nearly_all = outlined.count >= NEARLY_ALL * (count - hp_reading_count_flagged (reading, HP_CELL_PAINTED));
  for (int i = 0; outlined.count > 0 && i < count; i++)
    outlined.n_repeated += hp_board_is_repeated (board, i);
  return outlined;
}

void
hp_kept_judge (HpReading *reading, const HpCellImage *const *cells, const HpShades *shades)
{
  int kept_shade = find_kept_shade (reading, shades);
  Outlined ringed = find_outlined (reading, cells, TRUE), framed = find_outlined (reading, cells, FALSE);
  /* A player rings every white cell only once no repeat is left. Before that, the rings are round tiles. */
  gboolean are_tiles = ringed.is_nearly_all && ringed.n_repeated > 0;
  /* Rings that lie on repeats point those out. */
  gboolean rings_keep = ringed.n_repeated < NEARLY_ALL * ringed.count;
  /* One frame is a cursor, and frames round repeats point those out, or are thick lines. */
  gboolean frames_keep = framed.count > 1 && framed.n_repeated == 0;

  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      if (reading->cells[i].flags & HP_CELL_PAINTED)
        continue;
      if (cells[i]->is_circled && !are_tiles)
        reading->cells[i].flags |= HP_CELL_CIRCLED | (rings_keep ? HP_CELL_KEPT : 0);
      if (cells[i]->is_tagged || (cells[i]->is_framed && frames_keep) || (int) shades->of_cell[i] == kept_shade)
        reading->cells[i].flags |= HP_CELL_KEPT;
    }
}
