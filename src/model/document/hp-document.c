#include "hp-document-private.h"

enum
{
  CHANGED,
  EDITED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (HpDocument, hp_document, G_TYPE_OBJECT)

void
hp_document_emit_changed (HpDocument *self)
{
  hp_scorecard_set_running (&self->scorecard, self->is_played_by_hand && self->is_shown && !self->is_paused
                                                  && !hp_document_is_solved (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

/* @activity: (transfer full) (nullable) */
static void
take_activity (HpDocument *self, gpointer activity)
{
  if (self->activity != NULL)
    g_signal_handlers_disconnect_by_data (self->activity, self);
  g_clear_object (&self->activity);
  self->activity = activity;
  self->hint_fate = HP_HINT_FATE_NONE;
  if (activity != NULL)
    g_signal_connect_object (activity, "changed", G_CALLBACK (hp_document_emit_changed), self, G_CONNECT_SWAPPED);
}

HpDocument *
hp_document_new (const char *title, const HpPuzzle *puzzle)
{
  HpDocument *self = g_object_new (HP_TYPE_DOCUMENT, NULL);

  self->title = g_strdup (title);
  self->picture = cairo_surface_reference (puzzle->picture);
  if (puzzle->reading != NULL)
    self->editor = hp_editor_new_for_reading (puzzle->reading, FALSE);
  else if (puzzle->board != NULL)
    {
      g_autoptr (HpPosition) position = hp_position_new (puzzle->board, puzzle->given, puzzle->marks);

      self->editor = hp_editor_new (position);
      self->is_played_by_hand = puzzle->marks != NULL && hp_position_has_marks (position);
    }
  return self;
}

HpDocument *
hp_document_new_blank (const char *title, int rows, int cols)
{
  g_autoptr (HpBoard) board = hp_board_new (rows, cols, NULL);
  HpDocument *self = hp_document_new (title, &(HpPuzzle){ board });

  self->origin = HP_ORIGIN_TYPED;
  return self;
}

HpDocument *
hp_document_new_generated (const char *title, const HpBoard *board, HpDifficulty difficulty)
{
  HpDocument *self = hp_document_new_for_practice (title, board, NULL, NULL);

  self->scorecard = (HpScorecard){ .is_ranked = TRUE, .difficulty = difficulty };
  return self;
}

HpDocument *
hp_document_new_for_practice (const char *title, const HpBoard *board, const guint8 *marks, const char *technique)
{
  HpDocument *self = hp_document_new (title, &(HpPuzzle){ (HpBoard *) board, .marks = (guint8 *) marks });

  self->origin = HP_ORIGIN_GENERATED;
  self->scorecard.technique = g_intern_string (technique);
  self->is_played_by_hand = TRUE;
  return self;
}

HpDocument *
hp_document_new_from_saved (const HpSavedBoard *saved)
{
  const HpPosition *position = saved->position;
  HpDocument *self = hp_document_new (saved->title, &(HpPuzzle){ position->board, position->given,
                                                                 .reading = saved->reading, .marks = position->marks });

  self->origin = saved->origin;
  self->had_typed_numbers = saved->has_typed_numbers;
  self->is_played_by_hand = hp_position_has_marks (position);
  self->scorecard = saved->scorecard;
  hp_editor_set_before_trial (self->editor, saved->before_trial);
  return self;
}

void
hp_document_set_picture (HpDocument *self, cairo_surface_t *picture)
{
  cairo_surface_reference (picture);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = picture;
  hp_document_emit_changed (self);
}

HpDocument *
hp_document_new_live (const HpTarget *target, cairo_surface_t *frame, const HpReading *reading)
{
  HpDocument *self = g_object_new (HP_TYPE_DOCUMENT, NULL);

  self->title = g_strdup (target->title);
  self->target = hp_target_ref (target);
  self->picture = cairo_surface_reference (frame);
  self->editor = reading != NULL ? hp_editor_new_for_reading (reading, TRUE) : NULL;
  return self;
}

HpDocument *
hp_document_new_pending (const HpTarget *target)
{
  HpDocument *self = hp_document_new_live (target, NULL, NULL);

  self->is_pending = TRUE;
  return self;
}

const char *
hp_document_get_title (HpDocument *self)
{
  return self->title;
}

const HpTarget *
hp_document_get_target (HpDocument *self)
{
  return self->target;
}

cairo_surface_t *
hp_document_get_picture (HpDocument *self)
{
  return self->picture;
}

const HpEditor *
hp_document_get_editor (HpDocument *self)
{
  return self->editor;
}

const HpReading *
hp_document_get_reading (HpDocument *self)
{
  return self->editor != NULL ? hp_editor_get_reading (self->editor) : NULL;
}

const HpPosition *
hp_document_get_position (HpDocument *self)
{
  return self->editor != NULL ? hp_editor_get_position (self->editor) : NULL;
}

HpSearch *
hp_document_get_search (HpDocument *self)
{
  return HP_IS_SEARCH (self->activity) ? HP_SEARCH (self->activity) : NULL;
}

HpPlayback *
hp_document_get_playback (HpDocument *self)
{
  return HP_IS_SEARCH (self->activity) ? hp_search_get_playback (HP_SEARCH (self->activity)) : NULL;
}

HpStagedHint *
hp_document_get_hint (HpDocument *self)
{
  return HP_IS_STAGED_HINT (self->activity) ? HP_STAGED_HINT (self->activity) : NULL;
}

HpCheck *
hp_document_get_check (HpDocument *self)
{
  return HP_IS_CHECK (self->activity) ? HP_CHECK (self->activity) : NULL;
}

HpHintFate
hp_document_get_hint_fate (HpDocument *self)
{
  return self->hint_fate;
}

gboolean
hp_document_is_pending (HpDocument *self)
{
  return self->is_pending;
}

gboolean
hp_document_takes_numbers (HpDocument *self)
{
  return self->editor != NULL && self->origin != HP_ORIGIN_GENERATED;
}

gboolean
hp_document_takes_marks (HpDocument *self)
{
  return self->editor != NULL && self->target == NULL;
}

static guint
count_cells (HpDocument *self)
{
  return hp_board_count_cells (hp_document_get_position (self)->board);
}

static gboolean
has_typed_numbers (HpDocument *self)
{
  return self->had_typed_numbers || hp_editor_has_typed_numbers (self->editor);
}

gboolean
hp_document_holds_work (HpDocument *self)
{
  return hp_document_takes_marks (self) && !hp_document_is_solved (self)
         && (has_typed_numbers (self) || hp_position_has_marks (hp_document_get_position (self)));
}

HpSavedBoard *
hp_document_save (HpDocument *self)
{
  const HpReading *reading = hp_document_get_reading (self);
  HpSavedBoard saved = { g_strdup (self->title),
                         self->origin,
                         has_typed_numbers (self),
                         hp_position_ref (hp_document_get_position (self)),
                         reading != NULL ? hp_reading_ref (reading) : NULL,
                         g_memdup2 (hp_editor_get_before_trial (self->editor), count_cells (self)),
                         self->scorecard };

  hp_scorecard_set_running (&saved.scorecard, FALSE);
  return g_memdup2 (&saved, sizeof saved);
}

int
hp_document_count_untyped (HpDocument *self)
{
  const HpPosition *position = hp_document_get_position (self);
  int count = 0;

  for (guint cell = 0; self->origin == HP_ORIGIN_TYPED && cell < count_cells (self); cell++)
    count += position->board->values[cell] == HP_BLANK && position->marks[cell] != HP_MARK_PAINTED;
  return count;
}

int
hp_document_count_doubts (HpDocument *self)
{
  const HpReading *reading = hp_document_get_reading (self);

  return reading != NULL ? hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN) : 0;
}

gboolean
hp_document_is_solved (HpDocument *self)
{
  return hp_document_count_untyped (self) == 0 && hp_document_count_doubts (self) == 0
         && hp_position_is_solved (hp_document_get_position (self));
}

guint8 *
hp_document_dup_known_marks (HpDocument *self, gboolean with_neighbours)
{
  const HpPosition *position = hp_document_get_position (self);
  guint8 *marks = g_memdup2 (position->marks, count_cells (self));
  int neighbours[4];

  for (guint cell = 0; cell < count_cells (self); cell++)
    {
      int n_neighbours = with_neighbours && self->keeps_neighbours && self->is_played_by_hand
                             ? hp_board_get_neighbours (position->board, (int) cell, neighbours)
                             : 0;

      if (marks[cell] == HP_MARK_OPEN && self->hinted_marks != NULL)
        marks[cell] = self->hinted_marks[cell];
      for (int i = 0; marks[cell] == HP_MARK_OPEN && i < n_neighbours; i++)
        if (position->marks[neighbours[i]] == HP_MARK_PAINTED)
          marks[cell] = HP_MARK_KEPT;
    }
  return marks;
}

/* @cell: may be -1. */
static void
remember_hinted (HpDocument *self, int cell, HpMark mark)
{
  if (cell < 0)
    return;
  if (self->hinted_marks == NULL)
    self->hinted_marks = g_malloc0 (count_cells (self));
  self->hinted_marks[cell] = mark;
}

static void
begin_hint (HpDocument *self, double timeout)
{
  const HpPosition *position = hp_document_get_position (self);
  g_autofree guint8 *marks = hp_document_dup_known_marks (self, FALSE);
  g_autoptr (HpPosition) as_told = hp_position_with_marks (position, marks);
  take_activity (self, hp_staged_hint_new (as_told, timeout));
}

static HpMark
get_wanted_mark (const HpHint *hint)
{
  if (hint->kind == HP_HINT_TAKE_BACK)
    return HP_MARK_OPEN;
  return hint->kind == HP_HINT_PAINT ? HP_MARK_PAINTED : HP_MARK_KEPT;
}

/* More marks leave a hint's reason standing. Fewer may not. */
static gboolean
has_lost_marks (const HpPosition *before, const HpPosition *after)
{
  for (int cell = 0; cell < hp_board_count_cells (after->board); cell++)
    if (before->marks[cell] != after->marks[cell] && before->marks[cell] != HP_MARK_OPEN)
      return TRUE;
  return FALSE;
}

static HpHintFate
judge_move (const HpHint *hint, const HpPosition *before, const HpPosition *after)
{
  if (hint->cell >= 0 && after->marks[hint->cell] == get_wanted_mark (hint))
    return HP_HINT_FATE_FOLLOWED;
  if (hint->cell < 0 || after->marks[hint->cell] != before->marks[hint->cell] || has_lost_marks (before, after)
      || hp_position_is_solved (after))
    return HP_HINT_FATE_OUTDATED;
  return HP_HINT_FATE_NONE;
}

static void
follow_marks (HpDocument *self, const HpPosition *before)
{
  const HpPosition *after = hp_document_get_position (self);
  HpStagedHint *staged = hp_document_get_hint (self);
  const HpHint *hint = staged != NULL ? hp_staged_hint_get_hint (staged) : NULL;
  HpHintFate fate = hint != NULL ? judge_move (hint, before, after) : HP_HINT_FATE_NONE;

  if (has_lost_marks (before, after))
    g_clear_pointer (&self->hinted_marks, g_free);
  else if (fate == HP_HINT_FATE_FOLLOWED)
    remember_hinted (self, hint->kept_first, HP_MARK_KEPT);

  /* On a live board, a solution stays for the person to copy. */
  if (staged != NULL && hint == NULL)
    begin_hint (self, hp_staged_hint_get_timeout (staged));
  else if (staged != NULL ? fate != HP_HINT_FATE_NONE : self->target == NULL || !HP_IS_SEARCH (self->activity))
    take_activity (self, NULL);
  self->hint_fate = fate;
}

static void
follow_numbers (HpDocument *self)
{
  HpSearch *search = hp_document_get_search (self);
  const HpSolver *solver = search != NULL ? hp_search_get_solver (search) : NULL;

  g_clear_pointer (&self->hinted_marks, g_free);
  if (search == NULL || hp_search_get_state (search) != HP_SEARCH_CLICKING)
    take_activity (self, solver != NULL ? hp_search_new (hp_document_get_position (self), solver, FALSE) : NULL);
}

static gboolean
marks_differ (HpDocument *self, const HpPosition *before)
{
  return memcmp (before->marks, hp_document_get_position (self)->marks, count_cells (self)) != 0;
}

gboolean
hp_document_update (HpDocument *self, cairo_surface_t *frame, const HpReading *reading)
{
  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));

  if (!hp_editor_update (self->editor, reading))
    return FALSE;

  if (marks_differ (self, before))
    follow_marks (self, before);
  /* As when a game shows a number that its paint hid. What the move has done to a hint is still to be told. */
  if (!hp_board_equal (before->board, hp_document_get_position (self)->board)
      && (self->activity != NULL || !marks_differ (self, before)))
    follow_numbers (self);
  hp_document_set_picture (self, frame);
  return TRUE;
}

void
hp_document_follow_edit (HpDocument *self, const HpPosition *before)
{
  /* First, since it stops play, whose plan then goes like any other search. */
  g_signal_emit (self, signals[EDITED], 0);
  if (marks_differ (self, before))
    follow_marks (self, before);
  else if (hp_document_get_position (self) != before)
    follow_numbers (self);
  hp_document_emit_changed (self);
}

void
hp_document_correct (HpDocument *self, int cell, guint16 value)
{
  g_return_if_fail (cell >= 0 && (guint) cell < count_cells (self));
  g_return_if_fail (hp_document_takes_numbers (self));

  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));

  hp_editor_correct (self->editor, cell, value);
  hp_document_follow_edit (self, before);
}

