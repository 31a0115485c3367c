#include "hp-fake-desktop.h"
#include "hp-player.h"
#include "hp-sketch.h"

/* The first board has one solution, with this many painted cells. */
#define CELLS 7
/* Learning goes once round the looks. */
#define ROUND 2
#define TOGGLES "##."
#define CIRCLES "o.o"
#define CYCLES "o#."
#define GREY 0x606060
#define NO_PRESS (-1)

typedef struct
{
  const char *name;
  HpFakePage page;
  const char *story;     /* the results and waits that are reported, in order */
  const char *complaint; /* (nullable): a part of the error's message */
  int presses;           /* or 0 for any number */
  gboolean is_dead;      /* so that only one cell may be pressed */

  const char *marks;
  HpMishap mishap;
  guint games; /* or 0 for one */
  const char *label;
  const char *pointed_out;  /* (nullable): the label of the button, when the person pointed at it */
  const char *paint, *keep; /* (nullable): as the options */
  gboolean has_misprints;
  gboolean smooth;
  gboolean unasked;
} Case;

static const Case cases[] = {
  { "left", { { TOGGLES, CIRCLES }, GREY }, "filled", .presses = ROUND + CELLS },
  { "smooth", { { TOGGLES }, GREY, .hover = 0xffe9a8 }, "filled", .presses = ROUND + CELLS, .smooth = TRUE },
  { "second-click", { { CYCLES }, GREY }, "filled", .presses = ROUND + 1 + 2 * CELLS },
  { "right", { { CIRCLES, TOGGLES }, GREY }, "filled", .presses = 2 + ROUND + CELLS },
  { "only-right", { { NULL, TOGGLES }, GREY }, "filled", .presses = 2 + ROUND + CELLS },
  { "hidden-numbers", { { TOGGLES }, 0 }, "filled", .presses = ROUND + CELLS },
  { "pale-paint", { { TOGGLES, CIRCLES }, 0xc8dcff }, "filled" },
  { "light-paint", { { TOGGLES }, 0x303030, .is_inverted = TRUE }, "filled", .presses = ROUND + CELLS },
  { "tiles", { { TOGGLES }, GREY, .has_tiles = TRUE }, "filled", .presses = ROUND + CELLS },
  { "slow", { { CYCLES }, GREY, .hover = 0xd0d0d0, .lag = 1500 }, "filled", .presses = ROUND + 1 + 2 * CELLS },
  { "praise", { { TOGGLES }, GREY, .win = HP_FAKE_PRAISES }, "filled", .presses = ROUND + CELLS },
  { "crosses", { { TOGGLES, CIRCLES }, 0xc00000, .style = HP_FAKE_CROSSES }, "filled", .presses = ROUND + CELLS },
  { "discs-and-rings", { { TOGGLES, CIRCLES }, GREY, .style = HP_FAKE_DISCS }, "filled" },
  { "discs-alone", { { TOGGLES }, GREY, .style = HP_FAKE_DISCS }, "not-won", "draws a disc", .is_dead = TRUE },
  { "discs-told", { { TOGGLES }, GREY, .style = HP_FAKE_DISCS }, "filled", .presses = CELLS, .paint = "left" },
  { "shift-told", { { CIRCLES, NULL, TOGGLES }, GREY }, "filled", .presses = CELLS, .paint = "shift+left" },
  { "two-told", { { CYCLES }, GREY }, "filled", .presses = 2 * CELLS, .paint = "left,left" },
  { "keep-told", { { CIRCLES, TOGGLES }, GREY }, "filled", .presses = ROUND + CELLS, .keep = "left" },
  { "told-wrong", { { TOGGLES }, GREY }, "not-won", "given with --paint", 2, .is_dead = TRUE, .paint = "shift+left" },
  { "polls", { { TOGGLES }, GREY, .polls = TRUE }, "filled", .presses = 1 + ROUND + CELLS },
  { "cursor", { { TOGGLES }, GREY, .cursor = 0xffe9a8 }, "filled" },
  { "tinted-repeats", { { CYCLES }, GREY, .repeats = 0xff9090, .win = HP_FAKE_MOVES_BOARD }, "filled" },

  { "every-cell", { { CYCLES }, GREY, .needs_every_cell = TRUE }, "filled" },
  { "every-cell-cursor", { { TOGGLES, CIRCLES }, GREY, .cursor = 0xffe9a8, .needs_every_cell = TRUE }, "filled" },
  { "every-cell-twice",
    { { TOGGLES, CIRCLES }, GREY, .labels = { "Next" }, .needs_every_cell = TRUE },
    "filled filled",
    .presses = ROUND + 2 * HP_FAKE_CELLS + 1,
    .games = 2,
    .label = "Next" },
  { "silent",
    { { TOGGLES }, GREY, .labels = { "Next" }, .win = HP_FAKE_IS_SILENT },
    "filled filled",
    .presses = ROUND + 2 * CELLS + 3,
    .games = 2,
    .label = "Next" },
  { "win-hides",
    { { TOGGLES }, GREY, .labels = { "Next" }, .win = HP_FAKE_HIDES_BOARD },
    "filled (hidden) filled (hidden)",
    .games = 2,
    .label = "Next" },
  { "win-deals",
    { { TOGGLES }, GREY, .labels = { "Next" }, .win = HP_FAKE_DEALS },
    "filled (replaced) filled (replaced)",
    .presses = ROUND + 2 * CELLS,
    .games = 2,
    .label = "Next" },

  { "innocent-paint",
    { { TOGGLES }, 0 },
    "unsolved",
    "no solution",
    NO_PRESS,
    .marks = "#........................",
    .has_misprints = TRUE },
  { "half-played",
    { { TOGGLES, CIRCLES }, GREY },
    "filled",
    .presses = ROUND + CELLS,
    .marks = "#.o...#.................." },
  { "stubborn-circle", { { "#o.", CIRCLES }, GREY }, "filled", .marks = "..o......................" },
  { "wrong-paint-hides", { { TOGGLES }, 0 }, "filled", .marks = ".#......................." },
  { "solved", { { TOGGLES }, GREY }, "", "solved already", NO_PRESS, .marks = "#.#.....#..#...#.#.#....." },

  { "unasked", { { TOGGLES }, GREY }, "", "only on request", NO_PRESS, .unasked = TRUE },
  { "dead", { { NULL }, GREY, .hover = 0xd0d0d0 }, "not-won", "Neither mouse button", 4, .is_dead = TRUE },
  { "only-circles", { { CIRCLES, CIRCLES } }, "not-won", "--paint", 4, .is_dead = TRUE },
  { "scrolled", { { TOGGLES }, GREY }, "filled", .presses = ROUND + CELLS, .mishap = { HP_MISHAP_MOVE, 3 } },
  { "veiled", { { TOGGLES }, GREY }, "waiting not-won", "covered", 3, .mishap = { HP_MISHAP_VEIL, 3, HP_FOREVER } },
  { "curtain",
    { { TOGGLES }, GREY },
    "waiting resumed filled",
    .presses = ROUND + CELLS,
    .mishap = { HP_MISHAP_CURTAIN, 3, 6000 } },
  { "mouse", { { TOGGLES }, GREY }, "stopped", "Mouse", 3, .mishap = { HP_MISHAP_MOUSE, 3, 100 } },

  { "label",
    { { TOGGLES }, GREY, .labels = { "New puzzle", "Subscribe" } },
    "filled filled",
    .presses = ROUND + 2 * CELLS + 1,
    .games = 2,
    .label = "new puzzle" },
  { "label-missing",
    { { TOGGLES }, GREY, .labels = { "New puzzle" } },
    "filled waiting",
    "No button",
    ROUND + CELLS,
    .games = 2,
    .label = "New game" },
  { "label-twice",
    { { TOGGLES }, GREY, .labels = { "Next", "Next" } },
    "filled waiting",
    "More than one",
    ROUND + CELLS,
    .games = 2,
    .label = "Next" },
  { "label-veiled",
    { { TOGGLES }, GREY, .labels = { "Next" } },
    "filled waiting",
    "No button",
    ROUND + CELLS,
    .games = 2,
    .label = "Next",
    .mishap = { HP_MISHAP_VEIL, ROUND + CELLS, HP_FOREVER } },
  { "pointed-out-veiled",
    { { TOGGLES }, GREY, .labels = { "New puzzle" } },
    "filled waiting",
    "not where",
    ROUND + CELLS,
    .games = 2,
    .pointed_out = "New puzzle",
    .mishap = { HP_MISHAP_VEIL, ROUND + CELLS, HP_FOREVER } },
  { "pointed-out",
    { { TOGGLES }, GREY, .labels = { "New puzzle" } },
    "filled filled",
    .presses = ROUND + 2 * CELLS + 1,
    .games = 2,
    .pointed_out = "New puzzle" },
  { "pointed-out-changed",
    { { TOGGLES }, GREY, .labels = { "Subscribe" } },
    "filled waiting",
    "not where",
    ROUND + CELLS,
    .games = 2,
    .pointed_out = "New puzzle" },
  { "person-deals",
    { { TOGGLES }, GREY, .deals_after = 60000 },
    "filled waiting resumed filled",
    .presses = ROUND + 2 * CELLS,
    .games = 2 },
};

