#include "hp-log-view.h"

#include <glib/gi18n.h>

/* Laying out megabytes would freeze the window, and a traceback is at the end. */
#define MOST_BYTES 50000

struct _HpLogView
{
  AdwBin parent_instance;

  char *shown;

  GtkStack *stack;
  GtkTextView *text;
};

G_DEFINE_FINAL_TYPE (HpLogView, hp_log_view, ADW_TYPE_BIN)

void
hp_log_view_set_log (HpLogView *self, const char *log)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);
  gsize length = log != NULL ? strlen (log) : 0;
  const char *end = length > MOST_BYTES ? g_utf8_find_next_char (log + length - MOST_BYTES, NULL) : log;
  g_autofree char *text = NULL;

  if (g_strcmp0 (end, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_strdup (end);

  text = end == log ? g_strdup (log != NULL ? log : "") : g_strjoin ("\n", _ ("Only the end is shown."), end, NULL);
  gtk_text_buffer_set_text (buffer, g_strchomp (text), -1);
  gtk_stack_set_visible_child_name (self->stack, log != NULL ? "log" : "empty");
}

static void
hp_log_view_finalize (GObject *object)
{
  g_free (HP_LOG_VIEW (object)->shown);
  G_OBJECT_CLASS (hp_log_view_parent_class)->finalize (object);
}

static void
hp_log_view_class_init (HpLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_log_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HpLogView, stack);
  gtk_widget_class_bind_template_child (widget_class, HpLogView, text);
}

static void
hp_log_view_init (HpLogView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
