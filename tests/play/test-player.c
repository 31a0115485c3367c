#include "hp-fake-desktop.h"
#include "hp-player.h"
#include "hp-sketch.h"
#include "hp-test-tint.h"

/* The first board has one solution, and it takes this many clicks. */
#define CLICKS 7
#define SOLVED "#.#.....#..#...#.#.#....."
#define BEGUN "#.#......................"
#define WRONG_PAINT "#.....#.................."
#define CIRCLED "o...o...................."
#define NO_PRESS (-1)
/* In place of a count of presses: once the first win has been reported. */
#define WHEN_WON G_MAXUINT

typedef enum
{
  HITORI_WINDOW = 1 << 0,
  SINGLES_WINDOW = 1 << 1,
  HITORI_SCREEN = 1 << 2,
  SINGLES_SCREEN = 1 << 3,
  WINDOW = HITORI_WINDOW | SINGLES_WINDOW,
  SCREEN = HITORI_SCREEN | SINGLES_SCREEN,
  HITORI = HITORI_WINDOW | HITORI_SCREEN,
  SINGLES = SINGLES_WINDOW | SINGLES_SCREEN,
  ALL = WINDOW | SCREEN,
} Places;

typedef struct
{
  const char *name;
  Places places;
  const char *story;     /* the results, waits and pauses that are reported, in order; NULL for only wins */
  const char *complaint; /* (nullable): a part of the error's message */

  const char *marks;
  void (*prepare) (HpFakeWorld *world, HpPlayOptions *options);
  HpMishap mishap;
  guint games; /* or 0 for one */
  gboolean smooth;
  gboolean dry_run;
  double resume_after;

  int presses; /* or 0 for any number */
  guint unseen_wins;
  void (*verify) (const HpFakeWorld *world);
} Case;

static void
swap_buttons (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.buttons[0] = "Play Again";
  world->game.buttons[1] = "Quit";
}

static void
translate_buttons (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.buttons[0] = "Nochmal";
  world->game.buttons[1] = "Beenden";
}

static void
blot_a_cell (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.misprints[12] = HP_MAX_NUMBER + '#';
}

static void
misprint_a_row (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.misprints[18] = 4;
}

static void
smudge_a_plain_cell (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.smudged_cell = 24;
}

static void
correct (HpFakeWorld *world, HpPlayOptions *options, int cell, guint16 value)
{
  g_autoptr (cairo_surface_t) frame = hp_fake_game_draw (&world->game, FALSE);
  g_autoptr (HpReading) reading = hp_reader_read (hp_test_get_reader (), frame, NULL, NULL, NULL, NULL);

  options->corrections = hp_corrections_add (NULL, reading, cell, value);
  g_test_queue_destroy ((GDestroyNotify) hp_corrections_unref, options->corrections);
}

static void
correct_a_misprint (HpFakeWorld *world, HpPlayOptions *options)
{
  misprint_a_row (world, options);
  correct (world, options, 18, 1);
}

static void
miscorrect (HpFakeWorld *world, HpPlayOptions *options)
{
  correct (world, options, 18, 4);
}

static void
dim (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.tint = HP_TINT_DIMMED;
}

static void
darken (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.tint = HP_TINT_DARK;
}

static void
warm (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.tint = HP_TINT_NIGHT;
}

static void
hide_the_win (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.shows_no_win = TRUE;
}

static void
ignore_new_game (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.ignores_new_game = TRUE;
}

static void
let_raising_uncover (HpFakeWorld *world, HpPlayOptions *options)
{
  world->raising_uncovers = TRUE;
}

static void
leave_dialog_up (HpFakeWorld *world, HpPlayOptions *options)
{
  world->game.state.has_dialog = TRUE;
}

static void
wait_for_escape (HpFakeWorld *world, HpPlayOptions *options)
{
  world->keys_before_mishap = 1;
}

static void
play_on (HpFakeWorld *world, HpPlayOptions *options)
{
  options->games = 0;
}

static void
use_endless_solver (HpFakeWorld *world, HpPlayOptions *options)
{
  options->solver = (HpSolver){ HP_ALGORITHM_COMMAND, "sleep 600" };
  world->mouse_moves_while_solving = TRUE;
}

static void
use_late_solver (HpFakeWorld *world, HpPlayOptions *options)
{
  options->solver = (HpSolver){ HP_ALGORITHM_COMMAND, "sleep 600", .timeout = 0.05 };
}

