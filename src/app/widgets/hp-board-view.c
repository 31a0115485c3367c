#include "hp-board-view-private.h"
#include "hp-cell-widget.h"
#include "hp-shapes.h"

#include <glib/gi18n.h>

/* A larger board has cell widgets only in a patch of this side round the cursor. */
#define MAX_PATCH 25
#define PICTURE_RADIUS 8
/* A white game would glare in the dark style. */
#define DARK_PICTURE_ALPHA 0.8
/* A window that shows no board is faded, which also keeps our copy of it from being taken for the game. */
#define FADED_ALPHA 0.4

enum
{
  PROP_CLEAN = 1,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (HpBoardView, hp_board_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* Whether @cell still waits to be typed in. */
gboolean
hp_board_view_is_blank (HpBoardView *self, int cell)
{
  return self->board->values[cell] == HP_BLANK && !(self->notes[cell].flags & HP_NOTE_PAINTED)
         && !hp_document_is_played_by_hand (self->document);
}

static void
draw_picture (HpBoardView *self, cairo_t *cr, cairo_surface_t *picture, const HpDrawing *drawing)
{
  const HpLayout *layout = &drawing->layout;

  cairo_save (cr);
  hp_trace_rounded_rectangle (cr, &layout->view, layout->view.x < layout->box.x ? PICTURE_RADIUS : 0);
  cairo_clip (cr);
  hp_backdrop_paint (&self->backdrop, cr, GTK_WIDGET (self), picture, &layout->from_picture,
                     drawing->palette.is_dark ? DARK_PICTURE_ALPHA : 1);
  cairo_restore (cr);
}

static void
draw_board (HpBoardView *self, cairo_t *cr, cairo_surface_t *picture)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean shows_cursor = self->has_focus && (self->wants_cursor || hp_board_view_is_blank (self, self->cursor));
  HpDrawing drawing = {
    self->board,
    self->notes,
    hp_board_view_get_layout (self),
    hp_palette_for_widget (widget),
    picture != NULL ? HP_GROUND_PICTURE : HP_GROUND_PAPER,
    gtk_widget_get_pango_context (widget),
    shows_cursor ? self->cursor : self->pointed,
    hp_document_is_played_by_hand (self->document) && hp_document_get_hint (self->document) == NULL
        && !hp_position_is_solved (hp_document_get_position (self->document)),
    gtk_widget_get_scale_factor (widget),
  };

  if (picture != NULL)
    {
      HpPalette on_game = hp_palette_for_game ();

      /* These lie on the picture's colours and not on the theme's. */
      drawing.palette.line = on_game.accent;
      drawing.palette.keep = on_game.keep;
      drawing.palette.move = on_game.move;
      draw_picture (self, cr, picture, &drawing);
    }
  hp_draw_board (cr, &drawing);
  if (hp_board_view_has_labels (self))
    hp_draw_labels (cr, &drawing);
  if (shows_cursor)
    hp_draw_cursor (cr, &drawing, self->cursor, self->typed[0] != '\0' ? self->typed : NULL);
  /* Elsewhere our window is known by its class. */
  if (!(hp_desktop_get_abilities () & HP_ABILITY_WINDOWS))
    hp_draw_watermark (cr, &drawing.layout);
}

static void
hp_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HpBoardView *self = HP_BOARD_VIEW (widget);
  cairo_surface_t *picture = self->document != NULL ? hp_document_get_picture (self->document) : NULL;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  if (self->board != NULL)
    draw_board (self, cr, self->is_clean ? NULL : picture);
  else if (picture != NULL)
    {
      cairo_rectangle_t area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
      cairo_matrix_t matrix = hp_fit_picture (picture, &area);

      hp_backdrop_paint (&self->backdrop, cr, widget, picture, &matrix, FADED_ALPHA);
    }
  cairo_destroy (cr);
}

static int
get_cell_of_widget (HpBoardView *self, guint index)
{
  return (self->patch.y + (int) index / self->patch.width) * self->board->cols + self->patch.x
         + (int) index % self->patch.width;
}

static void
hp_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HpBoardView *self = HP_BOARD_VIEW (widget);

  hp_board_view_configure_scroll (self);
  if (self->board == NULL)
    return;

  HpLayout layout = hp_board_view_get_layout (self);
  for (guint i = 0; i < self->cells->len; i++)
    {
      int cell = get_cell_of_widget (self, i);
      int row = cell / self->board->cols;
      HpPoint middle = hp_layout_locate (&layout, row + 0.5, cell % self->board->cols + 0.5);
      double side = layout.side;

      gtk_widget_size_allocate (
          self->cells->pdata[i],
          &(GtkAllocation){ (int) (middle.x - side / 2), (int) (middle.y - side / 2), (int) side, (int) side }, -1);
    }
}

static int
slide_to_hold (int start, int length, int position)
{
  return CLAMP (start, position - length + 1, position);
}

