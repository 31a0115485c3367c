#pragma once

#include "hp-view.h"

/* GNOME Hitori, Singles or a page, five by five, on a clock of its own that runs only when it is told to. */

#define HP_FAKE_SIDE 5
#define HP_FAKE_CELLS (HP_FAKE_SIDE * HP_FAKE_SIDE)
#define HP_FAKE_MAX_QUEUED 64

typedef enum
{
  HP_FAKE_FILLS,
  HP_FAKE_CROSSES,
  HP_FAKE_DISCS,
} HpFakePaint;

typedef enum
{
  HP_FAKE_SAYS_SO, /* beside the board */
  HP_FAKE_IS_SILENT,
  HP_FAKE_PRAISES, /* over the board's middle */
  HP_FAKE_MOVES_BOARD,
  HP_FAKE_HIDES_BOARD,
  HP_FAKE_DEALS,
} HpFakeWin;

/* A game that the player does not know. */
typedef struct
{
  /* For the left button, the right one, and the left with Shift: what a plain, a circled and a painted cell become: "."
   * "o" or "#". NULL does nothing. */
  const char *buttons[3];
  guint32 paint;         /* multiplies the cell, so that black hides its number */
  guint32 hover;         /* likewise, unless 0 */
  gboolean is_inverted;  /* light on dark */
  gboolean has_tiles;    /* with round corners and gaps, on a dark ground */
  int lag;               /* milliseconds */
  const char *labels[2]; /* (nullable): of the buttons under the board, of which only the first deals anew */
  HpFakePaint style;
  HpFakeWin win;
  guint32 repeats; /* unless 0, it multiplies each cell whose number is still repeated */
  guint32 cursor;  /* likewise, the cell that was pressed last */
  gboolean needs_every_cell;
  gboolean polls;
  int deals_after; /* unless 0, the person deals anew so many milliseconds after a win */
} HpFakePage;

/* Where a page's first button lies. */
#define HP_FAKE_BUTTON ((cairo_rectangle_int_t){ 10, 236, 120, 32 })

/* All that decides the game's picture. Two of them can be compared with memcmp(). */
typedef struct
{
  int deal; /* counts the boards from 0 */
  int x, y; /* of the grid */
  gboolean has_dialog;
  gboolean flashes;
  gboolean is_veiled;    /* a page is dimmed, and takes no clicks */
  gboolean is_curtained; /* a page shows only four rows and columns */
  int hovered;           /* one more than the cell under the pointer; 0 for none */
  int selected;          /* likewise, the one that was pressed last */
  gboolean is_won;
  int smudge; /* is added to the smudged cell's number, wrapping round */
  gboolean reveals_numbers;
  guint32 marks[HP_FAKE_CELLS]; /* HP_CELL_PAINTED, HP_CELL_CIRCLED or 0 */
} HpFakeState;

typedef struct
{
  gboolean is_singles;
  const char *buttons[2];           /* of the dialog; any label but "Quit" and "Beenden" deals anew */
  guint16 misprints[HP_FAKE_CELLS]; /* drawn in place of a cell's number, as hp_sketch_draw_on() takes it */
  guint32 tint;                     /* unless 0, the screen multiplies all by this colour */
  int smudged_cell;
  gboolean shows_no_win;
  gboolean ignores_new_game;
  const HpFakePage *page; /* (nullable) */
  HpFakeState state;

  gint64 now;
  gint64 won_at; /* 0 until this board is won */
  guint wins;
  guint stray_presses;
  guint button_presses;
  guint32 pressed_cells; /* a bit for each, on a page */
  gint64 last_press;
  guint pile; /* of animations: one a win, until the game is left alone for a while */
  guint highest_pile;

  struct
  {
    int x, y;
    int button;
    gint64 due;
  } queue[HP_FAKE_MAX_QUEUED];
  guint n_queued;
} HpFakeGame;

/* @marks: (nullable): "#" painted, "o" circled */
void hp_fake_game_init (HpFakeGame *self, gboolean is_singles, const char *marks);

/* Lets a millisecond pass. A game that is @stalled keeps its presses queued. */
void hp_fake_game_tick (HpFakeGame *self, gboolean stalled);
/* The game takes it in a few ticks later. */
void hp_fake_game_press (HpFakeGame *self, int x, int y, HpPress press);
void hp_fake_game_hover (HpFakeGame *self, int x, int y);
void hp_fake_game_press_dialog (HpFakeGame *self, int x, int y);
void hp_fake_game_deal (HpFakeGame *self);

/* Returns: (transfer full): the window, with a margin that lets the grid move. */
cairo_surface_t *hp_fake_game_draw (const HpFakeGame *self, gboolean with_dialog);
/* Returns: (transfer full) */
cairo_surface_t *hp_fake_game_draw_dialog (const HpFakeGame *self, int *x, int *y);
