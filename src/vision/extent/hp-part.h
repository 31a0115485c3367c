#pragma once

#include "hp-read-context.h"

/* Whether there is evidence that the board goes on past @mesh, under a cover or outside the picture.
 * @is_placed: a person has said where it ends, which only more of its numbers can overrule. */
gboolean hp_extent_is_part (const HpReadContext *context, const HpMesh *mesh, int ridge, gboolean is_placed);