static void
touches_nothing (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->takes + world->moves + world->keys + world->raises, ==, 0);
}

static void
sends_no_key (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->keys, ==, 0);
}

static void
sends_one_key (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->keys, ==, 1);
}

static void
deals_anew (const HpFakeWorld *world)
{
  g_assert_cmpint (world->game.state.deal, ==, 1);
}

static void
presses_play_again (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->game.button_presses, ==, 1);
  sends_no_key (world);
}

static void
travels (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->moves, >, 5 * world->presses);
}

static void
focuses_once (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->focus_presses, ==, 1);
}

static void
raises_once (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->raises, ==, 1);
}

static void
never_raises (const HpFakeWorld *world)
{
  g_assert_cmpuint (world->raises, ==, 0);
}

static void
waits_ten_seconds (const HpFakeWorld *world)
{
  g_assert_cmpint ((world->game.now - world->mishap_start) / G_TIME_SPAN_SECOND, ==, 10);
}

static void
piles_up_little (const HpFakeWorld *world)
{
  /* A run of a hundred games is not held up. */
  g_assert_cmpuint (world->game.highest_pile, >=, 100);
  g_assert_cmpuint (world->game.highest_pile, <=, 120);
}

#define MISHAP(kind, after, milliseconds) .mishap = { HP_MISHAP_##kind, after, milliseconds }

