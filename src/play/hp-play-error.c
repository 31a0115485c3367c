#include "hp-play-error.h"

#include "hp-view.h"

G_DEFINE_QUARK (hp - play - error - quark, hp_play_error)

gboolean
hp_error_may_pass (const GError *error)
{
  return g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED);
}

gboolean
hp_error_is_stop (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
         || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN)
         || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED)
         || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REVOKED);
}
