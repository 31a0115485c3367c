#include "hp-target-button.h"

#include "hp-task.h"

#include <glib/gi18n.h>

#define MAX_TITLE_LENGTH 48

struct _HpTargetButton
{
  AdwBin parent_instance;

  HpSession *session;
  GSimpleAction *pick;
  GPtrArray *targets; /* those in the menu */
  GCancellable *listing;

  GtkMenuButton *button;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (HpTargetButton, hp_target_button, ADW_TYPE_BIN)

static int
find_watched (HpTargetButton *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpTarget *watched = document != NULL ? hp_document_get_target (document) : NULL;

  for (guint i = 0; watched != NULL && i < self->targets->len; i++)
    {
      const HpTarget *target = self->targets->pdata[i];

      if (target->window == watched->window && ABS (target->spot.x - watched->spot.x) < target->spot.width / 2 + 1
          && ABS (target->spot.y - watched->spot.y) < target->spot.height / 2 + 1)
        return (int) i;
    }
  return -1;
}

static char *
label_target (GPtrArray *targets, guint index)
{
  const char *title = ((const HpTarget *) targets->pdata[index])->title;
  g_autofree char *start = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_TITLE_LENGTH));
  GString *label = g_string_new (start);
  guint namesakes = 0;

  if (!g_str_equal (start, title))
    g_string_append (label, "…");
  for (guint i = 0; i < index; i++)
    namesakes += g_str_equal (((const HpTarget *) targets->pdata[i])->title, title);
  if (namesakes > 0)
    g_string_append_printf (label, " (%u)", namesakes + 1);
  /* A single one would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
show_note (HpTargetButton *self, const char *note)
{
  g_menu_remove_all (self->menu);
  g_menu_append (self->menu, note, "win.none");
}

static void
listed_cb (GObject *watcher, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) targets = hp_watcher_list_finish (HP_WATCHER (watcher), result, &error);
  HpTargetButton *self = data;

  if (hp_error_is_cancelled (error))
    return;
  if (error != NULL)
    hp_session_set_error (self->session, error);
  if (targets == NULL || targets->len == 0)
    {
      show_note (self, _ ("Nothing to Choose From"));
      return;
    }

  self->targets = g_steal_pointer (&targets);
  g_menu_remove_all (self->menu);
  for (guint i = 0; i < self->targets->len; i++)
    {
      g_autofree char *label = label_target (self->targets, i);
      g_autofree char *action = g_strdup_printf ("win.pick(%u)", i);

      g_menu_append (self->menu, label, action);
    }
  g_simple_action_set_state (self->pick, g_variant_new_int32 (find_watched (self)));
}

static void
popup_cb (GtkMenuButton *button, gpointer data)
{
  HpTargetButton *self = data;

  show_note (self, _ ("Looking…"));
  g_clear_pointer (&self->targets, g_ptr_array_unref);
  hp_watcher_list_async (hp_session_get_watcher (self->session), hp_cancel_and_renew (&self->listing), listed_cb, self);
}

static void
pick_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpTargetButton *self = data;
  guint index = (guint) g_variant_get_int32 (parameter);

  if (self->targets != NULL && index < self->targets->len)
    hp_session_watch (self->session, self->targets->pdata[index]);
}

static void
choose_window_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (HP_TARGET_BUTTON (self)->button);
}

void
hp_target_button_bind (HpTargetButton *self, HpSession *session, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "pick", pick_action, "i", "-1" },
    { "choose-window", choose_window_action },
  };

  self->session = session;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  self->pick = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "pick"));
  gtk_menu_button_set_create_popup_func (self->button, popup_cb, self, NULL);
}

static void
hp_target_button_dispose (GObject *object)
{
  HpTargetButton *self = HP_TARGET_BUTTON (object);

  hp_cancel (&self->listing);
  g_clear_pointer (&self->targets, g_ptr_array_unref);
  G_OBJECT_CLASS (hp_target_button_parent_class)->dispose (object);
}

static void
hp_target_button_class_init (HpTargetButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_target_button_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/target-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HpTargetButton, button);
  gtk_widget_class_bind_template_child (widget_class, HpTargetButton, menu);
}

static void
hp_target_button_init (HpTargetButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
