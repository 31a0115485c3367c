#include "hp-board-tracker.h"
#include "hp-fake-desktop.h"
#include "hp-sketch.h"

typedef struct
{
  HpFakeWorld world;
  HpDesktop *desktop;
  HpTarget *target;
  HpBoardTracker *tracker;
} Fixture;

static HpBoardTracker *
track (Fixture *self)
{
  return hp_board_tracker_new (self->desktop, hp_test_get_reader (), self->target, NULL);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  static const HpFakePage page = { { "##." }, 0x606060 };

  self->world.has_windows = TRUE;
  hp_fake_game_init (&self->world.game, FALSE, NULL);
  self->world.game.page = &page;
  self->desktop = hp_fake_desktop_new (&self->world);
  self->target = hp_find_target (self->desktop, hp_test_get_reader (), FALSE, NULL, NULL);
  self->tracker = track (self);
  g_assert_true (hp_board_tracker_look (self->tracker, NULL));
  g_assert_nonnull (self->tracker->reading);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  hp_board_tracker_free (self->tracker);
  hp_target_unref (self->target);
  g_object_unref (self->desktop);
}

static void
test_reads_a_frame_that_was_only_captured (Fixture *self, gconstpointer data)
{
  guint board = self->tracker->board;

  hp_fake_game_deal (&self->world.game);
  g_assert_true (hp_board_tracker_capture (self->tracker, NULL));
  g_assert_true (hp_board_tracker_look_at_rest (self->tracker, NULL, NULL));
  g_assert_cmpuint (self->tracker->board, !=, board);
}

static void
assert_refuses_part (Fixture *self, HpBoardTracker *tracker)
{
  g_autoptr (HpBoardTracker) newcomer = track (self);

  self->world.game.state.is_curtained = TRUE;
  /* Nothing but memory tells this from a whole board. */
  g_assert_true (hp_board_tracker_look (newcomer, NULL));
  g_assert_nonnull (newcomer->reading);

  g_assert_true (hp_board_tracker_look (tracker, NULL));
  g_assert_null (tracker->reading);
  g_assert_true (tracker->sees_part);
}

static void
test_knows_a_part_after_forgetting (Fixture *self, gconstpointer data)
{
  hp_board_tracker_forget (self->tracker);
  assert_refuses_part (self, self->tracker);
}

static void
test_knows_a_part_after_taking_over (Fixture *self, gconstpointer data)
{
  g_autoptr (HpBoardTracker) heir = track (self);

  hp_board_tracker_take_over (heir, self->tracker->reading);
  assert_refuses_part (self, heir);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/tracker/reads-a-frame-that-was-only-captured", Fixture, NULL, set_up,
              test_reads_a_frame_that_was_only_captured, tear_down);
  g_test_add ("/tracker/knows-a-part-after-forgetting", Fixture, NULL, set_up, test_knows_a_part_after_forgetting,
              tear_down);
  g_test_add ("/tracker/knows-a-part-after-taking-over", Fixture, NULL, set_up, test_knows_a_part_after_taking_over,
              tear_down);
  return g_test_run ();
}
