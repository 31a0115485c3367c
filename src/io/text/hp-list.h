#pragma once

#include "hp-tokens.h"

/* Reads boards from JSON and Python. A board is a list of rows. It may stand alone, in lists of boards, or in an object
 * under a key such as `values`. */
typedef struct
{
  HpTokens tokens;
  struct
  {
    guint line;
    guint n_items;
    gboolean is_object;
  } levels[HP_MAX_NESTING];
  guint16 values[HP_MAX_SIDE * HP_MAX_SIDE];
} HpList;

/* If a list or an object starts on this line, perhaps after `name =`, moves to its bracket. */
gboolean hp_list_find_start (HpScanner *scanner);

static inline gboolean
hp_list_is_open (const HpList *self)
{
  return self->tokens.depth > 0;
}

/* Call it after hp_list_find_start(), and then for as long as the list is open.
 * Returns: (transfer full): a board; or NULL, at the closing bracket or with an error in @scanner. */
HpBoard *hp_list_read (HpList *self, HpScanner *scanner);