void
hp_document_correct_alike (HpDocument *self, int cell)
{
  if (hp_editor_count_alike (self->editor, cell) == 0)
    return;

  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));

  hp_editor_correct_alike (self->editor, cell);
  hp_document_follow_edit (self, before);
}

void
hp_document_undo (HpDocument *self)
{
  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));

  hp_editor_undo (self->editor);
  hp_document_follow_edit (self, before);
}

void
hp_document_redo (HpDocument *self)
{
  g_autoptr (HpPosition) before = hp_position_ref (hp_document_get_position (self));

  hp_editor_redo (self->editor);
  hp_document_follow_edit (self, before);
}

void
hp_document_solve (HpDocument *self, const HpSolver *solver, gboolean animate)
{
  self->scorecard.saw_solution |= self->is_played_by_hand && !hp_document_is_solved (self);
  take_activity (self, hp_search_new (hp_document_get_position (self), solver, animate));
  hp_document_emit_changed (self);
}

void
hp_document_show_search (HpDocument *self, HpSearch *search)
{
  take_activity (self, g_object_ref (search));
  hp_document_emit_changed (self);
}

static void
follow_hint (HpDocument *self, const HpHint *hint)
{
  g_autofree guint8 *marks = g_memdup2 (hp_document_get_position (self)->marks, count_cells (self));

  if (!hp_document_takes_marks (self))
    {
      remember_hinted (self, hint->kind == HP_HINT_PAINT ? hint->kept_first : hint->cell,
                       hint->kind == HP_HINT_TAKE_BACK ? HP_MARK_OPEN : HP_MARK_KEPT);
      return;
    }
  marks[hint->cell] = get_wanted_mark (hint);
  if (hint->kept_first >= 0)
    marks[hint->kept_first] = HP_MARK_KEPT;
  hp_document_set_marks (self, marks);
}

