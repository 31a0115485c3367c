#include "hp-corner-picker.h"

#include "hp-backdrop.h"
#include "hp-palette.h"
#include "hp-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_CORNERS 4
#define HANDLE_RADIUS 13
/* In the widget's pixels. */
#define KEY_STEP 2
#define START_INSET 0.15

struct _HpCornerPicker
{
  GtkWidget parent_instance;

  cairo_surface_t *picture;
  HpBackdrop backdrop;
  HpPoint corners[N_CORNERS]; /* in the picture's pixels */
  GtkWidget *handles[N_CORNERS];
  int dragged;
};

G_DEFINE_FINAL_TYPE (HpCornerPicker, hp_corner_picker, GTK_TYPE_WIDGET)

static cairo_matrix_t
get_matrix (HpCornerPicker *self)
{
  return hp_fit_picture (self->picture,
                         &(cairo_rectangle_t){ HANDLE_RADIUS, HANDLE_RADIUS,
                                               gtk_widget_get_width (GTK_WIDGET (self)) - 2 * HANDLE_RADIUS,
                                               gtk_widget_get_height (GTK_WIDGET (self)) - 2 * HANDLE_RADIUS });
}

static HpPoint
to_widget (HpCornerPicker *self, HpPoint point)
{
  cairo_matrix_t matrix = get_matrix (self);

  cairo_matrix_transform_point (&matrix, &point.x, &point.y);
  return point;
}

static void
move_corner (HpCornerPicker *self, int index, double x, double y)
{
  cairo_matrix_t matrix = get_matrix (self);

  cairo_matrix_invert (&matrix);
  cairo_matrix_transform_point (&matrix, &x, &y);
  self->corners[index] = (HpPoint){ CLAMP (x, 0, cairo_image_surface_get_width (self->picture)),
                                    CLAMP (y, 0, cairo_image_surface_get_height (self->picture)) };
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hp_corner_picker_set_picture (HpCornerPicker *self, cairo_surface_t *picture)
{
  if (picture == self->picture)
    return;

  hp_backdrop_clear (&self->backdrop);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = cairo_surface_reference (picture);
  for (int i = 0; picture != NULL && i < N_CORNERS; i++)
    self->corners[i] =
        (HpPoint){ cairo_image_surface_get_width (picture) * (i == 1 || i == 2 ? 1 - START_INSET : START_INSET),
                   cairo_image_surface_get_height (picture) * (i >= 2 ? 1 - START_INSET : START_INSET) };
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static int
compare_bearings (const void *point, const void *other, void *data)
{
  const HpPoint *a = point, *b = other, *middle = data;
  double difference = atan2 (a->y - middle->y, a->x - middle->x) - atan2 (b->y - middle->y, b->x - middle->x);

  return (difference > 0) - (difference < 0);
}

void
hp_corner_picker_get_corners (HpCornerPicker *self, HpPoint corners[4])
{
  HpPoint middle = { 0 };

  for (int i = 0; i < N_CORNERS; i++)
    {
      corners[i] = self->corners[i];
      middle = (HpPoint){ middle.x + corners[i].x / N_CORNERS, middle.y + corners[i].y / N_CORNERS };
    }
  qsort_r (corners, N_CORNERS, sizeof *corners, compare_bearings, &middle);
}

static void
hp_corner_picker_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HpCornerPicker *self = HP_CORNER_PICKER (widget);

  if (self->picture == NULL)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  cairo_matrix_t matrix = get_matrix (self);
  HpPalette palette = hp_palette_for_game ();
  HpPoint corners[N_CORNERS];

  hp_backdrop_paint (&self->backdrop, cr, widget, self->picture, &matrix, 1);
  hp_corner_picker_get_corners (self, corners);
  for (int i = 0; i < N_CORNERS; i++)
    cairo_line_to (cr, to_widget (self, corners[i]).x, to_widget (self, corners[i]).y);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &palette.line);
  cairo_stroke (cr);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (hp_corner_picker_parent_class)->snapshot (widget, snapshot);
}

static void
hp_corner_picker_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HpCornerPicker *self = HP_CORNER_PICKER (widget);

  for (int i = 0; i < N_CORNERS; i++)
    {
      HpPoint point = self->picture != NULL ? to_widget (self, self->corners[i]) : (HpPoint){ 0 };

      gtk_widget_measure (self->handles[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->handles[i],
                                &(GtkAllocation){ (int) point.x - HANDLE_RADIUS, (int) point.y - HANDLE_RADIUS,
                                                  2 * HANDLE_RADIUS, 2 * HANDLE_RADIUS },
                                -1);
    }
}

static void
drag_update_cb (HpCornerPicker *self, double across, double down, GtkGestureDrag *drag)
{
  double x, y;

  if (self->picture != NULL && gtk_gesture_drag_get_start_point (drag, &x, &y))
    move_corner (self, self->dragged, x + across, y + down);
}

/* The nearest handle comes to the pointer, so four clicks will do as well as four drags. */
static void
drag_begin_cb (HpCornerPicker *self, double x, double y)
{
  double least = INFINITY;

  if (self->picture == NULL)
    return;

  for (int i = 0; i < N_CORNERS; i++)
    {
      HpPoint point = to_widget (self, self->corners[i]);

      if (hypot (point.x - x, point.y - y) < least)
        {
          least = hypot (point.x - x, point.y - y);
          self->dragged = i;
        }
    }
  gtk_widget_grab_focus (self->handles[self->dragged]);
  move_corner (self, self->dragged, x, y);
}

static gboolean
key_pressed_cb (HpCornerPicker *self, guint keyval, guint keycode, GdkModifierType state)
{
  int step = state & GDK_SHIFT_MASK ? 10 * KEY_STEP : KEY_STEP;
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  for (int i = 0; self->picture != NULL && (across != 0 || down != 0) && i < N_CORNERS; i++)
    if (gtk_widget_is_focus (self->handles[i]))
      {
        HpPoint point = to_widget (self, self->corners[i]);

        move_corner (self, i, point.x + step * across, point.y + step * down);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
hp_corner_picker_dispose (GObject *object)
{
  HpCornerPicker *self = HP_CORNER_PICKER (object);

  hp_corner_picker_set_picture (self, NULL);
  for (int i = 0; i < N_CORNERS; i++)
    g_clear_pointer (&self->handles[i], gtk_widget_unparent);
  G_OBJECT_CLASS (hp_corner_picker_parent_class)->dispose (object);
}

static void
hp_corner_picker_class_init (HpCornerPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_corner_picker_dispose;
  widget_class->snapshot = hp_corner_picker_snapshot;
  widget_class->size_allocate = hp_corner_picker_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hp_corner_picker_init (HpCornerPicker *self)
{
  const char *names[] = { _ ("Top left corner"), _ ("Top right corner"), _ ("Bottom right corner"),
                          _ ("Bottom left corner") };
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Picture"), -1);
  for (int i = 0; i < N_CORNERS; i++)
    {
      self->handles[i] =
          g_object_new (GTK_TYPE_BOX, "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON, NULL);
      gtk_widget_add_css_class (self->handles[i], "corner-handle");
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->handles[i]), GTK_ACCESSIBLE_PROPERTY_LABEL, names[i], -1);
      gtk_widget_set_parent (self->handles[i], GTK_WIDGET (self));
    }

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
