#pragma once

#include "hp-game-overlay.h"
#include "hp-session.h"
#include "hp-window.h"

/* The window has no state of its own. Its parts borrow the session and the settings, which it keeps to the end. */
struct _HpWindow
{
  AdwApplicationWindow parent_instance;

  HpSession *session;
  GSettings *settings;
  HpGameOverlay *game_overlay;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkWidget *target_button;
  GtkWidget *banner;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *board_pane;
  GtkWidget *side_pane;
  GtkWidget *action_bar;
};

/* hp-window-actions.c: solving, playing and the dialogs */
void hp_window_add_actions (HpWindow *self);

/* hp-window-files.c: opening, pasting, dropping, copying and saving */
void hp_window_add_file_actions (HpWindow *self);

static inline void
hp_window_toast (HpWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static inline void
hp_window_enable_action (HpWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}