void
hp_document_hint (HpDocument *self, double timeout)
{
  HpStagedHint *staged = hp_document_get_hint (self);

  if (staged != NULL && hp_staged_hint_advance (staged))
    return;

  if (staged != NULL && hp_staged_hint_get_hint (staged)->cell >= 0)
    follow_hint (self, hp_staged_hint_get_hint (staged));
  self->scorecard.n_hints += !hp_document_is_solved (self);
  begin_hint (self, timeout);
  hp_document_emit_changed (self);
}

void
hp_document_check (HpDocument *self, double timeout)
{
  HpCheck *check = hp_document_get_check (self);

  if (check == NULL)
    {
      take_activity (self, hp_check_new (hp_document_get_position (self), timeout));
      hp_document_emit_changed (self);
    }
  else if (!hp_check_is_running (check))
    hp_check_reveal (check);
}

gboolean
hp_document_dismiss (HpDocument *self)
{
  if (self->activity == NULL)
    return FALSE;

  take_activity (self, NULL);
  hp_document_emit_changed (self);
  return TRUE;
}

static void
hp_document_finalize (GObject *object)
{
  HpDocument *self = HP_DOCUMENT (object);

  g_free (self->title);
  g_clear_pointer (&self->target, hp_target_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->editor, hp_editor_free);
  g_clear_object (&self->activity);
  g_free (self->hinted_marks);
  g_clear_pointer (&self->stroke.position, hp_position_unref);
  G_OBJECT_CLASS (hp_document_parent_class)->finalize (object);
}

static void
hp_document_class_init (HpDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_document_finalize;

  signals[CHANGED] = g_signal_new ("changed", HP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[EDITED] = g_signal_new ("edited", HP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_document_init (HpDocument *self)
{
}
