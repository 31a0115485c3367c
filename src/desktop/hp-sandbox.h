#pragma once

#include <glib.h>

/* A Flatpak sees none of the host's programs, so it can start neither a game nor a solver command. */
static inline gboolean
hp_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}
