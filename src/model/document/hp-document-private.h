#pragma once

#include "hp-document.h"

struct _HpDocument
{
  GObject parent_instance;

  char *title;
  HpTarget *target;
  cairo_surface_t *picture;
  HpEditor *editor;
  HpOrigin origin;
  gboolean had_typed_numbers; /* when it was saved */
  gboolean is_pending;

  GObject *activity; /* an HpSearch, HpStagedHint or HpCheck */
  HpHintFate hint_fate;
  guint8 *hinted_marks; /* (nullable): keeps that hints have told, and that the person has not marked or cannot */

  gboolean is_played_by_hand;
  gboolean is_shown;
  gboolean is_paused;
  gboolean keeps_neighbours;
  HpScorecard scorecard;
  struct
  {
    HpPosition *position; /* (nullable): as the stroke has left it */
    HpMark from, to;
  } stroke;
};

void hp_document_emit_changed (HpDocument *self);
/* Tells of a change to the numbers or marks, and brings the search, hint or check into line. */
void hp_document_follow_edit (HpDocument *self, const HpPosition *before);
/* Makes @marks the person's, as one step to undo. Paint that hides a number stays. */
void hp_document_set_marks (HpDocument *self, guint8 *marks);
