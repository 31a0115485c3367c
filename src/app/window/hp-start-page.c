#include "hp-start-page.h"

#include "hp-banner.h"
#include "hp-desktop.h"
#include "hp-installed-game.h"
#include "hp-sandbox.h"

#include <glib/gi18n.h>

struct _HpStartPage
{
  AdwBin parent_instance;

  HpBanner *banner;
  GtkListBox *list;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (HpStartPage, hp_start_page, ADW_TYPE_BIN)

void
hp_start_page_bind (HpStartPage *self, HpSession *session)
{
  hp_banner_bind (self->banner, session);
}

/* Returns: how many games can be started. */
static int
add_game_rows (HpStartPage *self)
{
  const HpGameProfile *game;
  int count = 0;

  for (guint i = 0; !hp_is_sandboxed () && (game = hp_game_profile_get_nth (i)) != NULL; i++)
    {
      g_autoptr (GAppInfo) program = hp_find_installed_game (game);
      g_autofree char *title = g_strdup_printf (_ ("Start %s"), game->name);

      if (program == NULL)
        continue;

      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_IMAGE, "icon-name", "applications-games-symbolic",
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.start-game");
      /* After Continue. */
      gtk_list_box_insert (self->list, row, ++count);
    }
  return count;
}

static void
hp_start_page_class_init (HpStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HP_TYPE_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, banner);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, list);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, note);
}

static void
hp_start_page_init (HpStartPage *self)
{
  const char *about_games = NULL;
  const char *next_step = _ ("A game that you start appears here by itself.");

  gtk_widget_init_template (GTK_WIDGET (self));
  if (add_game_rows (self) == 0)
    about_games = hp_is_sandboxed ()
                      ? _ ("The Flatpak sandbox cannot start a game, so start GNOME Hitori or Singles yourself.")
                      : _ ("No game is installed. Hitori Pilot plays GNOME Hitori, and Singles from Simon Tatham’s "
                           "puzzles.");
  if (!(hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION))
    next_step = _ ("Put a game beside this window and press Detect. You will be asked to share the screen, so that "
                   "the board can be read, and to allow remote interaction, so that it can be clicked.");

  g_autofree char *note = g_strjoin (" ", next_step, about_games, NULL);
  gtk_label_set_label (self->note, note);
}
