#include "hp-window-private.h"

#include <glib/gi18n.h>

static HpDocument *
get_document (gpointer self)
{
  return hp_session_get_document (HP_WINDOW (self)->session);
}

static void
by_hand_action (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    hp_document_set_played_by_hand (get_document (self), g_variant_get_boolean (state));
}

static void
check_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_session_set_error (self->session, NULL);
  hp_document_check (get_document (self), g_settings_get_uint (self->settings, "time-limit"));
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
withdraw_deletion (HpWindow *self)
{
  if (self->deletion != NULL)
    adw_toast_dismiss (self->deletion);
  g_clear_weak_pointer (&self->deletion);
}

static void
delete_board_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  withdraw_deletion (self);
  hp_session_delete (self->session, get_document (self));
  g_set_weak_pointer (&self->deletion, g_object_new (ADW_TYPE_TOAST, "title", _ ("Board deleted"), "button-label",
                                                     _ ("_Undo"), "action-name", "win.undelete-board", NULL));
  hp_window_add_toast (self, self->deletion);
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
clear_marks_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_document_clear_marks (get_document (self));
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
new_puzzle_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_session_deal (self->session, g_settings_get_int (self->settings, "puzzle-height"),
                   g_settings_get_int (self->settings, "puzzle-width"),
                   g_settings_get_enum (self->settings, "puzzle-difficulty"));
}

static void
blank_board_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_session_open_blank (self->session, g_settings_get_int (self->settings, "puzzle-height"),
                         g_settings_get_int (self->settings, "puzzle-width"));
}

static void
update_actions (HpWindow *self)
{
  HpDocument *document = get_document (self);
  const HpEditor *editor = document != NULL ? hp_document_get_editor (document) : NULL;
  gboolean takes_marks = document != NULL && hp_document_takes_marks (document);
  gboolean can_undelete = hp_session_can_undelete (self->session);

  hp_window_enable_action (self, "by-hand", takes_marks);
  hp_window_enable_action (self, "check",
                           editor != NULL && hp_position_has_marks (hp_editor_get_position (editor))
                               && !hp_play_controller_is_running (hp_session_get_play_controller (self->session)));
  hp_window_enable_action (self, "clear-marks", takes_marks);
  hp_window_enable_action (self, "correct-alike", editor != NULL);
  hp_window_enable_action (self, "undo", can_undo (document) || can_go_back (self) || can_undelete);
  hp_window_enable_action (self, "delete-board",
                           hp_unfinished_contains (hp_session_get_unfinished (self->session), document));
  hp_window_enable_action (self, "undelete-board", can_undelete);
  if (!can_undelete)
    withdraw_deletion (self);
  hp_window_enable_action (self, "redo", editor != NULL && hp_editor_can_redo (editor));
  hp_window_enable_action (self, "resume", hp_session_can_resume (self->session));
  hp_window_set_action_state (self, "by-hand", takes_marks && hp_document_is_played_by_hand (document));
}

static void
set_aside_cb (HpWindow *self)
{
  if (get_document (self) == NULL)
    return;

  AdwToast *toast = adw_toast_new (_ ("Board set aside"));
  adw_toast_set_button_label (toast, _ ("_Go Back"));
  adw_toast_set_action_name (toast, "win.resume");
  hp_window_add_toast (self, toast);
}

void
hp_window_add_editing_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "by-hand", NULL, NULL, "false", by_hand_action },
    { "check", check_action },
    { "undo", undo_action },
    { "redo", redo_action },
    { "clear-marks", clear_marks_action },
    { "correct-alike", correct_alike_action, "i" },
    { "delete-board", delete_board_action },
    { "undelete-board", undelete_action },
    { "resume", resume_action },
    { "new-puzzle", new_puzzle_action },
    { "blank-board", blank_board_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->session, "document-changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hp_session_get_play_controller (self->session), "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "set-aside", G_CALLBACK (set_aside_cb), self, G_CONNECT_SWAPPED);
  update_actions (self);
}
