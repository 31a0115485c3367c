#pragma once

#include "hp-job.h"
#include "hp-reading.h"

#include <cairo.h>

/* A job that makes a new folder inside @parent, with capture.png and reading.json. Its result is the folder's name.
 * @frame, @reading: (nullable) */
void hp_report_save (GCancellable **slot, GFile *parent, cairo_surface_t *frame, const HpReading *reading,
                     HpJobDoneFunc done, gpointer owner);
