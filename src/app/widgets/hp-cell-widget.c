#include "hp-cell-widget.h"

#include <glib/gi18n.h>

struct _HpCellWidget
{
  GtkWidget parent_instance;

  guint64 described; /* what the name was made from, since most frames change few cells */
};

G_DEFINE_FINAL_TYPE (HpCellWidget, hp_cell_widget, GTK_TYPE_WIDGET)

static const struct
{
  HpNoteFlags flag;
  const char *word;
} states[] = {
  /* Translators: this word and the next ones follow the name of a cell, for a screen reader. */
  { HP_NOTE_PAINTED, N_ ("painted") },
  { HP_NOTE_KEPT, N_ ("kept") },
  { HP_NOTE_DOUBTFUL, N_ ("doubtful") },
  { HP_NOTE_CORRECTED, N_ ("corrected") },
  { HP_NOTE_TO_PAINT, N_ ("to paint") },
  { HP_NOTE_TO_KEEP, N_ ("to keep") },
  { HP_NOTE_CURRENT, N_ ("this move") },
  { HP_NOTE_CAUSE, N_ ("a cause") },
  { HP_NOTE_CONFLICT, N_ ("in conflict") },
  { HP_NOTE_BROKEN, N_ ("breaks a rule") },
  { HP_NOTE_AREA, N_ ("look here") },
  { HP_NOTE_SUPPOSED_PAINT, N_ ("supposed to be painted") },
  { HP_NOTE_SUPPOSED_KEEP, N_ ("supposed to stay") },
  { HP_NOTE_CUT_OFF, N_ ("cut off") },
  { HP_NOTE_TRIAL, N_ ("on trial") },
};

char *
hp_describe_cell (int row, int col, guint16 value, HpNote note)
{
  GString *name = g_string_new (NULL);

  if (value != HP_BLANK)
    g_string_printf (name, _ ("Row %d, column %d: %u"), row + 1, col + 1, value);
  else
    g_string_printf (name, _ ("Row %d, column %d: no number"), row + 1, col + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    if (note.flags & states[i].flag)
      g_string_append_printf (name, ", %s", _ (states[i].word));
  if (note.link > 0)
    /* Translators: this follows the name of a cell, and gives its place in a hint's chain. */
    g_string_append_printf (name, _ (", link %u"), note.link);
  return g_string_free (name, FALSE);
}

void
hp_cell_widget_describe (HpCellWidget *self, int row, int col, guint16 value, HpNote note)
{
  guint64 key =
      (guint64) (row + 1) << 56 | (guint64) col << 48 | (guint64) value << 32 | (guint64) note.link << 16 | note.flags;

  if (key == self->described)
    return;
  self->described = key;

  g_autofree char *name = hp_describe_cell (row, col, value, note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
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
