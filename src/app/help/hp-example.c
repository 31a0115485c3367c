#include "hp-example.h"

#include "hp-marks.h"
#include "hp-technique.h"

static HpExample *
parse (const HpTopic *topic)
{
  int cols = (int) strcspn (topic->numbers, " ");
  int rows = (int) (strlen (topic->numbers) + 1) / (cols + 1);
  HpExample *self = g_new (HpExample, 1);

  self->board = hp_board_new (rows, cols, NULL);
  self->marks = g_new0 (guint8, hp_board_count_cells (self->board));
  self->notes = g_new0 (HpNote, hp_board_count_cells (self->board));
  for (int cell = 0; cell < rows * cols; cell++)
    {
      int index = cell + cell / cols;

      if (g_ascii_isdigit (topic->numbers[index]))
        self->board->values[cell] = (guint16) g_ascii_digit_value (topic->numbers[index]);
      if (topic->marks != NULL && topic->marks[index] != '.')
        {
          self->marks[cell] = topic->marks[index] == '#' ? HP_MARK_PAINTED : HP_MARK_KEPT;
          self->notes[cell].flags = topic->marks[index] == '#' ? HP_NOTE_PAINTED : HP_NOTE_KEPT;
        }
    }
  return self;
}

static void
add_breaches (HpExample *self)
{
  g_autofree guint8 *broken = g_malloc0 (hp_board_count_cells (self->board));

  hp_marks_find_breaches (self->board, self->marks, broken);
  for (int cell = 0; cell < hp_board_count_cells (self->board); cell++)
    self->notes[cell].flags |= broken[cell] ? HP_NOTE_BROKEN : 0;
}

static void
add_hint (HpExample *self, const HpHint *hint)
{
  hp_notes_add_hint (self->notes, self->board, hint, HP_HINT_STAGE_MOVE, hint->chain->len + 1);
}

/* A hint would go on to the paint that follows, where an example stops at the technique's own moves. */
static void
add_steps (HpExample *self, const char *technique)
{
  HpSolver solver = { HP_ALGORITHM_DEDUCE, .trace = TRUE };
  g_autoptr (HpSolution) solution = hp_solve (&solver, self->board, self->marks, NULL, NULL);
  g_autoptr (GArray) because = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) no_chain = g_array_new (FALSE, FALSE, sizeof (HpHintLink));

  for (int index = 0; index < hp_trace_get_length (solution->trace); index++)
    {
      HpStep step = hp_trace_get_step (solution->trace, index);
      HpHintKind kind = step.action == HP_ACTION_PAINT ? HP_HINT_PAINT : HP_HINT_KEEP;

      if (g_str_equal (step.technique, technique))
        {
          g_array_append_vals (because, step.because, (guint) step.n_because);
          add_hint (self, &(HpHint){ kind, step.cell, -1, .because = because, .chain = no_chain });
        }
    }
}

HpExample *
hp_example_new (const HpTopic *topic)
{
  HpExample *self = parse (topic);

  if (topic->notes != 0)
    self->notes[0].flags = topic->notes;
  else if (topic->technique == NULL)
    add_breaches (self);
  else if (g_str_equal (topic->technique, hp_technique_get_wording (HP_TECHNIQUE_WHAT_IF)->id))
    {
      g_autoptr (HpHint) hint = hp_find_hint (self->board, NULL, self->marks, 0, NULL);

      add_hint (self, hint);
    }
  else
    add_steps (self, topic->technique);
  return self;
}

void
hp_example_free (HpExample *self)
{
  hp_board_unref (self->board);
  g_free (self->marks);
  g_free (self->notes);
  g_free (self);
}
