#include "hp-permissions-group.h"

#include "hp-desktop.h"
#include "hp-permissions.h"
#include "hp-task.h"

#include <glib/gi18n.h>

struct _HpPermissionsGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *key_row;
  GtkSwitch *key_switch;
  GtkWidget *ask_button;
  AdwActionRow *screen_row;
  GtkWidget *forget_button;

  GCancellable *asking;
};

G_DEFINE_FINAL_TYPE (HpPermissionsGroup, hp_permissions_group, ADW_TYPE_PREFERENCES_GROUP)

static void
update (HpPermissionsGroup *self)
{
  gboolean has_screen = hp_permissions_have_screen ();

  gtk_switch_set_active (self->key_switch, hp_permissions_get_stop_key () != HP_STOP_KEY_DECLINED);
  gtk_widget_set_sensitive (self->ask_button, self->asking == NULL);
  gtk_widget_set_sensitive (self->forget_button, has_screen);
  adw_action_row_set_subtitle (self->screen_row, has_screen ? _ ("The desktop remembers your permission")
                                                            : _ ("The desktop will ask at the next start"));
}

static void
key_switched_cb (HpPermissionsGroup *self)
{
  gboolean is_wanted = gtk_switch_get_active (self->key_switch);

  if (is_wanted == (hp_permissions_get_stop_key () == HP_STOP_KEY_DECLINED))
    hp_permissions_set_stop_key (is_wanted ? HP_STOP_KEY_NOT_ANSWERED : HP_STOP_KEY_DECLINED);
}

static void
ask_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  char *key = hp_permissions_ask_for_stop_key (cancellable, &error);

  hp_task_return (task, key, g_free, error);
}

static void
asked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *key = g_task_propagate_pointer (G_TASK (result), &error);
  HpPermissionsGroup *self = data;

  if (hp_error_is_cancelled (error))
    return;

  g_autofree char *markup = g_markup_escape_text (key != NULL ? key : error->message, -1);
  adw_action_row_set_subtitle (self->key_row, markup);
  g_clear_object (&self->asking);
  update (self);
}

static void
ask_clicked_cb (HpPermissionsGroup *self)
{
  hp_task_run (ask_in_thread, NULL, NULL, hp_cancel_and_renew (&self->asking), asked_cb, self);
  update (self);
}

static void
forget_clicked_cb (HpPermissionsGroup *self)
{
  hp_permissions_forget_screen ();
  update (self);
}

static void
hp_permissions_group_dispose (GObject *object)
{
  hp_cancel (&HP_PERMISSIONS_GROUP (object)->asking);
  G_OBJECT_CLASS (hp_permissions_group_parent_class)->dispose (object);
}

static void
hp_permissions_group_class_init (HpPermissionsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_permissions_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/permissions-group.ui");
  gtk_widget_class_bind_template_child (widget_class, HpPermissionsGroup, key_row);
  gtk_widget_class_bind_template_child (widget_class, HpPermissionsGroup, key_switch);
  gtk_widget_class_bind_template_child (widget_class, HpPermissionsGroup, ask_button);
  gtk_widget_class_bind_template_child (widget_class, HpPermissionsGroup, screen_row);
  gtk_widget_class_bind_template_child (widget_class, HpPermissionsGroup, forget_button);
  gtk_widget_class_bind_template_callback (widget_class, key_switched_cb);
  gtk_widget_class_bind_template_callback (widget_class, ask_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_clicked_cb);
}

static void
hp_permissions_group_init (HpPermissionsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), !(hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION));
  update (self);
}
