#pragma once

#include "hp-series.h"

/* Finds where the boards that are written a row a line start and end, among titles and size lines. It is given every
 * line that no other format claims, and leaves the cause of a failure in the scanner. Free it with g_free(). */
typedef struct _HpTable HpTable;

/* It borrows both, and adds what it reads to @series. */
HpTable *hp_table_new (HpScanner *scanner, HpSeries *series);

/* Writes on @text. */
void hp_table_add_line (HpTable *self, char *text, guint number);
/* Says that another format follows, or nothing. Returns: FALSE on failure. */
gboolean hp_table_end (HpTable *self);
/* Fails with the reason why a text gave no board. */
void hp_table_refuse (HpTable *self);
