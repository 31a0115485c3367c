#pragma once

#include <glib.h>

/* Returns: (transfer full): a time to three digits with its unit, such as “4.20 ms”. */
char *hp_format_duration (double microseconds);