static const Case cases[] = {
  { "win", WINDOW, "won", .presses = CLICKS, .verify = sends_no_key },
  { "win", SCREEN, "won", .presses = CLICKS, .verify = deals_anew },
  { "smooth", ALL, "won", .smooth = TRUE, .presses = CLICKS, .verify = travels },
  { "three-games", ALL, "won won won", .games = 3, .presses = 3 * CLICKS },
  { "loop", ALL, "won won stopped", "Escape", .prepare = play_on, MISHAP (ESCAPE, 2 * CLICKS + 2, HP_FOREVER) },
  { "long-run", HITORI_WINDOW, .games = 125, .verify = piles_up_little },

  { "dimmed", SCREEN, "won won", .games = 2, .prepare = dim, .presses = 2 * CLICKS },
  { "dark", SCREEN, "won won", .games = 2, .prepare = darken, .presses = 2 * CLICKS },
  { "night-light", SCREEN, "won won", .games = 2, .prepare = warm, .presses = 2 * CLICKS },

  { "play-again", HITORI_WINDOW, "won won", .games = 2, .smooth = TRUE, .verify = presses_play_again },
  { "play-again-on-the-left", HITORI_WINDOW, "won won", .games = 2, .smooth = TRUE, .prepare = swap_buttons,
    .verify = presses_play_again },
  { "play-again-translated", HITORI_WINDOW, "won won", .games = 2, .smooth = TRUE, .prepare = translate_buttons,
    .presses = 2 * CLICKS },
  { "no-new-game", WINDOW | HITORI_SCREEN, "won", "did not start anew", .games = 2, .prepare = ignore_new_game },
  { "no-new-game", SINGLES_SCREEN, "won", "did not start anew", .games = 2, .prepare = ignore_new_game,
    .verify = sends_one_key },

  { "begun", HITORI, "won", .marks = BEGUN, .presses = CLICKS - 2 },
  /* One more, in the margin, shows the numbers. */
  { "begun", SINGLES, "won", .marks = BEGUN, .presses = CLICKS - 2 + 1 },
  { "wrong-paint", HITORI, "won", .marks = WRONG_PAINT, .presses = CLICKS },
  { "wrong-paint", SINGLES, "won", .marks = WRONG_PAINT, .presses = CLICKS + 1 },
  { "circled", SINGLES, "won", .marks = CIRCLED, .presses = CLICKS + 1 },
  { "solved", WINDOW, "won", .marks = SOLVED, .presses = CLICKS, .verify = deals_anew },
  { "solved-under-dialog", HITORI_WINDOW, "won", .marks = SOLVED, .prepare = leave_dialog_up, .verify = deals_anew },
  { "solved", SCREEN, "", "solved already", .marks = SOLVED, .presses = NO_PRESS, .verify = sends_no_key },

  { "dry-run", ALL, "dry-run", .dry_run = TRUE, .games = 3, .verify = touches_nothing },
  { "dry-run-begun", ALL, "dry-run", .dry_run = TRUE, .marks = BEGUN, .verify = touches_nothing },
  { "dry-run-wrong-paint", HITORI, "dry-run", .dry_run = TRUE, .marks = WRONG_PAINT, .verify = touches_nothing },
  { "dry-run-wrong-paint", SINGLES, "unsolved", "painted cells", .dry_run = TRUE, .marks = WRONG_PAINT,
    .verify = touches_nothing },
  { "dry-run-no-solution", SINGLES, "unsolved", "read clearly", .dry_run = TRUE, .marks = BEGUN,
    .prepare = misprint_a_row },

  { "doubt", ALL, "unreadable", "told apart", .prepare = blot_a_cell, .presses = NO_PRESS },
  { "no-solution", ALL, "unsolved", "read clearly", .prepare = misprint_a_row, .presses = NO_PRESS },
  { "corrected", ALL, "won", .prepare = correct_a_misprint, .presses = CLICKS },
  { "miscorrected", ALL, "unsolved", "corrections", .prepare = miscorrect, .presses = NO_PRESS },
  { "solver-times-out", ALL, "unsolved", "out of time", .prepare = use_late_solver, .presses = NO_PRESS },
  { "no-win-shown", ALL, "not-won", "no win", .prepare = hide_the_win, .presses = CLICKS, .unseen_wins = 1,
    .verify = sends_no_key },

  /* To repeat a click that is still queued would undo it. */
  { "stall", WINDOW, "waiting resumed won", MISHAP (STALL, 2, 5000), .presses = CLICKS },
  { "stall", SCREEN, "won", MISHAP (STALL, 2, 2500), .presses = CLICKS },
  { "endless-stall", WINDOW, "waiting not-won", "does not respond", MISHAP (STALL, 2, HP_FOREVER),
    .verify = waits_ten_seconds },
  { "lost-clicks", WINDOW, "won", MISHAP (LOSE_CLICKS, 2, 2), .presses = CLICKS + 2 },
  { "lost-clicks", SCREEN, "won", MISHAP (LOSE_CLICKS, 2, 100), .presses = CLICKS + 1 },
  { "swallowed", WINDOW, "not-won", "intercepts", MISHAP (SWALLOW_CLICKS, 0, HP_FOREVER), .presses = 1 },
  { "swallowed-later", WINDOW, "not-won", "intercepts", MISHAP (SWALLOW_CLICKS, 3, HP_FOREVER), .presses = 4 },
  { "swallowed-last", WINDOW, "not-won", "intercepts", MISHAP (SWALLOW_CLICKS, CLICKS - 1, HP_FOREVER),
    .presses = CLICKS },
  { "swallowed-in-margin", SINGLES_WINDOW, "not-won", "intercepts", MISHAP (SWALLOW_CLICKS, 0, HP_FOREVER),
    .marks = BEGUN, .presses = 1 },
  { "swallowed-play-again", HITORI_WINDOW, "won", "intercepts", MISHAP (SWALLOW_CLICKS, CLICKS, HP_FOREVER), .games = 2,
    .smooth = TRUE, .presses = CLICKS + 1 },
  { "relayed", WINDOW, "won won", MISHAP (RELAY_CLICKS, 0, HP_FOREVER), .games = 2, .presses = 2 * CLICKS },
  { "all-clicks-lost", ALL, "not-won", "did not take", MISHAP (LOSE_CLICKS, 0, HP_FOREVER), .verify = sends_no_key },

  { "cover", WINDOW, "waiting resumed won", MISHAP (COVER, 3, 2000), .presses = CLICKS, .verify = never_raises },
  { "cover", SCREEN, "waiting resumed won", MISHAP (COVER, 3, 5000), .presses = CLICKS },
  { "cover-at-start", WINDOW, "won", MISHAP (COVER, 0, HP_FOREVER), .prepare = let_raising_uncover,
    .verify = raises_once },
  { "endless-cover", WINDOW, "waiting not-won", "Covered. Gave up", MISHAP (COVER, 3, HP_FOREVER), .presses = 3,
    .verify = waits_ten_seconds },
  { "endless-cover", SCREEN, "waiting not-won", "Gave up", MISHAP (COVER, 3, HP_FOREVER), .presses = 3,
    .verify = sends_no_key },
  { "cover-hides-win", SINGLES_SCREEN, "waiting resumed not-won", "out of sight", MISHAP (COVER, CLICKS, 5000),
    .presses = CLICKS, .unseen_wins = 1 },
  { "minimised", WINDOW, "waiting resumed won", MISHAP (MINIMISE, 3, 2000), .presses = CLICKS },
  { "question", HITORI_WINDOW, "waiting resumed won", MISHAP (QUESTION, 3, 2000), .presses = CLICKS },
  { "closed", WINDOW, "not-won", "Closed", MISHAP (CLOSE, 3, HP_FOREVER), .presses = 3 },
  { "moved", ALL, "won", MISHAP (MOVE, 3, 0), .presses = CLICKS },
  { "new-board", ALL, "won", MISHAP (NEW_BOARD, 3, 0), .presses = 3 + CLICKS },
  /* GNOME folds the win's dialog away into a strip, which takes the foot off a 2. */
  { "misread-in-passing", ALL, "won won", MISHAP (SMUDGE, CLICKS, 100), .prepare = smudge_a_plain_cell, .games = 2,
    .presses = 2 * CLICKS },
  /* The first cell is painted at the win, so the strip matters only to the next board. */
  { "misread-next-board", HITORI_SCREEN, "won won", MISHAP (SMUDGE, CLICKS, 200), .games = 2, .presses = 2 * CLICKS },
  /* The numbers under the paint are still known, so the margin needs no click. */
  { "misread-in-mid-play", SINGLES_SCREEN, "won", MISHAP (SMUDGE, 3, 100), .prepare = smudge_a_plain_cell,
    .presses = CLICKS },

  { "mouse", ALL, "stopped", "Mouse", MISHAP (MOUSE, 3, 100), .presses = 3 },
  { "mouse-while-travelling", ALL, "stopped", "Mouse", MISHAP (MOUSE, 3, 100), .smooth = TRUE, .presses = 3 },
  { "mouse-while-solving", ALL, "stopped", "Mouse", .prepare = use_endless_solver, .presses = NO_PRESS },
  { "escape-is-no-pause", ALL, "stopped", "Escape", MISHAP (ESCAPE, 3, 100), .resume_after = 1, .presses = 3 },
  { "pause", ALL, "paused resumed won", MISHAP (MOUSE, 3, 2000), .resume_after = 1, .presses = CLICKS },
  { "left-open-in-pause", SCREEN, "paused resumed waiting resumed won", MISHAP (MENU, 3, 60000), .resume_after = 1,
    .presses = CLICKS },
  { "left-open-in-pause", WINDOW, "paused resumed won", MISHAP (MENU, 3, 60000), .resume_after = 1, .presses = CLICKS },
  { "pause-keeps-count", ALL, "won paused resumed won", MISHAP (MOUSE, CLICKS + 3, 2000), .resume_after = 1, .games = 2,
    .presses = 2 * CLICKS },
  { "win-during-pause", HITORI_WINDOW, "paused resumed won", MISHAP (MOUSE, CLICKS, 2000), .resume_after = 1 },
  { "win-during-pause", HITORI_SCREEN, "paused resumed won won", MISHAP (MOUSE, CLICKS, 2000), .resume_after = 1,
    .games = 2, .presses = 2 * CLICKS + 1, .verify = focuses_once },
  { "pause-under-closing-dialog", HITORI_SCREEN, "paused resumed won won", MISHAP (MOUSE, CLICKS, 2000),
    .prepare = wait_for_escape, .resume_after = 1, .games = 2, .presses = 2 * CLICKS + 1, .verify = focuses_once },
  { "pause-before-deal", SCREEN, "won paused resumed won", MISHAP (MOUSE, WHEN_WON, 2000), .resume_after = 1,
    .games = 2, .presses = 2 * CLICKS + 1, .verify = focuses_once },
  { "win-during-pause", SINGLES, "paused resumed not-won", "during the pause", MISHAP (MOUSE, CLICKS, 2000),
    .resume_after = 1, .presses = CLICKS, .unseen_wins = 1 },
};

