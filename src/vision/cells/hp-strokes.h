#pragma once

#include "hp-patch.h"

/* The longest straight stroke through the middle of a cell, in any colour. Both are shares of the patch. */
typedef struct
{
  double length; /* 0 unless it is longer than the strokes of most numbers */
  double rise;
} HpStroke;

/* @contrast: of the number, in grey levels */
HpStroke hp_patch_find_stroke (const HpPatch *patch, int contrast);
