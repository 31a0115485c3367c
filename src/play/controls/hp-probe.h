#pragma once

#include "hp-controls.h"

/* Presses one cell of a page, and sees what becomes of it. The pointer leaves the board after each press, and a look
 * counts only once it lasts, so that neither a hover effect nor a fade passes for the page's answer. */
typedef struct
{
  const HpControls *controls;
  guint board; /* as the tracker counts them */
  int cell;
} HpProbe;

/* How a cell looked. */
typedef struct
{
  cairo_surface_t *frame;
  HpGrid grid;
} HpSnapshot;

/* Whether the frame that was read last shows the probe's board. The calls below need that. */
gboolean hp_probe_sees_board (const HpProbe *self);

guint hp_probe_get_flags (const HpProbe *self);
guint32 hp_probe_get_fill (const HpProbe *self);
HpSnapshot hp_probe_take_snapshot (const HpProbe *self);
gboolean hp_probe_has_changed (const HpProbe *self, const HpSnapshot *since);

/* @patience: microseconds for which a new look must last, unless it is the known paint
 * Returns: HP_SEEN if the cell has changed; HP_MISSED if it has not, or the board is no longer seen. */
HpOutcome hp_probe_press (const HpProbe *self, HpClickTarget button, gint64 patience, GError **error);

void hp_snapshot_clear (HpSnapshot *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HpSnapshot, hp_snapshot_clear)
