#include "hp-start-page.h"

#include "hp-desktop.h"
#include "hp-installed-game.h"
#include "hp-sandbox.h"

#include <glib/gi18n.h>

struct _HpStartPage
{
  AdwBin parent_instance;

  AdwStatusPage *status_page;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (HpStartPage, hp_start_page, ADW_TYPE_BIN)

/* Returns: how many games can be started. */
static guint
add_game_buttons (HpStartPage *self)
{
  GtkWidget *previous = NULL;
  const HpGameProfile *game;
  guint count = 0;

  for (guint i = 0; !hp_is_sandboxed () && (game = hp_game_profile_get_nth (i)) != NULL; i++)
    {
      g_autoptr (GAppInfo) program = hp_find_installed_game (game);
      g_autofree char *label = g_strdup_printf (_ ("Start %s"), game->name);

      if (program == NULL)
        continue;

      GtkWidget *button = gtk_button_new_with_label (label);
      gtk_widget_add_css_class (button, "pill");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.start-game");
      gtk_box_insert_child_after (self->buttons, button, previous);
      previous = button;
      count++;
    }
  return count;
}

static void
hp_start_page_class_init (HpStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, status_page);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, buttons);
}

static void
hp_start_page_init (HpStartPage *self)
{
  const char *about_games = NULL;
  const char *next_step = _ ("Start a game and it appears here, or drop a picture or a puzzle file.");

  gtk_widget_init_template (GTK_WIDGET (self));
  if (add_game_buttons (self) == 0)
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
