#include "hp-board-pane.h"

#include "hp-announce.h"
#include "hp-banner.h"
#include "hp-board-view.h"
#include "hp-caption.h"
#include "hp-corner-picker.h"
#include "hp-hint-bar.h"
#include "hp-playback-bar.h"
#include "hp-search-progress.h"
#include "hp-stack.h"

#include <glib/gi18n.h>

#define OFFER_SECONDS 10

struct _HpBoardPane
{
  GtkBox parent_instance;

  HpSession *session;
  AdwToast *offer; /* (nullable) (weak) */

  GtkWidget *pager;
  GtkLabel *page_label;
  AdwToastOverlay *toasts;
  HpBoardView *board_view;
  HpCornerPicker *corner_picker;
  GtkLabel *caption;
  HpBanner *banner;
  GtkStack *bars;
  GtkButton *read_button;
  HpPlaybackBar *playback_bar;
  HpHintBar *hint_bar;
  HpSearchProgress *search_progress;
};

G_DEFINE_FINAL_TYPE (HpBoardPane, hp_board_pane, GTK_TYPE_BOX)

void
hp_board_pane_add_toast (HpBoardPane *self, AdwToast *toast)
{
  g_autofree char *text = NULL;

  /* A newer libadwaita announces it. */
  if (!ADW_CHECK_VERSION (1, 7, 0) && pango_parse_markup (adw_toast_get_title (toast), -1, 0, NULL, &text, NULL, NULL))
    hp_announce (GTK_WIDGET (self), text);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
withdraw_offer (HpBoardPane *self)
{
  if (self->offer != NULL)
    adw_toast_dismiss (self->offer);
  g_clear_weak_pointer (&self->offer);
}

static void
offer_dismissed_cb (HpBoardPane *self, AdwToast *toast)
{
  if (self->offer == toast)
    g_clear_weak_pointer (&self->offer);
}

/* Returns: (transfer full): the toast that is up already, or else a new one. */
static AdwToast *
dup_offer (HpBoardPane *self)
{
  if (self->offer != NULL)
    return g_object_ref (self->offer);

  g_set_weak_pointer (
      &self->offer, g_object_new (ADW_TYPE_TOAST, "timeout", OFFER_SECONDS, "button-label", _ ("Co_rrect All"), NULL));
  g_signal_connect_object (self->offer, "dismissed", G_CALLBACK (offer_dismissed_cb), self, G_CONNECT_SWAPPED);
  return self->offer;
}

static void
offer_to_correct_alike (HpBoardPane *self, int cell)
{
  int count = hp_editor_count_alike (hp_document_get_editor (hp_session_get_document (self->session)), cell);

  if (count == 0)
    {
      withdraw_offer (self);
      return;
    }

  /* Translators: other cells show the same glyph as the corrected one. The narrow window has room for 20 letters. */
  g_autofree char *text = g_strdup_printf (ngettext ("%d more looks alike", "%d more look alike", count), count);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = dup_offer (self);

  adw_toast_set_title (toast, markup);
  adw_toast_set_action_target (toast, "i", cell);
  adw_toast_set_action_name (toast, "win.correct-alike");
  /* Adding it again starts its time anew. */
  hp_board_pane_add_toast (self, toast);
}

static void
read_corners_cb (HpBoardPane *self)
{
  HpPoint corners[4];

  hp_corner_picker_get_corners (self->corner_picker, corners);
  if (hp_opener_is_busy (hp_session_get_opener (self->session)))
    hp_session_cancel (self->session);
  else
    hp_session_read_corners (self->session, corners);
}

static void
opener_changed_cb (HpBoardPane *self, HpOpener *opener)
{
  gtk_button_set_label (self->read_button, hp_opener_is_busy (opener) ? _ ("_Cancel") : _ ("_Read the Board"));
}

static gboolean
is_unread_picture (HpDocument *document)
{
  return document != NULL && hp_document_get_target (document) == NULL && hp_document_get_position (document) == NULL;
}

static void
another_document_cb (HpBoardPane *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  guint n_pages = hp_session_count_pages (self->session);
  g_autofree char *page = g_strdup_printf (_ ("Board %u of %u"), hp_session_get_page (self->session) + 1, n_pages);

  withdraw_offer (self);
  gtk_label_set_label (self->page_label, page);
  gtk_widget_set_visible (self->pager, n_pages > 1);
  hp_corner_picker_set_picture (self->corner_picker,
                                is_unread_picture (document) ? hp_document_get_picture (document) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->corner_picker), is_unread_picture (document));
  hp_board_view_set_document (self->board_view, document);
}

static const char *
choose_bar (HpDocument *document)
{
  HpSearch *search = hp_document_get_search (document);
  HpPlayback *playback = hp_document_get_playback (document);
  HpStagedHint *hint = hp_document_get_hint (document);

  if (is_unread_picture (document))
    return "corners";
  if (hint != NULL && hp_staged_hint_get_hint (hint) != NULL)
    return "hint";
  if (search != NULL
      && (hp_search_get_state (search) == HP_SEARCH_RUNNING || hp_search_get_state (search) == HP_SEARCH_TIMED_OUT))
    return "progress";
  return playback != NULL && hp_playback_get_end (playback) > 1 ? "playback" : "none";
}

static void
document_changed_cb (HpBoardPane *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  g_autofree char *caption = document != NULL ? hp_caption_from_document (document) : g_strdup ("");
  const char *bar = document != NULL ? choose_bar (document) : "none";

  gtk_label_set_label (self->caption, caption);
  hp_playback_bar_set_playback (self->playback_bar, document != NULL ? hp_document_get_playback (document) : NULL);
  hp_search_progress_set_search (self->search_progress,
                                 g_str_equal (bar, "progress") ? hp_document_get_search (document) : NULL);
  if (g_str_equal (bar, "hint"))
    hp_hint_bar_show (self->hint_bar, hp_document_get_hint (document));
  hp_show_only_page (self->bars, bar);
}

void
hp_board_pane_bind (HpBoardPane *self, HpSession *session, GSettings *settings)
{
  self->session = session;
  hp_banner_bind (self->banner, session);
  hp_playback_bar_bind (self->playback_bar, settings);
  g_settings_bind (settings, "clean-board", self->board_view, "clean", G_SETTINGS_BIND_GET);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (another_document_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "document-changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hp_session_get_opener (session), "progress", G_CALLBACK (opener_changed_cb), self,
                           G_CONNECT_SWAPPED);
  another_document_cb (self);
  document_changed_cb (self);
}

static void
hp_board_pane_finalize (GObject *object)
{
  g_clear_weak_pointer (&HP_BOARD_PANE (object)->offer);
  G_OBJECT_CLASS (hp_board_pane_parent_class)->finalize (object);
}

static void
hp_board_pane_class_init (HpBoardPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_board_pane_finalize;
  g_type_ensure (HP_TYPE_BANNER);
  g_type_ensure (HP_TYPE_BOARD_VIEW);
  g_type_ensure (HP_TYPE_CORNER_PICKER);
  g_type_ensure (HP_TYPE_HINT_BAR);
  g_type_ensure (HP_TYPE_PLAYBACK_BAR);
  g_type_ensure (HP_TYPE_SEARCH_PROGRESS);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, pager);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, page_label);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, toasts);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, board_view);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, corner_picker);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, caption);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, banner);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, bars);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, read_button);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, playback_bar);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, hint_bar);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, search_progress);
  gtk_widget_class_bind_template_callback (widget_class, offer_to_correct_alike);
  gtk_widget_class_bind_template_callback (widget_class, read_corners_cb);
}

static void
hp_board_pane_init (HpBoardPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
