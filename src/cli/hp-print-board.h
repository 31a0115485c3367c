#pragma once

#include "hp-board.h"

/* Prints a board for people, in a frame with its rows and columns numbered.
 * @painted: (nullable): cells to show as blocks.
 * @doubted: (nullable): cells, as int, to follow with a question mark. */
void hp_cli_print_board (const HpBoard *board, const guint8 *painted, const GArray *doubted);

/* Prints a solver's painting on standard error, with “!” after the cells that break a rule.
 * @painted: (nullable): with none, nothing is printed. */
void hp_cli_warn_of_wrong_answer (const HpBoard *board, const guint8 *painted);

/* @cells: of int.
 * Returns: (transfer full): a list for people, such as “row 1, column 2; row 3, column 3”. A long one is cut short. */
char *hp_cli_describe_cells (const HpBoard *board, const GArray *cells);
