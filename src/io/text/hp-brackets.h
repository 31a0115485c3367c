#pragma once

#include "hp-series.h"

/* Reads the nested lists of JSON, Python and C, in which brackets do what line ends do in a table: the innermost pair
 * holds a row, and the pair round that a board. Free it with g_free(). */
typedef struct _HpBrackets HpBrackets;

/* It borrows both, and adds what it reads to @series. */
HpBrackets *hp_brackets_new (HpScanner *scanner, HpSeries *series);

/* If nested lists or an object start on the line at hand, perhaps after `name =`, moves to the first bracket. */
gboolean hp_brackets_find_start (HpScanner *scanner);
gboolean hp_brackets_are_open (const HpBrackets *self);
/* Takes one bracket, comma, cell or object. Call it at the start, and then for as long as brackets are open. */
void hp_brackets_read (HpBrackets *self);
