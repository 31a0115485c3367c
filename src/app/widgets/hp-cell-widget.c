#include "hp-cell-widget.h"

#include "hp-drawing.h"

#include <glib/gi18n.h>

struct _HpCellWidget
{
  GtkWidget parent_instance;

  guint64 described; /* what the name was made from, since most frames change few cells */
};

G_DEFINE_FINAL_TYPE (HpCellWidget, hp_cell_widget, GTK_TYPE_WIDGET)

static const struct
{
  guint flags;
  guint notes;
  const char *word;
} states[] = {
  /* Translators: this word and the next ones follow the name of a cell, for a screen reader. */
  { HP_CELL_PAINTED, 0, N_ ("painted") },
  { HP_CELL_CIRCLED, 0, N_ ("circled") },
  { HP_CELL_UNCERTAIN, HP_NOTE_SUSPECT, N_ ("doubtful") },
  { HP_CELL_CORRECTED, 0, N_ ("corrected") },
  { 0, HP_NOTE_PAINT, N_ ("to paint") },
  { 0, HP_NOTE_KEEP, N_ ("to keep") },
  { 0, HP_NOTE_CURRENT, N_ ("this move") },
  { 0, HP_NOTE_CAUSE, N_ ("a cause") },
  { 0, HP_NOTE_CONFLICT, N_ ("in conflict") },
};

void
hp_cell_widget_describe (HpCellWidget *self, int row, int col, const HpReadCell *cell, guint notes)
{
  guint64 key =
      (guint64) (row + 1) << 56 | (guint64) col << 48 | (guint64) cell->value << 32 | cell->flags << 8 | notes;

  if (key == self->described)
    return;
  self->described = key;

  g_autoptr (GString) name = g_string_new (NULL);
  if (cell->value != HP_BLANK)
    g_string_printf (name, _ ("Row %d, column %d: %u"), row + 1, col + 1, cell->value);
  else
    g_string_printf (name, _ ("Row %d, column %d: no number"), row + 1, col + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    if (cell->flags & states[i].flags || notes & states[i].notes)
      g_string_append_printf (name, ", %s", _ (states[i].word));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
}

static void
hp_cell_widget_class_init (HpCellWidgetClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
hp_cell_widget_init (HpCellWidget *self)
{
}
