#pragma once

#include "hp-position.h"

#include <adwaita.h>

/* Says how hard a board is, and whether its solution is unique. */
#define HP_TYPE_GRADE_LABEL (hp_grade_label_get_type ())
G_DECLARE_FINAL_TYPE (HpGradeLabel, hp_grade_label, HP, GRADE_LABEL, AdwBin)

/* @position: (nullable). @may_work: if not, it shows only what it knows already. */
void hp_grade_label_set_position (HpGradeLabel *self, const HpPosition *position, gboolean may_work);
