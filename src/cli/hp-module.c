#include "hp-module.h"

#include "hp-output.h"

#include <glib/gi18n.h>
#include <gmodule.h>
#include <malloc.h>

#define MODULE_NAME "libcli-graphics." G_MODULE_SUFFIX
#define PICTURE_BYTES (16 << 20)

static const HpGraphics *graphics;

/* It lies beside a program that is not installed, and moves with an installation that is moved. */
static char *
find_module (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  const char *const places[] = { MODULE_NAME, "../" HP_MODULEDIR "/" MODULE_NAME };

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_canonicalize_filename (places[i], folder);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
  return g_canonicalize_filename (HP_MODULEDIR "/" MODULE_NAME, HP_PREFIX);
}

const HpGraphics *
hp_cli_get_graphics (void)
{
  if (graphics != NULL)
    return graphics;

  g_autofree char *path = find_module ();
  GModule *module = g_module_open (path, G_MODULE_BIND_LAZY);

  if (module == NULL || !g_module_symbol (module, "hp_graphics", (gpointer *) &graphics))
    {
      hp_cli_warn (NULL, _ ("The part of the program for pictures and the screen could not be loaded: %s"),
                   g_module_error ());
      exit (HP_EXIT_UNUSABLE);
    }
#ifdef __GLIBC__
  /* Or else each picture's memory goes back to the kernel, which has to clear it for the next. */
  mallopt (M_MMAP_THRESHOLD, PICTURE_BYTES);
  mallopt (M_TRIM_THRESHOLD, 4 * PICTURE_BYTES);
#endif
  return graphics;
}

const HpGraphics *
hp_cli_peek_graphics (void)
{
  return graphics;
}
