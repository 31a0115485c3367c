#include "hp-side-pane.h"

#include "hp-chart.h"
#include "hp-grade-label.h"
#include "hp-log-view.h"
#include "hp-sandbox.h"
#include "hp-settings.h"
#include "hp-step-list.h"
#include "hp-tally.h"

#include <glib/gi18n.h>

struct _HpSidePane
{
  GtkBox parent_instance;

  HpSession *session;
  GSettings *settings;

  GtkDropDown *algorithm;
  HpGradeLabel *grade;
  GtkWidget *own;
  GtkWidget *command;
  GtkWidget *keep_running;
  GtkStack *pages;
  HpStepList *step_list;
  GtkStackPage *log_page;
  HpLogView *log;
  HpChart *chart;
  HpTally *tally;
};

G_DEFINE_FINAL_TYPE (HpSidePane, hp_side_pane, GTK_TYPE_BOX)

static gboolean
is_playing (HpSidePane *self)
{
  return hp_play_controller_is_running (hp_session_get_play_controller (self->session));
}

static void
update (HpSidePane *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;
  HpSearch *search = document != NULL ? hp_document_get_search (document) : NULL;
  /* Comparing and grading would take the processor from the game. */
  gboolean may_work = !is_playing (self);
  gboolean compares = may_work && g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), "compare") == 0;
  g_autoptr (HpSolver) own =
      compares ? hp_settings_dup_solver (self->settings, hp_session_get_solver_sessions (self->session)) : NULL;

  hp_grade_label_set_position (self->grade, position, may_work);
  hp_chart_compare (self->chart, compares ? position : NULL, own);
  hp_chart_set_search (self->chart, search);
  hp_log_view_set_log (self->log, search != NULL ? hp_search_get_log (search) : NULL);
  hp_step_list_set_playback (self->step_list, document != NULL ? hp_document_get_playback (document) : NULL);
}

static void
algorithm_changed_cb (HpSidePane *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  gboolean is_own = g_settings_get_enum (self->settings, "algorithm") == HP_ALGORITHM_COMMAND;

  gtk_widget_set_visible (self->own, is_own);
  gtk_stack_page_set_visible (self->log_page, is_own);
  if (document != NULL && hp_document_get_search (document) != NULL && !is_playing (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.solve", NULL);
}

/* Only a finished command is stored, since the chart would run each half-typed one. */
static void
store_command (HpSidePane *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, "solver-command");
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->command));

  if (!g_str_equal (stored, typed))
    g_settings_set_string (self->settings, "solver-command", typed);
}

static void
command_activated_cb (HpSidePane *self)
{
  store_command (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.solve", NULL);
}

static void
bind_command (HpSidePane *self)
{
  if (hp_is_sandboxed ())
    {
      gtk_widget_set_sensitive (self->own, FALSE);
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->command), _ ("Unavailable in the Flatpak sandbox"));
      return;
    }

  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_settings_bind (self->settings, "solver-command", self->command, "text", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "solver-session", self->keep_running, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (store_command), self);
  gtk_widget_add_controller (self->command, focus);
}

static void
update_on (HpSidePane *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

void
hp_side_pane_bind (HpSidePane *self, HpSession *session, GSettings *settings)
{
  g_autoptr (GListModel) titles = hp_list_algorithm_titles ();

  self->session = session;
  self->settings = settings;
  hp_tally_bind (self->tally, hp_session_get_play_controller (session));
  bind_command (self);

  gtk_drop_down_set_model (self->algorithm, titles);
  hp_settings_bind_choice (settings, "algorithm", self->algorithm);
  g_signal_connect_object (settings, "changed::algorithm", G_CALLBACK (algorithm_changed_cb), self, G_CONNECT_SWAPPED);
  algorithm_changed_cb (self);

  update_on (self, session, "document-changed");
  update_on (self, hp_session_get_play_controller (session), "changed");
  update_on (self, settings, "changed::solver-command");
  update_on (self, settings, "changed::solver-session");
  update_on (self, self->pages, "notify::visible-child");
  update (self);
}

static void
hp_side_pane_dispose (GObject *object)
{
  HpSidePane *self = HP_SIDE_PANE (object);

  /* The stack notifies as it is emptied. */
  if (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  G_OBJECT_CLASS (hp_side_pane_parent_class)->dispose (object);
}

static void
hp_side_pane_class_init (HpSidePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_side_pane_dispose;
  g_type_ensure (HP_TYPE_CHART);
  g_type_ensure (HP_TYPE_GRADE_LABEL);
  g_type_ensure (HP_TYPE_LOG_VIEW);
  g_type_ensure (HP_TYPE_STEP_LIST);
  g_type_ensure (HP_TYPE_TALLY);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/side-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, algorithm);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, grade);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, own);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, command);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, keep_running);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, log_page);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, log);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, pages);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, step_list);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, chart);
  gtk_widget_class_bind_template_child (widget_class, HpSidePane, tally);
  gtk_widget_class_bind_template_callback (widget_class, command_activated_cb);
}

static void
hp_side_pane_init (HpSidePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
