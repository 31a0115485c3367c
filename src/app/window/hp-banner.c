#include "hp-banner.h"

#include "hp-announce.h"

#include <glib/gi18n.h>

struct _HpBanner
{
  AdwBin parent_instance;

  HpSession *session;

  GtkWidget *box;
  GtkLabel *label;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (HpBanner, hp_banner, ADW_TYPE_BIN)

static void
set_shown (HpBanner *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
}

static void
show_silently (HpBanner *self, const char *text, gboolean is_trouble)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  gtk_label_set_label (self->label, valid);
  (is_trouble ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->box, "trouble");
  gtk_widget_set_tooltip_text (self->box, is_trouble ? valid : NULL);
  set_shown (self, TRUE);
}

static void
show (HpBanner *self, const char *text, gboolean is_trouble)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !g_str_equal (text, gtk_label_get_label (self->label)))
    hp_announce (GTK_WIDGET (self), text);
  show_silently (self, text, is_trouble);
}

static void
show_playing (HpBanner *self)
{
  g_autoptr (HpDesktop) desktop =
      hp_screen_dup_desktop (hp_watcher_get_screen (hp_session_get_watcher (self->session)));
  g_autofree char *takeover = desktop != NULL ? hp_desktop_describe_takeover (desktop) : g_strdup ("");
  g_autofree char *text = g_strdup_printf (_ ("Playing. %s"), takeover);

  show (self, text, FALSE);
}

static gboolean
is_asking_permission (HpWatcher *watcher)
{
  g_autoptr (HpDesktop) desktop = hp_screen_dup_desktop (hp_watcher_get_screen (watcher));

  return hp_watcher_is_busy (watcher) && desktop == NULL
         && !(hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION);
}

static void
update (HpBanner *self)
{
  HpPlayController *controller = hp_session_get_play_controller (self->session);
  HpPlayState state = hp_play_controller_get_state (controller);
  HpDocument *document = hp_session_get_document (self->session);
  const GError *error = hp_session_get_error (self->session);
  guint page, n_pages;

  /* At a step of a failed search, the caption gives that step's reason. */
  if (error == NULL && document != NULL && hp_document_get_search (document) != NULL
      && (hp_document_get_playback (document) == NULL
          || hp_playback_get_step (hp_document_get_playback (document)) < 0))
    error = hp_search_get_error (hp_document_get_search (document));
  gtk_widget_set_visible (self->button, g_error_matches (error, HP_SESSION_ERROR, HP_SESSION_ERROR_NOT_LIVE));

  if (state == HP_PLAY_STATE_WAITING)
    {
      g_autofree char *text = g_strdup_printf (_ ("%s Waiting…"), hp_play_controller_get_obstacle (controller));

      show (self, text, TRUE);
    }
  else if (state == HP_PLAY_STATE_PAUSED)
    show (self, _ ("Paused. Let go of the mouse to carry on."), TRUE);
  else if (state == HP_PLAY_STATE_PLAYING)
    show_playing (self);
  else if (is_asking_permission (hp_session_get_watcher (self->session)))
    show (self, _ ("To see and click the game, share its screen and allow remote interaction."), FALSE);
  else if (hp_opener_get_progress (hp_session_get_opener (self->session), &page, &n_pages))
    {
      g_autofree char *text = g_strdup_printf (_ ("Reading page %u of %u…"), page, n_pages);

      /* The pages come too fast to speak each. */
      (gtk_widget_get_visible (GTK_WIDGET (self)) ? show_silently : show) (self, text, FALSE);
    }
  else if (g_error_matches (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD) && document != NULL
           && hp_document_get_position (document) == NULL)
    show (self, _ ("No board was found. If there is one, drag the handles onto its corners."), TRUE);
  else if (error != NULL)
    show (self, error->message, TRUE);
  else
    set_shown (self, FALSE);
}

static void
update_on (HpBanner *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

void
hp_banner_bind (HpBanner *self, HpSession *session)
{
  self->session = session;
  update_on (self, session, "notify::error");
  update_on (self, session, "document-changed");
  update_on (self, hp_session_get_opener (session), "progress");
  update_on (self, hp_session_get_watcher (session), "notify::busy");
  update_on (self, hp_session_get_play_controller (session), "changed");
  update (self);
}

static void
hp_banner_class_init (HpBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/banner.ui");
  gtk_widget_class_bind_template_child (widget_class, HpBanner, box);
  gtk_widget_class_bind_template_child (widget_class, HpBanner, label);
  gtk_widget_class_bind_template_child (widget_class, HpBanner, button);
}

static void
hp_banner_init (HpBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
