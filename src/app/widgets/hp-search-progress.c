#include "hp-search-progress.h"

#define TICK_MILLISECONDS 250
/* A search that takes less is over before anybody wonders. */
#define SLOW_SECONDS 1

struct _HpSearchProgress
{
  GtkBox parent_instance;

  HpSearch *search;
  guint ticker;

  GtkProgressBar *bar;
  GtkWidget *fast_button;
};

G_DEFINE_FINAL_TYPE (HpSearchProgress, hp_search_progress, GTK_TYPE_BOX)

static gboolean
update (gpointer data)
{
  HpSearchProgress *self = data;
  const HpSolver *solver = hp_search_get_solver (self->search);
  double seconds = hp_search_get_microseconds (self->search) / G_USEC_PER_SEC;

  gtk_widget_set_visible (GTK_WIDGET (self->bar), seconds >= SLOW_SECONDS);
  gtk_widget_set_visible (self->fast_button, seconds >= SLOW_SECONDS && solver->algorithm != HP_ALGORITHM_FAST);
  gtk_progress_bar_set_fraction (self->bar, solver->timeout > 0 ? MIN (seconds / solver->timeout, 1) : 0);
  return G_SOURCE_CONTINUE;
}

void
hp_search_progress_set_search (HpSearchProgress *self, HpSearch *search)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  g_set_object (&self->search, search);
  if (search == NULL)
    return;

  update (self);
  if (hp_search_get_state (search) == HP_SEARCH_RUNNING)
    self->ticker = g_timeout_add (TICK_MILLISECONDS, update, self);
}

static void
hp_search_progress_dispose (GObject *object)
{
  hp_search_progress_set_search (HP_SEARCH_PROGRESS (object), NULL);
  G_OBJECT_CLASS (hp_search_progress_parent_class)->dispose (object);
}

static void
hp_search_progress_class_init (HpSearchProgressClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_search_progress_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/search-progress.ui");
  gtk_widget_class_bind_template_child (widget_class, HpSearchProgress, bar);
  gtk_widget_class_bind_template_child (widget_class, HpSearchProgress, fast_button);
}

static void
hp_search_progress_init (HpSearchProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