/* Only the cursor's cell can take the focus, so that Tab passes the board in one step. */
void
hp_board_view_update_cells (HpBoardView *self, gboolean take_focus)
{
  const HpBoard *board = self->board;
  cairo_rectangle_int_t before = self->patch;

  self->patch.x = slide_to_hold (self->patch.x, self->patch.width, self->cursor % board->cols);
  self->patch.y = slide_to_hold (self->patch.y, self->patch.height, self->cursor / board->cols);
  if (self->patch.x != before.x || self->patch.y != before.y)
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  for (guint i = 0; i < self->cells->len; i++)
    {
      int cell = get_cell_of_widget (self, i);

      hp_cell_widget_describe (self->cells->pdata[i], cell / board->cols, cell % board->cols, board->values[cell],
                               self->notes[cell]);
      gtk_widget_set_focusable (self->cells->pdata[i], cell == self->cursor);
      if (cell == self->cursor && take_focus)
        gtk_widget_grab_focus (self->cells->pdata[i]);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rebuild_cells (HpBoardView *self, int rows, int cols)
{
  self->cursor = 0;
  self->zoom = 0;
  self->patch = (cairo_rectangle_int_t){ 0, 0, MIN (cols, MAX_PATCH), MIN (rows, MAX_PATCH) };
  g_ptr_array_set_size (self->cells, 0);
  for (int i = 0; i < self->patch.width * self->patch.height; i++)
    {
      GtkWidget *cell = g_object_new (HP_TYPE_CELL_WIDGET, NULL);

      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      g_ptr_array_add (self->cells, cell);
    }
}

/* A zoomed board follows a hint or a step, but not an animation, which would only jump about. */
static void
reveal_move (HpBoardView *self)
{
  static const HpNoteFlags notes[] = { HP_NOTE_CURRENT, HP_NOTE_CAUSE, HP_NOTE_AREA };
  HpPlayback *playback = hp_document_get_playback (self->document);
  int before = self->revealed;

  self->revealed = -1;
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    for (int cell = 0; self->revealed < 0 && cell < hp_board_count_cells (self->board); cell++)
      if (self->notes[cell].flags & notes[i])
        self->revealed = cell;
  if (self->revealed >= 0 && self->revealed != before && (playback == NULL || !hp_playback_is_playing (playback)))
    hp_board_view_scroll_to (self, self->revealed);
}

static void
document_changed_cb (HpBoardView *self)
{
  const HpPosition *position = self->document != NULL ? hp_document_get_position (self->document) : NULL;
  g_autoptr (HpBoard) before = self->board;

  self->board = position != NULL ? hp_board_ref (position->board) : NULL;
  g_free (self->notes);
  self->notes = position != NULL ? hp_notes_from_document (self->document) : NULL;

  if (self->board == NULL)
    g_ptr_array_set_size (self->cells, 0);
  else
    {
      gboolean is_new = before == NULL || before->rows != self->board->rows || before->cols != self->board->cols;

      if (is_new)
        rebuild_cells (self, self->board->rows, self->board->cols);
      hp_board_view_update_cells (self, is_new);
      reveal_move (self);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hp_board_view_set_document (HpBoardView *self, HpDocument *document)
{
  if (!g_set_object (&self->document, document))
    return;

  /* Digits typed for one board must not land on the next. */
  self->typed[0] = '\0';
  hp_backdrop_clear (&self->backdrop);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_signal_group_set_target (self->document_signals, document);
  self->wants_cursor = FALSE;
  self->cursor = 0;
  self->pointed = -1;
  self->dragged_to.x = NAN;
  document_changed_cb (self);
  /* A live game's next board leaves the focus where the person has put it. */
  if (self->board != NULL && hp_document_get_target (document) == NULL)
    hp_board_view_update_cells (self, TRUE);
}

static gboolean
hp_board_view_grab_focus (GtkWidget *widget)
{
  if (HP_BOARD_VIEW (widget)->board != NULL)
    hp_board_view_update_cells (HP_BOARD_VIEW (widget), TRUE);
  return HP_BOARD_VIEW (widget)->board != NULL;
}

/* Only the keyboard comes this way. */
static gboolean
hp_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  HP_BOARD_VIEW (widget)->wants_cursor = TRUE;
  return GTK_WIDGET_CLASS (hp_board_view_parent_class)->focus (widget, direction);
}

static void
hp_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, HP_BOARD_VIEW (object)->scroll[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
hp_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CLEAN)
    HP_BOARD_VIEW (object)->is_clean = g_value_get_boolean (value);
  else if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    hp_board_view_set_scroll (HP_BOARD_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
  gtk_widget_queue_allocate (GTK_WIDGET (object));
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
hp_board_view_dispose (GObject *object)
{
  HpBoardView *self = HP_BOARD_VIEW (object);

  hp_board_view_set_document (self, NULL);
  G_OBJECT_CLASS (hp_board_view_parent_class)->dispose (object);
}

static void
hp_board_view_finalize (GObject *object)
{
  g_ptr_array_unref (HP_BOARD_VIEW (object)->cells);
  g_object_unref (HP_BOARD_VIEW (object)->document_signals);
  g_object_unref (HP_BOARD_VIEW (object)->scroll[0]);
  g_object_unref (HP_BOARD_VIEW (object)->scroll[1]);
  G_OBJECT_CLASS (hp_board_view_parent_class)->finalize (object);
}

static void
hp_board_view_class_init (HpBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = hp_board_view_finalize;
  G_OBJECT_CLASS (klass)->get_property = hp_board_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = hp_board_view_set_property;
  widget_class->grab_focus = hp_board_view_grab_focus;
  widget_class->focus = hp_board_view_focus;
  widget_class->snapshot = hp_board_view_snapshot;
  widget_class->size_allocate = hp_board_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_CLEAN,
                                   g_param_spec_boolean ("clean", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  g_object_class_override_property (G_OBJECT_CLASS (klass), PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (G_OBJECT_CLASS (klass), PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (G_OBJECT_CLASS (klass), PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (G_OBJECT_CLASS (klass), PROP_VSCROLL_POLICY, "vscroll-policy");
  g_signal_new ("corrected", HP_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
hp_board_view_init (HpBoardView *self)
{
  self->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->document_signals = g_signal_group_new (HP_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (document_changed_cb), self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"), -1);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  hp_board_view_add_controllers (self);
  hp_palette_follow (GTK_WIDGET (self));
}
