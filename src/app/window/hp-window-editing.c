#include "hp-window-private.h"

#include <glib/gi18n.h>

static HpDocument *
get_document (gpointer self)
{
  return hp_session_get_document (HP_WINDOW (self)->session);
}

static gboolean
can_undo (HpDocument *document)
{
  return document != NULL && hp_document_get_editor (document) != NULL
         && hp_editor_can_undo (hp_document_get_editor (document));
}

/* Before a board's first edit comes its taking the place of another. Once it has edits to redo, leaving would lose
 * them. */
static gboolean
can_go_back (HpWindow *self)
{
  const HpEditor *editor = get_document (self) != NULL ? hp_document_get_editor (get_document (self)) : NULL;

  return hp_session_has_set_aside (self->session) && (editor == NULL || !hp_editor_can_redo (editor));
}

static void
delete_board_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_session_delete (self->session, get_document (self));
  hp_notice_show (hp_window_get_notice (self), _ ("Board deleted"), _ ("_Undo"), "win.undelete-board");
}

static void
undelete_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_session_undelete (HP_WINDOW (self)->session);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (hp_session_can_undelete (HP_WINDOW (self)->session))
    undelete_action (action, parameter, self);
  else if (can_undo (get_document (self)))
    hp_document_undo (get_document (self));
  else
    hp_session_resume (HP_WINDOW (self)->session);
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_document_redo (get_document (self));
}

static void
correct_alike_action (GSimpleAction *action, GVariant *cell, gpointer self)
{
  hp_document_correct_alike (get_document (self), g_variant_get_int32 (cell));
}

static void
resume_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_session_resume (HP_WINDOW (self)->session);
}

static void
resume_board_action (GSimpleAction *action, GVariant *index, gpointer self)
{
  hp_session_resume_at (HP_WINDOW (self)->session, g_variant_get_uint32 (index));
}

static void
update_actions (HpWindow *self)
{
  HpDocument *document = get_document (self);
  const HpEditor *editor = document != NULL ? hp_document_get_editor (document) : NULL;
  gboolean is_paused = document != NULL && hp_document_is_paused (document);
  gboolean can_undelete = hp_session_can_undelete (self->session);

  hp_window_enable_action (self, "correct-alike", editor != NULL);
  hp_window_enable_action (self, "undo", !is_paused && (can_undo (document) || can_go_back (self) || can_undelete));
  hp_window_enable_action (self, "delete-board",
                           hp_unfinished_contains (hp_session_get_unfinished (self->session), document));
  hp_window_enable_action (self, "undelete-board", can_undelete);
  hp_window_enable_action (self, "redo", !is_paused && editor != NULL && hp_editor_can_redo (editor));
  hp_window_enable_action (self, "resume", hp_session_can_resume (self->session));
}

static void
set_aside_cb (HpWindow *self)
{
  if (get_document (self) != NULL)
    hp_notice_show (hp_window_get_notice (self), _ ("Board set aside"), _ ("_Go Back"), "win.resume");
}

void
hp_window_add_editing_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo_action },
    { "redo", redo_action },
    { "correct-alike", correct_alike_action, "i" },
    { "delete-board", delete_board_action },
    { "undelete-board", undelete_action },
    { "resume", resume_action },
    { "resume-board", resume_board_action, "u" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->session, "document-changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "set-aside", G_CALLBACK (set_aside_cb), self, G_CONNECT_SWAPPED);
  update_actions (self);
}
