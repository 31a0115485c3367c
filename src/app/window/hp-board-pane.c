#include "hp-board-pane.h"

#include "hp-banner.h"
#include "hp-board-view.h"
#include "hp-caption.h"
#include "hp-corner-picker.h"
#include "hp-hint-bar.h"
#include "hp-playback-bar.h"
#include "hp-search-progress.h"
#include "hp-stack.h"

#include <glib/gi18n.h>

struct _HpBoardPane
{
  GtkBox parent_instance;

  HpSession *session;
  GSettings *settings;
  GSignalGroup *document_signals;

  GtkWidget *pager;
  GtkLabel *page_label;
  HpNotice *notice;
  GtkStack *views;
  HpBoardView *board_view;
  HpCornerPicker *corner_picker;
  GtkLabel *caption;
  GtkLabel *score;
  HpBanner *banner;
  GtkStack *bars;
  GtkButton *read_button;
  HpPlaybackBar *playback_bar;
  HpHintBar *hint_bar;
  HpSearchProgress *search_progress;
};

G_DEFINE_FINAL_TYPE (HpBoardPane, hp_board_pane, GTK_TYPE_BOX)

HpNotice *
hp_board_pane_get_notice (HpBoardPane *self)
{
  return self->notice;
}

void
hp_board_pane_focus_board (HpBoardPane *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->board_view)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

void
hp_board_pane_zoom (HpBoardPane *self, double factor)
{
  hp_board_view_zoom (self->board_view, factor);
}

static void
offer_to_correct_alike (HpBoardPane *self, int cell)
{
  int count = hp_editor_count_alike (hp_document_get_editor (hp_session_get_document (self->session)), cell);
  /* Translators: other cells show the same shape as the one that was corrected. */
  g_autofree char *text =
      g_strdup_printf (ngettext ("Correct %d similar cell too?", "Correct %d similar cells too?", count), count);
  g_autofree char *action = g_strdup_printf ("win.correct-alike(%d)", cell);

  if (count > 0)
    hp_notice_show (self->notice, text, _ ("Co_rrect All"), action);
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
  guint n_pages = hp_session_count_boards (self->session);
  g_autofree char *page = g_strdup_printf (_ ("Board %u of %u"), hp_session_get_index (self->session) + 1, n_pages);

  /* An offer is about the board as it stood. */
  hp_notice_withdraw_offer (self->notice);
  g_signal_group_set_target (self->document_signals, document);
  gtk_label_set_label (self->page_label, page);
  gtk_widget_set_visible (self->pager, n_pages > 1);
  hp_corner_picker_set_picture (self->corner_picker,
                                is_unread_picture (document) ? hp_document_get_picture (document) : NULL);
  hp_show_only_page (self->views, is_unread_picture (document) ? "corners" : "board");
  hp_board_view_set_document (self->board_view, document);
}

static gboolean
has_ended (HpDocument *document)
{
  return document != NULL && hp_document_is_played_by_hand (document) && hp_document_get_search (document) == NULL
         && hp_document_is_solved (document);
}

static char *
describe_score (HpBoardPane *self, HpDocument *document)
{
  const HpScorecard *scorecard = hp_document_get_scorecard (document);
  g_autoptr (GVariant) best_times = g_settings_get_value (self->settings, "best-times");
  guint best = hp_scorecard_get_best_time (scorecard, hp_document_get_position (document)->board, best_times);
  g_autofree char *time = hp_format_clock (hp_scorecard_get_seconds (scorecard));
  g_autofree char *best_time = hp_format_clock (best);
  g_autofree char *took = g_strdup_printf (_ ("Time %s"), time);
  g_autofree char *hints =
      scorecard->n_hints > 0
          ? g_strdup_printf (ngettext ("%u hint", "%u hints", scorecard->n_hints), scorecard->n_hints)
          : g_strdup (_ ("No hints"));
  g_autofree char *record = best > 0 ? g_strdup_printf (_ ("Best time %s"), best_time) : NULL;

  return g_strjoin (" · ", took, hints, record, NULL);
}

static const char *
choose_bar (HpDocument *document)
{
  HpSearch *search = hp_document_get_search (document);
  HpPlayback *playback = hp_document_get_playback (document);
  HpStagedHint *hint = hp_document_get_hint (document);

  if (is_unread_picture (document))
    return "corners";
  if (hp_document_is_paused (document))
    return "none";
  if (has_ended (document))
    return "ending";
  if (hint != NULL && hp_staged_hint_get_hint (hint) != NULL)
    return "hint";
  if (search != NULL
      && (hp_search_get_state (search) == HP_SEARCH_RUNNING || hp_search_get_state (search) == HP_SEARCH_TIMED_OUT))
    return "progress";
  if (playback != NULL && hp_playback_get_end (playback) > 1)
    return "playback";
  if (hp_document_is_played_by_hand (document))
    return hp_document_is_in_trial (document) ? "trial" : "hand";
  return "none";
}

static void
document_changed_cb (HpBoardPane *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  g_autofree char *caption = document != NULL ? hp_caption_from_document (document) : g_strdup ("");
  const char *bar = document != NULL ? choose_bar (document) : "none";
  g_autofree char *score = has_ended (document) ? describe_score (self, document) : NULL;

  gtk_label_set_label (self->caption, caption);
  (score != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->caption), "title-2");
  gtk_label_set_label (self->score, score);
  gtk_widget_set_visible (GTK_WIDGET (self->score), score != NULL);
  if (document != NULL && !is_unread_picture (document))
    hp_show_only_page (self->views, hp_document_is_paused (document) ? "paused" : "board");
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
  self->settings = settings;
  hp_banner_bind (self->banner, session);
  hp_playback_bar_bind (self->playback_bar, settings);
  g_settings_bind (settings, "clean-board", self->board_view, "clean", G_SETTINGS_BIND_GET);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (another_document_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "document-changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hp_session_get_opener (session), "progress", G_CALLBACK (opener_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::best-times", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  another_document_cb (self);
  document_changed_cb (self);
}

static void
hp_board_pane_finalize (GObject *object)
{
  g_object_unref (HP_BOARD_PANE (object)->document_signals);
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
  g_type_ensure (HP_TYPE_NOTICE);
  g_type_ensure (HP_TYPE_PLAYBACK_BAR);
  g_type_ensure (HP_TYPE_SEARCH_PROGRESS);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, pager);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, page_label);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, notice);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, views);
  gtk_widget_class_bind_template_child (widget_class, HpBoardPane, score);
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
  self->document_signals = g_signal_group_new (HP_TYPE_DOCUMENT);
  g_signal_group_connect_object (self->document_signals, "edited", G_CALLBACK (hp_notice_withdraw_offer), self->notice,
                                 G_CONNECT_SWAPPED);
}
