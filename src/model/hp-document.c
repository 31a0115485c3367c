#include "hp-document.h"

#include "hp-solver-tasks.h"

struct _HpDocument
{
  GObject parent_instance;

  char *title;
  HpTarget *target;
  cairo_surface_t *picture;
  HpReading *as_read;
  HpBoard *as_typed;

  HpCorrections *corrections;
  HpReading *reading;
  HpPosition *position;

  /* What has been worked out. It is one thing at a time: a search, a hint or the player's plan. */
  HpStatus status;
  GCancellable *cancellable;
  HpPlayback *playback;
  GArray *suspects;
  GError *error;
  double microseconds;
  int aim;
  HpHint *hint;
  guint8 *followed_hints;

  /* How it was asked for, so that it can be made anew. */
  HpSolver *solver;
  gboolean animate;
  double hint_timeout;
};

enum
{
  CHANGED,
  CORRECTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (HpDocument, hp_document, G_TYPE_OBJECT)

static void
emit_changed (HpDocument *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
set_status (HpDocument *self, HpStatus status)
{
  self->status = status;
  emit_changed (self);
}

static void
set_playback (HpDocument *self, HpPlayback *playback)
{
  if (playback == self->playback)
    return;

  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_set_object (&self->playback, playback);
  if (playback != NULL)
    g_signal_connect_object (playback, "notify::position", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

static void
drop_results (HpDocument *self)
{
  hp_cancel (&self->cancellable);
  g_clear_pointer (&self->suspects, g_array_unref);
  g_clear_pointer (&self->hint, hp_hint_free);
  g_clear_pointer (&self->followed_hints, g_free);
  g_clear_pointer (&self->solver, g_free);
  g_clear_error (&self->error);
  self->aim = -1;
  set_playback (self, NULL);
}

static void
apply_corrections (HpDocument *self)
{
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_clear_pointer (&self->position, hp_position_unref);
  self->reading = hp_corrections_apply (self->corrections, self->as_read);
  self->position = hp_position_new_from_reading (self->reading);
}

/* @picture, @reading: (nullable) */
static void
set_picture (HpDocument *self, cairo_surface_t *picture, const HpReading *reading)
{
  cairo_surface_reference (picture);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = picture;
  if (reading == NULL)
    return;

  g_autoptr (HpReading) older = self->as_read;
  self->as_read = hp_reading_ref (reading);
  apply_corrections (self);
}

HpDocument *
hp_document_new (const char *title, const HpPuzzle *puzzle)
{
  HpDocument *self = g_object_new (HP_TYPE_DOCUMENT, NULL);

  self->title = g_strdup (title);
  set_picture (self, puzzle->picture, puzzle->reading);
  if (puzzle->reading == NULL && puzzle->board != NULL)
    {
      self->as_typed = hp_board_ref (puzzle->board);
      self->position = hp_position_new (puzzle->board, puzzle->given);
    }
  return self;
}

HpDocument *
hp_document_new_live (const HpTarget *target, cairo_surface_t *frame, const HpReading *reading)
{
  HpDocument *self = g_object_new (HP_TYPE_DOCUMENT, NULL);

  self->title = g_strdup (target->title);
  self->target = hp_target_ref (target);
  set_picture (self, frame, reading);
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

const HpReading *
hp_document_get_reading (HpDocument *self)
{
  return self->reading;
}

const HpPosition *
hp_document_get_position (HpDocument *self)
{
  return self->position;
}

HpCorrections *
hp_document_get_corrections (HpDocument *self)
{
  return self->corrections;
}

HpPlayback *
hp_document_get_playback (HpDocument *self)
{
  return self->playback;
}

const GArray *
hp_document_get_suspects (HpDocument *self)
{
  return self->suspects;
}

const HpHint *
hp_document_get_hint (HpDocument *self)
{
  return self->hint;
}

const guint8 *
hp_document_get_followed_hints (HpDocument *self)
{
  return self->followed_hints;
}

const GError *
hp_document_get_error (HpDocument *self)
{
  return self->error;
}

HpStatus
hp_document_get_status (HpDocument *self)
{
  return self->status;
}

double
hp_document_get_microseconds (HpDocument *self)
{
  return self->microseconds;
}

int
hp_document_get_aim (HpDocument *self)
{
  return self->aim;
}

gboolean
hp_document_is_corrected (HpDocument *self, int cell)
{
  if (self->reading != NULL)
    return (self->reading->cells[cell].flags & HP_CELL_CORRECTED) != 0;
  return self->position->board->values[cell] != self->as_typed->values[cell];
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpAnswer) answer = hp_solve_finish (result, &error);
  HpDocument *self = data;

  if (hp_error_is_cancelled (error))
    return;
  if (answer == NULL)
    {
      self->error = g_steal_pointer (&error);
      set_status (self, HP_STATUS_FAILED);
      return;
    }

  const HpSolution *solution = answer->solution;
  const HpBoard *board = self->position->board;
  g_autoptr (HpPlayback) playback = hp_playback_new (board->rows, board->cols, solution->trace, solution->painted);

  self->microseconds = solution->microseconds;
  self->suspects = g_steal_pointer (&answer->suspects);
  if (self->animate)
    hp_playback_play (playback, 0);
  set_playback (self, playback);
  set_status (self, solution->verdict == HP_VERDICT_NONE      ? HP_STATUS_UNSOLVABLE
                    : solution->verdict == HP_VERDICT_TIMEOUT ? HP_STATUS_TIMED_OUT
                                                              : HP_STATUS_SOLVED);
}

void
hp_document_solve (HpDocument *self, const HpSolver *solver, gboolean animate)
{
  g_return_if_fail (self->position != NULL);

  HpSolver *copy = hp_solver_copy (solver);

  drop_results (self);
  self->solver = copy;
  self->solver->trace = TRUE;
  self->animate = animate;
  hp_solve_async (self->solver, self->position, hp_cancel_and_renew (&self->cancellable), solved_cb, self);
  set_status (self, HP_STATUS_SOLVING);
}

gboolean
hp_document_has_search (HpDocument *self)
{
  return self->playback != NULL || self->status == HP_STATUS_SOLVING;
}

static HpMark
get_wanted_mark (const HpHint *hint)
{
  if (hint->kind == HP_HINT_TAKE_BACK)
    return HP_MARK_OPEN;
  return hint->kind == HP_HINT_PAINT ? HP_MARK_PAINTED : HP_MARK_KEPT;
}

static void
hint_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  HpHint *hint = hp_find_hint_finish (result, NULL);
  HpDocument *self = data;

  if (hint == NULL)
    return;
  self->hint = hint;
  set_status (self, HP_STATUS_HINT_FOUND);
}

void
hp_document_find_hint (HpDocument *self, double timeout)
{
  g_return_if_fail (self->position != NULL);

  g_autofree guint8 *marks = g_memdup2 (self->followed_hints != NULL ? self->followed_hints : self->position->marks,
                                        (guint) hp_board_count_cells (self->position->board));
  /* Nobody can make a move on a picture, so there each hint counts as followed. */
  gboolean is_still = self->target == NULL;

  if (is_still && self->hint != NULL && self->hint->cell >= 0)
    marks[self->hint->cell] = get_wanted_mark (self->hint);

  drop_results (self);
  self->hint_timeout = timeout;
  hp_find_hint_async (self->position, marks, timeout, hp_cancel_and_renew (&self->cancellable), hint_found_cb, self);
  if (is_still)
    self->followed_hints = g_steal_pointer (&marks);
  set_status (self, HP_STATUS_FINDING_HINT);
}

/* Returns: what the person's move from @before makes of the hint on show. */
static HpStatus
judge_move (const HpHint *hint, const HpPosition *before, const HpPosition *after)
{
  if (hp_position_is_solved (after))
    return HP_STATUS_SOLVED_BY_PERSON;
  if (hint->cell < 0)
    return HP_STATUS_HINT_OUTDATED;
  if (after->marks[hint->cell] == get_wanted_mark (hint))
    return HP_STATUS_HINT_FOLLOWED;

  /* More marks leave a hint's reason standing. Fewer may not. */
  for (int cell = 0; cell < hp_board_count_cells (after->board); cell++)
    if (before->marks[cell] != after->marks[cell] && (before->marks[cell] != HP_MARK_OPEN || cell == hint->cell))
      return HP_STATUS_HINT_OUTDATED;
  return HP_STATUS_HINT_FOUND;
}

static void
follow_move (HpDocument *self, const HpPosition *before)
{
  if (self->status == HP_STATUS_FINDING_HINT)
    hp_document_find_hint (self, self->hint_timeout);
  else if (self->hint != NULL)
    self->status = judge_move (self->hint, before, self->position);
  else if (!hp_document_has_search (self))
    self->status = HP_STATUS_NONE;

  if (self->status != HP_STATUS_HINT_FOUND)
    g_clear_pointer (&self->hint, hp_hint_free);
}

gboolean
hp_document_update (HpDocument *self, cairo_surface_t *frame, const HpReading *reading)
{
  if (self->as_read == NULL || !hp_readings_show_one_board (reading, self->as_read))
    return FALSE;

  g_autoptr (HpPosition) before = hp_position_ref (self->position);

  set_picture (self, frame, reading);
  if (memcmp (before->marks, self->position->marks, (guint) hp_reading_count_cells (reading)) != 0)
    follow_move (self, before);
  emit_changed (self);
  return TRUE;
}

static void
add_correction (HpDocument *self, int cell, guint16 value)
{
  g_autoptr (HpCorrections) earlier = self->corrections;

  self->corrections = hp_corrections_add (earlier, self->as_read, cell, value);
}

static void
follow_corrections (HpDocument *self)
{
  if (self->as_read != NULL)
    apply_corrections (self);
  if (self->solver != NULL)
    hp_document_solve (self, self->solver, FALSE);
  else
    hp_document_clear (self);
  g_signal_emit (self, signals[CORRECTED], 0);
}

void
hp_document_correct (HpDocument *self, int cell, guint16 value)
{
  g_return_if_fail (self->position != NULL && cell >= 0 && cell < hp_board_count_cells (self->position->board));

  if (self->as_read != NULL)
    add_correction (self, cell, value);
  else
    {
      g_autoptr (HpPosition) before = self->position;

      self->position = hp_position_replace (before, cell, value);
    }
  follow_corrections (self);
}

static gboolean
needs_same_correction (const HpReadCell *cell, const HpReadCell *model)
{
  return model->glyph != 0 && cell->glyph == model->glyph
         && (cell->value != model->value || cell->flags & HP_CELL_UNCERTAIN);
}

int
hp_document_count_alike (HpDocument *self, int cell)
{
  int n_cells = self->reading != NULL ? hp_reading_count_cells (self->reading) : 0;
  int count = 0;

  for (int other = 0; cell >= 0 && cell < n_cells && other < n_cells; other++)
    count += needs_same_correction (&self->reading->cells[other], &self->reading->cells[cell]);
  return count;
}

void
hp_document_correct_alike (HpDocument *self, int cell)
{
  if (hp_document_count_alike (self, cell) == 0)
    return;

  for (int other = 0; other < hp_reading_count_cells (self->reading); other++)
    if (needs_same_correction (&self->reading->cells[other], &self->reading->cells[cell]))
      add_correction (self, other, self->reading->cells[cell].value);
  follow_corrections (self);
}

void
hp_document_clear (HpDocument *self)
{
  drop_results (self);
  set_status (self, HP_STATUS_NONE);
}

gboolean
hp_document_dismiss (HpDocument *self)
{
  if (self->status != HP_STATUS_SOLVING && self->status != HP_STATUS_FINDING_HINT && self->hint == NULL)
    return FALSE;

  hp_document_clear (self);
  return TRUE;
}

void
hp_document_show_plan (HpDocument *self, HpPlayback *plan)
{
  drop_results (self);
  set_playback (self, plan);
  set_status (self, HP_STATUS_CLICKING);
}

void
hp_document_show_aim (HpDocument *self, int cell)
{
  self->aim = cell;
  emit_changed (self);
}

void
hp_document_end_plan (HpDocument *self, double seconds)
{
  if (self->status != HP_STATUS_CLICKING)
    return;

  self->aim = -1;
  self->microseconds = seconds * G_USEC_PER_SEC;
  set_status (self, seconds >= 0 ? HP_STATUS_WON : HP_STATUS_NONE);
}

static void
hp_document_dispose (GObject *object)
{
  drop_results (HP_DOCUMENT (object));
  G_OBJECT_CLASS (hp_document_parent_class)->dispose (object);
}

static void
hp_document_finalize (GObject *object)
{
  HpDocument *self = HP_DOCUMENT (object);

  g_free (self->title);
  g_clear_pointer (&self->target, hp_target_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->as_read, hp_reading_unref);
  g_clear_pointer (&self->as_typed, hp_board_unref);
  g_clear_pointer (&self->corrections, hp_corrections_unref);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_clear_pointer (&self->position, hp_position_unref);
  G_OBJECT_CLASS (hp_document_parent_class)->finalize (object);
}

static void
hp_document_class_init (HpDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = hp_document_dispose;
  object_class->finalize = hp_document_finalize;

  signals[CHANGED] = g_signal_new ("changed", HP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CORRECTED] =
      g_signal_new ("corrected", HP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_document_init (HpDocument *self)
{
  self->aim = -1;
}
