#pragma once

#include "hp-reading.h"

#include <jansson.h>

/* The values that the JSON output is made of. Each call that returns one gives a new reference. */

/* Bytes that are not UTF-8 become U+FFFD. @text: (nullable): gives null. */
json_t *hp_json_new_text (const char *text);
/* Rounded to three decimals. */
json_t *hp_json_new_real (double number);

/* Rows of what @get makes of each cell. */
typedef json_t *(*HpJsonCellFunc) (gconstpointer data, int cell);
json_t *hp_json_new_table (int rows, int cols, HpJsonCellFunc get, gconstpointer data);
/* Rows of 0 and 1. @painted: (nullable): gives null. */
json_t *hp_json_new_painting (const HpBoard *board, const guint8 *painted);
/* Rows with 1 where a cell has any of @flags, else 0. */
json_t *hp_json_new_flagged (const HpReading *reading, HpCellFlags flags);

/* A cell is [row, column], from 0. */
json_t *hp_json_new_cell (const HpBoard *board, int cell);
json_t *hp_json_new_cells (const HpBoard *board, const int *cells, int n_cells);

/* Sets `rows`, `cols` and `values`, with null for a blank. */
void hp_json_set_board (json_t *object, const HpBoard *board);

/* Returns: (transfer full): one line with its end, the same in every locale. */
GString *hp_json_to_line (const json_t *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
