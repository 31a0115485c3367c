/* Our own drawing on a shared screen, with a made-up compositor. A view must get the game's own pixels or none. */

#include <string.h>

#include "hp-fake-portal.h"
#include "portal/hp-portal-view.h"

/* In the overlay's units. */
#define SCREEN 200
#define CELLS 4
#define SIDE 30
#define CORNER 40
#define RIM 10

typedef struct
{
  double scale;
  HpPortalSession *session;
  HpPortalEraser *eraser;
  HpView *view;
  cairo_surface_t *bare;   /* the screen without the drawing */
  cairo_surface_t *screen; /* as it is shared */
  cairo_surface_t *image;  /* (nullable): what the compositor has of the drawing */
  int misplacement;
} Fixture;

typedef struct
{
  guint painted; /* a bit for each cell */
  int shift;
  gboolean is_covered;
  gboolean has_clock; /* beside the board */
} Game;

static void
fill_cell (cairo_t *cr, int cell, double inset)
{
  int row = cell / CELLS, col = cell % CELLS;

  cairo_rectangle (cr, col * SIDE + inset, row * SIDE + inset, SIDE - 2 * inset, SIDE - 2 * inset);
  cairo_fill (cr);
}

static cairo_t *
begin_screen (Fixture *self, cairo_surface_t **screen)
{
  cairo_surface_destroy (*screen);
  *screen = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (SCREEN * self->scale), (int) (SCREEN * self->scale));
  return cairo_create (*screen);
}

static void
composite (Fixture *self)
{
  HpPortalFrames *frames = hp_portal_session_get_frames (self->session);

  hp_portal_frames_lend_frame (frames, NULL);

  cairo_t *cr = begin_screen (self, &self->screen);
  cairo_set_source_surface (cr, self->bare, 0, 0);
  cairo_paint (cr);
  cairo_scale (cr, self->scale, self->scale);
  if (self->image != NULL)
    {
      cairo_set_source_surface (cr, self->image, CORNER - RIM + self->misplacement, CORNER - RIM);
      cairo_paint (cr);
    }
  cairo_destroy (cr);

  int size = cairo_image_surface_get_width (self->screen);
  hp_portal_frames_lend_frame (frames, &(HpRawFrame){ cairo_image_surface_get_data (self->screen),
                                                      size,
                                                      size,
                                                      4,
                                                      cairo_image_surface_get_stride (self->screen),
                                                      { 4, 16, 8, 0 } });
}

static void
show_game (Fixture *self, Game game)
{
  cairo_t *cr = begin_screen (self, &self->bare);

  cairo_set_source_rgb (cr, game.has_clock ? 0.5 : 0.4, 0.4, 0.4);
  cairo_rectangle (cr, 0, 0, SCREEN, 5);
  cairo_fill (cr);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, CORNER + game.shift, CORNER);
  for (int cell = 0; cell < CELLS * CELLS; cell++)
    {
      double grey = game.painted & 1U << cell ? 0.2 : 0.9;

      cairo_set_source_rgb (cr, grey, grey, grey);
      fill_cell (cr, cell, 1);
      cairo_set_source_rgb (cr, 0, 0, 0);
      fill_cell (cr, cell, 10 + cell % 4);
    }
  cairo_set_source_rgb (cr, 1, 1, 1);
  if (game.is_covered)
    fill_cell (cr, 0, 12);
  cairo_destroy (cr);
  composite (self);
}

/* @image: (transfer full) (nullable) */
static void
show_image (Fixture *self, cairo_surface_t *image)
{
  cairo_surface_destroy (self->image);
  self->image = image;
  composite (self);
}

/* It looks just like the game's paint, but for the middle, and tints all else. */
static cairo_surface_t *
draw_paint (guint painted)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CELLS * SIDE + 2 * RIM, CELLS * SIDE + 2 * RIM);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgba (cr, 1, 0, 0, 0.2);
  cairo_paint (cr);
  cairo_translate (cr, RIM, RIM);
  for (int cell = 0; cell < CELLS * CELLS; cell++)
    if (painted & 1U << cell)
      {
        cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
        cairo_set_source_rgb (cr, 0.2, 0.2, 0.2);
        fill_cell (cr, cell, 0.6);
        cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
        fill_cell (cr, cell, 6);
      }
  cairo_destroy (cr);
  return image;
}

