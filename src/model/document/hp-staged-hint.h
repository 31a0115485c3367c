#pragma once

#include "hp-advice.h"
#include "hp-position.h"

typedef enum
{
  HP_HINT_STAGE_FINDING,
  HP_HINT_STAGE_WHERE,
  HP_HINT_STAGE_TECHNIQUE,
  HP_HINT_STAGE_MOVE, /* at once, for a hint with no move to give away */
} HpHintStage;

/* One hint, told a little at a time. It emits "changed". */
#define HP_TYPE_STAGED_HINT (hp_staged_hint_get_type ())
G_DECLARE_FINAL_TYPE (HpStagedHint, hp_staged_hint, HP, STAGED_HINT, GObject)

/* Starts to find it at once. @timeout: seconds. */
HpStagedHint *hp_staged_hint_new (const HpPosition *position, double timeout);

HpHintStage hp_staged_hint_get_stage (HpStagedHint *self);
/* Returns: (transfer none) (nullable): NULL while it is being found. */
const HpHint *hp_staged_hint_get_hint (HpStagedHint *self);
double hp_staged_hint_get_timeout (HpStagedHint *self);

/* Goes on to the next stage, and then from link to link. Returns: FALSE if all has been told already. */
gboolean hp_staged_hint_advance (HpStagedHint *self);

/* How many links of the chain are shown. One more than there are shows the broken rule too. */
guint hp_staged_hint_get_link (HpStagedHint *self);
void hp_staged_hint_set_link (HpStagedHint *self, guint link);
