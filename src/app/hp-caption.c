#include "hp-caption.h"

#include "hp-duration.h"
#include "hp-hand-play.h"
#include "hp-marks.h"

#include <glib/gi18n.h>

/* For paint that obeys the rules, as far as the numbers are known. */
static char *
describe_solved (HpDocument *document)
{
  int untyped = hp_document_count_untyped (document);

  if (untyped > 0)
    return g_strdup_printf (ngettext ("No rule is broken so far, but %d cell still needs a number.",
                                      "No rule is broken so far, but %d cells still need a number.", untyped),
                            untyped);
  if (hp_document_count_doubts (document) > 0)
    return g_strdup (_ ("Solved, if the numbers marked “?” are right. Click each and type it to be sure."));
  return g_strdup (_ ("Solved. Well done!"));
}

static char *
describe_hand_play (HpDocument *document, gboolean is_spoken)
{
  const HpBoard *board = hp_document_get_position (document)->board;
  g_autofree guint8 *marks = hp_document_dup_known_marks (document, TRUE);
  HpBreach breach = hp_marks_find_breaches (board, marks, NULL);
  g_autofree char *rule = breach.kind != HP_BREACH_NONE ? hp_breach_describe (&breach, board) : NULL;

  if (rule != NULL)
    /* Translators: this only ends the sentence that names a broken rule. */
    return is_spoken ? g_strdup_printf (C_ ("broken rule", "%s."), rule) : hp_teach_broken_rule (board, breach);
  if (hp_document_get_scorecard (document)->technique != NULL
      && !hp_editor_can_undo (hp_document_get_editor (document)))
    return g_strdup_printf (_ ("Find the next move with the technique “%s”. Hint shows where to look."),
                            hp_document_get_title (document));
  if (hp_document_is_in_trial (document))
    return g_strdup (_ ("Suppose something, and play on. Then accept the trial marks, or drop them all."));
  return g_strdup (_ ("Click a cell to paint it, and right-click to keep it. No number may stay twice in a line."));
}

static char *
describe_board (HpDocument *document, gboolean is_spoken)
{
  const HpTarget *target = hp_document_get_target (document);
  const HpPosition *position = hp_document_get_position (document);
  int doubts = hp_document_count_doubts (document);

  if (hp_document_is_pending (document))
    return g_strdup (_ ("Reading the board…"));
  if (position == NULL)
    return g_strdup (
        target != NULL
            ? _ ("No board is in sight. Bring it into view, or choose another window.")
            : _ ("If this picture shows a whole board, drag the four handles onto the corners of its grid."));
  if (hp_position_is_solved (position))
    return describe_solved (document);
  if (hp_document_get_hint_fate (document) == HP_HINT_FATE_FOLLOWED)
    return g_strdup (_ ("That is the move. Ask for another hint when you want one."));
  if (hp_document_is_played_by_hand (document) && doubts == 0)
    return describe_hand_play (document, is_spoken);
  if (hp_document_get_hint_fate (document) == HP_HINT_FATE_OUTDATED)
    return g_strdup (_ ("The board has changed. Ask for another hint when you want one."));
  if (doubts > 0)
    return g_strdup_printf (ngettext ("%d number is doubtful and marked “?”. To correct it, click it and type.",
                                      "%d numbers are doubtful and marked “?”. To correct one, click it and type.",
                                      doubts),
                            doubts);
  if (target != NULL && target->game == NULL)
    return g_strdup (_ ("This is no game that Hitori Pilot knows, so it asks before it clicks."));
  if (hp_document_count_untyped (document) > 0)
    return g_strdup (_ ("Type the numbers row by row. The cursor moves on by itself, or with Space."));
  if (!hp_document_takes_numbers (document))
    return g_strdup (_ ("Press Play by Hand to mark the cells."));
  return g_strdup (_ ("To correct a number, click it and type."));
}

