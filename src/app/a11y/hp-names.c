#include "hp-names.h"

#include <adwaita.h>

/* Appends the labels shown in @widget. */
static GList *
add_labels (GList *labels, GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return labels;
  if (GTK_IS_LABEL (widget))
    return g_list_append (labels, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    labels = add_labels (labels, child);
  return labels;
}

/* By relation, so that the name follows the labels' text. @labels: (transfer container) */
static void
name_after (GtkWidget *widget, GList *labels)
{
  GtkAccessibleRelation relation = GTK_ACCESSIBLE_RELATION_LABELLED_BY;
  GValue value = G_VALUE_INIT;

  if (labels == NULL)
    return;
  g_value_set_pointer (g_value_init (&value, G_TYPE_POINTER), labels);
  gtk_accessible_update_relation_value (GTK_ACCESSIBLE (widget), 1, &relation, &value);
}

static void
set_name (gpointer accessible, const char *name)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean
is_plain_container (GtkWidget *widget)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_WIDGET
         && !gtk_widget_get_focusable (widget) && gtk_widget_get_first_child (widget) != NULL;
}

static gboolean
map_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkStackPage *page = GTK_IS_STACK (parent) ? gtk_stack_get_page (GTK_STACK (parent), widget) : NULL;

  if (page != NULL)
    set_name (page, gtk_stack_page_get_title (page) != NULL ? gtk_stack_page_get_title (page) : "");

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkListItemWidget"))
    name_after (widget, add_labels (NULL, widget));
  else if (GTK_IS_DROP_DOWN (parent) && GTK_IS_BUTTON (widget))
    name_after (widget, add_labels (gtk_widget_list_mnemonic_labels (parent), widget));
  else if (ADW_IS_SPLIT_BUTTON (parent) && GTK_IS_MENU_BUTTON (widget))
    set_name (widget, adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (parent)));
  else if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (is_plain_container (widget))
    set_name (widget, "");
  return TRUE;
}

void
hp_name_inner_widgets (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0, map_cb, NULL, NULL);
}
