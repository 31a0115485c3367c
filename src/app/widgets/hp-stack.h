#pragma once

#include <gtk/gtk.h>

/* Shows that page, and hides the others from screen readers too, which on GTK 4.8 a stack does not. */
static inline void
hp_show_only_page (GtkStack *stack, const char *name)
{
  GtkWidget *page = gtk_stack_get_child_by_name (stack, name);

  gtk_widget_show (page);
  gtk_stack_set_visible_child (stack, page);
  for (GtkWidget *other = gtk_widget_get_first_child (GTK_WIDGET (stack)); other != NULL;
       other = gtk_widget_get_next_sibling (other))
    gtk_widget_set_visible (other, other == page);
}
