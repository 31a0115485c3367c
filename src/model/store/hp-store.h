#pragma once

#include "hp-saved-board.h"

#include <cairo.h>

/* The unfinished boards on disk: NAME.txt for each, and NAME.png for its picture, in the folder `unfinished` of
 * @data_folder. Programs may share it with no lock. Every call blocks. */

/* Which file holds a board. Begin with zeros. */
typedef struct
{
  char *name;
  char *text; /* as last read or written; other text in the file is another program's work */
} HpStoreSlot;

void hp_store_slot_clear (HpStoreSlot *self);

typedef struct
{
  HpStoreSlot slot;
  HpSavedBoard *board;
  gint64 time;
} HpStoredBoard;

/* First moves in the boards of format version 2. A damaged file is renamed, and costs only its own board.
 * Returns: (transfer full): each sound board as an HpStoredBoard, the latest first, even with @error set. */
GPtrArray *hp_store_load (const char *data_folder, GError **error);
/* Returns: (transfer full) (nullable) */
cairo_surface_t *hp_store_load_picture (const char *data_folder, const HpStoreSlot *slot);

/* Takes a new file if another program has changed the old one, so that both keep their work.
 * @picture: (nullable): the one that the board's reading is of.
 * @is_cropped: whether that is stored as it is. Otherwise only the board's part of it is. */
gboolean hp_store_write (const char *data_folder, HpStoreSlot *slot, const HpSavedBoard *board,
                         cairo_surface_t *picture, gboolean is_cropped, GError **error);
/* Leaves a file that another program has changed. */
gboolean hp_store_remove (const char *data_folder, HpStoreSlot *slot, GError **error);
