/* This stands alone so that a program which never calls it does not load ICU, a fifth of a short run. */

#include "hp-formats.h"

#include <unicode/ucnv.h>

static const char *
name_encoding (const char *start, int length)
{
  UErrorCode status = U_ZERO_ERROR;

  return ucnv_detectUnicodeSignature (start, length, NULL, &status);
}

HpBoardStream *
hp_board_stream_new (GInputStream *input, const char *source)
{
  return hp_board_stream_new_full (input, source, name_encoding);
}
