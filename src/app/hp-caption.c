#include "hp-caption.h"

#include "hp-duration.h"

#include <glib/gi18n.h>

static char *
describe_board (HpDocument *document)
{
  const HpTarget *target = hp_document_get_target (document);
  const HpReading *reading = hp_document_get_reading (document);
  int doubts = reading != NULL ? hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN) : 0;

  if (hp_document_get_position (document) == NULL)
    return g_strdup (
        target != NULL
            ? _ ("No board is in sight. Bring it into view, or choose another window.")
            : _ ("If this picture shows a whole board, drag the four handles onto the corners of its grid."));
  if (doubts > 0)
    return g_strdup_printf (ngettext ("%d number is doubtful and marked “?”. To correct it, click it and type.",
                                      "%d numbers are doubtful and marked “?”. To correct one, click it and type.",
                                      doubts),
                            doubts);
  if (target != NULL && target->game == NULL)
    return g_strdup (_ ("This is no game that Hitori Pilot knows, so the board can be solved but is never clicked."));
  return g_strdup (_ ("To correct a number, click it and type."));
}

/* Only numbers that were read from pixels can have been misread. */
static char *
describe_unsolvable (HpDocument *document)
{
  const GArray *suspects = hp_document_get_suspects (document);
  gboolean was_read = hp_document_get_reading (document) != NULL;
  const char *advice = was_read ? _ ("A number may be misread.") : NULL;

  if (hp_document_get_position (document)->given != NULL)
    return g_strdup (_ ("This board has no solution while the cells with hidden numbers stay painted."));
  if (suspects != NULL && suspects->len > 0)
    advice = was_read ? _ ("The numbers marked “?” are the likeliest to be misread.")
                      : _ ("The numbers marked “?” stand in the way of one.");
  return g_strjoin (" ", _ ("This board has no solution."), advice, NULL);
}

static char *
describe_status (HpDocument *document)
{
  g_autofree char *time = hp_format_duration (hp_document_get_microseconds (document));
  const HpHint *hint = hp_document_get_hint (document);

  switch (hp_document_get_status (document))
    {
    case HP_STATUS_SOLVING:
    case HP_STATUS_FINDING_HINT:
      return g_strdup (_ ("Thinking…"));
    case HP_STATUS_SOLVED:
      return g_strdup_printf (_ ("Solved in %s."), time);
    case HP_STATUS_UNSOLVABLE:
      return describe_unsolvable (document);
    case HP_STATUS_TIMED_OUT:
      return g_strdup_printf (_ ("The algorithm gave up after %s. Try another one."), time);
    case HP_STATUS_HINT_FOUND:
      return hint->kind == HP_HINT_UNSOLVABLE ? describe_unsolvable (document) : g_strdup (hint->text);
    case HP_STATUS_HINT_FOLLOWED:
      return g_strdup (_ ("That is the move. Ask for another hint when you want one."));
    case HP_STATUS_HINT_OUTDATED:
      return g_strdup (_ ("The board has changed. Ask for another hint when you want one."));
    case HP_STATUS_SOLVED_BY_PERSON:
      return g_strdup (_ ("The board is solved."));
    case HP_STATUS_CLICKING:
      return g_strdup (_ ("Clicking the solution."));
    case HP_STATUS_WON:
      return g_strdup_printf (_ ("Won in %s."), time);
    case HP_STATUS_NONE:
    case HP_STATUS_FAILED:
    default:
      return describe_board (document);
    }
}

char *
hp_caption_from_document (HpDocument *document)
{
  HpPlayback *playback = hp_document_get_playback (document);
  const HpTrace *trace = playback != NULL ? hp_playback_get_trace (playback) : NULL;

  if (trace != NULL && hp_playback_get_position (playback) == 0)
    return g_strdup (_ ("The board before the first step."));
  if (trace != NULL && hp_playback_get_step (playback) >= 0)
    return hp_trace_describe_step (trace, hp_playback_get_step (playback));

  g_autofree char *status = describe_status (document);
  return g_strjoin (" ", status,
                    trace != NULL && hp_trace_is_truncated (trace) ? _ ("Only the first steps were recorded.") : NULL,
                    NULL);
}
