#include "hp-live.h"
#include "hp-sandbox.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

#define LOOKOUT_SECONDS 1
#define MAX_TITLE_LENGTH 48

static void
mark_picked_target (HpWindow *self)
{
  int picked = -1;

  for (guint i = 0; self->target != NULL && self->targets != NULL && i < self->targets->len; i++)
    {
      const HpTarget *target = self->targets->pdata[i];

      if (target->window == self->target->window
          && ABS (target->spot.x - self->target->spot.x) < target->spot.width / 2 + 1
          && ABS (target->spot.y - self->target->spot.y) < target->spot.height / 2 + 1)
        picked = (int) i;
    }
  g_simple_action_set_state (hp_window_get_action (self, "pick"), g_variant_new_int32 (picked));
}

void
hp_window_leave_target (HpWindow *self)
{
  hp_window_stop (self);
  hp_job_abandon (&self->find_job);
  hp_job_abandon (&self->watch_job);
  g_clear_pointer (&self->target, hp_target_unref);
  g_clear_object (&self->overlay);
  self->is_detecting = FALSE;
}

void
hp_window_report (HpWindow *self, const GError *error)
{
  gboolean needs_asking_again = g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE)
                                || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED)
                                || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REVOKED);

  if (self->target != NULL
      && (needs_asking_again || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_CLOSED)))
    {
      hp_window_leave_target (self);
      hp_window_set_source (self, NULL);
    }
  if (needs_asking_again)
    hp_rig_drop_desktop (self->rig);
  hp_window_set_problem (self, error->message);
}

static void
sight_cb (gpointer owner, gpointer letter)
{
  HpWindow *self = owner;
  const HpSight *sight = letter;
  HpWish wish = self->wish;

  self->wish = HP_WISH_NONE;
  hp_window_set_sight (self, sight->frame, sight->reading);
  if (wish >= HP_WISH_ONE_GAME)
    hp_window_play (self, wish == HP_WISH_LOOP);
  else if (wish == HP_WISH_SOLVE && sight->reading != NULL)
    hp_window_solve (self, TRUE);
  else if (wish == HP_WISH_HINT && sight->reading != NULL)
    hp_window_hint (self);
}

static void
watch_ended_cb (gpointer owner, GTask *task)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (task, &error);
  hp_window_report (owner, error);
}

static void
enter_target (HpWindow *self, const HpTarget *target, HpWish wish)
{
  g_autoptr (HpTarget) kept = hp_target_ref (target);

  hp_window_leave_target (self);
  self->target = g_steal_pointer (&kept);
  self->wish = wish;
  hp_live_watch (&self->watch_job, self->rig, self->target, sight_cb, watch_ended_cb, self);
  hp_window_set_source (self, self->target->title);
}

static void
found_cb (gpointer owner, GTask *task)
{
  HpWindow *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (HpTarget) target = g_task_propagate_pointer (task, &error);
  gboolean was_asked_for = self->is_detecting;
  HpWish wish = self->wish;

  self->is_detecting = FALSE;
  self->wish = HP_WISH_NONE;
  if (target != NULL)
    enter_target (self, target, wish);
  else if (error->domain != HP_PLAY_ERROR)
    {
      /* Looking out every second would only fail again. */
      g_clear_handle_id (&self->lookout_source, g_source_remove);
      hp_window_report (self, error);
    }
  else if (was_asked_for)
    hp_window_report (self, error);
}

void
hp_window_detect (HpWindow *self, HpWish wish)
{
  hp_job_abandon (&self->load_job);
  self->wish = wish;
  /* With several boards in view it keeps to the one it has. */
  if (self->target != NULL && self->reading != NULL)
    hp_live_watch (&self->watch_job, self->rig, self->target, sight_cb, watch_ended_cb, self);
  else
    {
      hp_job_abandon (&self->watch_job);
      if (self->target != NULL)
        {
          g_clear_pointer (&self->target, hp_target_unref);
          hp_window_set_source (self, NULL);
        }
      self->is_detecting = TRUE;
      hp_live_find (&self->find_job, self->rig, wish >= HP_WISH_ONE_GAME, found_cb, self);
    }
  hp_window_set_problem (self, NULL);
}

static void
detect_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_window_drop_hint (self);
  hp_window_drop_solution (self);
  hp_window_detect (self, HP_WISH_NONE);
}

/* While there is nothing to show, a game that opens is picked up by itself. */
static gboolean
lookout_cb (gpointer data)
{
  HpWindow *self = data;

  if (self->source_title == NULL && self->find_job == NULL && self->load_job == NULL)
    hp_live_find (&self->find_job, self->rig, TRUE, found_cb, self);
  return G_SOURCE_CONTINUE;
}

