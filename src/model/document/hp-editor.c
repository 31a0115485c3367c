#include "hp-editor.h"

typedef struct
{
  HpCorrections *corrections;
  HpPosition *position;
  guint8 *before_trial; /* (nullable) */
} Version;

struct _HpEditor
{
  HpPosition *original;
  HpReading *as_read;
  gboolean is_live;

  GArray *versions;
  guint current;
  HpReading *reading;
};

static void
clear_version (gpointer data)
{
  Version *version = data;

  g_clear_pointer (&version->corrections, hp_corrections_unref);
  hp_position_unref (version->position);
  g_free (version->before_trial);
}

static Version *
get_current (const HpEditor *self)
{
  return &g_array_index (self->versions, Version, self->current);
}

HpEditor *
hp_editor_new (const HpPosition *typed)
{
  HpEditor *self = g_new0 (HpEditor, 1);
  Version first = { NULL, hp_position_ref (typed) };

  self->original = hp_position_ref (typed);
  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  g_array_set_clear_func (self->versions, clear_version);
  g_array_append_val (self->versions, first);
  return self;
}

HpEditor *
hp_editor_new_for_reading (const HpReading *reading, gboolean is_live)
{
  g_autoptr (HpPosition) position = hp_position_new_from_reading (reading, NULL);
  HpEditor *self = hp_editor_new (position);

  self->as_read = hp_reading_ref (reading);
  self->reading = hp_reading_ref (reading);
  self->is_live = is_live;
  return self;
}

void
hp_editor_free (HpEditor *self)
{
  hp_position_unref (self->original);
  g_clear_pointer (&self->as_read, hp_reading_unref);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_array_unref (self->versions);
  g_free (self);
}

static void
apply_corrections (HpEditor *self)
{
  Version *version = get_current (self);

  if (self->as_read == NULL)
    return;

  g_autoptr (HpPosition) before = version->position;
  hp_reading_unref (self->reading);
  self->reading = hp_corrections_apply (version->corrections, self->as_read);
  version->position = hp_position_new_from_reading (self->reading, self->is_live ? NULL : before->marks);
}

gboolean
hp_editor_update (HpEditor *self, const HpReading *reading)
{
  if (!hp_readings_show_one_board (reading, self->as_read))
    return FALSE;

  g_autoptr (HpReading) older = self->as_read;
  self->as_read = hp_reading_ref (reading);
  apply_corrections (self);
  return TRUE;
}

const HpPosition *
hp_editor_get_position (const HpEditor *self)
{
  return get_current (self)->position;
}

const HpReading *
hp_editor_get_reading (const HpEditor *self)
{
  return self->reading;
}

HpReading *
hp_editor_get_as_read (const HpEditor *self)
{
  return self->as_read;
}

HpCorrections *
hp_editor_get_corrections (const HpEditor *self)
{
  return get_current (self)->corrections;
}

gboolean
hp_editor_is_corrected (const HpEditor *self, int cell)
{
  guint16 original = self->original->board->values[cell];

  if (self->reading != NULL)
    return (self->reading->cells[cell].flags & HP_CELL_CORRECTED) != 0;
  return original != HP_BLANK && original != hp_editor_get_position (self)->board->values[cell];
}

gboolean
hp_editor_has_typed_numbers (const HpEditor *self)
{
  return hp_editor_get_corrections (self) != NULL
         || !hp_board_equal (hp_editor_get_position (self)->board, self->original->board);
}

/* Returns: a copy of the current version, which takes the place of all that could have been redone. */
static Version *
add_version (HpEditor *self)
{
  Version version = *get_current (self);

  hp_position_ref (version.position);
  version.before_trial = g_memdup2 (version.before_trial, hp_board_count_cells (version.position->board));
  if (version.corrections != NULL)
    hp_corrections_ref (version.corrections);
  g_array_set_size (self->versions, ++self->current);
  g_array_append_val (self->versions, version);
  return get_current (self);
}

static void
add_correction (HpEditor *self, int cell, guint16 value)
{
  g_autoptr (HpCorrections) earlier = get_current (self)->corrections;

  get_current (self)->corrections = hp_corrections_add (earlier, self->as_read, cell, value);
}

void
hp_editor_correct (HpEditor *self, int cell, guint16 value)
{
  Version *version = add_version (self);

  if (self->as_read != NULL)
    {
      add_correction (self, cell, value);
      apply_corrections (self);
      return;
    }

  g_autoptr (HpPosition) before = version->position;
  version->position = hp_position_with_number (before, cell, value);
}

static gboolean
needs_same_correction (const HpReadCell *cell, const HpReadCell *model)
{
  return model->glyph != 0 && cell->glyph == model->glyph
         && (cell->value != model->value || cell->flags & HP_CELL_UNCERTAIN);
}

int
hp_editor_count_alike (const HpEditor *self, int cell)
{
  int n_cells = self->reading != NULL ? hp_reading_count_cells (self->reading) : 0;
  int count = 0;

  for (int other = 0; cell >= 0 && cell < n_cells && other < n_cells; other++)
    count += needs_same_correction (&self->reading->cells[other], &self->reading->cells[cell]);
  return count;
}

void
hp_editor_correct_alike (HpEditor *self, int cell)
{
  add_version (self);
  for (int other = 0; other < hp_reading_count_cells (self->reading); other++)
    if (needs_same_correction (&self->reading->cells[other], &self->reading->cells[cell]))
      add_correction (self, other, self->reading->cells[cell].value);
  apply_corrections (self);
}

void
hp_editor_begin_step (HpEditor *self)
{
  add_version (self);
}

void
hp_editor_set_marks (HpEditor *self, const guint8 *marks)
{
  g_autoptr (HpPosition) before = get_current (self)->position;

  get_current (self)->position = hp_position_with_marks (before, marks);
}

const guint8 *
hp_editor_get_before_trial (const HpEditor *self)
{
  return get_current (self)->before_trial;
}

void
hp_editor_set_before_trial (HpEditor *self, const guint8 *marks)
{
  Version *version = get_current (self);

  g_free (version->before_trial);
  version->before_trial = g_memdup2 (marks, hp_board_count_cells (version->position->board));
}

gboolean
hp_editor_can_undo (const HpEditor *self)
{
  return self->current > 0;
}

gboolean
hp_editor_can_redo (const HpEditor *self)
{
  return self->current + 1 < self->versions->len;
}

void
hp_editor_undo (HpEditor *self)
{
  self->current -= hp_editor_can_undo (self);
  apply_corrections (self);
}

void
hp_editor_redo (HpEditor *self)
{
  self->current += hp_editor_can_redo (self);
  apply_corrections (self);
}
