#pragma once

#include "hp-generator.h"

/* Boards for the tests and the benchmark. Each is (transfer full). */

/* @text: rows of numbers, with "/" between rows. */
HpBoard *hp_boards_parse (const char *text);
/* Up to @max_side each way, with few or many repeats and at times blanks. */
HpBoard *hp_boards_random (GRand *rand, int max_side);
/* From the generator: easy, medium or hard. */
HpBoard *hp_boards_everyday (GRand *rand, int side);
/* From the generator, of HP_DIFFICULTY_SEARCH. */
HpBoard *hp_boards_search (GRand *rand, int side);
/* Returns: @count boards from Singles' own generator. @parameters: such as "12x12dk". */
GPtrArray *hp_boards_from_singles (const char *parameters, int count);

/* Returns: an HpMark a cell, with about @share of them marked at random. */
guint8 *hp_marks_random (GRand *rand, const HpBoard *board, double share);

/* So large and crowded that no algorithm finishes it. */
HpBoard *hp_boards_endless (void);

/* Brute force. Returns: every solution that agrees with @given (nullable) and otherwise paints repeated cells only. */
GPtrArray *hp_boards_list_solutions (const HpBoard *board, const guint8 *given);
/* Likewise with paint on any cell, which suits small boards only. */
GPtrArray *hp_boards_list_all_solutions (const HpBoard *board, const guint8 *given);
/* Whether the rules allow one more painted cell in the solution @painted, on a cell that is not given. */
gboolean hp_boards_allow_more_paint (const HpBoard *board, const guint8 *given, const guint8 *painted);
