#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* A picture with its true board. */
typedef struct
{
  char *path;
  HpReading *truth; /* NULL where there is no board; only values and paint are filled in */
} HpSample;

typedef enum
{
  HP_SCORE_EXACT,
  HP_SCORE_FLAGGED, /* wrong only in cells marked as uncertain */
  HP_SCORE_MISSED,
  HP_SCORE_MISREAD,
  HP_N_SCORES,
} HpScore;

/* Reads truth.json in @folder: a list of { file, rows, cols, values, painted, board }.
 * Returns: (transfer full) (nullable): the HpSamples. */
GPtrArray *hp_samples_load (const char *folder, GError **error);

/* Returns: (transfer full) (nullable) */
cairo_surface_t *hp_sample_decode (const HpSample *self, GError **error);

/* @reading: (nullable) */
HpScore hp_sample_score (const HpSample *self, const HpReading *reading);
