#pragma once

#include "hp-decoder.h"
#include "hp-formats.h"

#define HP_SCANNER_END (-1)
#define HP_SCANNER_CHUNK_BYTES (32 << 10)

/* A place in a stream of text, which holds only what has not been passed yet. It keeps the first error, its own or a
 * reader's, and from then on acts as if at the end. It never waits for more input than a call needs. */
typedef struct
{
  GInputStream *input;
  char *source;
  GCancellable *cancellable; /* lent by the caller of the moment */
  GError *error;
  guint line; /* from 1 */

  GString *text;
  gsize position;
  GString *line_copy;
  HpDecoder decoder;
  gsize n_read;
  gboolean ended;
  gsize n_undecoded;
  guint8 undecoded[HP_SCANNER_CHUNK_BYTES];
} HpScanner;

HpScanner *hp_scanner_new (GInputStream *input, const char *source);
void hp_scanner_free (HpScanner *self);

/* Each sets the error, about @line, unless there is one already. Returns: FALSE. */
gboolean hp_scanner_fail (HpScanner *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean hp_scanner_fail_limit (HpScanner *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Fails unless a board may have this size. */
gboolean hp_scanner_check_size (HpScanner *self, guint line, guint64 rows, guint64 cols);

/* Returns: whether there is more text than before. */
gboolean hp_scanner_fill (HpScanner *self);

/* Returns: the next byte, or HP_SCANNER_END. */
static inline int
hp_scanner_peek (HpScanner *self)
{
  if (self->position == self->text->len && !hp_scanner_fill (self))
    return HP_SCANNER_END;
  return (guchar) self->text->str[self->position];
}

/* The same, and moves past it. */
static inline int
hp_scanner_take (HpScanner *self)
{
  int byte = hp_scanner_peek (self);

  self->position += byte != HP_SCANNER_END;
  self->line += byte == '\n';
  return byte;
}

/* Returns: (transfer none): the rest of the line, or its first @most bytes, with no terminator; valid until the next
 *   call. */
const char *hp_scanner_look (HpScanner *self, gsize most, gsize *length);
/* Returns: (transfer none): a copy of the rest of the line, which the caller may write on; NULL at the end. */
char *hp_scanner_peek_line (HpScanner *self);
void hp_scanner_skip_line (HpScanner *self);

/* Returns: (transfer full): the start of some input, fit to be shown in a message. */
char *hp_quote_input (const char *text);
