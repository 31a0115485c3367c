#pragma once

#include "hp-reading.h"

#include <cairo.h>
#include <gio/gio.h>

/* Makes a folder in @parent, which has a path, with what is needed to look into a misreading. Blocks.
 * @frame: (nullable)
 * @reading: (nullable)
 * Returns: (transfer full): the new folder's name, or NULL with @error set. */
char *hp_report_write (GFile *parent, cairo_surface_t *frame, const HpReading *reading, GError **error);