/* Only a reading with doubts is blamed. @suspects: (nullable) */
static char *
describe_unsolvable (HpDocument *document, const GArray *suspects)
{
  const HpReading *reading = hp_document_get_reading (document);
  gboolean is_doubted = reading != NULL && hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN) > 0;
  const char *advice = is_doubted ? _ ("A number may be misread.") : NULL;

  if (hp_document_get_position (document)->given != NULL)
    return g_strdup (_ ("This board has no solution while the cells with hidden numbers stay painted."));
  if (suspects != NULL && suspects->len > 0)
    advice = is_doubted ? _ ("The numbers marked “?” are the likeliest to be misread.")
                        : _ ("The numbers marked “?” stand in the way of one.");
  return g_strjoin (" ", _ ("This board has no solution."), advice, NULL);
}

static char *
describe_outcome (HpDocument *document, HpSearch *search)
{
  g_autofree char *time = hp_format_duration (hp_search_get_microseconds (search));

  switch (hp_search_get_state (search))
    {
    case HP_SEARCH_RUNNING:
      return g_strdup (_ ("Thinking…"));
    case HP_SEARCH_SOLVED:
      return hp_document_count_untyped (document) > 0 ? describe_solved (document)
                                                      : g_strdup_printf (_ ("Solved in %s."), time);
    case HP_SEARCH_UNSOLVABLE:
      return describe_unsolvable (document, hp_search_get_suspects (search));
    case HP_SEARCH_TIMED_OUT:
      return g_strdup_printf (_ ("The algorithm gave up after %s. Try another one."), time);
    case HP_SEARCH_CLICKING:
      return g_strdup (_ ("Clicking the solution."));
    case HP_SEARCH_WON:
      return g_strdup_printf (_ ("Won in %s."), time);
    case HP_SEARCH_FILLED:
      return g_strdup_printf (_ ("Filled in %s."), time);
    case HP_SEARCH_FAILED:
    case HP_SEARCH_NOT_WON:
    default:
      return describe_board (document, FALSE);
    }
}

static char *
describe_search (HpDocument *document, HpSearch *search, gboolean is_spoken)
{
  HpPlayback *playback = hp_search_get_playback (search);
  const HpTrace *trace = playback != NULL ? hp_playback_get_trace (playback) : NULL;

  if (trace != NULL && hp_playback_get_position (playback) == 0)
    return g_strdup (_ ("The board before the first step."));
  if (trace != NULL && hp_playback_get_step (playback) >= 0)
    return is_spoken
               ? hp_trace_describe_step (trace, hp_playback_get_step (playback))
               : hp_teach_step (hp_document_get_position (document)->board, trace, hp_playback_get_step (playback));

  g_autofree char *outcome = describe_outcome (document, search);
  return g_strjoin (" ", outcome,
                    trace != NULL && hp_trace_is_truncated (trace) ? _ ("Only the first steps were recorded.") : NULL,
                    NULL);
}

static char *
describe_place (const HpHint *hint, gboolean is_spoken)
{
  g_autofree char *place = NULL;

  if (hint->first_row == hint->last_row)
    place = g_strdup_printf (_ ("Look at row %d."), hint->first_row + 1);
  else if (hint->first_col == hint->last_col)
    place = g_strdup_printf (_ ("Look at column %d."), hint->first_col + 1);
  else if (!is_spoken)
    place = g_strdup (_ ("Look at the outlined cells."));
  else
    place = g_strdup_printf (_ ("Look at rows %d to %d, columns %d to %d."), hint->first_row + 1, hint->last_row + 1,
                             hint->first_col + 1, hint->last_col + 1);
  if (hint->n_wrong > 1)
    return g_strdup_printf (ngettext ("%u of your marks is wrong. %s Press Hint again to see the first.",
                                      "%u of your marks are wrong. %s Press Hint again to see the first.",
                                      hint->n_wrong),
                            hint->n_wrong, place);
  if (hint->kind == HP_HINT_TAKE_BACK)
    return g_strjoin (" ", _ ("One of your marks is wrong."), place, _ ("Press Hint again to see which."), NULL);
  return g_strjoin (" ", place, _ ("Press Hint again for the technique."), NULL);
}