typedef struct
{
  const Case *script;
  Places place;
} Run;

typedef struct
{
  HpFakeWorld world;
  GString *story;
  guint wins;
  GCancellable *cancel_when_solved;
} Record;

static void
event_cb (const HpPlayEvent *event, gpointer user_data)
{
  Record *record = user_data;
  const char *word = event->kind == HP_PLAY_FINISHED  ? hp_result_get_name (event->result)
                     : event->kind == HP_PLAY_WAITING ? "waiting"
                     : event->kind == HP_PLAY_PAUSED  ? "paused"
                     : event->kind == HP_PLAY_RESUMED ? "resumed"
                                                      : NULL;

  if (word != NULL)
    g_string_append_printf (record->story, "%s%s", record->story->len > 0 ? " " : "", word);
  if (event->kind == HP_PLAY_FINISHED && event->result == HP_RESULT_WON)
    g_assert_cmpuint (++record->wins, ==, record->world.game.wins);
  if (event->kind == HP_PLAY_FINISHED && record->wins == 1 && record->world.mishap.after_presses == WHEN_WON)
    record->world.mishap_start = record->world.game.now;
  if (event->kind == HP_PLAY_PAUSED)
    g_assert_false (record->world.pointer_is_taken);
  if (event->kind == HP_PLAY_SOLVED)
    {
      g_assert_cmpint (record->world.game.state.smudge, ==, 0);
      g_cancellable_cancel (record->cancel_when_solved);
    }
}

