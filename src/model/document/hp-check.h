#pragma once

#include "hp-position.h"
#include "hp-solver.h"

/* The fewest of a person's marks that must go before the board can be solved. It emits "changed". */
#define HP_TYPE_CHECK (hp_check_get_type ())
G_DECLARE_FINAL_TYPE (HpCheck, hp_check, HP, CHECK, GObject)

/* Starts at once. @timeout: seconds. */
HpCheck *hp_check_new (const HpPosition *position, double timeout);

gboolean hp_check_is_running (HpCheck *self);
/* Once it has run: whether the board has a solution at all, as hp_find_consistent_marks() says it. */
HpVerdict hp_check_get_verdict (HpCheck *self);
guint hp_check_count_mistakes (HpCheck *self);

/* Until then they are only counted. */
void hp_check_reveal (HpCheck *self);
gboolean hp_check_is_revealed (HpCheck *self);
gboolean hp_check_is_mistake (HpCheck *self, int cell);
