#include "hp-print-window.h"

#include <glib/gi18n.h>

struct _HpPrintWindow
{
  AdwWindow parent_instance;

  HpBookletOrder order;
  gboolean is_certain; /* of every number on the board */
  GCancellable *cancellable;

  GtkWidget *print_button;
  GtkWidget *this_row;
  GtkCheckButton *this_board;
  AdwActionRow *new_row;
  GtkCheckButton *new_puzzles;
  GtkSpinButton *count;
  GtkSpinButton *per_page;
  GtkWidget *solutions_row;
  GtkSwitch *solutions;
  GtkLabel *complaint;
};

G_DEFINE_FINAL_TYPE (HpPrintWindow, hp_print_window, ADW_TYPE_WINDOW)

static void
complain (HpPrintWindow *self, const GError *error)
{
  gtk_label_set_label (self->complaint, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->complaint), error != NULL);
  gtk_widget_set_sensitive (self->print_button, TRUE);
}

static void
draw_page_cb (HpBooklet *booklet, GtkPrintContext *context, int page)
{
  hp_booklet_draw_page (booklet, page, gtk_print_context_get_cairo_context (context),
                        gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  HpBooklet *booklet = hp_make_booklet_finish (result, &error);

  if (booklet == NULL)
    {
      if (!hp_error_is_cancelled (error))
        complain (data, error);
      return;
    }

  g_autoptr (HpPrintWindow) self = g_object_ref (data);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", hp_booklet_count_pages (booklet), "unit", GTK_UNIT_POINTS,
                    "embed-page-setup", TRUE, "job-name", _ ("Hitori"), NULL);

  g_object_set_data_full (G_OBJECT (operation), "booklet", booklet, (GDestroyNotify) hp_booklet_free);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (draw_page_cb), booklet);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self), &error)
      == GTK_PRINT_OPERATION_RESULT_APPLY)
    gtk_window_close (GTK_WINDOW (self));
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    complain (self, error);
}

static void
print_cb (HpPrintWindow *self)
{
  HpBookletOrder order = self->order;

  gtk_spin_button_update (self->count);
  gtk_spin_button_update (self->per_page);
  order.position = gtk_check_button_get_active (self->this_board) ? order.position : NULL;
  order.count = gtk_spin_button_get_value_as_int (self->count);
  order.per_page = order.position != NULL ? 1 : gtk_spin_button_get_value_as_int (self->per_page);
  order.with_solutions = gtk_switch_get_active (self->solutions) && gtk_widget_get_sensitive (self->solutions_row);
  gtk_widget_set_sensitive (self->print_button, FALSE);
  hp_make_booklet_async (&order, hp_cancel_and_renew (&self->cancellable), made_cb, self);
}

/* A board that may be misread gets no answer on paper, where nothing marks the doubt. */
static void
choice_changed_cb (HpPrintWindow *self)
{
  gtk_widget_set_sensitive (self->solutions_row, self->is_certain || !gtk_check_button_get_active (self->this_board));
}

void
hp_show_print_window (GtkWindow *parent, HpDocument *document, HpPuzzleKind kind, double timeout)
{
  HpPrintWindow *self = g_object_new (HP_TYPE_PRINT_WINDOW, "transient-for", parent, NULL);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;
  g_autofree char *subtitle =
      g_strdup_printf ("%s · %d×%d", hp_difficulty_get_title (kind.difficulty), kind.cols, kind.rows);

  self->order = (HpBookletOrder){ position != NULL ? hp_position_ref (position) : NULL, kind, .timeout = timeout };
  self->is_certain =
      position != NULL && hp_document_count_doubts (document) + hp_document_count_untyped (document) == 0;
  adw_action_row_set_subtitle (self->new_row, subtitle);
  gtk_widget_set_sensitive (self->this_row, position != NULL);
  gtk_check_button_set_active (position != NULL ? self->this_board : self->new_puzzles, TRUE);
  gtk_window_present (GTK_WINDOW (self));
}

static void
hp_print_window_dispose (GObject *object)
{
  HpPrintWindow *self = HP_PRINT_WINDOW (object);

  hp_cancel (&self->cancellable);
  g_clear_pointer (&self->order.position, hp_position_unref);
  G_OBJECT_CLASS (hp_print_window_parent_class)->dispose (object);
}

static void
hp_print_window_class_init (HpPrintWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_print_window_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/print-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, print_button);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, this_row);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, this_board);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, new_row);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, new_puzzles);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, count);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, per_page);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, solutions_row);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, solutions);
  gtk_widget_class_bind_template_child (widget_class, HpPrintWindow, complaint);
  gtk_widget_class_bind_template_callback (widget_class, print_cb);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
}

static void
hp_print_window_init (HpPrintWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
