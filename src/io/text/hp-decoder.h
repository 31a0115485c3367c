#pragma once

#include <glib.h>

/* Turns a file's bytes into plain UTF-8: one kind of line end, of space and of digit, and nothing invisible.
 * It knows UTF-8, UTF-16 and UTF-32, and takes any other byte for Latin-1. It starts as all zeros. */
typedef struct
{
  int unit; /* bytes a code unit; 0 until the first bytes have told */
  gboolean big_endian;
  int returns;     /* carriage returns in a row so far */
  gboolean binary; /* it met a NUL, and stopped there */
} HpDecoder;

/* Appends to @text. @last: no bytes will follow these.
 * Returns: how many bytes it used. The few others are part of a character, and must be given again. */
gsize hp_decoder_feed (HpDecoder *self, const guint8 *bytes, gsize length, gboolean last, GString *text);
