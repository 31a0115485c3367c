#include "hp-game-overlay.h"

#include "hp-caption.h"
#include "hp-drawing.h"

#include <adwaita.h>

struct _HpGameOverlay
{
  GObject parent_instance;

  HpSession *session;
  GSettings *settings;
  HpOverlay *overlay;
  guint64 window; /* the one that it lies over */
};

G_DEFINE_FINAL_TYPE (HpGameOverlay, hp_game_overlay, G_TYPE_OBJECT)

static cairo_surface_t *
draw (HpDocument *document)
{
  const HpBoard *board = hp_document_get_position (document)->board;
  const HpHint *hint = hp_document_get_hint (document);
  int width = cairo_image_surface_get_width (hp_document_get_picture (document));
  int height = cairo_image_surface_get_height (hp_document_get_picture (document));
  g_autofree guint16 *notes = hp_notes_from_document (document);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  hp_draw_board (cr, &(HpDrawing){ board, notes, hp_document_get_reading (document)->grid, HP_GROUND_GAME,
                                   adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) });
  if (hint != NULL)
    {
      g_autofree char *caption = hp_caption_from_document (document);

      hp_draw_caption (cr, caption, width, height, hint->cell >= hp_board_count_cells (board) / 2);
    }
  cairo_destroy (cr);
  return picture;
}

static void
update (HpGameOverlay *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpTarget *target = document != NULL ? hp_document_get_target (document) : NULL;
  gboolean is_wanted =
      target != NULL && (hp_document_get_hint (document) != NULL || g_settings_get_boolean (self->settings, "overlay"));

  if (!is_wanted || target->window != self->window)
    g_clear_object (&self->overlay);
  if (!is_wanted)
    return;

  g_autoptr (HpDesktop) desktop =
      hp_screen_dup_desktop (hp_watcher_get_screen (hp_session_get_watcher (self->session)));
  if (self->overlay == NULL && desktop != NULL)
    self->overlay = hp_desktop_new_overlay (desktop, target->window, NULL);
  if (self->overlay == NULL)
    return;

  g_autoptr (cairo_surface_t) picture = hp_document_get_position (document) != NULL ? draw (document) : NULL;
  self->window = target->window;
  hp_overlay_show (self->overlay, picture);
}

HpGameOverlay *
hp_game_overlay_new (HpSession *session, GSettings *settings)
{
  HpGameOverlay *self = g_object_new (HP_TYPE_GAME_OVERLAY, NULL);

  self->session = session;
  self->settings = settings;
  g_signal_connect_object (session, "document-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::overlay", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}

static void
hp_game_overlay_finalize (GObject *object)
{
  g_clear_object (&HP_GAME_OVERLAY (object)->overlay);
  G_OBJECT_CLASS (hp_game_overlay_parent_class)->finalize (object);
}

static void
hp_game_overlay_class_init (HpGameOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_game_overlay_finalize;
}

static void
hp_game_overlay_init (HpGameOverlay *self)
{
}
