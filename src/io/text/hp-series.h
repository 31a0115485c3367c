#pragma once

#include "hp-scanner.h"

/* The boards of one text, in order. Rows with no size line may be less than a board: a list of coordinates, cells that
 * were pasted one a line, or a piece that a blank line has cut off. Such a board is held back until what follows tells.
 * Begin with zeros. Refusals go to @scanner. */
typedef struct
{
  GQueue boards;
  guint n_boards;
  gboolean has_wide_board; /* one of at least three cells each way */
  gboolean is_of_strips;   /* it opens with a strip, and has a comment above each board */

  guint strip_line; /* where the first board starts, if that is a strip with no size line */
  int strip_size[2];

  /* The last boards, if they are of one width and each lower than that. */
  struct
  {
    int width, count, height; /* of all together */
    gboolean is_uneven, has_title;
    guint gap; /* the line after the first */
  } pieces;
} HpSeries;

void hp_series_clear (HpSeries *self);

/* @board: (transfer full): one whose size is beyond doubt. */
void hp_series_add (HpSeries *self, HpBoard *board, HpScanner *scanner);
/* @board: (transfer full): rows with no size line, from the line @first up to the line @last.
 * @has_comment: whether one stands above them. */
void hp_series_add_unsized (HpSeries *self, HpBoard *board, guint first, guint last, gboolean has_comment,
                            HpScanner *scanner);
/* Says that a title has come. */
void hp_series_add_title (HpSeries *self);
/* Says that what follows is no piece of the boards so far. */
void hp_series_part (HpSeries *self, HpScanner *scanner);

/* Whether the boards that are queued must wait for more text. */
gboolean hp_series_is_in_doubt (const HpSeries *self);
