#include "hp-hand-play.h"

#include "hp-document-private.h"

gboolean
hp_document_is_played_by_hand (HpDocument *self)
{
  return self->is_played_by_hand;
}

void
hp_document_set_played_by_hand (HpDocument *self, gboolean by_hand)
{
  self->is_played_by_hand = by_hand && hp_document_takes_marks (self);
  self->is_paused = FALSE;
  /* A solution in view would spoil the game. */
  if (self->is_played_by_hand && hp_document_get_search (self) != NULL)
    hp_document_dismiss (self);
  else
    hp_document_emit_changed (self);
}

void
hp_document_set_keeps_neighbours (HpDocument *self, gboolean keeps)
{
  self->keeps_neighbours = keeps;
  hp_document_emit_changed (self);
}

const HpScorecard *
hp_document_get_scorecard (HpDocument *self)
{
  return &self->scorecard;
}

void
hp_document_set_shown (HpDocument *self, gboolean shown)
{
  self->is_shown = shown;
  hp_document_emit_changed (self);
}

gboolean
hp_document_is_paused (HpDocument *self)
{
  return self->is_paused;
}

void
hp_document_set_paused (HpDocument *self, gboolean paused)
{
  self->is_paused = paused && self->is_played_by_hand && !hp_document_is_solved (self);
  hp_document_emit_changed (self);
}

gboolean
hp_document_can_be_spoiled (HpDocument *self)
{
  return self->is_played_by_hand && !self->scorecard.saw_solution && !hp_document_is_solved (self);
}

static guint8 *
dup_marks (HpDocument *self)
{
  const HpPosition *position = hp_document_get_position (self);

  return g_memdup2 (position->marks, hp_board_count_cells (position->board));
}

/* Puts into @marks the paint that hides numbers. Returns: whether they then differ from the person's. */
static gboolean
restore_given (const HpPosition *position, guint8 *marks)
{
  for (int cell = 0; position->given != NULL && cell < hp_board_count_cells (position->board); cell++)
    marks[cell] = MAX (marks[cell], position->given[cell]);
  return memcmp (marks, position->marks, hp_board_count_cells (position->board)) != 0;
}

/* Returns: whether anything has changed. */
static gboolean
change_marks (HpDocument *self, guint8 *marks, gboolean is_new_step)
{
  g_return_val_if_fail (hp_document_takes_marks (self), FALSE);

  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));

  if (!restore_given (before, marks))
    return FALSE;
  if (is_new_step)
    hp_editor_begin_step (self->editor);
  hp_editor_set_marks (self->editor, marks);
  hp_document_follow_edit (self, before);
  return TRUE;
}

void
hp_document_set_marks (HpDocument *self, guint8 *marks)
{
  change_marks (self, marks, TRUE);
}

static void
stroke (HpDocument *self, int cell, gboolean is_first)
{
  g_autofree guint8 *marks = dup_marks (self);

  /* No solution needs paint on a blank cell, and once saved it would stand for a hidden number. */
  if (marks[cell] != self->stroke.from
      || (self->stroke.to == HP_MARK_PAINTED && hp_document_get_position (self)->board->values[cell] == HP_BLANK))
    return;
  marks[cell] = self->stroke.to;
  if (!change_marks (self, marks, is_first))
    return;
  g_clear_pointer (&self->stroke.position, hp_position_unref);
  self->stroke.position = hp_position_ref (hp_document_get_position (self));
}

void
hp_document_toggle_mark (HpDocument *self, int cell, HpMark mark)
{
  g_clear_pointer (&self->stroke.position, hp_position_unref);
  self->stroke.from = hp_document_get_position (self)->marks[cell];
  self->stroke.to = self->stroke.from == mark ? HP_MARK_OPEN : mark;
  stroke (self, cell, TRUE);
}

void
hp_document_extend_stroke (HpDocument *self, int cell)
{
  if (self->stroke.position == hp_document_get_position (self))
    stroke (self, cell, FALSE);
}

void
hp_document_clear_marks (HpDocument *self)
{
  g_autofree guint8 *marks = g_malloc0 (hp_board_count_cells (hp_document_get_position (self)->board));

  hp_document_set_marks (self, marks);
}

gboolean
hp_document_is_in_trial (HpDocument *self)
{
  return self->editor != NULL && hp_editor_get_before_trial (self->editor) != NULL && !hp_document_is_solved (self);
}

void
hp_document_begin_trial (HpDocument *self)
{
  hp_editor_begin_step (self->editor);
  hp_editor_set_before_trial (self->editor, hp_document_get_position (self)->marks);
  hp_document_follow_edit (self, hp_document_get_position (self));
}

void
hp_document_end_trial (HpDocument *self, gboolean accepts)
{
  g_return_if_fail (hp_document_is_in_trial (self));

  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));
  g_autofree guint8 *marks =
      g_memdup2 (hp_editor_get_before_trial (self->editor), hp_board_count_cells (before->board));

  hp_editor_begin_step (self->editor);
  if (!accepts && restore_given (before, marks))
    hp_editor_set_marks (self->editor, marks);
  hp_editor_set_before_trial (self->editor, NULL);
  hp_document_follow_edit (self, before);
}
