#pragma once

#include "hp-attempt.h"

/* What a person's program prints about one board: perhaps steps and figures, then its answer. All go into the attempt.
 */
typedef struct
{
  HpAttempt *attempt;
  guint8 *guessed; /* for each cell, whether a guess stands there */
  int n_lines;
  int n_rows;
  gsize size; /* in bytes, without the steps and figures */
  gboolean says_ready;
  gboolean says_none;
  gboolean gives_up;
  gboolean has_gap; /* a blank line has followed a row */
  char *fault;      /* the first thing that is wrong with its form */
} HpReply;

void hp_reply_init (HpReply *self, HpAttempt *attempt);
void hp_reply_clear (HpReply *self);

void hp_reply_add_line (HpReply *self, const char *line);
/* Whether no more lines are worth waiting for. */
gboolean hp_reply_is_complete (const HpReply *self);
/* Says that no more lines come, which may be a fault. */
void hp_reply_end (HpReply *self);

/* Returns: (transfer full): a program's @text, made short and harmless to print. */
char *hp_quote_output (const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HpReply, hp_reply_clear)