static gboolean
play (Record *record, const HpPlayOptions *options, GError **error)
{
  HpFakeWorld *world = &record->world;
  g_autoptr (HpDesktop) desktop = hp_fake_desktop_new (world);
  g_autoptr (HpTarget) target = hp_find_target (desktop, hp_test_get_reader (), TRUE, NULL, NULL);

  g_assert_nonnull (target);
  gboolean played =
      hp_play (desktop, hp_test_get_reader (), target, options, event_cb, record, record->cancel_when_solved, error);

  /* A press that is still queued may yet prove to be stray. */
  for (int i = 0; i < 10 && world->mishap.milliseconds != HP_FOREVER; i++)
    hp_fake_game_tick (&world->game, FALSE);
  g_assert_cmpuint (world->game.stray_presses, ==, 0);
  g_assert_cmpuint (world->stray_keys, ==, 0);
  g_assert_false (world->pointer_is_taken);
  return played;
}

static void
test_case (gconstpointer data)
{
  const Run *run = data;
  const Case *script = run->script;
  g_autoptr (GString) story = g_string_new ("");
  g_autoptr (GError) error = NULL;
  Record record = { { .has_windows = (run->place & WINDOW) != 0, .mishap = script->mishap }, story };
  HpPlayOptions options = {
    { HP_ALGORITHM_FAST }, MAX (script->games, 1), !script->smooth, script->dry_run, script->resume_after,
  };

  hp_fake_game_init (&record.world.game, (run->place & SINGLES) != 0, script->marks);
  if (script->prepare != NULL)
    script->prepare (&record.world, &options);

  gboolean played = play (&record, &options, &error);
  g_assert_cmpint (played, ==, error == NULL);
  if (script->complaint == NULL)
    g_assert_no_error (error);
  else if (error == NULL || strstr (error->message, script->complaint) == NULL)
    g_assert_cmpstr (error != NULL ? error->message : NULL, ==, script->complaint);
  if (script->story != NULL)
    g_assert_cmpstr (story->str, ==, script->story);
  else
    g_assert_cmpuint (record.wins, ==, script->games);
  g_assert_cmpuint (record.world.game.wins, ==, record.wins + script->unseen_wins);
  if (script->presses != 0)
    g_assert_cmpuint (record.world.presses, ==, MAX (script->presses, 0));
  if (script->verify != NULL)
    script->verify (&record.world);
}

static void
test_cancel (void)
{
  g_autoptr (GString) story = g_string_new ("");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Record record = { { .has_windows = TRUE }, story, .cancel_when_solved = cancellable };

  hp_fake_game_init (&record.world.game, FALSE, NULL);
  play (&record, &(HpPlayOptions){ { HP_ALGORITHM_FAST }, .games = 1, .instant = TRUE }, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpstr (story->str, ==, "stopped");
  g_assert_cmpuint (record.world.presses, ==, 0);
}

int
main (int argc, char **argv)
{
  static const char *const places[] = { "hitori-window", "singles-window", "hitori-screen", "singles-screen" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint place = 0; place < G_N_ELEMENTS (places); place++)
      if (cases[i].places & 1 << place)
        {
          g_autofree char *path = g_strdup_printf ("/player/%s/%s", cases[i].name, places[place]);

          g_test_add_data_func_full (path, g_memdup2 (&(Run){ &cases[i], 1 << place }, sizeof (Run)), test_case,
                                     g_free);
        }
  g_test_add_func ("/player/cancel", test_cancel);
  return g_test_run ();
}
