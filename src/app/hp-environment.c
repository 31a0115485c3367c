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
hp_environment_launch (GAppInfo *program, GError **error)
{
  g_autoptr (GAppLaunchContext) context = g_app_launch_context_new ();
  g_auto (GStrv) names = g_listenv ();

  /* We only ever add variables. */
  for (char **name = names; *name != NULL; name++)
    if (g_environ_getenv (original, *name) == NULL)
      g_app_launch_context_unsetenv (context, *name);
  return g_app_info_launch (program, NULL, context, error);
}
