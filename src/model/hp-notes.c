#include "hp-notes.h"

static const guint16 as_made[] = { [HP_MARK_KEPT] = HP_NOTE_KEPT, [HP_MARK_PAINTED] = HP_NOTE_PAINTED };
static const guint16 as_advised[] = { [HP_MARK_KEPT] = HP_NOTE_TO_KEEP, [HP_MARK_PAINTED] = HP_NOTE_TO_PAINT };

static void
add_playback (guint16 *notes, int n_cells, HpPlayback *playback)
{
  const guint8 *painted = hp_playback_get_painted (playback);
  int index = hp_playback_get_step (playback);

  if (painted != NULL && hp_playback_get_position (playback) == hp_playback_get_end (playback))
    for (int cell = 0; cell < n_cells; cell++)
      notes[cell] |= painted[cell] ? HP_NOTE_TO_PAINT : 0;
  if (index < 0)
    return;

  g_autofree guint8 *marks = g_malloc0 ((guint) n_cells);
  HpStep step = hp_trace_get_step (hp_playback_get_trace (playback), index);
  guint conflict = step.conflict ? HP_NOTE_CONFLICT : 0;

  hp_trace_replay (hp_playback_get_trace (playback), index + 1, marks);
  for (int cell = 0; cell < n_cells; cell++)
    notes[cell] |= as_advised[marks[cell]];
  for (int i = 0; i < step.n_because; i++)
    notes[step.because[i]] |= HP_NOTE_CAUSE | conflict;
  notes[step.cell] |= HP_NOTE_CURRENT | (step.action == HP_ACTION_UNDO ? HP_NOTE_CONFLICT : conflict);
}

static void
add_hint (guint16 *notes, const HpHint *hint)
{
  static const guint16 by_kind[] = {
    [HP_HINT_PAINT] = HP_NOTE_TO_PAINT,
    [HP_HINT_KEEP] = HP_NOTE_TO_KEEP,
    [HP_HINT_TAKE_BACK] = HP_NOTE_CONFLICT,
  };

  for (guint i = 0; i < hint->because->len; i++)
    notes[g_array_index (hint->because, int, i)] |= HP_NOTE_CAUSE;
  notes[hint->cell] |= HP_NOTE_CURRENT | by_kind[hint->kind];
}

guint16 *
hp_notes_from_document (HpDocument *document)
{
  const HpPosition *position = hp_document_get_position (document);

  if (position == NULL)
    return NULL;

  const HpReading *reading = hp_document_get_reading (document);
  const guint8 *followed = hp_document_get_followed_hints (document);
  const GArray *suspects = hp_document_get_suspects (document);
  const HpHint *hint = hp_document_get_hint (document);
  int n_cells = hp_board_count_cells (position->board);
  guint16 *notes = g_new (guint16, (guint) n_cells);

  for (int cell = 0; cell < n_cells; cell++)
    {
      notes[cell] = as_made[position->marks[cell]];
      if (reading != NULL && reading->cells[cell].flags & HP_CELL_UNCERTAIN)
        notes[cell] |= HP_NOTE_DOUBTFUL;
      if (hp_document_is_corrected (document, cell))
        notes[cell] |= HP_NOTE_CORRECTED;
      if (followed != NULL && followed[cell] != position->marks[cell])
        notes[cell] |= as_advised[followed[cell]];
      if (cell == hp_document_get_aim (document))
        notes[cell] |= HP_NOTE_CURRENT;
    }
  if (hp_document_get_playback (document) != NULL)
    add_playback (notes, n_cells, hp_document_get_playback (document));
  if (hint != NULL && hint->cell >= 0)
    add_hint (notes, hint);
  for (guint i = 0; suspects != NULL && i < suspects->len; i++)
    notes[g_array_index (suspects, int, i)] |= HP_NOTE_DOUBTFUL;
  return notes;
}
