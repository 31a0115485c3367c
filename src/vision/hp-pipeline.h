#pragma once

#include "hp-read-context.h"
#include "hp-reading.h"

#include <gio/gio.h>

/* From a picture to its boards: glyphs, lattice, extent, cells, numbers, marks. */

typedef struct
{
  gboolean is_asked;      /* a person has asked for this picture, so a board needs no repeat to count as one */
  gboolean is_live;       /* only boards that are aligned and upright are wanted, since they may be clicked */
  const HpGrid *expected; /* (nullable): is tried first, and is enough if it holds a board */
  const HpPoint *corners; /* (nullable): four, clockwise, which a person has placed round the one board */
  GCancellable *cancellable;
} HpReadRequest;

typedef struct
{
  GPtrArray *readings; /* the likeliest first */
  int n_parts;         /* boards that are cut off or covered */
  int n_unreadable;    /* boards that are whole, but have cells that could not be read */
  gint64 digit_time;
} HpReadResult;

/* Returns: a result whose readings belong to the caller. */
HpReadResult hp_pipeline_read (const HpReadContext *context, const HpReadRequest *request);
