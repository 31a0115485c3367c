#include "hp-consent-dialog.h"
#include "hp-dialogs.h"
#include "hp-environment.h"
#include "hp-help-window.h"
#include "hp-installed-game.h"
#include "hp-settings.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

/* How long each search is shown before the pointer sets off. */
#define SHOW_SECONDS 1.5

static HpPlayController *
get_controller (HpWindow *self)
{
  return hp_session_get_play_controller (self->session);
}

static gboolean
check_solver (HpWindow *self, const HpSolver *solver)
{
  g_autoptr (GError) error = NULL;

  if (!hp_settings_check_solver (solver, &error))
    hp_session_set_error (self->session, error);
  return error == NULL;
}

static void
detect_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_session_detect (HP_WINDOW (self)->session);
}

static void
solve (HpWindow *self)
{
  g_autoptr (HpSolver) solver = hp_window_dup_solver (self);

  if (check_solver (self, solver))
    hp_session_solve (self->session, solver, adw_get_enable_animations (GTK_WIDGET (self)));
}

static void
solve_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HpDocument *document = hp_session_get_document (HP_WINDOW (self)->session);

  if (document != NULL && hp_document_can_be_spoiled (document))
    hp_confirm (self, _ ("Show the Solution?"), _ ("That gives the puzzle away. Your marks are kept."),
                _ ("_Show Solution"), G_CALLBACK (solve));
  else
    solve (self);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;

  hp_session_hint (self->session, g_settings_get_uint (self->settings, "time-limit"));
}

static void
chain_action (GSimpleAction *action, GVariant *steps, gpointer self)
{
  HpStagedHint *hint = hp_document_get_hint (hp_session_get_document (HP_WINDOW (self)->session));
  int n_links = (int) hp_staged_hint_get_hint (hint)->chain->len + 1;
  int link = (int) hp_staged_hint_get_link (hint) - 1 + g_variant_get_int32 (steps);

  /* From the supposition, Previous goes round to the broken rule. */
  hp_staged_hint_set_link (hint, (guint) ((link % n_links + n_links) % n_links + 1));
}

static gboolean
must_ask (HpWindow *self, gboolean loop)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpTarget *target = document != NULL ? hp_document_get_target (document) : NULL;

  return target != NULL && target->game == NULL && hp_document_get_position (document) != NULL
         && (loop || !hp_session_is_allowed (self->session, target));
}

static void
play (HpWindow *self, gboolean loop)
{
  HpDocument *document = hp_session_get_document (self->session);
  g_autoptr (HpSolver) solver = hp_window_dup_solver (self);
  HpPlayOptions options = {
    .solver = *solver,
    .games = loop ? 0 : 1,
    .instant = g_settings_get_enum (self->settings, "pointer-speed") != 0,
    .may_ask = TRUE,
  };
  gboolean has_watched_search = !loop && document != NULL && hp_document_get_playback (document) != NULL;

  if (g_settings_get_boolean (self->settings, "resume"))
    options.resume_after = g_settings_get_double (self->settings, "resume-after");
  if (!options.instant && !has_watched_search && adw_get_enable_animations (GTK_WIDGET (self)))
    options.show_time = SHOW_SECONDS;
  options.solver.trace = !options.instant;

  if (!check_solver (self, &options.solver))
    return;
  if (must_ask (self, loop))
    hp_ask_and_play (GTK_WINDOW (self), self->session, &options);
  else
    hp_session_play (self->session, &options);
}

static void
play_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (hp_play_controller_press (get_controller (self)))
    play (self, FALSE);
}

static void
auto_play_action (GSimpleAction *action, GVariant *state, gpointer self)
{
  HpPlayController *controller = get_controller (self);

  if (g_variant_get_boolean (state) == hp_play_controller_is_looping (controller))
    return;

  /* The tick was never on for a single game, so just after one it can only mean "start". */
  if ((g_variant_get_boolean (state) && hp_play_controller_get_state (controller) == HP_PLAY_STATE_JUST_ENDED)
      || hp_play_controller_press (controller))
    play (self, TRUE);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return hp_session_cancel (HP_WINDOW (widget)->session);
}

static void
start_game_action (GSimpleAction *action, GVariant *index, gpointer self)
{
  const HpGameProfile *game = hp_game_profile_get_nth (g_variant_get_uint32 (index));
  g_autoptr (GAppInfo) program = game != NULL ? hp_find_installed_game (game) : NULL;
  g_autoptr (GError) error = NULL;

  if (program != NULL)
    hp_environment_launch (program, &error);
  hp_session_set_error (HP_WINDOW (self)->session, error);
}

static void
clean_board_action (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_settings_set_value (HP_WINDOW (self)->settings, "clean-board", state);
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_show_preferences (self, HP_WINDOW (self)->settings);
}

static void
help_action (GSimpleAction *action, GVariant *technique, gpointer self)
{
  hp_show_help (self, g_variant_get_string (technique, NULL));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_show_about (self);
}

static void
update_actions (HpWindow *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  gboolean is_running = hp_play_controller_is_running (get_controller (self));
  gboolean is_looping = hp_play_controller_is_looping (get_controller (self));
  HpStagedHint *hint = document != NULL ? hp_document_get_hint (document) : NULL;
  gboolean has_picture = document != NULL && hp_document_get_picture (document) != NULL;
  gboolean may_solve =
      !is_running && (document == NULL || !hp_document_is_paused (document))
      && (document == NULL || hp_document_is_pending (document) || hp_document_get_position (document) != NULL);

  hp_window_enable_action (self, "detect", !is_running);
  hp_window_enable_action (self, "pick", !is_running);
  hp_window_enable_action (self, "solve", may_solve);
  hp_window_enable_action (self, "hint", may_solve);
  hp_window_enable_action (self, "auto-play", !is_running || is_looping);
  hp_window_enable_action (self, "chain", hint != NULL && hp_staged_hint_get_stage (hint) == HP_HINT_STAGE_MOVE);
  hp_window_set_action_state (self, "auto-play", is_looping);
  /* A board from text has no other look. */
  hp_window_enable_action (self, "clean-board", has_picture);
  hp_window_set_action_state (self, "clean-board",
                              !has_picture || g_settings_get_boolean (self->settings, "clean-board"));
}

static void
add_setting_action (HpWindow *self, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, key);

  g_action_map_add_action (G_ACTION_MAP (self), action);
}

void
hp_window_add_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "detect", detect_action },
    { "solve", solve_action },
    { "hint", hint_action },
    { "chain", chain_action, "i" },
    { "clean-board", NULL, NULL, "false", clean_board_action },
    { "play", play_action },
    { "auto-play", NULL, NULL, "false", auto_play_action },
    { "start-game", start_game_action, "u" },
    { "preferences", preferences_action },
    { "help", help_action, "s" },
    { "about", about_action },
  };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  add_setting_action (self, "algorithm");
  add_setting_action (self, "animation-speed");
  add_setting_action (self, "overlay");

  /* An accelerator would take Escape from menus and from a cell that is being typed in. */
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_callback_action_new (escape_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);

  g_signal_connect_object (self->session, "document-changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::clean-board", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_controller (self), "changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  update_actions (self);
}