typedef struct
{
  HpFakeWorld world;
  GString *story;
  guint filled;
} Record;

static void
event_cb (const HpPlayEvent *event, gpointer user_data)
{
  Record *record = user_data;

  if (event->kind == HP_PLAY_WAITING || event->kind == HP_PLAY_RESUMED)
    g_string_append (record->story, event->kind == HP_PLAY_WAITING ? " waiting" : " resumed");
  if (event->kind == HP_PLAY_FINISHED)
    g_string_append_printf (record->story, " %s", hp_result_get_name (event->result));
  if (event->kind == HP_PLAY_FINISHED && event->last_sight != HP_SIGHT_SOLVED)
    g_string_append (record->story, event->last_sight == HP_SIGHT_HIDDEN ? " (hidden)" : " (replaced)");
  if (event->kind == HP_PLAY_FINISHED && event->result == HP_RESULT_FILLED)
    g_assert_cmpuint (++record->filled, ==, record->world.game.wins);

  /* Asked for a board, the person takes the mouse. */
  if (event->kind == HP_PLAY_WAITING && record->world.game.page->deals_after > 0)
    {
      record->world.mishap = (HpMishap){ HP_MISHAP_MOUSE, .milliseconds = record->world.game.page->deals_after + 500 };
      record->world.mishap_start = record->world.game.now;
    }
}

