#pragma once

#include "hp-notes.h"
#include "hp-topics.h"

/* The small board of a topic. */
typedef struct
{
  HpBoard *board;
  guint8 *marks;
  HpNote *notes;
} HpExample;

/* A technique's moves are found by the solver, so Help cannot teach another thing than the hints do.
 * @topic: one with numbers. */
HpExample *hp_example_new (const HpTopic *topic);
void hp_example_free (HpExample *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpExample, hp_example_free)
