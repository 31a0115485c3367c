#pragma once

#include "hp-cells.h"
#include "hp-debug.h"
#include "hp-ocr-cache.h"

/* What the stages share while one picture is read. */
typedef struct
{
  HpImage picture;
  HpCellCache *cells;
  HpOcrCache *ocr_cache;
  HpDebug *debug; /* (nullable) */
} HpReadContext;
