#pragma once

#include "hp-series.h"

/* Reads a JSON object from its first key, and adds its boards to @series or fails in @scanner. */
void hp_json_object_read (HpScanner *scanner, HpSeries *series);
