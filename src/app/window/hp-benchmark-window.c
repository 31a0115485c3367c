#include "hp-benchmark-window.h"

#include "hp-benchmark.h"
#include "hp-dialogs.h"
#include "hp-file-tasks.h"
#include "hp-log-view.h"
#include "hp-plot.h"
#include "hp-sandbox.h"
#include "hp-settings.h"

#include <glib/gi18n.h>

struct _HpBenchmarkWindow
{
  AdwWindow parent_instance;

  GStrv commands;
  HpBenchmark *benchmark; /* there while its results are shown */
  GPtrArray *choices;     /* a GtkCheckButton for each built-in algorithm, and then for each command */

  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *back_button;
  GtkWidget *start_button;
  GtkWidget *stop_button;

  AdwComboRow *difficulty;
  GtkSpinButton *largest;
  GtkSpinButton *count;
  GtkSpinButton *repeats;
  GtkSpinButton *limit;
  AdwPreferencesGroup *solvers;

  GtkDropDown *measure;
  GtkStringList *measures; /* time, the share solved, and then the results' figures */
  GtkDrawingArea *plot;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkLabel *complaint;
  HpLogView *log;
};

G_DEFINE_FINAL_TYPE (HpBenchmarkWindow, hp_benchmark_window, ADW_TYPE_WINDOW)

/* The figures come after these in the list of measures. */
static const char *const first_measures[] = { HP_MEASURE_TIME, HP_MEASURE_SOLVED };

static const char *
get_measure (HpBenchmarkWindow *self)
{
  const GPtrArray *names = hp_benchmark_get_results (self->benchmark)->names;
  guint index = gtk_drop_down_get_selected (self->measure);

  if (index < G_N_ELEMENTS (first_measures))
    return first_measures[index];
  index -= G_N_ELEMENTS (first_measures);
  return index < names->len ? names->pdata[index] : HP_MEASURE_TIME;
}

static void
list_new_figures (HpBenchmarkWindow *self)
{
  const GPtrArray *names = hp_benchmark_get_results (self->benchmark)->names;

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->measures)) - G_N_ELEMENTS (first_measures);
       i < names->len; i++)
    gtk_string_list_append (self->measures, names->pdata[i]);
}

static void
forget_figures (HpBenchmarkWindow *self)
{
  guint n_lasting = G_N_ELEMENTS (first_measures) + HP_FIGURE_FIRST_OWN;

  gtk_string_list_splice (self->measures, n_lasting,
                          g_list_model_get_n_items (G_LIST_MODEL (self->measures)) - n_lasting, NULL);
}

static void
show_results (HpBenchmarkWindow *self)
{
  gboolean is_running = hp_benchmark_is_running (self->benchmark);
  guint done = hp_benchmark_count_done (self->benchmark);
  guint total = hp_benchmark_count_runs (self->benchmark);
  const char *complaint = hp_benchmark_get_complaint (self->benchmark);
  const char *log = hp_benchmark_get_log (self->benchmark);
  g_autofree char *description = hp_plot_describe (hp_benchmark_get_results (self->benchmark), get_measure (self));
  g_autofree char *status =
      is_running ? g_strdup_printf (_ ("Run %u of %u…"), MIN (done + 1, total), total)
      : done < total
          ? g_strdup_printf (ngettext ("Stopped after %u of %u run", "Stopped after %u of %u runs", total), done, total)
          : g_strdup_printf (ngettext ("Finished %u run", "Finished %u runs", total), total);

  list_new_figures (self);
  gtk_label_set_label (self->status, status);
  gtk_progress_bar_set_fraction (self->progress, (double) done / total);
  gtk_widget_set_visible (GTK_WIDGET (self->complaint), complaint != NULL);
  gtk_label_set_label (self->complaint, complaint != NULL ? complaint : "");
  gtk_widget_set_visible (GTK_WIDGET (self->log), log != NULL);
  hp_log_view_set_log (self->log, log);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->plot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
}