static char *
describe_technique (const HpHint *hint, const HpBoard *board, gboolean is_spoken)
{
  int row = hint->cell / board->cols + 1;
  int col = hint->cell % board->cols + 1;
  g_autofree char *task = NULL;

  if (hint->kind == HP_HINT_TAKE_BACK)
    task = is_spoken ? g_strdup_printf (_ ("See what your mark on row %d, column %d leads to."), row, col)
                     : g_strdup (_ ("See what your mark in the dashed frame leads to."));
  else if (hint->chain->len > 0 && !is_spoken)
    task =
        g_strdup_printf (hint->kind == HP_HINT_KEEP ? _ ("What if this %u were painted? Follow the rules from there.")
                                                    : _ ("What if this %u stayed? Follow the rules from there."),
                         board->values[hint->cell]);
  else if (hint->chain->len > 0)
    task = g_strdup_printf (hint->kind == HP_HINT_KEEP
                                ? _ ("What-if: suppose that row %d, column %d is painted, and follow the rules.")
                                : _ ("What-if: suppose that row %d, column %d stays, and follow the rules."),
                            row, col);
  else if (hint->because->len > 0)
    task = g_strdup_printf (_ ("Try the technique “%s” on the marked cells."), hint->title);
  else
    task = g_strdup (_ ("No technique applies here, so it takes a guess."));
  return g_strjoin (" ", task, _ ("Press Hint again for the move."), NULL);
}

static char *
describe_hint (HpDocument *document, HpStagedHint *staged, gboolean is_spoken)
{
  const HpHint *hint = hp_staged_hint_get_hint (staged);
  guint link = hp_staged_hint_get_link (staged);

  if (hint == NULL)
    return g_strdup (_ ("Thinking…"));
  if (hint->kind == HP_HINT_UNSOLVABLE)
    return describe_unsolvable (document, NULL);
  if (hint->kind == HP_HINT_SOLVED)
    return describe_solved (document);
  if (hp_staged_hint_get_stage (staged) == HP_HINT_STAGE_WHERE)
    return describe_place (hint, is_spoken);
  if (hp_staged_hint_get_stage (staged) == HP_HINT_STAGE_TECHNIQUE)
    return describe_technique (hint, hp_document_get_position (document)->board, is_spoken);

  const HpSentence *reason =
      link <= hint->chain->len ? &g_array_index (hint->chain, HpHintLink, link - 1).reason : &hint->reason;
  return g_strjoin (" ", is_spoken ? reason->text : reason->lesson,
                    link == 1 && hint->chain->len > 0 ? _ ("Press Hint again to see what follows.") : NULL, NULL);
}

static char *
describe_check (HpDocument *document, HpCheck *check)
{
  if (hp_check_is_running (check))
    return g_strdup (_ ("Thinking…"));
  if (hp_check_get_verdict (check) == HP_VERDICT_NONE)
    return describe_unsolvable (document, NULL);
  if (hp_check_get_verdict (check) == HP_VERDICT_TIMEOUT)
    return g_strdup (_ ("The board could not be checked in the time allowed."));

  guint count = hp_check_count_mistakes (check);
  if (count == 0)
    return hp_position_is_solved (hp_document_get_position (document)) ? describe_solved (document)
                                                                       : g_strdup (_ ("No mistakes so far."));
  if (hp_check_is_revealed (check))
    return g_strdup_printf (
        ngettext ("%u mistake, crossed out on the board.", "%u mistakes, crossed out on the board.", count), count);
  return g_strdup_printf (
      ngettext ("%u mistake. Press Check again to see it.", "%u mistakes. Press Check again to see them.", count),
      count);
}

static char *
describe (HpDocument *document, gboolean is_spoken)
{
  if (hp_document_is_paused (document))
    return g_strdup (_ ("The timer is paused."));
  if (hp_document_get_search (document) != NULL)
    return describe_search (document, hp_document_get_search (document), is_spoken);
  if (hp_document_get_hint (document) != NULL)
    return describe_hint (document, hp_document_get_hint (document), is_spoken);
  if (hp_document_get_check (document) != NULL)
    return describe_check (document, hp_document_get_check (document));
  return describe_board (document, is_spoken);
}

char *
hp_caption_from_document (HpDocument *document)
{
  return describe (document, FALSE);
}

char *
hp_caption_for_speech (HpDocument *document)
{
  return describe (document, TRUE);
}
