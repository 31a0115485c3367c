#pragma once

#include "hp-scanner.h"

/* The links and pzprv3 files of puzz.link, pzv.jp and Kanpen. A reader returns NULL with the cause in the scanner. */

/* Returns: (transfer none): where a link's puzzle starts in @line, or NULL if there is no such link. */
const char *hp_pzpr_find_link (const char *line);
/* @marks: as for hp_pzpr_read_file(), where the link holds such a file.
 * Returns: (transfer full) */
HpBoard *hp_pzpr_parse_link (const char *query, HpScanner *scanner, guint8 **marks);

gboolean hp_pzpr_starts_file (const char *line);
/* @marks: (out) (transfer full): an HpMark a cell, or NULL unless the file has them all.
 * Returns: (transfer full) */
HpBoard *hp_pzpr_read_file (HpScanner *scanner, guint8 **marks);
