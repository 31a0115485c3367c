#include "hp-duration.h"
#include "hp-sandbox.h"
#include "hp-settings.h"
#include "hp-think.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

#define FITTED_SECONDS 6

gboolean
hp_window_has_solution (HpWindow *self)
{
  const HpReading *solved = hp_replay_get_reading (self->replay);

  return solved != NULL && self->reading != NULL && hp_readings_show_one_board (solved, self->reading);
}

void
hp_window_drop_solution (HpWindow *self)
{
  hp_job_abandon (&self->solve_job);
  g_clear_pointer (&self->verdict, g_free);
  g_clear_pointer (&self->suspects, g_array_unref);
  self->aim = -1;
  hp_replay_set (self->replay, NULL, NULL, NULL);
}

void
hp_window_apply_speed (HpWindow *self)
{
  static const double steps_a_second[] = { 0, 1, 5, 30, 1000 };

  hp_replay_set_pace (self->replay, steps_a_second[g_settings_get_enum (self->settings, "animation-speed")],
                      FITTED_SECONDS);
}

gboolean
hp_window_may_animate (HpWindow *self)
{
  return adw_get_enable_animations (GTK_WIDGET (self));
}

void
hp_window_animate (HpWindow *self, double seconds)
{
  if (seconds > 0)
    hp_replay_set_pace (self->replay, hp_replay_get_end (self->replay) / seconds, FITTED_SECONDS);
  else
    hp_window_apply_speed (self);
  if (hp_window_may_animate (self))
    hp_replay_play (self->replay);
}

static char *
describe_verdict (const HpAnswer *answer)
{
  g_autofree char *time = hp_format_duration (answer->solution->microseconds);

  switch (answer->solution->verdict)
    {
    case HP_VERDICT_NONE:
      if (answer->suspects->len == 0)
        return g_strdup (_ ("This board has no solution."));
      return g_strdup (_ ("This board has no solution. The numbers marked “?” are the likeliest to be wrong."));
    case HP_VERDICT_TIMEOUT:
      return g_strdup_printf (_ ("The algorithm gave up after %s. Try another one."), time);
    case HP_VERDICT_SOLVED:
    case HP_VERDICT_UNIQUE:
    case HP_VERDICT_MULTIPLE:
    default:
      return g_strdup_printf (_ ("Solved in %s."), time);
    }
}

static void
solved_cb (gpointer owner, GTask *task)
{
  HpWindow *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (HpAnswer) answer = g_task_propagate_pointer (task, &error);

  if (answer == NULL)
    {
      hp_window_set_problem (self, error->message);
      return;
    }

  const HpSolution *solution = answer->solution;
  self->verdict = describe_verdict (answer);
  if (solution->trace != NULL && hp_trace_is_truncated (solution->trace))
    {
      g_autofree char *verdict = self->verdict;

      self->verdict = g_strjoin (" ", verdict, _ ("Only the first steps were recorded."), NULL);
    }
  self->suspects = g_steal_pointer (&answer->suspects);
  hp_replay_set (self->replay, self->reading, solution->trace, solution->painted);
  if (self->animates_answer)
    hp_window_animate (self, 0);
}

void
hp_window_solve (HpWindow *self, gboolean animate)
{
  g_autofree char *command = NULL;
  HpSolver solver = hp_settings_get_solver (self->settings, &command);

  hp_window_drop_hint (self);
  hp_window_drop_solution (self);
  if (!hp_window_check_solver (self, &solver))
    return;

  solver.trace = TRUE;
  self->animates_answer = animate;
  hp_think_solve (&self->solve_job, &solver, self->reading, solved_cb, self);
  hp_window_set_problem (self, NULL);
}

gboolean
hp_window_check_solver (HpWindow *self, const HpSolver *solver)
{
  if (solver->algorithm != HP_ALGORITHM_COMMAND || solver->command != NULL)
    return TRUE;

  hp_window_set_problem (self, hp_is_sandboxed ()
                                   ? _ ("The Flatpak sandbox cannot run a solver command. Choose another algorithm.")
                                   : _ ("Enter the command that runs your solver, or choose another algorithm."));
  return FALSE;
}

static void
solve_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  if (self->reading != NULL)
    hp_window_solve (self, TRUE);
  else
    hp_window_detect (self, HP_WISH_SOLVE);
}

static void
show_command (HpWindow *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->command),
                          g_settings_get_enum (self->settings, "algorithm") == HP_ALGORITHM_COMMAND);
}

static void
algorithm_changed_cb (HpWindow *self)
{
  show_command (self);
  if (self->play_job == NULL && self->reading != NULL && (hp_window_has_solution (self) || self->solve_job != NULL))
    hp_window_solve (self, TRUE);
}

/* Only a finished command is stored, since the chart would run each half-typed one. */
static void
store_command_cb (HpWindow *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, "solver-command");
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->command));

  if (!g_str_equal (stored, typed))
    g_settings_set_string (self->settings, "solver-command", typed);
  hp_window_refresh (self);
}

static void
command_activated_cb (HpWindow *self)
{
  store_command_cb (self);
  g_action_group_activate_action (G_ACTION_GROUP (self), "solve", NULL);
}

void
hp_window_init_solve (HpWindow *self)
{
  static const GActionEntry entries[] = { { "solve", solve_action } };
  g_autoptr (GListModel) titles = hp_list_algorithm_titles ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_drop_down_set_model (self->algorithm, titles);
  hp_settings_bind_choice (self->settings, "algorithm", self->algorithm);
  g_signal_connect_object (self->settings, "changed::algorithm", G_CALLBACK (algorithm_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::animation-speed", G_CALLBACK (hp_window_apply_speed), self,
                           G_CONNECT_SWAPPED);
  hp_window_apply_speed (self);
  show_command (self);

  if (hp_is_sandboxed ())
    {
      g_object_set (self->command, "sensitive", FALSE, "placeholder-text", _ ("Unavailable in the Flatpak sandbox"),
                    NULL);
      return;
    }

  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_settings_bind (self->settings, "solver-command", self->command, "text", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (self->command, "activate", G_CALLBACK (command_activated_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (store_command_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->command), focus);
}
