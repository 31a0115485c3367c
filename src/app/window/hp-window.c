#include "hp-dialogs.h"
#include "hp-fold.h"
#include "hp-job.h"
#include "hp-settings.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (HpWindow, hp_window, ADW_TYPE_APPLICATION_WINDOW)

GSimpleAction *
hp_window_get_action (HpWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
hp_window_toast (HpWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

void
hp_window_set_problem (HpWindow *self, const char *problem)
{
  g_free (self->problem);
  self->problem = problem != NULL ? g_utf8_make_valid (problem, -1) : NULL;
  hp_window_refresh (self);
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_show_preferences (self, HP_WINDOW (self)->settings);
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_show_about (self);
}

static void
explain_overlay_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_window_set_problem (self,
                         _ ("Show on Game is unavailable: this desktop lets no program draw on another’s window."));
}

static void
add_setting_action (HpWindow *self, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, key);

  g_action_map_add_action (G_ACTION_MAP (self), action);
}

static void
add_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "preferences", preferences_action },
    { "about", about_action },
    { "overlay", explain_overlay_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  add_setting_action (self, "animation-speed");
  if (hp_desktop_get_abilities () & HP_ABILITY_OVERLAY)
    add_setting_action (self, "overlay");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "replay", hp_transport_bind (self->transport, self->replay));
}

/* Also as the window closes: a worker must not keep the mouse, nor call back into widgets that are gone. */
static void
let_go (HpWindow *self)
{
  GCancellable **jobs[] = { &self->find_job, &self->list_job, &self->watch_job, &self->solve_job,
                            &self->hint_job, &self->play_job, &self->load_job,  &self->report_job };

  g_cancellable_cancel (self->stop);
  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    hp_job_abandon (jobs[i]);
  g_clear_handle_id (&self->lookout_source, g_source_remove);
  g_clear_object (&self->overlay);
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
}

static gboolean
hp_window_close_request (GtkWindow *window)
{
  HpWindow *self = HP_WINDOW (window);

  let_go (self);
  save_size (self);
  return GTK_WINDOW_CLASS (hp_window_parent_class)->close_request (window);
}

static void
hp_window_dispose (GObject *object)
{
  HpWindow *self = HP_WINDOW (object);

  /* Widgets emit signals as they go, and with no replay hp_window_refresh() leaves them alone. */
  let_go (self);
  g_clear_object (&self->replay);
  G_OBJECT_CLASS (hp_window_parent_class)->dispose (object);
}

static void
hp_window_finalize (GObject *object)
{
  HpWindow *self = HP_WINDOW (object);

  g_clear_object (&self->settings);
  g_clear_pointer (&self->rig, hp_rig_unref);
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  g_clear_pointer (&self->as_read, hp_reading_unref);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_clear_pointer (&self->corrections, hp_corrections_unref);
  g_clear_weak_pointer (&self->correction_toast);
  g_clear_pointer (&self->target, hp_target_unref);
  g_clear_pointer (&self->targets, g_ptr_array_unref);
  g_clear_pointer (&self->suspects, g_array_unref);
  g_clear_pointer (&self->hint, hp_hint_free);
  g_clear_object (&self->stop);
  g_free (self->source_title);
  g_free (self->verdict);
  g_free (self->hints_taken);
  g_free (self->obstacle);
  g_free (self->problem);
  G_OBJECT_CLASS (hp_window_parent_class)->finalize (object);
}

static void
hp_window_class_init (HpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = hp_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = hp_window_close_request;

  g_type_ensure (HP_TYPE_BOARD_VIEW);
  g_type_ensure (HP_TYPE_CHART);
  g_type_ensure (HP_TYPE_FOLD);
  g_type_ensure (HP_TYPE_STEP_LIST);
  g_type_ensure (HP_TYPE_TALLY);
  g_type_ensure (HP_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, HpWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, target_button);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, target_menu);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, banner_label);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, status_page);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, status_buttons);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, transport);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, algorithm);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, command);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, side_pages);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, step_list);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, chart);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, tally);
  gtk_widget_class_bind_template_child (widget_class, HpWindow, play_button);
}

static void
refresh_on (HpWindow *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (hp_window_refresh), self, G_CONNECT_SWAPPED);
}

static void
hp_window_init (HpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = hp_settings_new ();
  self->rig = hp_rig_new ();
  self->replay = g_object_new (HP_TYPE_REPLAY, NULL);
  self->aim = -1;

  restore_size (self);
  add_actions (self);
  hp_step_list_bind (self->step_list, self->replay);
  hp_window_init_board (self);
  hp_window_init_solve (self);
  hp_window_init_coach (self);
  hp_window_init_play (self);
  hp_window_init_files (self);
  hp_window_init_live (self);

  refresh_on (self, self->replay, "changed");
  refresh_on (self, self->settings, "changed::overlay");
  refresh_on (self, self->side_pages, "notify::visible-child");
  hp_window_refresh (self);
}

HpWindow *
hp_window_new (GtkApplication *application)
{
  return g_object_new (HP_TYPE_WINDOW, "application", application, NULL);
}
