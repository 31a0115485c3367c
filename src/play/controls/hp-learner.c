#include "hp-learner.h"

#include "hp-pixels.h"
#include "hp-plan.h"

#include <glib/gi18n.h>

#define MAX_UNANSWERED 4
/* A button goes round plain, kept and painted at most. */
#define MAX_CYCLE 3
/* Paint that changes a cell's brightness this much is no mark of another kind. */
#define UNMISTAKABLE 96
/* Ranks above any distance between colours. */
#define READ_AS_PAINT 256

/* How long a new look must last: when nothing is known, when the next press depends on it, and when another press
 * follows anyway. */
#define WHILE_LEARNING (800 * G_TIME_SPAN_MILLISECOND)
#define WHILE_UNSURE (500 * G_TIME_SPAN_MILLISECOND)
#define IN_PASSING (100 * G_TIME_SPAN_MILLISECOND)

/* A look that some presses gave the cell. */
typedef struct
{
  HpClickTarget button;
  int presses;
  guint32 fill;
  int rank; /* the higher, the likelier it is paint; 0 if it is not */
} Trial;

static HpOutcome
give_up (GError **error)
{
  g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON,
                       _ ("Neither mouse button paints or clears a cell of this board. Check that it can be played "
                          "with the mouse, and that its tool for painting is chosen."));
  return HP_FAILED;
}

static int
get_level (guint32 colour, int shift)
{
  return (int) (colour >> shift & 0xff);
}

/* Green means “stays white” nearly everywhere. */
static gboolean
is_green (guint32 colour)
{
  return get_level (colour, 8) > MAX (get_level (colour, 16), get_level (colour, 0)) + HP_SAME_FILL;
}

static int
rank_look (const HpProbe *probe, guint32 paper)
{
  guint32 fill = hp_probe_get_fill (probe);
  int distance = hp_colour_distance (fill, paper);

  if (hp_probe_get_flags (probe) & HP_CELL_PAINTED)
    return READ_AS_PAINT + ABS (get_level (fill, 8) - get_level (paper, 8));
  return distance > HP_SAME_FILL && !is_green (fill) && !(hp_probe_get_flags (probe) & HP_CELL_KEPT) ? distance : 0;
}

/* Goes once round the looks that @button gives, unless one is certain to be paint.
 * @best: (inout) */
static HpOutcome
try_button (const HpProbe *probe, HpClickTarget button, Trial *best, int *unanswered, GError **error)
{
  g_auto (HpSnapshot) start = hp_probe_take_snapshot (probe);
  Trial likeliest = { 0 };
  gboolean came_round = FALSE;

  for (int presses = 1; presses <= MAX_CYCLE && !came_round && *unanswered < MAX_UNANSWERED;)
    {
      /* Counted first, since the person may step in before the answer. */
      ++*unanswered;

      HpOutcome outcome = hp_probe_press (probe, button, WHILE_LEARNING, error);
      if (outcome == HP_FAILED || !hp_probe_sees_board (probe))
        return outcome;
      /* The very first press may only have given the page the focus. */
      if (outcome == HP_MISSED && *unanswered == 1 && presses == 1)
        continue;
      if (outcome == HP_MISSED)
        break;

      --*unanswered;
      came_round = !hp_probe_has_changed (probe, &start);

      Trial trial = { button, presses++, hp_probe_get_fill (probe),
                      rank_look (probe, probe->controls->profile->paper) };
      if (trial.rank > likeliest.rank)
        likeliest = trial;
      if (trial.rank >= READ_AS_PAINT + UNMISTAKABLE || hp_reading_is_solved (probe->controls->tracker->reading))
        break;
    }

  /* A tint that does not go away again is a cursor. */
  if (likeliest.rank > best->rank && (came_round || likeliest.rank >= READ_AS_PAINT))
    *best = likeliest;
  return HP_SEEN;
}

HpOutcome
hp_learn_to_paint (const HpProbe *probe, int *unanswered, GError **error)
{
  HpGameProfile *profile = probe->controls->profile;
  Trial best = { 0 };

  profile->paper = hp_probe_get_fill (probe);

  HpOutcome outcome = try_button (probe, HP_CLICK_WINDOW, &best, unanswered, error);
  /* The other button comes last, since it may open the browser's menu. */
  if (outcome == HP_SEEN && best.rank < READ_AS_PAINT)
    outcome = try_button (probe, HP_CLICK_WINDOW_SECONDARY, &best, unanswered, error);
  if (outcome != HP_SEEN)
    return outcome;
  if (best.rank == 0)
    return give_up (error);

  profile->presses_to_paint = best.presses;
  profile->paints_with_secondary = best.button == HP_CLICK_WINDOW_SECONDARY;
  profile->paint = best.fill;
  hp_board_tracker_read (probe->controls->tracker);
  return HP_SEEN;
}

static gboolean
is_painted (const HpProbe *probe)
{
  return (hp_probe_get_flags (probe) & HP_CELL_PAINTED) != 0;
}

/* @presses_left: until an unmarked cell is painted; 0 or less if that is not known */
static gint64
choose_patience (const HpGameProfile *profile, int presses_left)
{
  if (presses_left > 1)
    return IN_PASSING;
  /* The paint is due, and is known on sight, so nothing else is taken for the answer. */
  if (presses_left == 1 && hp_game_profile_is_paint (profile, profile->paint))
    return profile->reaction_time * G_TIME_SPAN_MILLISECOND;
  return WHILE_UNSURE;
}

HpOutcome
hp_set_paint (const HpProbe *probe, gboolean painted, GError **error)
{
  const HpGameProfile *profile = probe->controls->profile;
  gboolean is_unmarked = !(hp_probe_get_flags (probe) & (HP_CELL_PAINTED | HP_CELL_KEPT))
                         && hp_colour_distance (hp_probe_get_fill (probe), profile->paper) <= HP_SAME_FILL;
  gboolean secondary = profile->paints_with_secondary;
  gboolean may_switch = !is_unmarked;

  for (int presses = 0; presses <= MAX_CYCLE && is_painted (probe) != painted; presses++)
    {
      gint64 patience = choose_patience (profile, is_unmarked ? profile->presses_to_paint - presses : 0);
      HpOutcome outcome =
          hp_probe_press (probe, secondary ? HP_CLICK_WINDOW_SECONDARY : HP_CLICK_WINDOW, patience, error);

      if (outcome == HP_FAILED || !hp_probe_sees_board (probe))
        return outcome;
      if (outcome == HP_MISSED && !may_switch)
        break;

      /* Some marks yield only to the other button. */
      may_switch = may_switch && outcome == HP_SEEN;
      secondary = profile->paints_with_secondary != (outcome == HP_MISSED);
    }
  if (is_painted (probe) == painted)
    return HP_SEEN;
  return profile->presses_to_paint > 0 ? HP_MISSED : give_up (error);
}
