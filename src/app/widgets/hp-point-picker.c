#include "hp-point-picker.h"

#include "hp-backdrop.h"
#include "hp-palette.h"
#include "hp-shapes.h"

#include <glib/gi18n.h>

#define HEIGHT 340
#define RING_RADIUS 9
#define KEY_STEP 3

struct _HpPointPicker
{
  GtkDrawingArea parent_instance;

  cairo_surface_t *picture;
  HpBackdrop backdrop;
  HpPoint point;
  gboolean has_point;
};

G_DEFINE_FINAL_TYPE (HpPointPicker, hp_point_picker, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static cairo_matrix_t
get_matrix (HpPointPicker *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return hp_fit_picture (self->picture,
                         &(cairo_rectangle_t){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HpPointPicker *self = HP_POINT_PICKER (area);
  cairo_matrix_t matrix = get_matrix (self);
  HpPalette palette = hp_palette_for_game ();
  HpPoint point = self->point;

  hp_backdrop_paint (&self->backdrop, cr, GTK_WIDGET (self), self->picture, &matrix, 1);
  if (!self->has_point)
    return;

  cairo_matrix_transform_point (&matrix, &point.x, &point.y);
  cairo_arc (cr, point.x, point.y, RING_RADIUS, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &palette.paper);
  cairo_set_line_width (cr, 5);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &palette.move);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
pick (HpPointPicker *self, double x, double y)
{
  if (x < 0 || y < 0 || x >= cairo_image_surface_get_width (self->picture)
      || y >= cairo_image_surface_get_height (self->picture))
    return;

  self->point = (HpPoint){ x, y };
  self->has_point = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, picked_signal, 0);
}

static void
pressed_cb (HpPointPicker *self, int n_presses, double x, double y)
{
  cairo_matrix_t matrix = get_matrix (self);

  cairo_matrix_invert (&matrix);
  cairo_matrix_transform_point (&matrix, &x, &y);
  pick (self, x, y);
}

static gboolean
key_pressed_cb (HpPointPicker *self, guint keyval)
{
  double step = KEY_STEP / get_matrix (self).xx;
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (across == 0 && down == 0)
    return GDK_EVENT_PROPAGATE;
  pick (self, self->point.x + step * across, self->point.y + step * down);
  return GDK_EVENT_STOP;
}

GtkWidget *
hp_point_picker_new (cairo_surface_t *picture)
{
  HpPointPicker *self = g_object_new (HP_TYPE_POINT_PICKER, "content-height", HEIGHT, "focusable", TRUE,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  self->picture = cairo_surface_reference (picture);
  self->point =
      (HpPoint){ cairo_image_surface_get_width (picture) / 2.0, cairo_image_surface_get_height (picture) / 2.0 };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Picture"), -1);
  return GTK_WIDGET (self);
}

HpPoint
hp_point_picker_get_point (HpPointPicker *self)
{
  return self->point;
}

static void
hp_point_picker_finalize (GObject *object)
{
  hp_backdrop_clear (&HP_POINT_PICKER (object)->backdrop);
  cairo_surface_destroy (HP_POINT_PICKER (object)->picture);
  G_OBJECT_CLASS (hp_point_picker_parent_class)->finalize (object);
}

static void
hp_point_picker_class_init (HpPointPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_point_picker_finalize;
  picked_signal = g_signal_new ("picked", HP_TYPE_POINT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_point_picker_init (HpPointPicker *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
