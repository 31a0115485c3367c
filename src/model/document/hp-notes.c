#include "hp-notes.h"

#include "hp-marks.h"

static const guint16 as_made[] = { [HP_MARK_KEPT] = HP_NOTE_KEPT, [HP_MARK_PAINTED] = HP_NOTE_PAINTED };
static const guint16 as_advised[] = { [HP_MARK_KEPT] = HP_NOTE_TO_KEEP, [HP_MARK_PAINTED] = HP_NOTE_TO_PAINT };
static const guint16 as_supposed[] = {
  [HP_MARK_KEPT] = HP_NOTE_SUPPOSED_KEEP, [HP_MARK_PAINTED] = HP_NOTE_SUPPOSED_PAINT
};

static void
add_to_cells (HpNote *notes, const GArray *cells, guint16 flags)
{
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    notes[g_array_index (cells, int, i)].flags |= flags;
}

static void
add_playback (HpNote *notes, int n_cells, HpPlayback *playback)
{
  const guint8 *painted = hp_playback_get_painted (playback);
  int index = hp_playback_get_step (playback);

  if (painted != NULL && hp_playback_get_position (playback) == hp_playback_get_end (playback))
    for (int cell = 0; cell < n_cells; cell++)
      notes[cell].flags |= painted[cell] ? HP_NOTE_TO_PAINT : 0;
  if (index < 0)
    return;

  g_autofree guint8 *marks = g_malloc0 ((guint) n_cells);
  HpStep step = hp_trace_get_step (hp_playback_get_trace (playback), index);
  guint conflict = step.conflict ? HP_NOTE_CONFLICT : 0;

  hp_trace_replay (hp_playback_get_trace (playback), index + 1, marks);
  for (int cell = 0; cell < n_cells; cell++)
    notes[cell].flags |= as_advised[marks[cell]];
  for (int i = 0; i < step.n_because; i++)
    notes[step.because[i]].flags |= HP_NOTE_CAUSE | conflict;
  notes[step.cell].flags |= HP_NOTE_CURRENT | (step.action == HP_ACTION_UNDO ? HP_NOTE_CONFLICT : conflict);
}

static void
add_search (HpNote *notes, int n_cells, HpSearch *search)
{
  HpPlayback *playback = hp_search_get_playback (search);
  const guint8 *breaches = hp_search_get_breaches (search);

  if (playback != NULL)
    add_playback (notes, n_cells, playback);
  if (breaches != NULL && hp_playback_get_position (playback) == hp_playback_get_end (playback))
    for (int cell = 0; cell < n_cells; cell++)
      notes[cell].flags |= breaches[cell] ? HP_NOTE_BROKEN : 0;
  if (hp_search_get_aim (search) >= 0)
    notes[hp_search_get_aim (search)].flags |= HP_NOTE_CURRENT;
  add_to_cells (notes, hp_search_get_suspects (search), HP_NOTE_DOUBTFUL);
}

static void
add_move (HpNote *notes, const HpHint *hint)
{
  static const guint16 by_kind[] = {
    [HP_HINT_PAINT] = HP_NOTE_TO_PAINT,
    [HP_HINT_KEEP] = HP_NOTE_TO_KEEP,
    [HP_HINT_TAKE_BACK] = HP_NOTE_CONFLICT,
  };

  notes[hint->cell].flags |= HP_NOTE_CURRENT | by_kind[hint->kind];
  if (hint->kept_first >= 0)
    notes[hint->kept_first].flags |= HP_NOTE_TO_KEEP;
}

static void
add_cut_off (HpNote *notes, const HpBoard *board, int closing_cell)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *marks = g_malloc0 ((guint) n_cells);
  g_autofree guint8 *broken = g_malloc0 ((guint) n_cells);

  if (!(notes[closing_cell].flags & HP_NOTE_PAINTED))
    notes[closing_cell].flags |= HP_NOTE_SUPPOSED_PAINT;
  for (int cell = 0; cell < n_cells; cell++)
    marks[cell] = notes[cell].flags & (HP_NOTE_PAINTED | HP_NOTE_SUPPOSED_PAINT) ? HP_MARK_PAINTED : HP_MARK_OPEN;
  hp_marks_find_breaches (board, marks, broken);
  for (int cell = 0; cell < n_cells; cell++)
    notes[cell].flags |= broken[cell] && marks[cell] == HP_MARK_OPEN ? HP_NOTE_CUT_OFF : 0;
}

