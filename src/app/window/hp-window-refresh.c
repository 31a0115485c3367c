#include "hp-drawing.h"
#include "hp-settings.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

static void
add_hint_notes (const HpHint *hint, guint8 *notes)
{
  static const guint8 by_kind[] = {
    [HP_HINT_PAINT] = HP_NOTE_PAINT,
    [HP_HINT_KEEP] = HP_NOTE_KEEP,
    [HP_HINT_TAKE_BACK] = HP_NOTE_CONFLICT,
  };

  if (hint->cell < 0)
    return;
  for (guint i = 0; i < hint->because->len; i++)
    notes[g_array_index (hint->because, int, i)] |= HP_NOTE_CAUSE;
  notes[hint->cell] |= HP_NOTE_CURRENT | by_kind[hint->kind];
}

static guint8 *
compose_notes (HpWindow *self)
{
  if (self->reading == NULL)
    return NULL;

  int n_cells = hp_reading_count_cells (self->reading);
  guint8 *notes = g_malloc0 ((guint) n_cells);

  if (hp_window_has_solution (self))
    {
      hp_replay_add_notes (self->replay, notes);
      if (self->aim >= 0)
        notes[self->aim] |= HP_NOTE_CURRENT;
    }
  for (int cell = 0; self->hints_taken != NULL && cell < n_cells; cell++)
    if (self->hints_taken[cell] != HP_MARK_OPEN)
      notes[cell] |= self->hints_taken[cell] == HP_MARK_PAINTED ? HP_NOTE_PAINT : HP_NOTE_KEEP;
  if (self->hint != NULL)
    add_hint_notes (self->hint, notes);
  for (guint i = 0; self->suspects != NULL && i < self->suspects->len; i++)
    notes[g_array_index (self->suspects, int, i)] |= HP_NOTE_SUSPECT;
  return notes;
}

static char *
describe_reading (HpWindow *self)
{
  if (self->reading == NULL)
    return g_strdup (self->target != NULL ? _ ("No board is in sight. Bring it into view, or choose another window.")
                                          : _ ("This picture shows no Hitori board."));

  int doubts = hp_reading_count_flagged (self->reading, HP_CELL_UNCERTAIN);
  if (doubts > 0)
    return g_strdup_printf (ngettext ("%d number is doubtful and marked “?”. To correct it, click it and type.",
                                      "%d numbers are doubtful and marked “?”. To correct one, click it and type.",
                                      doubts),
                            doubts);
  if (self->target != NULL && self->target->game == NULL)
    return g_strdup (_ ("This is no game that Hitori Pilot knows, so the board can be solved but is never clicked."));
  return g_strdup (_ ("To correct a number, click it and type."));
}

static char *
compose_caption (HpWindow *self)
{
  if (self->solve_job != NULL || self->hint_job != NULL)
    return g_strdup (_ ("Thinking…"));
  if (self->reading == NULL)
    return describe_reading (self);
  if (self->hint != NULL)
    return g_strdup (self->hint->text);
  if (hp_window_has_solution (self) && hp_replay_get_step (self->replay) >= 0)
    return hp_trace_describe_step (hp_replay_get_trace (self->replay), hp_replay_get_step (self->replay));
  if (hp_window_has_solution (self) && hp_replay_get_position (self->replay) < hp_replay_get_end (self->replay))
    return g_strdup (_ ("The board before the first step."));
  return self->verdict != NULL ? g_strdup (self->verdict) : describe_reading (self);
}

static void
refresh_overlay (HpWindow *self, const guint8 *notes)
{
  gboolean is_wanted = self->hint != NULL || g_settings_get_boolean (self->settings, "overlay");

  if (!is_wanted || self->target == NULL || !(hp_desktop_get_abilities () & HP_ABILITY_OVERLAY))
    {
      g_clear_object (&self->overlay);
      return;
    }

  g_autoptr (HpDesktop) desktop = hp_rig_peek_desktop (self->rig);
  if (self->overlay == NULL && desktop != NULL)
    self->overlay = hp_desktop_new_overlay (desktop, self->target->window, NULL);
  if (self->overlay == NULL)
    return;
  if (self->reading == NULL)
    {
      hp_overlay_show (self->overlay, NULL);
      return;
    }

  const HpGrid *grid = &self->reading->grid;
  int width = cairo_image_surface_get_width (self->frame);
  int height = cairo_image_surface_get_height (self->frame);
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  hp_draw_board (cr, &(HpDrawing){ self->reading, notes, *grid, HP_GROUND_GAME,
                                   adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) });
  if (self->hint != NULL)
    hp_draw_caption (cr, self->hint->text, width, height,
                     self->hint->cell >= hp_reading_count_cells (self->reading) / 2);
  cairo_destroy (cr);
  hp_overlay_show (self->overlay, picture);
}

