#pragma once

#include "hp-reading.h"

#include <string.h>

/* @digits: one a cell, row by row. @marks: (nullable): "#" painted, "h" hidden under paint, "o" circled, "?" in doubt.
 */
static inline HpReading *
reading_from (int cols, const char *digits, const char *marks)
{
  int rows = (int) strlen (digits) / cols;
  HpReading *reading = hp_reading_new (&(HpGrid){ 10, 10, 40.0 * cols, 40.0 * rows, rows, cols });

  for (int i = 0; i < rows * cols; i++)
    {
      char mark = marks != NULL ? marks[i] : '.';

      reading->cells[i].value = mark == 'h' ? HP_BLANK : g_ascii_digit_value (digits[i]);
      reading->cells[i].flags = (mark == '#' ? HP_CELL_PAINTED : 0) | (mark == 'o' ? HP_CELL_KEPT | HP_CELL_CIRCLED : 0)
                                | (mark == 'h' ? HP_CELL_PAINTED | HP_CELL_HIDDEN : 0)
                                | (mark == '?' ? HP_CELL_AMBIGUOUS : 0);
    }
  return reading;
}
