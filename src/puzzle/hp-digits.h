#pragma once

#include <glib.h>

/* Boards are written a number at a time, and printf() would take longer over that than a solver takes over them. */

#define HP_MAX_DIGITS 20

static inline int
hp_count_digits (guint64 number)
{
  int count = 1;

  for (; number >= 10; number /= 10)
    count++;
  return count;
}

/* Pads it with spaces on the left to @width, and writes no zero byte. Returns: where it ends. */
static inline char *
hp_write_number (char *at, guint64 number, int width)
{
  char *end = at + MAX (hp_count_digits (number), width);
  char *digit = end;

  do
    *--digit = (char) ('0' + number % 10);
  while ((number /= 10) > 0);
  while (digit > at)
    *--digit = ' ';
  return end;
}

/* @width: at most HP_MAX_DIGITS. */
static inline void
hp_append_number (GString *text, guint64 number, int width)
{
  char digits[HP_MAX_DIGITS];
  const char *end = hp_write_number (digits, number, width);

  for (const char *digit = digits; digit < end; digit++)
    g_string_append_c (text, *digit);
}
