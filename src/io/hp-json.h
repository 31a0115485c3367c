#pragma once

#include "hp-reading.h"

#include <jansson.h>

/* Writes one JSON object on one line, the same in every locale. It goes straight into a string, since a tree of values
 * would take several times as long to build as a board takes to solve.
 *
 * A @key must need no escaping. It is NULL for an item of a list. */

/* Returns: (transfer full): an open object. */
GString *hp_json_begin (void);
/* Closes it, and ends the line. */
void hp_json_end (GString *json);

/* For an object or a list inside it. @bracket: the one to write. */
void hp_json_open (GString *json, const char *key, char bracket);
void hp_json_close (GString *json, char bracket);

/* Bytes that are not UTF-8 become U+FFFD. @text: (nullable): gives null. */
void hp_json_add_text (GString *json, const char *key, const char *text);
void hp_json_add_boolean (GString *json, const char *key, gboolean value);
void hp_json_add_integer (GString *json, const char *key, gint64 number);
/* Rounded to three decimals. */
void hp_json_add_real (GString *json, const char *key, double number);
/* With 15 digits, for a number of unknown scale. */
void hp_json_add_precise (GString *json, const char *key, double number);

/* Adds `rows`, `cols` and `values`, with null for a blank. */
void hp_json_add_board (GString *json, const HpBoard *board);
/* Rows of 0 and 1. @painted: (nullable): gives null. */
void hp_json_add_painting (GString *json, const char *key, const HpBoard *board, const guint8 *painted);
/* Rows with 1 where a cell has any of @flags, else 0. */
void hp_json_add_flagged (GString *json, const char *key, const HpReading *reading, HpCellFlags flags);

/* A cell is [row, column], from 0. */
void hp_json_add_cell (GString *json, const char *key, const HpBoard *board, int cell);
void hp_json_add_cells (GString *json, const char *key, const HpBoard *board, const int *cells, int n_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
