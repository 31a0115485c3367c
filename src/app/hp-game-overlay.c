#include "hp-game-overlay.h"

#include "hp-caption.h"
#include "hp-drawing.h"
#include "hp-shapes.h"

struct _HpGameOverlay
{
  GObject parent_instance;

  HpSession *session;
  GSettings *settings;
  PangoContext *text;
  HpOverlay *overlay;
  guint64 window; /* the one that it lies over */
};

G_DEFINE_FINAL_TYPE (HpGameOverlay, hp_game_overlay, G_TYPE_OBJECT)

/* A bubble of text above or below the board. If neither has the room, the text is in our own window alone. */
static void
draw_caption (cairo_t *cr, const HpDrawing *drawing, const char *text, double width, double height)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (drawing->text);
  double pixels = CLAMP (width / 34, 10, 16);
  double padding = pixels / 2;
  int text_height;

  hp_set_font (layout, pixels, PANGO_WEIGHT_NORMAL);
  pango_layout_set_width (layout, (int) (width - 4 * padding) * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &text_height);

  double bubble_height = text_height + padding;
  const HpGrid *board = &drawing->layout.box;
  double top = board->y + board->height + padding / 2;

  if (top + bubble_height > height)
    top = board->y - padding / 2 - bubble_height;
  if (top < 0)
    return;

  hp_trace_rounded_rectangle (cr, &(cairo_rectangle_t){ padding, top, width - 2 * padding, bubble_height }, padding);
  gdk_cairo_set_source_rgba (cr, &drawing->palette.ink);
  cairo_fill (cr);
  gdk_cairo_set_source_rgba (cr, &drawing->palette.paper);
  cairo_move_to (cr, 2 * padding, top + padding / 2);
  pango_cairo_show_layout (cr, layout);
}

static cairo_surface_t *
draw (HpGameOverlay *self, HpDocument *document)
{
  const HpBoard *board = hp_document_get_position (document)->board;
  int width = cairo_image_surface_get_width (hp_document_get_picture (document));
  int height = cairo_image_surface_get_height (hp_document_get_picture (document));
  g_autofree HpNote *notes = hp_notes_from_document (document);
  HpDrawing drawing = {
    board,      notes, hp_layout_at (&hp_document_get_reading (document)->grid), hp_palette_for_game (), HP_GROUND_GAME,
    self->text, -1,
  };
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  hp_draw_board (cr, &drawing);
  if (hp_document_get_hint (document) != NULL)
    {
      g_autofree char *caption = hp_caption_from_document (document);

      draw_caption (cr, &drawing, caption, width, height);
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

  g_autoptr (cairo_surface_t) picture = hp_document_get_position (document) != NULL ? draw (self, document) : NULL;
  self->window = target->window;
  hp_overlay_show (self->overlay, picture);
}

HpGameOverlay *
hp_game_overlay_new (HpSession *session, GSettings *settings, PangoContext *text)
{
  HpGameOverlay *self = g_object_new (HP_TYPE_GAME_OVERLAY, NULL);

  self->session = session;
  self->settings = settings;
  self->text = g_object_ref (text);
  g_signal_connect_object (session, "document-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::overlay", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}

static void
hp_game_overlay_finalize (GObject *object)
{
  g_clear_object (&HP_GAME_OVERLAY (object)->overlay);
  g_object_unref (HP_GAME_OVERLAY (object)->text);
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