static const char *
compose_banner (HpWindow *self)
{
  HpAbilities abilities = hp_desktop_get_abilities ();
  g_autoptr (HpDesktop) desktop = hp_rig_peek_desktop (self->rig);

  if (self->obstacle != NULL)
    return self->obstacle;
  if (self->play_job != NULL && self->problem == NULL)
    {
      if (!(abilities & HP_ABILITY_ESCAPE))
        return _ ("Playing. To take over, move the mouse or stop sharing the screen.");
      return _ ("Playing. To take over, move the mouse or press Escape.");
    }
  if ((self->is_detecting || self->list_job != NULL) && desktop == NULL && !(abilities & HP_ABILITY_UNASKED))
    return _ ("To see and click the game, share its screen and allow remote interaction.");
  return self->problem;
}

static void
refresh_banner (HpWindow *self)
{
  const char *text = compose_banner (self);
  gboolean is_warning = text == self->problem || text == self->obstacle;

  gtk_revealer_set_reveal_child (self->banner, text != NULL);
  if (text == NULL)
    return;
  gtk_label_set_label (self->banner_label, text);
  (is_warning ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->banner_label), "trouble");
}

static void
refresh_title (HpWindow *self)
{
  g_autofree char *sized = self->reading != NULL ? g_strdup_printf ("%s · %d×%d", self->source_title,
                                                                    self->reading->grid.cols, self->reading->grid.rows)
                                                 : NULL;

  adw_window_title_set_subtitle (self->title, sized != NULL ? sized : self->source_title);
}

static void
refresh_actions (HpWindow *self)
{
  gboolean is_playing = hp_window_is_playing (self);
  gboolean is_looping = self->is_looping || self->wish == HP_WISH_LOOP;
  const struct
  {
    const char *name;
    gboolean enabled;
  } actions[] = {
    { "detect", !is_playing },
    { "solve", !is_playing },
    { "hint", !is_playing },
    { "pick", !is_playing },
    { "auto-play", !is_playing || is_looping },
    { "copy-text", self->reading != NULL },
    { "copy-link", self->reading != NULL },
    { "save-report", self->reading != NULL || self->frame != NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (hp_window_get_action (self, actions[i].name), actions[i].enabled);
  g_simple_action_set_state (hp_window_get_action (self, "auto-play"), g_variant_new_boolean (is_looping));

  GtkWidget *button = GTK_WIDGET (self->play_button);
  if (is_playing == gtk_widget_has_css_class (button, "destructive-action"))
    return;
  gtk_widget_remove_css_class (button, is_playing ? "suggested-action" : "destructive-action");
  gtk_widget_add_css_class (button, is_playing ? "destructive-action" : "suggested-action");
  gtk_button_set_label (self->play_button, is_playing ? _ ("Stop") : _ ("Solve & Click"));
  gtk_widget_set_tooltip_text (button, is_playing ? _ ("Give the Mouse Back") : _ ("Win This Game With the Mouse"));
}

/* A race would take the processor from the game, so none is run during play. */
static void
refresh_chart (HpWindow *self)
{
  g_autofree char *command = NULL;
  gboolean is_wanted =
      self->play_job == NULL && g_str_equal (gtk_stack_get_visible_child_name (self->side_pages), "compare");

  if (is_wanted)
    hp_settings_get_solver (self->settings, &command);
  hp_chart_race (self->chart, is_wanted ? self->reading : NULL, command);
}

void
hp_window_refresh (HpWindow *self)
{
  if (self->replay == NULL)
    return;

  g_autofree guint8 *notes = compose_notes (self);
  g_autofree char *caption = compose_caption (self);

  gtk_stack_set_visible_child_name (self->pages, self->source_title != NULL ? "board" : "status");
  hp_board_view_show (self->board_view, self->frame, self->reading, notes);
  gtk_label_set_label (self->caption, caption);
  refresh_overlay (self, notes);
  refresh_banner (self);
  refresh_title (self);
  refresh_actions (self);
  refresh_chart (self);
}
