#pragma once

#include "hp-formats.h"

#define HP_TEST_SOURCE "test.txt"

/* Returns: (transfer full): a stream of @text, given @times over and at most @step bytes a read. It borrows @text. */
GInputStream *hp_test_stream_new (const char *text, gsize length, guint times, gsize step);
/* How many bytes have been read from it. */
gsize hp_test_stream_tell (GInputStream *stream);

/* Reads the text as a file and as a pipe that gives a byte at a time. It asserts that both come to the same, and that a
 * file with an error gives no board.
 * Returns: (transfer full): the boards, with / between rows, | between boards and # for a hidden number. */
char *hp_test_read (const char *text, gsize length, GError **error);

/* Asserts that the board reads back from its text, and from its link if it has one. */
void hp_test_round_trip (const HpBoard *board, const guint8 *given);
