#pragma once

#include "hp-patch.h"

/* The marks that say a cell stays white. @contrast is that of the number, in grey levels. */

/* Returns: whether there was a ring round the number. Its ink is cleared, with all that lies outside it. */
gboolean hp_patch_erase_ring (HpPatch *patch, int contrast);

/* Whether a frame of some colour other than red runs along all four sides. */
gboolean hp_patch_has_frame (const HpPatch *patch);

/* Whether one top corner is filled with a colour. */
gboolean hp_patch_has_tag (const HpPatch *patch);

/* Whether a small disc lies beside the number, which must have been isolated. */
gboolean hp_patch_has_dot (const HpPatch *patch, int contrast);