static cairo_surface_t *
add_paint (Fixture *self, guint painted)
{
  g_autoptr (cairo_surface_t) image = draw_paint (painted);

  return hp_portal_eraser_add (self->eraser, image);
}

static cairo_surface_t *
begin (Fixture *self, cairo_surface_t *frame)
{
  g_autoptr (cairo_surface_t) image = draw_paint (0);
  int corner = (int) (CORNER * self->scale), size = (int) (CELLS * SIDE * self->scale);
  HpOverlayPicture picture = { image, CORNER - RIM, CORNER - RIM, frame, { corner, corner, size, size } };

  return hp_portal_eraser_begin (self->eraser, &picture, self->scale);
}

static void
put_up (Fixture *self, guint painted)
{
  show_image (self, begin (self, self->bare));
  g_assert_cmpint (hp_portal_eraser_check (self->eraser), ==, HP_DRAWING_IN_PLACE);
  show_image (self, add_paint (self, painted));
  g_assert_cmpint (hp_portal_eraser_check (self->eraser), ==, HP_DRAWING_IN_PLACE);
}

static void
take_down (Fixture *self)
{
  hp_portal_eraser_end (self->eraser);
  show_image (self, NULL);
}

/* Returns: whether there is a frame to be had just now. If so, it must be the bare screen. */
static gboolean
gets_frame (Fixture *self)
{
  g_autoptr (GCancellable) impatience = g_cancellable_new ();

  g_cancellable_cancel (impatience);

  g_autoptr (cairo_surface_t) frame = hp_portal_eraser_capture (self->eraser, impatience, NULL);
  g_assert_false (frame != NULL && hp_frames_differ (frame, self->bare, NULL));
  return frame != NULL;
}

static HpWaitResult
look (Fixture *self)
{
  return hp_view_wait (self->view, NULL, 0, NULL, NULL);
}

static void
set_up (Fixture *self, gconstpointer scale)
{
  hp_fake_portal_reset ();
  self->scale = *(const double *) scale;
  self->session = hp_portal_session_open (NULL, NULL);
  self->eraser = hp_portal_session_get_eraser (self->session);
  self->view = hp_portal_view_new (self->session);
  show_game (self, (Game){ 0 });
  cairo_surface_destroy (hp_view_capture (self->view, NULL));
}

static void
tear_down (Fixture *self, gconstpointer scale)
{
  g_object_unref (self->view);
  hp_portal_session_unref (self->session);
  cairo_surface_destroy (self->bare);
  cairo_surface_destroy (self->screen);
  cairo_surface_destroy (self->image);
}

static void
test_drawing_is_no_paint (Fixture *self, gconstpointer scale)
{
  put_up (self, 0xffff);
  g_assert_true (hp_frames_differ (self->screen, self->bare, NULL));
  g_assert_true (gets_frame (self));
  g_assert_cmpint (look (self), ==, HP_WAIT_TIMED_OUT);

  /* The last image is still on the screen. */
  g_autoptr (cairo_surface_t) next = add_paint (self, 0x0001);
  g_assert_cmpint (hp_portal_eraser_check (self->eraser), ==, HP_DRAWING_UNSEEN);
  g_assert_true (gets_frame (self));

  show_game (self, (Game){ .has_clock = TRUE });
  g_assert_true (gets_frame (self));
}

