#include "hp-target.h"

#include "hp-watermark.h"

#include <glib/gi18n.h>

/* The consent dialog takes a moment to fade from the screen. */
#define FADE_TIME (3 * G_TIME_SPAN_SECOND)
#define RETRY_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define SCREEN_REACTION_TIME 3000
#define UNKNOWN_REACTION_TIME 3000

static HpTarget *
add_target (GPtrArray *targets, guint64 window, const HpGameProfile *game, const char *title)
{
  HpTarget *target = g_atomic_rc_box_new0 (HpTarget);

  *target = (HpTarget){ window, game, g_strdup (game != NULL ? game->name : title), g_strdup (title) };
  g_ptr_array_add (targets, target);
  return target;
}

HpTarget *
hp_target_ref (const HpTarget *self)
{
  return g_atomic_rc_box_acquire ((HpTarget *) self);
}

static void
clear_target (gpointer data)
{
  HpTarget *self = data;

  g_free (self->title);
  g_free (self->window_title);
}

void
hp_target_unref (HpTarget *self)
{
  g_atomic_rc_box_release_full (self, clear_target);
}

gboolean
hp_target_is_window (const HpTarget *self)
{
  return self->spot.rows == 0;
}

HpGameProfile
hp_target_get_profile (const HpTarget *self)
{
  if (self->game == NULL)
    return (HpGameProfile){ .name = self->title, .reaction_time = UNKNOWN_REACTION_TIME, .win_sign = HP_WIN_UNKNOWN };

  HpGameProfile profile = *self->game;

  /* On a bare screen, nothing vouches for what lies under the pointer, or tells a stalled game from a deaf one. */
  if (!hp_target_is_window (self))
    {
      profile.confirms_each_click = TRUE;
      profile.reaction_time = MAX (profile.reaction_time, SCREEN_REACTION_TIME);
    }
  return profile;
}

GPtrArray *
hp_read_screen (HpReader *reader, cairo_surface_t *screen)
{
  GPtrArray *readings = hp_reader_read_all (reader, screen, NULL);

  if (readings == NULL)
    return g_ptr_array_new ();

  for (guint i = readings->len; i-- > 0;)
    if (hp_watermark_is_on (screen, &((const HpReading *) readings->pdata[i])->grid))
      g_ptr_array_remove_index (readings, i);
  return readings;
}

static cairo_surface_t *
capture_once (HpDesktop *desktop, guint64 window, GError **error)
{
  g_autoptr (HpView) view = hp_desktop_watch (desktop, window, error);

  return view != NULL ? hp_view_capture (view, error) : NULL;
}

static gboolean
add_boards_on_screen (GPtrArray *targets, HpDesktop *desktop, HpReader *reader, guint64 window, GError **error)
{
  g_autoptr (cairo_surface_t) screen = capture_once (desktop, window, error);

  if (screen == NULL)
    return FALSE;

  g_autoptr (GPtrArray) readings = hp_read_screen (reader, screen);
  for (guint i = 0; i < readings->len; i++)
    {
      const HpReading *reading = readings->pdata[i];
      HpTarget *target =
          add_target (targets, window, hp_game_profile_from_pixels (screen, reading), _ ("Board on Screen"));

      target->spot = reading->grid;
      for (guint earlier = 0; earlier + 1 < targets->len; earlier++)
        {
          HpTarget *other = targets->pdata[earlier];

          if (other->game == target->game)
            other->has_rival = target->has_rival = TRUE;
        }
    }
  return TRUE;
}

static int
compare_games_first (gconstpointer target, gconstpointer other)
{
  return ((*(HpTarget *const *) target)->game == NULL) - ((*(HpTarget *const *) other)->game == NULL);
}

GPtrArray *
hp_list_targets (HpDesktop *desktop, HpReader *reader, GError **error)
{
  g_autoptr (GPtrArray) windows = hp_desktop_list_windows (desktop, error);
  g_autoptr (GPtrArray) targets = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_target_unref);

  if (windows == NULL)
    return NULL;

  for (guint i = 0; i < windows->len; i++)
    {
      const HpWindowInfo *window = windows->pdata[i];

      if (!window->is_screen)
        add_target (targets, window->id, hp_game_profile_from_class (window->class_name),
                    *window->title != '\0' ? window->title : _ ("Untitled Window"));
      else if (!add_boards_on_screen (targets, desktop, reader, window->id, error))
        return NULL;
    }
  g_ptr_array_sort (targets, compare_games_first);
  return g_steal_pointer (&targets);
}

static gboolean
shows_board (const HpTarget *target, HpDesktop *desktop, HpReader *reader)
{
  if (!hp_target_is_window (target))
    return TRUE;

  g_autoptr (cairo_surface_t) frame = capture_once (desktop, target->window, NULL);
  g_autoptr (GPtrArray) readings = frame != NULL ? hp_reader_read_all (reader, frame, NULL) : NULL;
  return readings != NULL && readings->len > 0;
}

HpTarget *
hp_find_target (HpDesktop *desktop, HpReader *reader, gboolean game_needed, GCancellable *cancellable, GError **error)
{
  gint64 deadline =
      g_get_monotonic_time () + (hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION ? 0 : FADE_TIME);

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      g_autoptr (GPtrArray) targets = hp_list_targets (desktop, reader, error);

      if (targets == NULL)
        return NULL;
      for (guint i = 0; i < targets->len && !g_cancellable_is_cancelled (cancellable); i++)
        {
          const HpTarget *target = targets->pdata[i];

          if (target->game != NULL || (!game_needed && shows_board (target, desktop, reader)))
            return hp_target_ref (target);
        }

      if (g_get_monotonic_time () >= deadline)
        {
          g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME,
                               game_needed ? _ ("No game was found. Open GNOME Hitori or Singles and keep it in view.")
                                           : _ ("No Hitori board was found on the screen."));
          return NULL;
        }
      g_usleep (RETRY_INTERVAL);
    }
  return NULL;
}
