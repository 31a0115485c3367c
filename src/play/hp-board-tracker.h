#pragma once

#include "hp-target.h"

/* Knows an unknown game's board better than the reader can, since it knows what was pressed. */
typedef struct _HpGuide HpGuide;

struct _HpGuide
{
  /* Returns: (transfer full) (nullable): the board, if @frame shows it where it was. */
  HpReading *(*recognise) (HpGuide *self, cairo_surface_t *frame);
  /* Returns: (transfer full) (nullable): what counts in place of @reading; NULL if that is not fit to be clicked. */
  HpReading *(*review) (HpGuide *self, cairo_surface_t *frame, const HpReading *reading);
  void (*forget) (HpGuide *self);
};

/* Keeps one target's board in sight, for one thread at a time. It remembers the numbers that paint hides. */
typedef struct
{
  HpTarget *target;
  HpView *view;
  cairo_surface_t *frame; /* (nullable): the last one captured; NULL after a capture that failed */
  HpReading *reading;     /* (nullable): the board in the last frame read, if it showed one */
  gboolean is_read;       /* that was the last one captured */
  HpGrid spot;            /* where a board was last seen */
  guint board;            /* a new number for each other board that is seen, unless it is the pinned one */
  gboolean sees_part;     /* with no reading: that frame has a board which is cut off or covered */

  HpGuide *guide; /* (nullable): is lent by the player */

  /* Microseconds spent; the owner may reset them. */
  gint64 capture_time;
  HpReadTimes read_times;

  /*< private >*/
  HpReader *reader;
  HpReading *last_whole; /* unlike the next, it is never forgotten */
  HpReading *remembered;
  HpReading *pinned;
  guint pinned_board;
  guint n_boards;
} HpBoardTracker;

HpBoardTracker *hp_board_tracker_new (HpDesktop *desktop, HpReader *reader, const HpTarget *target, GError **error);
void hp_board_tracker_free (HpBoardTracker *self);
/* Begins where another tracker of the target has got to: at the place of @reading, and knowing its size. */
void hp_board_tracker_take_over (HpBoardTracker *self, const HpReading *reading);

gboolean hp_board_tracker_capture (HpBoardTracker *self, GError **error);
/* Reads the frame. That it shows no board is no error. */
void hp_board_tracker_read (HpBoardTracker *self);
/* Captures and reads. */
gboolean hp_board_tracker_look (HpBoardTracker *self, GError **error);
/* Looks until the board has held still for a moment. Fails with HP_PLAY_ERROR_NO_GAME if it never does. */
gboolean hp_board_tracker_look_at_rest (HpBoardTracker *self, GCancellable *cancellable, GError **error);

/* Sleeps until the board may have changed. */
HpWaitResult hp_board_tracker_wait (HpBoardTracker *self, gint64 deadline, GCancellable *cancellable, GError **error);

/* Until another is pinned, the board in sight gets its number back whenever it shows again. What passes over it, such
 * as a dialog that folds away, can make it read as another for a few frames. */
void hp_board_tracker_pin (HpBoardTracker *self);
/* Drops the reading and the pin. The next reading will take no number from an earlier one, and count as another
 * board. A part of the last board is still refused. */
void hp_board_tracker_forget (HpBoardTracker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpBoardTracker, hp_board_tracker_free)
