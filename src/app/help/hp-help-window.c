#include "hp-help-window.h"

#include "hp-topic-row.h"

struct _HpHelpWindow
{
  AdwPreferencesWindow parent_instance;

  GHashTable *rows; /* by topic */
  GtkWidget *wanted_row;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (HpHelpWindow, hp_help_window, ADW_TYPE_PREFERENCES_WINDOW)

static const char *const group_ids[HP_N_SECTIONS] = {
  [HP_SECTION_RULES] = "rules",     [HP_SECTION_BOARD_MARKS] = "board_marks", [HP_SECTION_HINT_MARKS] = "hint_marks",
  [HP_SECTION_BASICS] = "basics",   [HP_SECTION_PATTERNS] = "patterns",       [HP_SECTION_CONNECTION] = "connection",
  [HP_SECTION_CORNERS] = "corners", [HP_SECTION_SUPPOSING] = "supposing",     [HP_SECTION_SEARCH] = "search",
};

/* A row has no place until its page has been laid out. */
static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HpHelpWindow *self = HP_HELP_WINDOW (widget);
  GtkWidget *viewport = gtk_widget_get_ancestor (self->wanted_row, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t place;

  if (gtk_widget_get_height (self->wanted_row) == 0
      || !gtk_widget_compute_bounds (self->wanted_row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &place))
    return G_SOURCE_CONTINUE;

  gtk_widget_grab_focus (self->wanted_row);
  gtk_adjustment_set_value (adjustment,
                            place.origin.y - (gtk_adjustment_get_page_size (adjustment) - place.size.height) / 2);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
turn_to (HpHelpWindow *self, const HpTopic *topic)
{
  if (self->wanted_row != NULL)
    gtk_widget_remove_css_class (self->wanted_row, "wanted");
  self->wanted_row = g_hash_table_lookup (self->rows, topic != NULL ? topic : hp_topic_get_nth (0));
  if (topic != NULL)
    gtk_widget_add_css_class (self->wanted_row, "wanted");

  adw_preferences_window_set_visible_page (
      ADW_PREFERENCES_WINDOW (self),
      ADW_PREFERENCES_PAGE (gtk_widget_get_ancestor (self->wanted_row, ADW_TYPE_PREFERENCES_PAGE)));
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

void
hp_show_help (GtkWindow *parent, const char *technique)
{
  HpHelpWindow *self = g_object_get_data (G_OBJECT (parent), "help-window");

  if (self == NULL)
    {
      self = g_object_new (HP_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
      g_object_set_data (G_OBJECT (parent), "help-window", self);
    }
  turn_to (self, hp_topic_find (technique));
  gtk_window_present (GTK_WINDOW (self));
}

static void
practise_action (GtkWidget *widget, const char *name, GVariant *technique)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_widget_activate_action_variant (GTK_WIDGET (parent), "win.practise", technique);
  /* It would lie over the puzzle. */
  gtk_window_close (GTK_WINDOW (widget));
}

static void
hp_help_window_finalize (GObject *object)
{
  g_hash_table_unref (HP_HELP_WINDOW (object)->rows);
  G_OBJECT_CLASS (hp_help_window_parent_class)->finalize (object);
}

static void
hp_help_window_class_init (HpHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_help_window_finalize;
  gtk_widget_class_install_action (widget_class, "help.practise", "s", practise_action);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/help-window.ui");
  for (HpSection section = 0; section < HP_N_SECTIONS; section++)
    gtk_widget_class_bind_template_child_full (widget_class, group_ids[section], FALSE, 0);
}

static void
hp_help_window_init (HpHelpWindow *self)
{
  const HpTopic *topic;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_hash_table_new (NULL, NULL);
  for (guint i = 0; (topic = hp_topic_get_nth (i)) != NULL; i++)
    {
      GObject *group =
          gtk_widget_get_template_child (GTK_WIDGET (self), HP_TYPE_HELP_WINDOW, group_ids[topic->section]);
      GtkWidget *row = hp_topic_row_new (topic);

      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
      g_hash_table_insert (self->rows, (gpointer) topic, row);
    }
}
