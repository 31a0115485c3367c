#include "hp-score.h"

void
hp_score_clear (HpScore *self)
{
  hp_times_clear (&self->times);
  hp_times_clear (&self->fair_times);
}

void
hp_score_add (HpScore *self, const HpTrial *trial)
{
  gboolean is_wrong = trial->result == HP_TRIAL_WRONG || trial->result == HP_TRIAL_CRASHED;

  self->solved += !hp_trial_has_failed (trial);
  self->unsolvable += trial->result == HP_TRIAL_NONE;
  self->wrong += is_wrong;
  self->timeouts += trial->result == HP_TRIAL_TIMEOUT;
  self->has_counts |= trial->has_counts;
  self->guesses += trial->guesses;
  self->undos += trial->undos;
  hp_times_add (&self->times, trial->microseconds);
  if (!is_wrong)
    hp_times_add (&self->fair_times, trial->microseconds);
}
