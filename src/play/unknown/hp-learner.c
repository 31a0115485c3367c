#include "hp-learner.h"

#include "hp-demonstration.h"
#include "hp-image.h"
#include "hp-pixels.h"

#include <glib/gi18n.h>

/* A button goes round plain, kept and painted, and perhaps a cursor. */
#define MAX_CYCLE 4
/* Of 255: a fill that is surely paint is this much darker, and has less colour than that. */
#define DARKER 96
#define DULL 64
/* A number that paint fades keeps less than this share of its contrast. */
#define FADED 0.5
/* The colour that green has over the others. */
#define GREEN 24

/* From the least like paint to the most. */
typedef enum
{
  KIND_KEEP, /* a ring, a dot, green, or a number in another colour */
  KIND_DISC, /* may be either */
  KIND_TINT,
  KIND_PAINT,
} Kind;

/* Whether the blocks at @row, @col and at its mirror images have changed: in both places of one diagonal at least. */
static gboolean
has_changed_at (const HpCellLook *look, const HpCellLook *plain, int row, int col)
{
  gboolean corners[4];

  for (int i = 0; i < 4; i++)
    {
      int block = (i / 2 ? HP_LOOK_SIDE - 1 - row : row) * HP_LOOK_SIDE + (i % 2 ? HP_LOOK_SIDE - 1 - col : col);

      corners[i] = hp_rgb_get_distance (look->blocks[block], plain->blocks[block]) > HP_SAME_FILL;
    }
  return (corners[0] && corners[3]) || (corners[1] && corners[2]);
}

static Kind
classify (const HpCellLook *look, const HpCellLook *plain)
{
  int change = hp_rgb_get_distance (look->fill, plain->fill);
  double contrast =
      (double) hp_rgb_get_distance (look->ink, look->fill) / MAX (hp_rgb_get_distance (plain->ink, plain->fill), 1);
  gboolean is_tile_square = hp_rgb_get_distance (plain->blocks[0], plain->fill) <= HP_SAME_FILL;

  if (change <= HP_SAME_FILL)
    {
      /* A cross or a slash runs along a diagonal. A ring passes above the number too. */
      gboolean is_struck = has_changed_at (look, plain, 3, 3) && has_changed_at (look, plain, 2, 2)
                           && has_changed_at (look, plain, 1, 1) && !has_changed_at (look, plain, 0, 3)
                           && !has_changed_at (look, plain, 1, 3);

      return is_struck                                                         ? KIND_PAINT
             : contrast < FADED && hp_rgb_get_greenness (look->ink, 0) < GREEN ? KIND_TINT
                                                                               : KIND_KEEP;
    }
  if (hp_rgb_get_greenness (look->fill, 0) >= GREEN && hp_rgb_get_greenness (look->fill, plain->fill) > 0)
    return KIND_KEEP;
  if (is_tile_square && 3 * hp_rgb_get_distance (look->blocks[0], plain->blocks[0]) < change && contrast > FADED / 4)
    return KIND_DISC;
  return contrast < FADED
                 || (hp_rgb_get_grey (look->fill) + DARKER < hp_rgb_get_grey (plain->fill)
                     && hp_rgb_get_chroma (look->fill, 0) < DULL)
             ? KIND_PAINT
             : KIND_TINT;
}

static Kind
get_kind (const HpHabits *habits, int look)
{
  return classify (&habits->looks[look].picture, &habits->looks[look].plain);
}

/* Returns: the look that is most like paint, and the darker of two that are alike in that; or the plain one. */
static int
find_likeliest (const HpHabits *habits)
{
  int best = habits->n_looks > 1;

  for (int look = 2; look < habits->n_looks; look++)
    if (get_kind (habits, look) != get_kind (habits, best)
            ? get_kind (habits, look) > get_kind (habits, best)
            : hp_rgb_get_grey (habits->looks[look].picture.fill) < hp_rgb_get_grey (habits->looks[best].picture.fill))
      best = look;
  return best;
}

