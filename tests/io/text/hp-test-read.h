#pragma once

#include "hp-formats.h"

#define HP_TEST_SOURCE "test.txt"

/* Returns: (transfer full): a stream of @text, given @times over and at most @step bytes a read. It borrows @text. */
GInputStream *hp_test_stream_new (const char *text, gsize length, guint times, gsize step);
/* How many bytes have been read from it. */
gsize hp_test_stream_tell (GInputStream *stream);

/* Reads the text twice, whole and a byte at a time, and asserts that both come to the same.
 * Returns: (transfer full): each HpBoard up to the end, or up to @error. */
GPtrArray *hp_test_read (const char *text, gsize length, GError **error);

/* Asserts that the board reads back from its text, and from its link if it has one. */
void hp_test_round_trip (const HpBoard *board);
