#pragma once

#include "hp-rules.h"

/* The rules that a person's @marks, an HpMark a cell, break already. A repeated number counts once both are kept.
 * @broken: (out caller-allocates) (optional): for each cell, whether it takes part.
 * Returns: one of them, or a breach of HP_BREACH_NONE. */
HpBreach hp_marks_find_breaches (const HpBoard *board, const guint8 *marks, guint8 *broken);

/* The same for a whole painting, whose other cells count as kept. Returns: (transfer full): as for @broken. */
guint8 *hp_painting_dup_breaches (const HpBoard *board, const guint8 *painted);
