#include "hp-start-page.h"

#include "hp-banner.h"
#include "hp-board-picture.h"
#include "hp-desktop.h"
#include "hp-installed-game.h"
#include "hp-sandbox.h"

#include <glib/gi18n.h>

#define MAX_THUMBNAILS 4
#define THUMBNAIL_SIDE 72

struct _HpStartPage
{
  AdwBin parent_instance;

  HpUnfinished *unfinished;

  HpBanner *banner;
  HpNotice *notice;
  AdwStatusPage *status;
  GtkWidget *resume;
  GtkBox *thumbnails;
  GtkButton *all_button;
  GtkWidget *paste_row;
  GtkListBox *list;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (HpStartPage, hp_start_page, ADW_TYPE_BIN)

HpNotice *
hp_start_page_get_notice (HpStartPage *self)
{
  return self->notice;
}

static GtkWidget *
new_thumbnail (HpDocument *document, guint index)
{
  const HpBoard *board = hp_document_get_position (document)->board;
  g_autofree HpNote *notes = hp_notes_from_document (document);
  /* Translators: the title of an unfinished board, and its size. */
  g_autofree char *name =
      g_strdup_printf (_ ("Continue “%s”, %d×%d"), hp_document_get_title (document), board->cols, board->rows);

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    notes[cell] = (HpNote){ notes[cell].flags & (HP_NOTE_PAINTED | HP_NOTE_KEPT | HP_NOTE_TRIAL) };

  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text", name, "child",
                                    hp_board_picture_new (board, notes, THUMBNAIL_SIDE, THUMBNAIL_SIDE), NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.resume-board");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

/* The list changes with every move, when this page is out of sight. */
static void
update_thumbnails (HpStartPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  GPtrArray *documents = hp_unfinished_get_documents (self->unfinished);
  g_autofree char *all = g_strdup_printf (_ ("Show All %u"), documents->len);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->thumbnails))) != NULL)
    gtk_box_remove (self->thumbnails, child);
  for (guint i = 0; i < MIN (documents->len, MAX_THUMBNAILS); i++)
    gtk_box_append (self->thumbnails, new_thumbnail (documents->pdata[i], i));
  gtk_button_set_label (self->all_button, all);
  gtk_widget_set_visible (GTK_WIDGET (self->all_button), documents->len > MAX_THUMBNAILS);
  gtk_widget_set_visible (self->resume, documents->len > 0);
  adw_status_page_set_icon_name (self->status, documents->len > 0 ? NULL : HP_APP_ID);
}

static void
clipboard_changed_cb (HpStartPage *self)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (self)));

  gtk_widget_set_visible (self->paste_row, gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)
                                               || gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE));
}

void
hp_start_page_bind (HpStartPage *self, HpSession *session)
{
  self->unfinished = hp_session_get_unfinished (session);
  hp_banner_bind (self->banner, session);
  g_signal_connect_object (self->unfinished, "changed", G_CALLBACK (update_thumbnails), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update_thumbnails), NULL);
  g_signal_connect_object (gtk_widget_get_clipboard (GTK_WIDGET (self)), "notify::formats",
                           G_CALLBACK (clipboard_changed_cb), self, G_CONNECT_SWAPPED);
  clipboard_changed_cb (self);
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
      gtk_list_box_insert (self->list, row, count++);
    }
  return count;
}

static void
hp_start_page_class_init (HpStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HP_TYPE_BANNER);
  g_type_ensure (HP_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, banner);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, notice);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, status);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, resume);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, thumbnails);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, all_button);
  gtk_widget_class_bind_template_child (widget_class, HpStartPage, paste_row);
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
