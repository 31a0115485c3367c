#include "hp-step-list.h"

#include "hp-stack.h"
#include "hp-step-item.h"

#include <glib/gi18n.h>

/* Scrolling rebinds many rows, which at every frame would cost more than the animation itself. */
#define FOLLOW_MILLISECONDS 100
/* In pixels. Deeper guesses would leave no room for their moves. */
#define INDENT 8
#define MAX_INDENT 88

struct _HpStepList
{
  AdwBin parent_instance;

  HpPlayback *playback;
  GSignalGroup *playback_signals;
  guint follow_source;
  gboolean is_following;

  GtkStack *stack;
  GtkListView *list;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (HpStepList, hp_step_list, ADW_TYPE_BIN)

static GtkLabel *
add_label (GtkWidget *row, const char *style, float alignment)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", alignment, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return GTK_LABEL (label);
}

static void
setup_row_cb (HpStepList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  gtk_label_set_width_chars (add_label (row, "step-number", 1), 3);
  add_label (row, "step-move", 0);
  g_object_set (add_label (row, "step-technique", 1), "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_list_item_set_child (item, row);
}

static char *
describe_move (HpStepItem *step)
{
  int row = step->row + 1;
  int col = step->col + 1;

  if (step->action == HP_ACTION_PAINT)
    /* Translators: r and c are short for row and column. */
    return g_strdup_printf (_ ("Paint r%d c%d"), row, col);
  if (step->action == HP_ACTION_KEEP)
    return g_strdup_printf (_ ("Keep r%d c%d"), row, col);
  return g_strdup_printf (_ ("Undo r%d c%d"), row, col);
}

static void
bind_row_cb (HpStepList *self, GtkListItem *item)
{
  HpStepItem *step = gtk_list_item_get_item (item);
  g_autofree char *number = g_strdup_printf ("%u", gtk_list_item_get_position (item) + 1);
  g_autofree char *move = describe_move (step);
  const char *texts[] = { number, move, step->title };
  gboolean is_undo = step->action == HP_ACTION_UNDO;
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *label = gtk_widget_get_first_child (row);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++, label = gtk_widget_get_next_sibling (label))
    gtk_label_set_label (GTK_LABEL (label), texts[i]);
  (is_undo ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (row, "error");
  (step->place.is_undone ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (row, "undone");
  gtk_widget_set_margin_start (gtk_widget_get_next_sibling (gtk_widget_get_first_child (row)),
                               MIN (step->place.depth * INDENT, MAX_INDENT));
}

static void
picked_cb (HpStepList *self)
{
  guint picked = gtk_single_selection_get_selected (self->selection);

  if (!self->is_following && picked != GTK_INVALID_LIST_POSITION)
    hp_playback_seek (self->playback, (int) picked + 1);
}

static void
follow_cb (gpointer data)
{
  HpStepList *self = data;
  int step = hp_playback_get_step (self->playback);
  int n_steps = hp_playback_get_end (self->playback) - 1;

  self->follow_source = 0;
  self->is_following = TRUE;
  gtk_single_selection_set_selected (self->selection, step >= 0 ? (guint) step : GTK_INVALID_LIST_POSITION);
  self->is_following = FALSE;
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                              CLAMP (hp_playback_get_position (self->playback) - 1, 0, n_steps - 1));
}

static void
follow_soon (HpStepList *self)
{
  if (self->follow_source == 0)
    self->follow_source = g_timeout_add_once (FOLLOW_MILLISECONDS, follow_cb, self);
}

void
hp_step_list_set_playback (HpStepList *self, HpPlayback *playback)
{
  if (playback != NULL && g_list_model_get_n_items (G_LIST_MODEL (playback)) == 0)
    playback = NULL;
  if (!g_set_object (&self->playback, playback))
    return;

  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_signal_group_set_target (self->playback_signals, playback);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (playback));
  hp_show_only_page (self->stack, playback != NULL ? "steps" : "empty");
  if (playback != NULL)
    follow_soon (self);
}

/* The step shown, or else the first in sight. */
static gboolean
focus_visible_row (HpStepList *self)
{
  GtkWidget *chosen = NULL;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row) && (chosen == NULL || gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED))
      chosen = row;
  return chosen != NULL && gtk_widget_grab_focus (chosen);
}

/* Tab stops once, and the arrow keys go on from there. GTK would stop at every step, even those out of sight. */
static gboolean
hp_step_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (is_tab && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  return (is_tab && focus_visible_row (HP_STEP_LIST (widget)))
         || GTK_WIDGET_CLASS (hp_step_list_parent_class)->focus (widget, direction);
}

static void
hp_step_list_dispose (GObject *object)
{
  HpStepList *self = HP_STEP_LIST (object);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_clear_object (&self->playback_signals);
  G_OBJECT_CLASS (hp_step_list_parent_class)->dispose (object);
  g_clear_object (&self->playback);
}

static void
hp_step_list_class_init (HpStepListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_step_list_dispose;
  widget_class->focus = hp_step_list_focus;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/step-list.ui");
  gtk_widget_class_bind_template_child (widget_class, HpStepList, stack);
  gtk_widget_class_bind_template_child (widget_class, HpStepList, list);
  gtk_widget_class_bind_template_child (widget_class, HpStepList, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
}

static void
hp_step_list_init (HpStepList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hp_show_only_page (self->stack, "empty");
  self->playback_signals = g_signal_group_new (HP_TYPE_PLAYBACK);
  g_signal_group_connect_swapped (self->playback_signals, "notify::position", G_CALLBACK (follow_soon), self);
}
