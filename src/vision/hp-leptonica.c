#include "hp-leptonica.h"

static void
ignore_message (const char *message)
{
}

static gpointer
install_handler (gpointer unused)
{
  setMsgSeverity (L_SEVERITY_NONE);
  leptSetStderrHandler (ignore_message);
  return NULL;
}

void
hp_leptonica_hush (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, install_handler, NULL);
}
