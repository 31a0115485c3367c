#include "hp-duration.h"
#include "hp-pilot.h"
#include "hp-settings.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

/* How long each search is shown before the pointer sets off. */
#define SHOW_SECONDS 1.5

static void
show_plan (HpWindow *self, const HpPilotNews *news)
{
  self->aim = -1;
  hp_replay_set (self->replay, news->reading, news->trace, news->painted);
  hp_set_text (&self->verdict, _ ("Clicking the solution."));
  if (self->animates_answer)
    hp_window_animate (self, SHOW_SECONDS);
}

static void
count_win (HpWindow *self, double seconds)
{
  g_autofree char *time = hp_format_duration (seconds * G_USEC_PER_SEC);

  hp_tally_add_win (self->tally, seconds);
  g_free (self->verdict);
  self->verdict = g_strdup_printf (_ ("Won in %s."), time);
}

static void
news_cb (gpointer owner, gpointer letter)
{
  HpWindow *self = owner;
  const HpPilotNews *news = letter;

  switch (news->kind)
    {
    case HP_PLAY_WAITING:
      g_free (self->obstacle);
      self->obstacle = g_strdup_printf (_ ("%s Waiting…"), news->reason);
      break;
    case HP_PLAY_PAUSED:
      self->aim = -1;
      hp_set_text (&self->obstacle, _ ("Paused. Let go of the mouse to carry on."));
      break;
    case HP_PLAY_RESUMED:
      hp_set_text (&self->obstacle, NULL);
      break;
    case HP_PLAY_SOLVED:
      show_plan (self, news);
      break;
    case HP_PLAY_AIMING:
      self->aim = hp_window_has_solution (self) && !g_cancellable_is_cancelled (self->stop) ? news->cell : -1;
      hp_replay_seek (self->replay, G_MAXINT);
      break;
    case HP_PLAY_FINISHED:
    default:
      self->aim = -1;
      if (news->result == HP_RESULT_WON)
        count_win (self, news->seconds);
      else
        hp_set_text (&self->verdict, NULL);
      break;
    }
  hp_window_refresh (self);
}

static void
played_cb (gpointer owner, GTask *task)
{
  HpWindow *self = owner;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (task, &error);
  g_clear_object (&self->stop);
  hp_set_text (&self->obstacle, NULL);
  self->is_looping = FALSE;
  self->aim = -1;
  hp_window_apply_speed (self);
  if (!hp_window_has_solution (self) && self->solve_job == NULL)
    hp_window_drop_solution (self);

  /* Solving once more finds the cells to blame. */
  if (g_error_matches (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED) && self->reading != NULL)
    hp_window_solve (self, FALSE);

  if (g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN)
      || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED))
    hp_window_toast (self, error->message);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    hp_window_report (self, error);
  hp_window_refresh (self);
}

void
hp_window_play (HpWindow *self, gboolean loop)
{
  g_autofree char *command = NULL;
  HpPlayOptions options = {
    .solver = hp_settings_get_solver (self->settings, &command),
    .games = loop ? 0 : 1,
    .instant = g_settings_get_enum (self->settings, "pointer-speed") != 0,
    .corrections = self->corrections,
  };

  if (self->target->game == NULL)
    {
      hp_window_set_problem (self,
                             _ ("Only GNOME Hitori and Singles are clicked. Choose one of them, or press Solve."));
      return;
    }
  if (!hp_window_check_solver (self, &options.solver))
    return;

  if (g_settings_get_boolean (self->settings, "resume"))
    options.resume_after = g_settings_get_double (self->settings, "resume-after");
  /* A search that the person has just watched is not shown again. */
  self->animates_answer = !options.instant && hp_window_may_animate (self) && (loop || !hp_window_has_solution (self));
  options.show_time = self->animates_answer ? SHOW_SECONDS : 0;
  options.solver.trace = !options.instant;

  hp_window_drop_hint (self);
  hp_job_abandon (&self->solve_job);
  g_clear_pointer (&self->suspects, g_array_unref);
  hp_replay_seek (self->replay, G_MAXINT);
  if (loop)
    hp_tally_start_over (self->tally);

  self->is_looping = loop;
  self->stop = g_cancellable_new ();
  hp_pilot_start (&self->play_job, self->rig, self->target, &options, self->stop, news_cb, played_cb, self);
  hp_window_set_problem (self, NULL);
}

void
hp_window_stop (HpWindow *self)
{
  g_cancellable_cancel (self->stop);
  self->is_looping = FALSE;
  self->wish = HP_WISH_NONE;
}

gboolean
hp_window_is_playing (HpWindow *self)
{
  return self->play_job != NULL || self->wish >= HP_WISH_ONE_GAME;
}

static void
toggle_play (HpWindow *self, gboolean loop)
{
  if (hp_window_is_playing (self))
    hp_window_stop (self);
  else if (self->target != NULL && self->frame != NULL)
    hp_window_play (self, loop);
  else
    hp_window_detect (self, loop ? HP_WISH_LOOP : HP_WISH_ONE_GAME);
  hp_window_refresh (self);
}

static void
play_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_play (self, FALSE);
}

static void
auto_play_action (GSimpleAction *action, GVariant *state, gpointer data)
{
  HpWindow *self = data;

  if (g_variant_get_boolean (state) != (self->is_looping || self->wish == HP_WISH_LOOP))
    toggle_play (self, TRUE);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  HpWindow *self = HP_WINDOW (widget);

  if (!hp_window_is_playing (self) && self->hint == NULL && self->solve_job == NULL)
    return GDK_EVENT_PROPAGATE;

  hp_window_stop (self);
  hp_window_drop_hint (self);
  hp_job_abandon (&self->solve_job);
  hp_window_refresh (self);
  return GDK_EVENT_STOP;
}

void
hp_window_init_play (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "play", play_action },
    { "auto-play", NULL, NULL, "false", auto_play_action },
  };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  /* An accelerator would take Escape from menus and from a cell that is being typed in. */
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_callback_action_new (escape_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}