static void
test_changes_are_held_back (Fixture *self, gconstpointer scale)
{
  static const Game changes[] = {
    { .painted = 1 }, { .painted = 2 }, { .shift = 1 }, { .shift = SIDE }, { .is_covered = TRUE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      show_game (self, (Game){ 0 });
      put_up (self, 0x0001);
      show_game (self, changes[i]);
      g_assert_cmpint (hp_portal_eraser_check (self->eraser), ==, HP_DRAWING_OUTDATED);
      g_assert_cmpint (look (self), ==, HP_WAIT_CHANGED);
      g_assert_false (gets_frame (self));

      /* The compositor takes its time. */
      hp_portal_eraser_end (self->eraser);
      g_assert_false (gets_frame (self));
      show_image (self, NULL);
      g_assert_true (gets_frame (self));
    }
}

static void
test_begins_only_on_its_board (Fixture *self, gconstpointer scale)
{
  g_autoptr (cairo_surface_t) before = cairo_surface_reference (self->bare);

  show_game (self, (Game){ .painted = 1 });
  g_assert_null (begin (self, before));
}

static void
test_wrong_place_is_noticed (Fixture *self, gconstpointer scale)
{
  static const int misplacements[] = { -SIDE, -2, 2, SIDE, SCREEN };

  for (gsize i = 0; i < G_N_ELEMENTS (misplacements); i++)
    {
      self->misplacement = misplacements[i];
      show_image (self, begin (self, self->bare));
      g_assert_nonnull (self->image);
      g_assert_cmpint (hp_portal_eraser_check (self->eraser), !=, HP_DRAWING_IN_PLACE);
      take_down (self);
    }
}

static void
test_no_press_under_the_drawing (Fixture *self, gconstpointer scale)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (hp_view_take_pointer (self->view, 0, NULL, NULL));
  put_up (self, 0x0001);
  g_assert_false (hp_view_click (self->view, HP_CLICK_WINDOW, 60, 60, &error));
  g_assert_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED);

  g_autofree char *calls = hp_fake_portal_take_calls ();
  g_assert_null (strstr (calls, "Button"));
  take_down (self);
  g_assert_true (hp_view_click (self->view, HP_CLICK_WINDOW, 60, 60, NULL));
}

/* The game, the overlay and the compositor each act in their own time. */
static void
test_any_order (Fixture *self, gconstpointer scale)
{
  GQueue coming = G_QUEUE_INIT;
  gboolean is_up = FALSE;
  int erased = 0;

  for (int step = 0; step < 1500; step++)
    {
      int actor = g_test_rand_int_range (0, 12);

      if (actor == 0)
        show_game (self, (Game){ g_test_rand_int () & 0x0013, g_test_rand_int_range (0, 2), g_test_rand_bit () });
      else if (actor < 6 && coming.length > 0)
        show_image (self, g_queue_pop_head (&coming));
      else if (actor >= 6 && is_up && hp_portal_eraser_check (self->eraser) == HP_DRAWING_IN_PLACE)
        g_queue_push_tail (&coming, add_paint (self, g_test_rand_int ()));
      else if (actor >= 6 && is_up && hp_portal_eraser_check (self->eraser) == HP_DRAWING_OUTDATED)
        {
          hp_portal_eraser_end (self->eraser);
          g_queue_push_tail (&coming, NULL);
          is_up = FALSE;
        }
      else if (actor >= 6 && !is_up && coming.length == 0)
        {
          /* Tags that are ended before any frame shows them may still flash up, so these come at once. */
          show_image (self, begin (self, self->bare));
          is_up = self->image != NULL;
        }
      erased += gets_frame (self) && self->image != NULL;
    }
  g_assert_cmpint (erased, >, 100);
  g_queue_clear_full (&coming, (GDestroyNotify) cairo_surface_destroy);
}

int
main (int argc, char **argv)
{
  static const double scales[] = { 1, 1.5, 2 };
  static const struct
  {
    const char *name;
    void (*run) (Fixture *self, gconstpointer scale);
  } tests[] = {
    { "drawing-is-no-paint", test_drawing_is_no_paint },
    { "changes-are-held-back", test_changes_are_held_back },
    { "begins-only-on-its-board", test_begins_only_on_its_board },
    { "wrong-place-is-noticed", test_wrong_place_is_noticed },
    { "any-order", test_any_order },
  };

  /* No token can be stored there. */
  g_setenv ("XDG_STATE_HOME", "/dev/null", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (scales); j++)
      {
        g_autofree char *path = g_strdup_printf ("/eraser/%s/%d", tests[i].name, (int) (100 * scales[j]));

        g_test_add (path, Fixture, &scales[j], set_up, tests[i].run, tear_down);
      }
  g_test_add ("/eraser/no-press-under-the-drawing", Fixture, scales, set_up, test_no_press_under_the_drawing,
              tear_down);

  hp_fake_portal_start ();
  int status = g_test_run ();
  hp_fake_portal_stop ();
  return status;
}
