#include "hp-action-bar.h"
#include "hp-dialogs.h"
#include "hp-fold.h"
#include "hp-settings.h"
#include "hp-side-pane.h"
#include "hp-stack.h"
#include "hp-start-page.h"
#include "hp-target-button.h"
#include "hp-timer-button.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

/* A little below this width the side panel would go under the board, so it folds away first. */
#define NARROW_WIDTH 690

G_DEFINE_FINAL_TYPE (HpWindow, hp_window, ADW_TYPE_APPLICATION_WINDOW)

static void
another_document_cb (HpWindow *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;
  const char *title = document != NULL ? hp_document_get_title (document) : "";
  g_autofree char *subtitle = position != NULL
                                  ? g_strdup_printf ("%s · %d×%d", title, position->board->cols, position->board->rows)
                                  : g_strdup (title);

  adw_window_title_set_subtitle (self->title, subtitle);
  hp_show_only_page (self->pages, document != NULL ? "board" : "start");
  /* The start page would only flash by, if there turn out to be boards. */
  gtk_widget_set_opacity (self->start_page, !hp_unfinished_is_loading (hp_session_get_unfinished (self->session)));
  gtk_widget_set_visible (self->back_button, hp_session_count_boards (self->session) > 0);
  gtk_widget_set_visible (self->target_button, hp_session_count_boards (self->session) == 0);
}

HpNotice *
hp_window_get_notice (HpWindow *self)
{
  return hp_session_get_document (self->session) != NULL ? hp_board_pane_get_notice (self->board_pane)
                                                         : hp_start_page_get_notice (HP_START_PAGE (self->start_page));
}

/* The banner shows every other end. */
static void
play_ended_cb (HpWindow *self, const GError *error)
{
  if (g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN)
      || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED))
    hp_window_toast (self, error->message);
}

static void
end_solver_sessions (HpWindow *self)
{
  hp_solver_sessions_clear (hp_session_get_solver_sessions (self->session));
}

/* Otherwise the side panel is shown only on request, and that is not remembered. */
static gboolean
has_room_for_panel (HpWindow *self)
{
  return !self->is_narrow && !self->is_by_hand;
}

static void
store_side_panel_cb (HpWindow *self)
{
  if (has_room_for_panel (self))
    g_settings_set_boolean (self->settings, "side-panel", gtk_widget_get_visible (self->side_pane));
}

static void
fit_header (HpWindow *self)
{
  gboolean has_document = hp_session_get_document (self->session) != NULL;

  gtk_widget_set_visible (self->open_button, !self->is_by_hand && !(self->is_narrow && has_document));
  gtk_widget_set_visible (self->panel_button, has_document && has_room_for_panel (self));
}

static void
fit_width (HpWindow *self)
{
  (self->is_narrow ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "narrow");
  gtk_widget_set_visible (self->side_pane,
                          has_room_for_panel (self) && g_settings_get_boolean (self->settings, "side-panel"));
  fit_header (self);
}

static void
document_changed_cb (HpWindow *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  gboolean was_by_hand = self->is_by_hand;

  self->is_by_hand =
      document != NULL && hp_document_is_played_by_hand (document) && hp_document_get_search (document) == NULL;
  if (self->is_by_hand != was_by_hand)
    fit_width (self);
  fit_header (self);
}

static void
fit_width_cb (gpointer data)
{
  g_autoptr (HpWindow) self = data;

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    fit_width (self);
}

static gboolean
mend_focus_cb (gpointer data)
{
  HpWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && (focus == NULL || !gtk_widget_get_mapped (focus)))
    {
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      hp_board_pane_focus_board (self->board_pane);
    }
  return G_SOURCE_REMOVE;
}

/* Controls come and go with the job. GTK would pass the focus to some other button, for Space to press by mistake, or
 * leave it in a closed submenu, where no key works. */
static gboolean
unmapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkRoot *root = gtk_widget_get_root (widget);

  if (HP_IS_WINDOW (root) && gtk_root_get_focus (root) == widget)
    g_idle_add_full (G_PRIORITY_HIGH, mend_focus_cb, g_object_ref (root), g_object_unref);
  return TRUE;
}

static void
add_side_panel_action (HpWindow *self)
{
  g_autoptr (GPropertyAction) action = g_property_action_new ("side-panel", self->side_pane, "visible");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  g_signal_connect_swapped (self->side_pane, "notify::visible", G_CALLBACK (store_side_panel_cb), self);
}

static void
hp_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HpWindow *self = HP_WINDOW (widget);

  GTK_WIDGET_CLASS (hp_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->is_narrow == (width < NARROW_WIDTH))
    return;

  /* No widget may come or go during allocation. */
  self->is_narrow = width < NARROW_WIDTH;
  g_idle_add_once (fit_width_cb, g_object_ref (self));
}

static void
save_size (HpWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
restore_size (HpWindow *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, -1), MAX (height, -1));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  else
    self->is_narrow = width > 0 && width < NARROW_WIDTH;
  fit_width (self);
}

static void
close_now (HpWindow *self)
{
  self->closing = HP_CLOSING_NOW;
  gtk_window_close (GTK_WINDOW (self));
}

