#include "hp-announce.h"

#include "hp-atspi-notification.h"

#define BATCH_MILLISECONDS 100
#define BATCH_KEY "announcements"

static void
speak_cb (gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GPtrArray) batch = g_object_steal_data (G_OBJECT (window), BATCH_KEY);
  g_autofree char *text = g_strjoinv (" ", (char **) batch->pdata);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
#if GTK_CHECK_VERSION(4, 14, 0)
  /* It is newer than the floor, which the same warning guards. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  hp_atspi_notify (text);
#endif
}

void
hp_announce (GtkWidget *widget, const char *text)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (widget));

  if (window == NULL)
    return;

  GPtrArray *batch = g_object_get_data (window, BATCH_KEY);
  if (batch == NULL)
    {
      batch = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      g_object_set_data (window, BATCH_KEY, batch);
      g_timeout_add_once (BATCH_MILLISECONDS, speak_cb, g_object_ref (window));
    }
  if (!g_ptr_array_find_with_equal_func (batch, text, g_str_equal, NULL))
    g_ptr_array_add (batch, g_utf8_make_valid (text, -1));
}