static void
update (HpBenchmarkWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_running = self->benchmark != NULL && hp_benchmark_is_running (self->benchmark);
  gboolean may_save = self->benchmark != NULL && !is_running && hp_benchmark_count_done (self->benchmark) > 0;
  gboolean has_choice = FALSE;

  for (guint i = 0; i < self->choices->len; i++)
    has_choice |= gtk_check_button_get_active (self->choices->pdata[i]);
  gtk_widget_action_set_enabled (widget, "benchmark.start", has_choice);
  gtk_widget_action_set_enabled (widget, "benchmark.stop", is_running);
  gtk_widget_action_set_enabled (widget, "benchmark.save-plot", may_save);
  gtk_widget_action_set_enabled (widget, "benchmark.save-table", may_save);

  gtk_widget_set_visible (self->start_button, self->benchmark == NULL);
  gtk_widget_set_visible (self->stop_button, is_running);
  gtk_widget_set_visible (self->back_button, self->benchmark != NULL && !is_running);
  gtk_stack_set_visible_child_name (self->pages, self->benchmark != NULL ? "results" : "options");
  if (self->benchmark != NULL)
    show_results (self);
}

static void
measure_changed_cb (HpBenchmarkWindow *self)
{
  if (self->benchmark != NULL)
    show_results (self);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HpBenchmarkWindow *self = data;

  if (self->benchmark != NULL)
    hp_plot_draw (hp_benchmark_get_results (self->benchmark), get_measure (self), cr, width, height,
                  adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

/* A number that has just been typed is not yet the value. */
static double
get_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value (button);
}

static void
clear_solver (gpointer solver)
{
  g_clear_pointer (&((HpSolver *) solver)->session, hp_solver_session_unref);
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  HpBenchmarkWindow *self = HP_BENCHMARK_WINDOW (widget);
  HpBoardSet set = { adw_combo_row_get_selected (self->difficulty), (int) get_number (self->largest),
                     (guint) get_number (self->count), (guint) get_number (self->repeats) };
  g_autoptr (GArray) solvers = g_array_new (FALSE, FALSE, sizeof (HpSolver));

  g_array_set_clear_func (solvers, clear_solver);
  for (guint i = 0; i < self->choices->len; i++)
    {
      HpSolver solver = { MIN (i, HP_ALGORITHM_COMMAND), .timeout = get_number (self->limit), .awaits_ready = TRUE };

      if (!gtk_check_button_get_active (self->choices->pdata[i]))
        continue;
      if (solver.algorithm == HP_ALGORITHM_COMMAND)
        {
          solver.command = self->commands[i - HP_ALGORITHM_COMMAND];
          solver.session = hp_solver_session_new ();
        }
      g_array_append_val (solvers, solver);
    }

  g_clear_object (&self->benchmark);
  forget_figures (self);
  self->benchmark = hp_benchmark_new ((const HpSolver *) solvers->data, solvers->len, &set);
  g_signal_connect_swapped (self->benchmark, "changed", G_CALLBACK (update), self);
  update (self);
  gtk_widget_grab_focus (self->stop_button);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  hp_benchmark_stop (HP_BENCHMARK_WINDOW (widget)->benchmark);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  HpBenchmarkWindow *self = HP_BENCHMARK_WINDOW (widget);

  g_clear_object (&self->benchmark);
  update (self);
}

/* Results that have taken minutes are not thrown away by one key. */
static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate_action (
      widget, HP_BENCHMARK_WINDOW (widget)->benchmark != NULL ? "benchmark.stop" : "window.close", NULL);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpBenchmarkWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *title =
      g_markup_escape_text (hp_write_text_finish (result, &error) ? _ ("Saved") : error->message, -1);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (title));
}

static void
file_chosen_cb (GtkWindow *window, GFile *file, gpointer text)
{
  hp_write_text_async (file, text, written_cb, g_object_ref (window));
}

static void
save_plot_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  HpBenchmarkWindow *self = HP_BENCHMARK_WINDOW (widget);

  hp_choose_new_file (GTK_WINDOW (self), _ ("Save the Plot"), "plot.svg", file_chosen_cb,
                      hp_plot_to_svg (hp_benchmark_get_results (self->benchmark), get_measure (self)), g_free);
}

