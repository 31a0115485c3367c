#include "hp-application.h"
#include "hp-environment.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, HP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* On X11 this becomes the window's class, by which the desktop folder leaves our own window out. */
  g_set_prgname (HP_APP_ID);
  g_set_application_name (_ ("Hitori Pilot"));
  hp_environment_init ();
  signal (SIGPIPE, SIG_IGN);
  /* Suspended during a server grab, the process would freeze the whole desktop. */
  signal (SIGTSTP, SIG_IGN);

  g_autoptr (HpApplication) application = hp_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
