#pragma once

#include "hp-formats.h"

#define HP_MAX_NESTING 8

/* A place in the lines of a text, which come as plain UTF-8. It keeps the first error, its own or a reader's, and from
 * then on acts as if at the end. It waits for no more input than the line at hand. */
typedef struct
{
  GBufferedInputStream *input;
  const char *source;
  GCancellable *cancellable; /* lent by the caller of the moment */
  GError *error;
  char *cause; /* (nullable): the error without its place */
  guint line;  /* from 1 */
  char *rest;  /* what is left of that line, once it has been read; a reader may move it along */

  HpEncodingFunc name_encoding; /* (nullable) */
  GIConv converter;             /* NULL for UTF-8 */
  gsize n_bytes;                /* taken from the input */
  gboolean has_ended;
  GString *unread; /* from @start on */
  gsize start;
  char *simplified; /* (nullable): the text up to a line feed, if it was not plain */
  char *later;      /* the lines in that text that follow a carriage return */
  GString *quoted;
} HpScanner;

/* It borrows both. */
HpScanner *hp_scanner_new (GBufferedInputStream *input, const char *source);
void hp_scanner_free (HpScanner *self);

/* Each sets the error, about @line, unless there is one already. Returns: FALSE. */
gboolean hp_scanner_set_error (HpScanner *self, HpFormatError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
#define hp_scanner_fail(self, ...) hp_scanner_set_error (self, HP_FORMAT_ERROR_MALFORMED, __VA_ARGS__)
#define hp_scanner_fail_limit(self, ...) hp_scanner_set_error (self, HP_FORMAT_ERROR_LIMIT, __VA_ARGS__)
gboolean hp_scanner_fail_shape (HpScanner *self, guint line);
gboolean hp_scanner_fail_too_long (HpScanner *self);
gboolean hp_scanner_fail_too_deep (HpScanner *self);
/* Fails if there is a @doubt (nullable) that a size line would settle. */
void hp_scanner_ask_for_size (HpScanner *self, guint line, const char *doubt, const HpBoard *board);
/* Fails unless a board may have this size. */
gboolean hp_scanner_check_size (HpScanner *self, guint line, guint64 rows, guint64 cols);
/* Fails unless a row is as long as the board is wide. */
gboolean hp_scanner_check_width (HpScanner *self, guint line, int count, int expected);

/* Returns: (transfer none): the rest of the line, however long, which the caller may write on; NULL at the end. */
char *hp_scanner_peek (HpScanner *self);
/* The same, but fails if the line is past the limit. */
char *hp_scanner_peek_line (HpScanner *self);
void hp_scanner_skip_line (HpScanner *self);

/* Returns: (transfer none): the start of some input, fit to be shown in a message, until the next call. */
const char *hp_scanner_quote (HpScanner *self, const char *text);
