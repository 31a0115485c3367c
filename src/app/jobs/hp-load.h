#pragma once

#include "hp-job.h"
#include "hp-rig.h"

typedef struct
{
  char *title;
  cairo_surface_t *picture; /* (nullable): NULL for text */
  HpReading *reading;       /* (nullable): NULL for a picture that shows no board */
  gboolean has_more;        /* the text holds further boards */
} HpLoaded;

void hp_loaded_free (HpLoaded *self);

/* A job that takes a picture or a puzzle, told by content. Its result is an HpLoaded.
 * @source: a GFile or a GInputStream. */
void hp_load (GCancellable **slot, HpRig *rig, gpointer source, const char *title, HpJobDoneFunc done, gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpLoaded, hp_loaded_free)
