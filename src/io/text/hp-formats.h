#pragma once

#include "hp-board.h"

#include <gio/gio.h>

#define HP_MAX_TEXT_BYTES (64 << 20)

#define HP_FORMAT_ERROR (hp_format_error_quark ())
GQuark hp_format_error_quark (void);

/* Every message names the source, the line and the cause. */
typedef enum
{
  HP_FORMAT_ERROR_MALFORMED,
  HP_FORMAT_ERROR_LIMIT,
} HpFormatError;

/* Reads boards one at a time from text in any known format, which it tells by content. An input that can seek is
 * checked whole before its first board comes; any other gives each board as it arrives. One thread at a time. */
typedef struct _HpBoardStream HpBoardStream;

/* Returns: (nullable): the encoding that the byte order mark at @start names. */
typedef const char *(*HpEncodingFunc) (const char *start, int length);

/* @source: what messages call the input. */
HpBoardStream *hp_board_stream_new (GInputStream *input, const char *source);
/* @name_encoding: (nullable): NULL for a text that is known to be UTF-8. */
HpBoardStream *hp_board_stream_new_full (GInputStream *input, const char *source, HpEncodingFunc name_encoding);
/* @given: (out) (optional) (transfer full): NULL, or an HpMark a cell, painted where paint hides the number.
 * Returns: (transfer full): the next board; or NULL, at the end or with @error set. No board at all is an error. */
HpBoard *hp_board_stream_next (HpBoardStream *self, guint8 **given, GCancellable *cancellable, GError **error);
/* Returns: (transfer none) (nullable): an HpMark a cell of the board handed out last, if it came from pzprv3. */
const guint8 *hp_board_stream_get_marks (HpBoardStream *self);
void hp_board_stream_free (HpBoardStream *self);

/* Whether a command-line argument is a link or game id, and so is itself the text to read. */
gboolean hp_text_is_link_or_id (const char *text);

/* In both, @given may be NULL, and only its paint on cells with no number counts.
 * Returns: (transfer full): rows of numbers, which HpBoardStream reads back as the same board, also beside others. */
char *hp_board_to_text (const HpBoard *board, const guint8 *given);
/* Returns: (transfer full): a puzz.link address, or NULL with @error set if a number is hidden or too large. */
char *hp_board_to_link (const HpBoard *board, const guint8 *given, GError **error);

/* @marks: (nullable): an HpMark a cell. Paint on a cell with no number reads back as a hidden number.
 * Returns: (transfer full): a pzprv3 file. */
char *hp_board_to_pzprv3 (const HpBoard *board, const guint8 *marks);

/* @given: (nullable): an HpMark a cell, of which only paint counts.
 * Returns: (transfer full): a formula in DIMACS CNF whose models, cut down to their first variables, are the board's
 *   solutions. */
char *hp_board_to_dimacs (const HpBoard *board, const guint8 *given);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpBoardStream, hp_board_stream_free)
