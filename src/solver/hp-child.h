#pragma once

#include "hp-attempt.h"

/* What came of running a program that a person gave us. */
typedef struct
{
  GString *output;
  gboolean ignored_input;
} HpChild;

/* Runs @command on @input, and ends every process that it has started before returning.
 * Returns: TRUE if it exited with status 0; else FALSE, with @error set unless the attempt had to stop. */
gboolean hp_child_run (HpChild *self, const HpAttempt *attempt, const char *command, const char *input, GError **error);
void hp_child_clear (HpChild *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HpChild, hp_child_clear)
