#include "hp-game-overlay.h"

#include "hp-caption.h"
#include "hp-drawing.h"
#include "hp-pixels.h"
#include "hp-shapes.h"

#include <math.h>

/* On a shared screen, in the overlay's units: what a caption may take beside the board. */
#define CAPTION_WIDTH 440
#define CAPTION_HEIGHT 90
#define RIM 8
/* As a share of a cell's side. */
#define PEEPHOLE_RADIUS 0.31

struct _HpGameOverlay
{
  GObject parent_instance;

  HpSession *session;
  GSettings *settings;
  PangoContext *text;
  HpOverlay *overlay;
  guint64 window;     /* the one that it lies over */
  HpDesktop *desktop; /* (nullable): that window's */
  gboolean has_failed;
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

/* A shared screen shows the drawing too. Each cell's middle stays in view, so that no change of the game is hidden; and
 * the watermark keeps our other processes from taking what they see for a game. */
static void
prepare_for_sharing (cairo_t *cr, const HpLayout *layout)
{
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  for (int row = 0; row < layout->box.rows; row++)
    for (int col = 0; col < layout->box.cols; col++)
      {
        HpPoint middle = hp_layout_locate (layout, row + 0.5, col + 0.5);

        cairo_arc (cr, middle.x, middle.y, PEEPHOLE_RADIUS * layout->side, 0, 2 * G_PI);
        cairo_fill (cr);
      }
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  hp_draw_watermark (cr, layout);
}

/* The part of @screen that the board and its caption may take. */
static cairo_rectangle_int_t
find_room (const HpGrid *grid, const cairo_rectangle_int_t *screen)
{
  int width = MAX ((int) grid->width + 2 * RIM, CAPTION_WIDTH);
  cairo_rectangle_int_t room = { (int) (grid->x + grid->width / 2) - width / 2, (int) grid->y - CAPTION_HEIGHT, width,
                                 (int) grid->height + 2 * CAPTION_HEIGHT };

  gdk_rectangle_intersect (&room, screen, &room);
  return room;
}

static void
show (HpGameOverlay *self, HpDocument *document)
{
  cairo_surface_t *frame = hp_document_get_picture (document);
  const HpGrid *found = &hp_document_get_reading (document)->grid;
  gboolean is_shared = !hp_target_is_window (hp_document_get_target (document));
  double scale = hp_overlay_get_scale (self->overlay);
  HpGrid grid = { found->x / scale,      found->y / scale, found->width / scale,
                  found->height / scale, found->rows,      found->cols };
  cairo_rectangle_int_t room = { 0, 0, (int) lround (cairo_image_surface_get_width (frame) / scale),
                                 (int) lround (cairo_image_surface_get_height (frame) / scale) };

  if (is_shared)
    room = find_room (&grid, &room);
  grid.x -= room.x;
  grid.y -= room.y;

  g_autofree HpNote *notes = hp_notes_from_document (document);
  HpDrawing drawing = {
    hp_document_get_position (document)->board,
    notes,
    hp_layout_at (&grid),
    hp_palette_for_game (),
    HP_GROUND_GAME,
    self->text,
    -1,
  };
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, room.width, room.height);
  cairo_t *cr = cairo_create (image);

  hp_draw_board (cr, &drawing);
  if (is_shared)
    prepare_for_sharing (cr, &drawing.layout);
  if (hp_document_get_hint (document) != NULL)
    {
      g_autofree char *caption = hp_caption_from_document (document);

      draw_caption (cr, &drawing, caption, room.width, room.height);
    }
  cairo_destroy (cr);
  hp_overlay_show (self->overlay, &(HpOverlayPicture){ image, room.x, room.y, frame, hp_grid_get_area (found, 0) });
}

static void
fail (HpGameOverlay *self, const GError *error)
{
  self->has_failed = TRUE;
  hp_session_set_error (self->session, error);
}

static void
forget_overlay (HpGameOverlay *self)
{
  g_clear_object (&self->overlay);
  g_clear_object (&self->desktop);
  self->has_failed = FALSE;
}

static gboolean
has_something_to_show (HpDocument *document)
{
  return hp_document_get_position (document) != NULL
         && (hp_document_get_search (document) != NULL || hp_document_get_hint (document) != NULL);
}

static void
update (HpGameOverlay *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpTarget *target = document != NULL ? hp_document_get_target (document) : NULL;
  g_autoptr (HpDesktop) desktop =
      hp_screen_dup_desktop (hp_watcher_get_screen (hp_session_get_watcher (self->session)));
  gboolean is_on = desktop != NULL && target != NULL && g_settings_get_boolean (self->settings, "overlay");

  if (!is_on || desktop != self->desktop || target->window != self->window)
    forget_overlay (self);
  if (!is_on || self->has_failed)
    return;

  g_set_object (&self->desktop, desktop);
  self->window = target->window;
  if (!has_something_to_show (document))
    {
      if (self->overlay != NULL)
        hp_overlay_show (self->overlay, NULL);
      return;
    }

  if (self->overlay == NULL)
    {
      g_autoptr (GError) error = NULL;

      self->overlay = hp_desktop_new_overlay (desktop, target->window, &error);
      if (self->overlay == NULL)
        {
          fail (self, error);
          return;
        }
      g_signal_connect_swapped (self->overlay, "failed", G_CALLBACK (fail), self);
    }
  show (self, document);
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
  forget_overlay (HP_GAME_OVERLAY (object));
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
