#include "hp-window-private.h"

#include <glib/gi18n.h>

#define OFFER_SECONDS 10

static void
withdraw_offer (HpWindow *self)
{
  if (self->correction_toast != NULL)
    adw_toast_dismiss (self->correction_toast);
  g_clear_weak_pointer (&self->correction_toast);
}

static void
drop_conclusions (HpWindow *self)
{
  withdraw_offer (self);
  hp_window_drop_hint (self);
  /* The player may have sent the new board's solution ahead of its picture. */
  if (self->play_job == NULL)
    hp_window_drop_solution (self);
}

static void
set_reading (HpWindow *self, const HpReading *as_read)
{
  HpReading *kept = as_read != NULL ? hp_reading_ref (as_read) : NULL;

  g_clear_pointer (&self->as_read, hp_reading_unref);
  g_clear_pointer (&self->reading, hp_reading_unref);
  self->as_read = kept;
  self->reading = kept != NULL ? hp_corrections_apply (self->corrections, kept) : NULL;
}

void
hp_window_set_source (HpWindow *self, const char *title)
{
  set_reading (self, NULL);
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  hp_set_text (&self->source_title, title);
  g_clear_pointer (&self->corrections, hp_corrections_unref);
  drop_conclusions (self);
  hp_window_set_problem (self, NULL);
}

void
hp_window_set_sight (HpWindow *self, cairo_surface_t *frame, const HpReading *as_read)
{
  g_autoptr (HpReading) before = self->as_read != NULL ? hp_reading_ref (self->as_read) : NULL;

  g_clear_pointer (&self->frame, cairo_surface_destroy);
  self->frame = cairo_surface_reference (frame);
  set_reading (self, as_read);

  if (as_read != NULL && before != NULL && hp_readings_show_one_board (as_read, before))
    hp_window_follow_move (self, before);
  else
    /* The corrections stay: they know their board, which may come back into sight. */
    drop_conclusions (self);
  hp_window_refresh (self);
}

static void
correct (HpWindow *self, int cell, guint16 value)
{
  g_autoptr (HpCorrections) earlier = self->corrections;

  self->corrections = hp_corrections_add (earlier, self->as_read, cell, value);
}

static void
follow_corrections (HpWindow *self)
{
  gboolean was_solved = hp_replay_get_reading (self->replay) != NULL || self->solve_job != NULL;

  /* The player must not go on clicking for numbers that the person has just rejected. */
  hp_window_stop (self);
  set_reading (self, self->as_read);
  hp_window_drop_hint (self);
  hp_window_drop_solution (self);
  if (was_solved)
    hp_window_solve (self, FALSE);
  hp_window_set_problem (self, NULL);
}

static gboolean
needs_same_correction (HpWindow *self, int cell, int model)
{
  const HpReadCell *cells = self->reading->cells;

  return cells[model].glyph != 0 && cells[cell].glyph == cells[model].glyph
         && (cells[cell].value != cells[model].value || cells[cell].flags & HP_CELL_UNCERTAIN);
}

static void
correct_alike_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;
  int model = g_variant_get_int32 (parameter);

  if (self->reading == NULL || model < 0 || model >= hp_reading_count_cells (self->reading))
    return;
  for (int cell = 0; cell < hp_reading_count_cells (self->reading); cell++)
    if (needs_same_correction (self, cell, model))
      correct (self, cell, self->reading->cells[model].value);
  follow_corrections (self);
}

static void
forget_offer_cb (HpWindow *self, AdwToast *toast)
{
  if (self->correction_toast == toast)
    g_clear_weak_pointer (&self->correction_toast);
}

/* Returns: (transfer full): the toast that is up already, or else a new one. */
static AdwToast *
dup_offer (HpWindow *self)
{
  if (self->correction_toast != NULL)
    return g_object_ref (self->correction_toast);

  g_set_weak_pointer (&self->correction_toast, g_object_new (ADW_TYPE_TOAST, "timeout", OFFER_SECONDS, "button-label",
                                                             _ ("Co_rrect All"), NULL));
  g_signal_connect_object (self->correction_toast, "dismissed", G_CALLBACK (forget_offer_cb), self, G_CONNECT_SWAPPED);
  return self->correction_toast;
}

static void
offer_to_correct_alike (HpWindow *self, int model)
{
  int count = 0;

  for (int cell = 0; cell < hp_reading_count_cells (self->reading); cell++)
    count += needs_same_correction (self, cell, model);
  if (count == 0)
    {
      withdraw_offer (self);
      return;
    }

  /* Translators: other cells show the same glyph as the corrected one. The narrow window has room for 20 letters. */
  g_autofree char *text = g_strdup_printf (ngettext ("%d more looks alike", "%d more look alike", count), count);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = dup_offer (self);

  adw_toast_set_title (toast, markup);
  adw_toast_set_action_target (toast, "i", model);
  adw_toast_set_action_name (toast, "win.correct-alike");
  /* Adding it again starts its time anew. */
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
corrected_cb (HpWindow *self, int cell, guint value)
{
  if (self->replay == NULL || self->as_read == NULL)
    return;
  correct (self, cell, value);
  follow_corrections (self);
  offer_to_correct_alike (self, cell);
}

void
hp_window_init_board (HpWindow *self)
{
  static const GActionEntry entries[] = { { "correct-alike", correct_alike_action, "i" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (self->board_view, "corrected", G_CALLBACK (corrected_cb), self);
}
