#pragma once

#include "hp-scanner.h"

/* Reads boards that are written a row a line: numbers, CSV or bare digits, with their titles and size lines. */
typedef struct _HpTable HpTable;

HpTable *hp_table_new (HpScanner *scanner);
void hp_table_free (HpTable *self);

/* Whether it had to read ahead, so that hp_table_read() must be called next. */
gboolean hp_table_holds_rows (const HpTable *self);

/* Reads from a line of content that no other format has claimed.
 * Returns: (transfer full): a board; or NULL, after a title or with an error in the scanner. */
HpBoard *hp_table_read (HpTable *self);

/* Says that another format follows the titles read so far.
 * Returns: FALSE, with an error in the scanner, if one of them looks like a broken board. */
gboolean hp_table_drop_titles (HpTable *self);

/* Says that the text has ended, after @n_boards of any format. It fails in the scanner if that leaves a doubt. */
void hp_table_finish (HpTable *self, guint n_boards);