static void
save_table_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  hp_choose_new_file (GTK_WINDOW (widget), _ ("Save the Table"), "times.csv", file_chosen_cb,
                      hp_benchmark_dup_csv (HP_BENCHMARK_WINDOW (widget)->benchmark), g_free);
}

static void
add_choice (HpBenchmarkWindow *self, const char *title, gboolean is_active)
{
  GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_active, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_prefix (row, choice);
  adw_action_row_set_activatable_widget (row, choice);
  adw_preferences_group_add (self->solvers, GTK_WIDGET (row));
  g_signal_connect_swapped (choice, "toggled", G_CALLBACK (update), self);
  g_ptr_array_add (self->choices, choice);
}

GtkWindow *
hp_benchmark_window_new (GtkWindow *parent, GSettings *settings)
{
  HpBenchmarkWindow *self = g_object_new (HP_TYPE_BENCHMARK_WINDOW, "transient-for", parent, NULL);

  /* Naive would spend most of the run timing out. */
  for (HpAlgorithm algorithm = 0; algorithm < HP_ALGORITHM_COMMAND; algorithm++)
    add_choice (self, hp_algorithm_get_title (algorithm), algorithm != HP_ALGORITHM_NAIVE);
  self->commands = hp_settings_dup_commands (settings);
  for (GStrv command = self->commands; *command != NULL; command++)
    add_choice (self, *command, TRUE);
  if (!hp_is_sandboxed ())
    adw_preferences_group_set_description (self->solvers, _ ("Add solvers of your own in Preferences"));

  g_signal_connect_swapped (self->measure, "notify::selected", G_CALLBACK (measure_changed_cb), self);
  update (self);
  return GTK_WINDOW (self);
}

/* A last reference may keep it long after it is closed. By then its parent may be gone, which GTK 4.8 does not notice.
 */
static void
hp_benchmark_window_unrealize (GtkWidget *widget)
{
  g_clear_object (&HP_BENCHMARK_WINDOW (widget)->benchmark);
  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  GTK_WIDGET_CLASS (hp_benchmark_window_parent_class)->unrealize (widget);
}

static void
hp_benchmark_window_dispose (GObject *object)
{
  HpBenchmarkWindow *self = HP_BENCHMARK_WINDOW (object);

  g_clear_object (&self->benchmark);
  g_clear_pointer (&self->commands, g_strfreev);
  g_clear_pointer (&self->choices, g_ptr_array_unref);
  G_OBJECT_CLASS (hp_benchmark_window_parent_class)->dispose (object);
}

static void
hp_benchmark_window_class_init (HpBenchmarkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_benchmark_window_dispose;
  widget_class->unrealize = hp_benchmark_window_unrealize;
  g_type_ensure (HP_TYPE_LOG_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/benchmark-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, start_button);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, stop_button);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, difficulty);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, largest);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, count);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, repeats);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, limit);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, solvers);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, measure);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, measures);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, plot);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, status);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, complaint);
  gtk_widget_class_bind_template_child (widget_class, HpBenchmarkWindow, log);

  gtk_widget_class_install_action (widget_class, "benchmark.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "benchmark.stop", NULL, stop_action);
  gtk_widget_class_install_action (widget_class, "benchmark.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "benchmark.save-plot", NULL, save_plot_action);
  gtk_widget_class_install_action (widget_class, "benchmark.save-table", NULL, save_table_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void
hp_benchmark_window_init (HpBenchmarkWindow *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->choices = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (HpDifficulty difficulty = 0; difficulty <= HP_DIFFICULTY_SEARCH; difficulty++)
    gtk_string_list_append (titles, hp_difficulty_get_title (difficulty));
  adw_combo_row_set_model (self->difficulty, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->difficulty, HP_DIFFICULTY_HARD);
  gtk_drawing_area_set_draw_func (self->plot, draw_cb, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (gtk_widget_queue_draw),
                           self->plot, G_CONNECT_SWAPPED);
}