static void
add_chain (HpNote *notes, const HpBoard *board, const HpHint *hint, guint n_links)
{
  for (guint i = 0; i < MIN (n_links, hint->chain->len); i++)
    {
      const HpHintLink *link = &g_array_index (hint->chain, HpHintLink, i);

      notes[link->cell].link = hint->chain->len > 1 ? (guint16) (i + 1) : 0;
      notes[link->cell].flags |= (notes[link->cell].flags & as_made[link->mark] ? 0 : as_supposed[link->mark])
                                 | (i + 1 == n_links ? HP_NOTE_CURRENT : 0);
    }
  if (n_links <= hint->chain->len)
    return;

  if (hint->breach.kind == HP_BREACH_SPLIT)
    add_cut_off (notes, board, hint->breach.cell);
  notes[hint->breach.cell].flags |= HP_NOTE_BROKEN;
  notes[hint->breach.other].flags |= HP_NOTE_BROKEN;
  add_move (notes, hint);
}

void
hp_notes_add_hint (HpNote *notes, const HpBoard *board, const HpHint *hint, HpHintStage stage, guint n_links)
{
  if (hint->cell < 0)
    return;

  for (int row = hint->first_row; stage < HP_HINT_STAGE_MOVE && row <= hint->last_row; row++)
    for (int col = hint->first_col; col <= hint->last_col; col++)
      notes[row * board->cols + col].flags |= HP_NOTE_AREA;

  /* A chain starts from its cell, so that is the one to think about. */
  if (stage == HP_HINT_STAGE_TECHNIQUE && (hint->chain->len > 0 || hint->kind == HP_HINT_TAKE_BACK))
    notes[hint->cell].flags |= HP_NOTE_CAUSE;
  else if (stage >= HP_HINT_STAGE_TECHNIQUE && hint->chain->len == 0)
    add_to_cells (notes, hint->because, HP_NOTE_CAUSE);
  if (stage == HP_HINT_STAGE_TECHNIQUE && hint->kept_first >= 0)
    notes[hint->kept_first].flags |= HP_NOTE_CAUSE;

  if (stage == HP_HINT_STAGE_MOVE && hint->chain->len > 0)
    add_chain (notes, board, hint, n_links);
  else if (stage == HP_HINT_STAGE_MOVE)
    add_move (notes, hint);
}

/* A solution is not drawn over the marks that it disagrees with. Those of a live game are there to stay. */
static void
open_wrong_marks (guint8 *marks, int n_cells, HpSearch *search)
{
  const guint8 *painted = hp_search_get_state (search) == HP_SEARCH_SOLVED
                              ? hp_playback_get_painted (hp_search_get_playback (search))
                              : NULL;

  for (int cell = 0; painted != NULL && cell < n_cells; cell++)
    if ((marks[cell] == HP_MARK_PAINTED) != painted[cell])
      marks[cell] = HP_MARK_OPEN;
}

HpNote *
hp_notes_from_document (HpDocument *document)
{
  const HpPosition *position = hp_document_get_position (document);

  if (position == NULL)
    return NULL;

  const HpReading *reading = hp_document_get_reading (document);
  const guint8 *before_trial =
      hp_document_is_in_trial (document) ? hp_editor_get_before_trial (hp_document_get_editor (document)) : NULL;
  g_autofree guint8 *marks = hp_document_dup_known_marks (document, TRUE);
  HpStagedHint *staged = hp_document_get_hint (document);
  HpCheck *check = hp_document_get_check (document);
  int n_cells = hp_board_count_cells (position->board);
  g_autofree guint8 *broken = g_malloc0 ((guint) n_cells);
  HpNote *notes = g_new0 (HpNote, (guint) n_cells);

  if (hp_document_get_search (document) != NULL && hp_document_takes_marks (document))
    open_wrong_marks (marks, n_cells, hp_document_get_search (document));
  if (hp_document_is_played_by_hand (document))
    hp_marks_find_breaches (position->board, marks, broken);
  for (int cell = 0; cell < n_cells; cell++)
    {
      notes[cell].flags = as_made[marks[cell]] | (broken[cell] ? HP_NOTE_BROKEN : 0);
      if (before_trial != NULL && marks[cell] != HP_MARK_OPEN && position->marks[cell] != before_trial[cell])
        notes[cell].flags |= HP_NOTE_TRIAL;
      if (reading != NULL && reading->cells[cell].flags & HP_CELL_UNCERTAIN)
        notes[cell].flags |= HP_NOTE_DOUBTFUL;
      if (hp_editor_is_corrected (hp_document_get_editor (document), cell))
        notes[cell].flags |= HP_NOTE_CORRECTED;
      if (check != NULL && hp_check_is_revealed (check) && hp_check_is_mistake (check, cell))
        notes[cell].flags |= HP_NOTE_CURRENT | HP_NOTE_CONFLICT;
    }

  if (hp_document_get_search (document) != NULL)
    add_search (notes, n_cells, hp_document_get_search (document));
  if (staged != NULL && hp_staged_hint_get_hint (staged) != NULL)
    hp_notes_add_hint (notes, position->board, hp_staged_hint_get_hint (staged), hp_staged_hint_get_stage (staged),
                       hp_staged_hint_get_link (staged));
  return notes;
}