static gboolean
has_sure_paint (const HpHabits *habits)
{
  return habits->n_looks > 1 && get_kind (habits, find_likeliest (habits)) == KIND_PAINT;
}

static gboolean
has_darker_fill (const HpHabits *habits)
{
  int best = find_likeliest (habits);

  return has_sure_paint (habits)
         || (get_kind (habits, best) == KIND_TINT
             && hp_rgb_get_grey (habits->looks[best].picture.fill) + DARKER / 2
                    < hp_rgb_get_grey (habits->looks[HP_PLAIN_LOOK].picture.fill));
}

/* Makes @move once. Returns: HP_SEEN if that has given the cell a look that it has not had before. */
static HpOutcome
find_new_look (HpProbe *probe, int move, GError **error)
{
  HpHabits *habits = &probe->game->habits;
  HpOutcome outcome = hp_probe_try_move (probe, move, error);
  int look = 0, n_known = habits->n_looks;

  if (outcome == HP_FAILED || !hp_sees_ledger_board (probe->controls))
    return outcome == HP_FAILED ? HP_FAILED : HP_MISSED;

  HpCellLook now = hp_probe_take_look (probe);
  while (look < n_known && hp_cell_look_differs (&now, &habits->looks[look].picture))
    look++;
  if (look == n_known && hp_habits_add_look (habits, &now, &habits->looks[HP_PLAIN_LOOK].picture) == HP_NOT_KNOWN)
    return HP_MISSED;
  hp_probe_confirm (probe, move, outcome == HP_SEEN ? look : probe->look);
  return look == n_known ? HP_SEEN : HP_MISSED;
}

/* Goes once round the looks that @move gives. */
static gboolean
go_round (HpProbe *probe, int move, gboolean stops_at_paint, GError **error)
{
  HpOutcome outcome = HP_SEEN;

  for (int i = 0; i < MAX_CYCLE && outcome == HP_SEEN && !(stops_at_paint && has_sure_paint (&probe->game->habits));
       i++)
    outcome = find_new_look (probe, move, error);
  return outcome != HP_FAILED;
}

/* A tint that no move takes away again is a cursor. */
static gboolean
is_cursor (const HpHabits *habits, int look)
{
  for (int move = 0; move < HP_N_MOVES; move++)
    if (habits->looks[look].next[move] != HP_NOT_KNOWN && habits->looks[look].next[move] != look)
      return FALSE;
  return get_kind (habits, look) != KIND_PAINT;
}

/* Returns: the look that is paint, or the plain one if that cannot be told. */
static int
choose_paint (const HpHabits *habits)
{
  int best = find_likeliest (habits);
  gboolean has_keep = FALSE;

  for (int look = 1; look < habits->n_looks; look++)
    has_keep |= get_kind (habits, look) == KIND_KEEP;
  if (best == HP_PLAIN_LOOK || get_kind (habits, best) == KIND_KEEP || is_cursor (habits, best)
      || (get_kind (habits, best) == KIND_DISC && !has_keep))
    return HP_PLAIN_LOOK;
  return best;
}

static gboolean
take_back (HpProbe *probe, GError **error)
{
  const HpHabits *habits = &probe->game->habits;

  for (int move = 0; move < HP_N_MOVES; move++)
    if (probe->look != HP_PLAIN_LOOK && habits->looks[probe->look].next[move] == HP_PLAIN_LOOK)
      return find_new_look (probe, move, error) != HP_FAILED;
  return TRUE;
}

static void
give_meanings (HpProbe *probe, int paint)
{
  HpHabits *habits = &probe->game->habits;

  for (int look = 1; look < habits->n_looks; look++)
    habits->looks[look].mark = look == paint ? HP_MARK_PAINTED : is_cursor (habits, look) ? HP_MARK_OPEN : HP_MARK_KEPT;
  hp_ledger_confirm (&probe->game->ledger, probe->controls->tracker, probe->cell, habits->looks[probe->look].mark);
}

