#include "hp-fold.h"

/* When folded, a second child that expands gets this share of the spare height. */
#define SECOND_SHARE 0.2

struct _HpFold
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (HpFold, hp_fold, GTK_TYPE_WIDGET)

static int
get_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static GtkSizeRequestMode
hp_fold_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hp_fold_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                 int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GtkWidget *second = gtk_widget_get_last_child (widget);
  int first_width = get_least (first, GTK_ORIENTATION_HORIZONTAL, -1);
  int second_width = get_least (second, GTK_ORIENTATION_HORIZONTAL, -1);

  if (!gtk_widget_get_visible (second))
    gtk_widget_measure (first, orientation, for_size, minimum, natural, NULL, NULL);
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (first_width, second_width);
      *natural = first_width + second_width;
    }
  else if (for_size >= 0 && for_size < first_width + second_width)
    *minimum = *natural = get_least (first, orientation, for_size) + get_least (second, orientation, for_size);
  else
    *minimum = *natural = MAX (get_least (first, orientation, for_size < 0 ? -1 : for_size - second_width),
                               get_least (second, orientation, second_width));
}

static void
hp_fold_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GtkWidget *second = gtk_widget_get_last_child (widget);
  int second_width = get_least (second, GTK_ORIENTATION_HORIZONTAL, -1);
  GtkAllocation first_place = { 0, 0, width, height };
  GtkAllocation second_place = first_place;

  if (width >= get_least (first, GTK_ORIENTATION_HORIZONTAL, -1) + second_width)
    {
      first_place.width -= second_width;
      second_place.width = second_width;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        first_place.x = second_width;
      else
        second_place.x = first_place.width;
    }
  else
    {
      int first_height = get_least (first, GTK_ORIENTATION_VERTICAL, width);

      second_place.height = get_least (second, GTK_ORIENTATION_VERTICAL, width);
      if (gtk_widget_compute_expand (second, GTK_ORIENTATION_VERTICAL))
        second_place.height += (int) (SECOND_SHARE * MAX (height - first_height - second_place.height, 0));
      second_place.y = first_place.height = MAX (height - second_place.height, first_height);
    }

  gtk_widget_size_allocate (first, &first_place, -1);
  if (gtk_widget_get_visible (second))
    gtk_widget_size_allocate (second, &second_place, -1);
}

static void
hp_fold_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (hp_fold_parent_class)->dispose (object);
}

static void
hp_fold_class_init (HpFoldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_fold_dispose;
  widget_class->get_request_mode = hp_fold_get_request_mode;
  widget_class->measure = hp_fold_measure;
  widget_class->size_allocate = hp_fold_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hp_fold_init (HpFold *self)
{
}