static char *
label_target (GPtrArray *targets, guint index)
{
  const char *title = ((const HpTarget *) targets->pdata[index])->title;
  g_autofree char *start = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_TITLE_LENGTH));
  GString *label = g_string_new (start);
  guint namesakes = 0;

  if (!g_str_equal (start, title))
    g_string_append (label, "…");
  for (guint i = 0; i < index; i++)
    namesakes += g_str_equal (((const HpTarget *) targets->pdata[i])->title, title);
  if (namesakes > 0)
    g_string_append_printf (label, " (%u)", namesakes + 1);
  /* A single one would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
show_note_in_menu (HpWindow *self, const char *note)
{
  g_menu_remove_all (self->target_menu);
  g_menu_append (self->target_menu, note, "win.none");
}

static void
listed_cb (gpointer owner, GTask *task)
{
  HpWindow *self = owner;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->targets, g_ptr_array_unref);
  self->targets = g_task_propagate_pointer (task, &error);
  if (self->targets == NULL || self->targets->len == 0)
    show_note_in_menu (self, _ ("Nothing to Choose From"));
  else
    g_menu_remove_all (self->target_menu);

  for (guint i = 0; self->targets != NULL && i < self->targets->len; i++)
    {
      g_autofree char *label = label_target (self->targets, i);
      g_autofree char *action = g_strdup_printf ("win.pick(%u)", i);

      g_menu_append (self->target_menu, label, action);
    }
  mark_picked_target (self);
  if (error != NULL)
    hp_window_report (self, error);
  hp_window_refresh (self);
}

static void
list_targets_cb (GtkMenuButton *button, gpointer data)
{
  HpWindow *self = data;

  show_note_in_menu (self, _ ("Looking…"));
  hp_live_list (&self->list_job, self->rig, listed_cb, self);
  hp_window_refresh (self);
}

static void
pick_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;
  guint index = (guint) g_variant_get_int32 (parameter);

  hp_job_abandon (&self->load_job);
  if (self->targets != NULL && index < self->targets->len)
    enter_target (self, self->targets->pdata[index], HP_WISH_NONE);
}

static void
choose_window_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (HP_WINDOW (self)->target_button);
}

static void
start_game_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HpGameProfile *game = hp_game_profile_get_nth (g_variant_get_uint32 (parameter));
  g_autofree char *program = game != NULL ? hp_game_profile_find_program (game) : NULL;
  g_autoptr (GError) error = NULL;

  if (program == NULL)
    return;

  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  /* What main() set for our own GTK means nothing to the game's. */
  g_subprocess_launcher_unsetenv (launcher, "GDK_DEBUG");
  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawn (launcher, &error, program, NULL);
  hp_window_set_problem (self, error != NULL ? error->message : NULL);
}

/* Returns: how many games can be started. */
static guint
add_start_buttons (HpWindow *self)
{
  GtkWidget *previous = NULL;
  const HpGameProfile *game;
  guint count = 0;

  for (guint i = 0; !hp_is_sandboxed () && (game = hp_game_profile_get_nth (i)) != NULL; i++)
    {
      g_autofree char *program = hp_game_profile_find_program (game);
      g_autofree char *label = g_strdup_printf (_ ("Start %s"), game->name);

      if (program == NULL)
        continue;

      GtkWidget *button = gtk_button_new_with_label (label);
      gtk_widget_add_css_class (button, "pill");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.start-game");
      gtk_box_insert_child_after (self->status_buttons, button, previous);
      previous = button;
      count++;
    }
  return count;
}

static void
fill_status_page (HpWindow *self)
{
  const char *about_games = NULL;
  const char *next_step = _ ("Start a game and it appears here, or drop a picture or a puzzle file.");

  if (add_start_buttons (self) == 0)
    about_games = hp_is_sandboxed ()
                      ? _ ("The Flatpak sandbox cannot start a game, so start GNOME Hitori or Singles yourself.")
                      : _ ("No game is installed. Hitori Pilot plays GNOME Hitori, and Singles from Simon Tatham’s "
                           "puzzles.");
  if (!(hp_desktop_get_abilities () & HP_ABILITY_UNASKED))
    {
      adw_status_page_set_title (self->status_page, _ ("No Game Detected"));
      next_step = _ ("Put a game beside this window and press Detect. You will be asked to share the screen, so that "
                     "the board can be read, and to allow remote interaction, so that it can be clicked.");
    }

  g_autofree char *description = g_strjoin ("\n\n", next_step, about_games, NULL);
  g_autofree char *markup = g_markup_escape_text (description, -1);
  adw_status_page_set_description (self->status_page, markup);
}

void
hp_window_init_live (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "detect", detect_action },
    { "pick", pick_action, "i", "-1" },
    { "choose-window", choose_window_action },
    { "start-game", start_game_action, "u" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_menu_button_set_create_popup_func (self->target_button, list_targets_cb, self, NULL);
  fill_status_page (self);
  if (hp_desktop_get_abilities () & HP_ABILITY_UNASKED)
    {
      self->lookout_source = g_timeout_add_seconds (LOOKOUT_SECONDS, lookout_cb, self);
      lookout_cb (self);
    }
}