static HpOutcome
give_up (const HpProbe *probe, GError **error)
{
  const HpHabits *habits = &probe->game->habits;
  const char *seen = _ ("Neither mouse button changed the cell that was tried.");

  if (probe->controls->options->paint.count > 0)
    {
      g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON,
                           _ ("The presses given with --paint did not change the cell that was tried."));
      return HP_FAILED;
    }
  if (habits->n_looks > 1)
    seen = get_kind (habits, find_likeliest (habits)) == KIND_DISC
               ? _ ("A click draws a disc, which may mean “painted” or “kept”.")
               : _ ("A click marks a cell, but not with anything like paint.");

  g_autofree char *message =
      g_strjoin (" ", seen, _ ("Say which presses paint, as with --paint shift+left."),
                 probe->game->has_opened_menu ? _ ("The right button opened a menu.") : NULL, NULL);
  g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON, message);
  return HP_FAILED;
}

HpOutcome
hp_learn_to_paint (HpProbe *probe, gboolean is_last, GError **error)
{
  const HpPlayOptions *options = probe->controls->options;
  HpHabits *habits = &probe->game->habits;
  HpCellLook plain = hp_probe_take_look (probe);
  gboolean is_told = options->paint.count > 0;

  habits->n_looks = 0;
  probe->look = hp_habits_add_look (habits, &plain, &plain);
  if (is_told ? find_new_look (probe, 0, error) == HP_FAILED : !go_round (probe, 0, is_last, error))
    return HP_FAILED;
  /* The other button comes last, since it may open the browser's menu. On a bare screen that could not be closed. */
  gboolean is_enough =
      hp_target_is_window (probe->controls->tracker->target) ? has_sure_paint (habits) : has_darker_fill (habits);
  if (!is_told && options->keep.count == 0 && !is_enough && !go_round (probe, 1, is_last, error))
    return HP_FAILED;
  if (!hp_sees_ledger_board (probe->controls))
    return probe->game->has_opened_menu ? give_up (probe, error) : HP_MISSED;

  int paint = is_told || (options->keep.count > 0 && habits->n_looks == 2) ? probe->game->habits.n_looks - 1
                                                                           : choose_paint (habits);
  if (paint == HP_PLAIN_LOOK && !take_back (probe, error))
    return HP_FAILED;
  if (paint == HP_PLAIN_LOOK && !is_told && options->may_ask && hp_sees_ledger_board (probe->controls))
    paint = hp_ask_for_demonstration (probe, error);
  if (paint == HP_NOT_KNOWN)
    return HP_FAILED;
  if (!hp_sees_ledger_board (probe->controls))
    return HP_MISSED;
  if (paint == HP_PLAIN_LOOK)
    return give_up (probe, error);

  give_meanings (probe, paint);
  hp_ledger_review_marks (&probe->game->ledger, probe->controls->tracker);
  return HP_SEEN;
}

HpOutcome
hp_learn_to_keep (HpProbe *probe, GError **error)
{
  HpHabits *habits = &probe->game->habits;
  const HpCellLook before = hp_probe_take_look (probe);

  if (habits->looks[HP_PLAIN_LOOK].next[1] != HP_NOT_KNOWN)
    return HP_MISSED;

  HpOutcome outcome = hp_probe_try_move (probe, 1, error);
  if (outcome != HP_SEEN)
    return outcome;

  HpCellLook now = hp_probe_take_look (probe);
  int paint = hp_habits_find_nearest (habits, TRUE, &now, &before);
  gboolean is_paint = 2 * hp_habits_get_distance (habits, paint, &now, &before)
                      < hp_habits_get_distance (habits, HP_PLAIN_LOOK, &now, &before);

  /* Both buttons may paint. */
  if (is_paint)
    {
      hp_probe_confirm (probe, 1, paint);
      return hp_probe_set_mark (probe, HP_MARK_OPEN, error) == HP_FAILED ? HP_FAILED : HP_MISSED;
    }

  int look = hp_habits_add_look (habits, &now, &before);
  if (look == HP_NOT_KNOWN)
    return HP_MISSED;
  habits->looks[look].mark = HP_MARK_KEPT;
  hp_probe_confirm (probe, 1, look);
  return HP_SEEN;
}
