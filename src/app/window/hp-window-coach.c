#include "hp-plan.h"
#include "hp-think.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

void
hp_window_drop_hint (HpWindow *self)
{
  hp_job_abandon (&self->hint_job);
  g_clear_pointer (&self->hint, hp_hint_free);
  g_clear_pointer (&self->hints_taken, g_free);
}

static guint8 *
dup_marks (const HpReading *reading)
{
  return hp_reading_dup_marks (reading, HP_CELL_PAINTED, HP_CELL_CIRCLED);
}

static HpMark
get_wanted_mark (const HpHint *hint)
{
  if (hint->kind == HP_HINT_TAKE_BACK)
    return HP_MARK_OPEN;
  return hint->kind == HP_HINT_PAINT ? HP_MARK_PAINTED : HP_MARK_KEPT;
}

static void
hint_found_cb (gpointer owner, GTask *task)
{
  HpWindow *self = owner;

  self->hint = g_task_propagate_pointer (task, NULL);
  hp_window_refresh (self);
}

void
hp_window_hint (HpWindow *self)
{
  g_autofree guint8 *marks =
      self->hints_taken != NULL ? g_steal_pointer (&self->hints_taken) : dup_marks (self->reading);
  /* Nobody can make a move on a picture, so there each hint counts as followed. */
  gboolean is_still = self->target == NULL;

  if (is_still && self->hint != NULL && self->hint->cell >= 0)
    marks[self->hint->cell] = get_wanted_mark (self->hint);

  /* A solution on show would give away more than was asked for. */
  hp_window_drop_hint (self);
  hp_window_drop_solution (self);
  hp_think_hint (&self->hint_job, self->reading, marks, hint_found_cb, self);
  if (is_still)
    self->hints_taken = g_steal_pointer (&marks);
  hp_window_set_problem (self, NULL);
}

void
hp_window_follow_move (HpWindow *self, const HpReading *before)
{
  g_autofree guint8 *old = dup_marks (before);
  g_autofree guint8 *new = dup_marks (self->reading);
  gboolean has_moved = FALSE;
  gboolean has_taken_back = FALSE;

  for (int cell = 0; cell < hp_reading_count_cells (before); cell++)
    {
      has_moved |= old[cell] != new[cell];
      has_taken_back |= old[cell] != new[cell] && old[cell] != HP_MARK_OPEN;
    }
  if (has_moved && self->hint_job != NULL)
    hp_window_hint (self);
  if (has_moved && hp_replay_get_reading (self->replay) == NULL)
    g_clear_pointer (&self->verdict, g_free);
  if (!has_moved || self->hint == NULL)
    return;

  int cell = self->hint->cell;
  if (hp_reading_is_solved (self->reading))
    hp_set_text (&self->verdict, _ ("The board is solved."));
  else if (cell >= 0 && new[cell] == get_wanted_mark (self->hint))
    hp_set_text (&self->verdict, _ ("That is the move. Ask for another hint when you want one."));
  /* More marks leave a hint's reason standing. Fewer may not. */
  else if (cell < 0 || has_taken_back || old[cell] != new[cell])
    hp_set_text (&self->verdict, _ ("The board has changed. Ask for another hint when you want one."));
  else
    return;
  hp_window_drop_hint (self);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  if (self->reading != NULL)
    hp_window_hint (self);
  else
    hp_window_detect (self, HP_WISH_HINT);
}

void
hp_window_init_coach (HpWindow *self)
{
  static const GActionEntry entries[] = { { "hint", hint_action } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
