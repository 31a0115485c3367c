#pragma once

#include "hp-backdrop.h"
#include "hp-board-view.h"
#include "hp-drawing.h"

#define HP_MAX_DIGITS 4

struct _HpBoardView
{
  GtkWidget parent_instance;

  HpDocument *document;
  GSignalGroup *document_signals;
  HpBoard *board;
  HpNote *notes;
  gboolean is_clean;
  HpBackdrop backdrop;

  double zoom;              /* by the size that fits; 0 until the person chooses */
  GtkAdjustment *scroll[2]; /* by GtkOrientation */

  GPtrArray *cells;
  cairo_rectangle_int_t patch; /* in cells */
  int cursor;
  int revealed; /* the cell of a hint or step that was last scrolled to, or -1 */
  int pointed;  /* the cell under the pointer, or -1 */
  HpPoint dragged_to;
  gboolean has_focus;
  gboolean wants_cursor; /* the focus comes by itself, and the cursor only when it is of use */
  char typed[HP_MAX_DIGITS + 1];
};

/* hp-board-view.c: drawing, and the cells' own widgets */
gboolean hp_board_view_is_blank (HpBoardView *self, int cell);
void hp_board_view_update_cells (HpBoardView *self, gboolean take_focus);

/* hp-board-view-zoom.c */
HpLayout hp_board_view_get_layout (HpBoardView *self);
gboolean hp_board_view_has_labels (HpBoardView *self);
/* @adjustment: (nullable) */
void hp_board_view_set_scroll (HpBoardView *self, GtkOrientation way, GtkAdjustment *adjustment);
void hp_board_view_configure_scroll (HpBoardView *self);
void hp_board_view_scroll_to (HpBoardView *self, int cell);
/* Returns: the cell that is seen at that point, or -1. */
int hp_board_view_find_cell (HpBoardView *self, double x, double y);

/* hp-board-view-input.c */
void hp_board_view_add_controllers (HpBoardView *self);
