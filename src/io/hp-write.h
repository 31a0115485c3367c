#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* Every file that a person keeps is written here. It is replaced whole or not at all, and keeps its permissions and
 * the symbolic links to it. A pipe or a device is just written to. Both block. */
gboolean hp_write_file (const char *path, const void *bytes, gsize length, GError **error);
gboolean hp_write_png (const char *path, cairo_surface_t *picture, GError **error);

/* Fails as those would for a name that cannot be written, but touches nothing. */
gboolean hp_check_writable (const char *path, GError **error);
