#include "hp-environment.h"

#include <gtk/gtk.h>

static char **original;

/* All that moves here is drawn with Cairo anyway, and OpenGL would only add its memory and its start-up time. */
static void
do_without_opengl (void)
{
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (!g_str_equal (g_getenv ("GSK_RENDERER"), "cairo"))
    return;

  /* GDK loads the driver even when no renderer uses it. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

void
hp_environment_init (void)
{
  /* These two were for our own window's first appearance. */
  original = g_environ_unsetenv (g_environ_unsetenv (g_get_environ (), "DESKTOP_STARTUP_ID"), "XDG_ACTIVATION_TOKEN");
  do_without_opengl ();
}

gboolean
hp_environment_launch (const char *program, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);

  g_subprocess_launcher_set_environ (launcher, original);
  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawn (launcher, error, program, NULL);
  return process != NULL;
}
