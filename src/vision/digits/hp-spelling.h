#pragma once

#include "hp-groups.h"

/* Tesseract is often unsure of a number of two digits, 11 above all, while it is sure of those digits on their own.
 * Gives such a group the name that its two halves clearly spell, if they do.
 * @highest: no name above it is given. */
void hp_groups_spell_names (GPtrArray *groups, int highest);
