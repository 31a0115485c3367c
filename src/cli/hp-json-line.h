#pragma once

#include "hp-board.h"

/* One object on one line. It is written as text, since a JSON-GLib tree would cost many times the solving.
 * Keys need no escaping. A key is NULL for an item of a list. */
typedef struct _HpJsonLine HpJsonLine;

/* @source: (nullable): the file or picture that the line comes from. */
HpJsonLine *hp_json_line_new (const char *source);
void hp_json_line_free (HpJsonLine *self);

/* Bytes that are not UTF-8 become U+FFFD. */
void hp_json_line_add_string (HpJsonLine *self, const char *key, const char *text);
void hp_json_line_add_int (HpJsonLine *self, const char *key, gint64 number);
/* With three decimals, and a point in every locale. */
void hp_json_line_add_double (HpJsonLine *self, const char *key, double number);
void hp_json_line_add_boolean (HpJsonLine *self, const char *key, gboolean truth);

/* @bracket: '[' or '{', and then ']' or '}'. */
void hp_json_line_open (HpJsonLine *self, const char *key, char bracket);
void hp_json_line_close (HpJsonLine *self, char bracket);

/* Adds `rows`, `cols` and `values`, with null for a blank. */
void hp_json_line_add_board (HpJsonLine *self, const HpBoard *board);
/* Adds `painted`. @painted: (nullable): gives null. */
void hp_json_line_add_painted (HpJsonLine *self, const HpBoard *board, const guint8 *painted);
/* A cell is [row, column], from 0. */
void hp_json_line_add_cell (HpJsonLine *self, const char *key, const HpBoard *board, int cell);
void hp_json_line_add_cells (HpJsonLine *self, const char *key, const HpBoard *board, const int *cells, int n_cells);

/* Ends the line, writes it to standard output and flushes. */
void hp_json_line_emit (HpJsonLine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpJsonLine, hp_json_line_free)
