#include "hp-scene.h"

#include "hp-pixels.h"

#include <glib/gi18n.h>

/* The consent dialog takes a moment to fade from the screen. */
#define FADE_TIME (3 * G_TIME_SPAN_SECOND)
#define RETRY_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_QUARK (hp - play - error - quark, hp_play_error)

static HpScene *
add_scene (GPtrArray *scenes, guint64 window, const HpGame *game, const char *title)
{
  HpScene *scene = g_atomic_rc_box_new0 (HpScene);

  *scene = (HpScene){ window, game, g_strdup (game != NULL ? game->name : title) };
  g_ptr_array_add (scenes, scene);
  return scene;
}

HpScene *
hp_scene_ref (const HpScene *self)
{
  return g_atomic_rc_box_acquire ((HpScene *) self);
}

static void
clear_scene (gpointer data)
{
  HpScene *self = data;

  g_free (self->title);
}

void
hp_scene_unref (HpScene *self)
{
  g_atomic_rc_box_release_full (self, clear_scene);
}

GPtrArray *
hp_read_screen (HpReader *reader, cairo_surface_t *screen)
{
  GPtrArray *readings = hp_reader_read_all (reader, screen, NULL);

  if (readings == NULL)
    return g_ptr_array_new ();
  for (guint i = readings->len; i-- > 0;)
    if (hp_pixels_show_preview (screen, readings->pdata[i]))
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
add_boards_on_screen (GPtrArray *scenes, HpDesktop *desktop, HpReader *reader, guint64 window, GError **error)
{
  g_autoptr (cairo_surface_t) screen = capture_once (desktop, window, error);

  if (screen == NULL)
    return FALSE;

  g_autoptr (GPtrArray) readings = hp_read_screen (reader, screen);
  for (guint i = 0; i < readings->len; i++)
    {
      const HpReading *reading = readings->pdata[i];
      HpScene *scene = add_scene (scenes, window, hp_game_from_pixels (screen, reading), _ ("Board on Screen"));

      scene->spot = reading->grid;
      for (guint earlier = 0; earlier + 1 < scenes->len; earlier++)
        {
          HpScene *other = scenes->pdata[earlier];

          if (other->game == scene->game)
            other->has_rival = scene->has_rival = TRUE;
        }
    }
  return TRUE;
}

static int
compare_games_first (gconstpointer scene, gconstpointer other)
{
  return ((*(HpScene *const *) scene)->game == NULL) - ((*(HpScene *const *) other)->game == NULL);
}

GPtrArray *
hp_list_scenes (HpDesktop *desktop, HpReader *reader, GError **error)
{
  g_autoptr (GPtrArray) windows = hp_desktop_list_windows (desktop, error);
  g_autoptr (GPtrArray) scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_scene_unref);

  if (windows == NULL)
    return NULL;

  for (guint i = 0; i < windows->len; i++)
    {
      const HpWindowInfo *window = windows->pdata[i];

      if (hp_desktop_get_abilities () & HP_ABILITY_WINDOWS)
        add_scene (scenes, window->id, hp_game_from_class (window->class_name),
                   *window->title != '\0' ? window->title : _ ("Untitled Window"));
      else if (!add_boards_on_screen (scenes, desktop, reader, window->id, error))
        return NULL;
    }
  g_ptr_array_sort (scenes, compare_games_first);
  return g_steal_pointer (&scenes);
}

static gboolean
shows_board (const HpScene *scene, HpDesktop *desktop, HpReader *reader)
{
  if (scene->spot.rows > 0)
    return TRUE;

  g_autoptr (cairo_surface_t) frame = capture_once (desktop, scene->window, NULL);
  g_autoptr (HpReading) reading = frame != NULL ? hp_reader_read (reader, frame, NULL, NULL, NULL, NULL) : NULL;
  return reading != NULL;
}

HpScene *
hp_find_scene (HpDesktop *desktop, HpReader *reader, gboolean game_needed, GCancellable *cancellable, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + (hp_desktop_get_abilities () & HP_ABILITY_UNASKED ? 0 : FADE_TIME);

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      g_autoptr (GPtrArray) scenes = hp_list_scenes (desktop, reader, error);

      if (scenes == NULL)
        return NULL;
      for (guint i = 0; i < scenes->len && !g_cancellable_is_cancelled (cancellable); i++)
        {
          const HpScene *scene = scenes->pdata[i];

          if (scene->game != NULL || (!game_needed && shows_board (scene, desktop, reader)))
            return hp_scene_ref (scene);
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
