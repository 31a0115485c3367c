#include "hp-duration.h"

#include <glib/gi18n.h>

static int
count_decimals (double number)
{
  return (number < 9.995) + (number < 99.95);
}

char *
hp_format_duration (double microseconds)
{
  double milliseconds = microseconds / 1000;
  double seconds = milliseconds / 1000;

  if (microseconds < 999.5)
    return g_strdup_printf (_ ("%.*f µs"), count_decimals (microseconds), microseconds);
  if (milliseconds < 999.5)
    return g_strdup_printf (_ ("%.*f ms"), count_decimals (milliseconds), milliseconds);
  return g_strdup_printf (_ ("%.*f s"), count_decimals (seconds), seconds);
}