static cairo_surface_t *
draw_with_label (HpFakeGame game, const char *label)
{
  HpFakePage page = *game.page;

  page.labels[0] = label;
  game.page = &page;
  return hp_fake_game_draw (&game, FALSE);
}

static void
play (const Case *script, gboolean has_windows)
{
  g_autoptr (GString) story = g_string_new ("");
  g_autoptr (GError) error = NULL;
  Record record = { { .has_windows = has_windows, .mishap = script->mishap }, story };
  HpFakeGame *game = &record.world.game;

  hp_fake_game_init (game, FALSE, script->marks);
  game->page = &script->page;
  for (int col = 0; script->has_misprints && col < 4; col++)
    game->misprints[4 * HP_FAKE_SIDE + col] = 2;

  g_autoptr (cairo_surface_t) capture =
      script->pointed_out != NULL ? draw_with_label (*game, script->pointed_out) : NULL;
  g_autoptr (HpDesktop) desktop = hp_fake_desktop_new (&record.world);
  g_autoptr (HpTarget) target = hp_find_target (desktop, hp_test_get_reader (), FALSE, NULL, NULL);
  HpPlayOptions options = {
    { HP_ALGORITHM_FAST },
    MAX (script->games, 1),
    !script->smooth,
    .any_board = !script->unasked,
    .next_label = script->label,
    .next_button = { HP_FAKE_BUTTON.x + 50, HP_FAKE_BUTTON.y + 8, 16, 16 },
    .next_button_frame = capture,
  };

  g_assert_true (script->paint == NULL || hp_move_parse (script->paint, &options.paint));
  g_assert_true (script->keep == NULL || hp_move_parse (script->keep, &options.keep));
  g_assert_nonnull (target);
  g_assert_null (target->game);
  hp_play (desktop, hp_test_get_reader (), target, &options, event_cb, &record, NULL, &error);
  while (game->n_queued > 0)
    hp_fake_game_tick (game, FALSE);

  if (script->complaint == NULL)
    g_assert_no_error (error);
  else if (error == NULL || strstr (error->message, script->complaint) == NULL)
    g_assert_cmpstr (error != NULL ? error->message : NULL, ==, script->complaint);
  g_assert_cmpstr (g_strchug (story->str), ==, script->story);
  g_assert_cmpuint (game->wins, ==, record.filled);
  g_assert_cmpuint (game->stray_presses, ==, 0);
  g_assert_cmpuint (record.world.keys, ==, 0);
  g_assert_false (record.world.pointer_is_taken);
  if (script->presses != 0)
    g_assert_cmpuint (record.world.presses, ==, MAX (script->presses, 0));
  if (script->is_dead)
    g_assert_cmpuint (game->pressed_cells & (game->pressed_cells - 1), ==, 0);
}

static void
test_in_window (gconstpointer data)
{
  play (data, TRUE);
}

static void
test_on_screen (gconstpointer data)
{
  play (data, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *in_window = g_strdup_printf ("/unknown-games/%s/window", cases[i].name);
      g_autofree char *on_screen = g_strdup_printf ("/unknown-games/%s/screen", cases[i].name);

      g_test_add_data_func (in_window, &cases[i], test_in_window);
      g_test_add_data_func (on_screen, &cases[i], test_on_screen);
    }
  return g_test_run ();
}