static void
flushed_cb (GObject *unfinished, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (hp_unfinished_flush_finish (HP_UNFINISHED (unfinished), result, &error))
    close_now (self);
  else if (self->closing == HP_CLOSING_ANYWAY)
    {
      g_printerr ("%s %s\n", _ ("Your latest moves are not saved."), error->message);
      close_now (self);
    }
  else if (self->closing == HP_CLOSING_ASKS)
    {
      self->closing = HP_CLOSING_NOT;
      hp_confirm (GTK_WINDOW (self), _ ("Quit Without Saving?"), error->message, _ ("_Quit Anyway"),
                  G_CALLBACK (close_now));
    }
}

static void
close_once_saved (HpWindow *self, HpClosing closing)
{
  self->closing = closing;
  hp_play_controller_stop (hp_session_get_play_controller (self->session));
  hp_unfinished_flush_async (hp_session_get_unfinished (self->session), flushed_cb, g_object_ref (self));
}

void
hp_window_terminate (HpWindow *self)
{
  hp_session_store_time (self->session);
  close_once_saved (self, HP_CLOSING_ANYWAY);
}

static gboolean
hp_window_close_request (GtkWindow *window)
{
  HpWindow *self = HP_WINDOW (window);

  if (self->closing == HP_CLOSING_NOT)
    hp_session_store_time (self->session);
  if (self->closing != HP_CLOSING_NOW && !hp_unfinished_is_saved (hp_session_get_unfinished (self->session)))
    {
      if (self->closing == HP_CLOSING_NOT)
        close_once_saved (self, HP_CLOSING_ASKS);
      return GDK_EVENT_STOP;
    }
  hp_session_shut_down (self->session);
  save_size (self);
  return GTK_WINDOW_CLASS (hp_window_parent_class)->close_request (window);
}

static void
hp_window_dispose (GObject *object)
{
  HpWindow *self = HP_WINDOW (object);

  hp_session_shut_down (self->session);
  g_clear_object (&self->announcer);
  g_clear_object (&self->game_overlay);
  /* It holds the side pane, which must go with the rest. */
  g_action_map_remove_action (G_ACTION_MAP (self), "side-panel");
  G_OBJECT_CLASS (hp_window_parent_class)->dispose (object);
}

static void
hp_window_finalize (GObject *object)
{
  HpWindow *self = HP_WINDOW (object);

  g_object_unref (self->session);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (hp_window_parent_class)->finalize (object);
}

static void
hp_window_class_init (HpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = hp_window_finalize;
  widget_class->size_allocate = hp_window_size_allocate;
  GTK_WINDOW_CLASS (klass)->close_request = hp_window_close_request;

  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmapped_cb, NULL, NULL);

  g_type_ensure (HP_TYPE_ACTION_BAR);
  g_type_ensure (HP_TYPE_BOARD_PANE);
  g_type_ensure (HP_TYPE_FOLD);
  g_type_ensure (HP_TYPE_SIDE_PANE);
  g_type_ensure (HP_TYPE_START_PAGE);
  g_type_ensure (HP_TYPE_TARGET_BUTTON);
  g_type_ensure (HP_TYPE_TIMER_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, HpWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, target_button);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, panel_button);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, timer_button);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, board_pane);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, side_pane);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, action_bar);
}

static void
hp_window_init (HpWindow *self)
{
  HpAbilities abilities = hp_desktop_get_abilities ();
  g_autofree char *data_folder = g_build_filename (g_get_user_data_dir (), "hitori-pilot", NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = hp_settings_new ();
  self->session = hp_session_new (NULL, (abilities & HP_ABILITY_NEEDS_NO_PERMISSION) != 0, data_folder);
  g_signal_connect_object (self->settings, "changed::solver-command", G_CALLBACK (end_solver_sessions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::solver-session", G_CALLBACK (end_solver_sessions), self,
                           G_CONNECT_SWAPPED);
  self->announcer = hp_announcer_new (GTK_WIDGET (self), self->session);
  self->game_overlay =
      hp_game_overlay_new (self->session, self->settings, gtk_widget_get_pango_context (GTK_WIDGET (self)));

  HpPlayController *controller = hp_session_get_play_controller (self->session);
  hp_target_button_bind (HP_TARGET_BUTTON (self->target_button), self->session, G_ACTION_MAP (self));
  hp_start_page_bind (HP_START_PAGE (self->start_page), self->session);
  hp_timer_button_bind (HP_TIMER_BUTTON (self->timer_button), self->session, self->settings);
  hp_board_pane_bind (self->board_pane, self->session, self->settings);
  hp_side_pane_bind (HP_SIDE_PANE (self->side_pane), self->session, self->settings);
  hp_action_bar_bind (HP_ACTION_BAR (self->action_bar), self->session, self->settings);
  hp_window_add_actions (self);
  hp_window_add_editing_actions (self);
  hp_window_add_hand_actions (self);
  hp_window_add_file_actions (self);
  hp_window_add_solver_actions (self);
  add_side_panel_action (self);

  g_signal_connect_object (controller, "ended", G_CALLBACK (play_ended_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::document", G_CALLBACK (another_document_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "document-changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  another_document_cb (self);
  restore_size (self);
}

HpWindow *
hp_window_new (GtkApplication *application)
{
  return g_object_new (HP_TYPE_WINDOW, "application", application, NULL);
}
