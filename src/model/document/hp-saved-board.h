#pragma once

#include "hp-position.h"
#include "hp-scorecard.h"

typedef enum
{
  HP_ORIGIN_FILE,
  HP_ORIGIN_TYPED, /* it began with no numbers, so a cell without one is not typed yet */
  HP_ORIGIN_GENERATED,
} HpOrigin;

/* All that is stored of a board, but for its picture. It owns what it points to. */
typedef struct
{
  char *title;
  HpOrigin origin;
  gboolean has_typed_numbers;
  HpPosition *position;
  HpReading *reading;    /* (nullable): with the corrections */
  guint8 *before_trial;  /* (nullable): the marks to which dropping the trial marks returns */
  HpScorecard scorecard; /* with its clock standing */
} HpSavedBoard;

void hp_saved_board_free (HpSavedBoard *self);

/* Returns: (transfer full): a pzprv3 file, with what that format cannot say in a key file below it. */
char *hp_saved_board_to_text (const HpSavedBoard *self);
/* Also takes plain pzprv3. Returns: (transfer full): the board, or NULL if @text is damaged. */
HpSavedBoard *hp_saved_board_parse (const char *text, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpSavedBoard, hp_saved_board_free)
