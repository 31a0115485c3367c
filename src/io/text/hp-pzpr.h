#pragma once

#include "hp-scanner.h"

/* The links and pzprv3 files of puzz.link and pzv.jp. A reader returns NULL with the cause in the scanner. */

/* Returns: (transfer none): where the name of a link's puzzle starts in @line, or NULL if there is no such link. */
const char *hp_pzpr_find_link (const char *line);
/* Returns: (transfer full) */
HpBoard *hp_pzpr_parse_link (const char *query, HpScanner *scanner);

gboolean hp_pzpr_starts_file (const char *line);
/* @marks: (out) (transfer full): an HpMark a cell, or NULL unless the file has them all.
 * Returns: (transfer full) */
HpBoard *hp_pzpr_read_file (HpScanner *scanner, guint8 **marks);
