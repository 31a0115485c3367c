#include "hp-topics.h"

#include "hp-notes.h"
#include "hp-technique.h"

#include <glib/gi18n.h>

static const HpTopic topics[] = {
  { HP_SECTION_RULES, 0, NULL, N_ ("No number twice"),
    N_ ("No number may stay twice in a row or in a column. One of these two 3s must be painted."),
    "..... 3..3. ..... .....", "..... o..o. ..... ....." },
  { HP_SECTION_RULES, 0, NULL, N_ ("Paint never touches"),
    N_ ("Two painted cells may not share a side, as the two on the left do. Meeting at a corner is fine."),
    "..... ..... ..... .....", "..... ##.#. ....# ....." },
  { HP_SECTION_RULES, 0, NULL, N_ ("The rest stays in one piece"),
    N_ ("From any cell that stays, you can reach every other by steps up, down, left and right. This wall of paint "
        "cuts off a corner."),
    "..... ..... ..... .....", "..#.. .#... #.... ....." },
  { HP_SECTION_RULES, 0, NULL, N_ ("A solved board"), N_ ("Four cells are painted, and all three rules hold."),
    "14345 23421 54512 45523", ".#... ...#. #.... ..#.." },

  { HP_SECTION_BOARD_MARKS, HP_NOTE_PAINTED, "given", N_ ("Painted"),
    N_ ("Click a cell, or press Space. Paint that came with the board is called “given” in the list of steps."), "4" },
  { HP_SECTION_BOARD_MARKS, HP_NOTE_KEPT, NULL, N_ ("Kept"),
    N_ ("A note that the cell stays. Right-click it, or press Shift+Space. You can win without any."), "4" },
  { HP_SECTION_BOARD_MARKS, HP_NOTE_PAINTED | HP_NOTE_TRIAL, NULL, N_ ("Trial mark"),
    N_ ("You are trying this out, and can drop it with the rest of the trial."), "4" },
  { HP_SECTION_BOARD_MARKS, HP_NOTE_PAINTED | HP_NOTE_BROKEN, NULL, N_ ("Broken rule"),
    N_ ("The marks break a rule here."), "4" },
  { HP_SECTION_BOARD_MARKS, HP_NOTE_DOUBTFUL, NULL, N_ ("Doubtful"),
    N_ ("The number may be misread. Click it and type the right one."), "4" },
  { HP_SECTION_BOARD_MARKS, HP_NOTE_CORRECTED, NULL, N_ ("Corrected"), N_ ("You have typed this number."), "4" },

  { HP_SECTION_HINT_MARKS, HP_NOTE_AREA, NULL, N_ ("Look here"), N_ ("There is a move to find within the outline."),
    "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_CAUSE, NULL, N_ ("Cause"), N_ ("This cell forces the move."), "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_CURRENT | HP_NOTE_TO_PAINT, NULL, N_ ("To paint"),
    N_ ("The move is to paint this cell."), "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_CURRENT | HP_NOTE_TO_KEEP, NULL, N_ ("To keep"),
    N_ ("The move is to keep this cell."), "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_SUPPOSED_PAINT, NULL, N_ ("Supposed paint"),
    N_ ("In a what-if, this cell would be painted. A small number gives its place in the chain."), "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_SUPPOSED_KEEP, NULL, N_ ("Supposed keep"),
    N_ ("In a what-if, this cell would stay."), "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_CUT_OFF, NULL, N_ ("Cut off"),
    N_ ("Paint would part this cell from the rest of the board."), "4" },
  { HP_SECTION_HINT_MARKS, HP_NOTE_PAINTED | HP_NOTE_CURRENT | HP_NOTE_CONFLICT, NULL, N_ ("Mistake"),
    N_ ("Take this mark back."), "4" },

  { HP_SECTION_BASICS, 0, "twin", NULL,
    N_ ("Twins are equal numbers in one row or column. Once a cell is known to stay, paint all its twins."),
    "..... 3..3. ..... .....", "..... o.... ..... ....." },
  { HP_SECTION_BASICS, 0, "beside-paint", NULL,
    N_ ("Paint never touches, so keep every cell that shares a side with a painted one."), "..1.1 2352. ..4.4 .3...",
    "..... ..#.. ..... ....." },

  { HP_SECTION_PATTERNS, 0, "sandwich", NULL,
    N_ ("Keep a cell that lies between twins. One of the 2s will be painted, and the cell between touches both."),
    "..... .242. ..... ..4.." },
  { HP_SECTION_PATTERNS, 0, "triple", NULL,
    N_ ("Of three equal numbers side by side, keep the middle one. Two must be painted, and only the ends do not "
        "touch."),
    "..... .333. ..... ....." },
  { HP_SECTION_PATTERNS, 0, "pair-and-stray", NULL,
    N_ ("Two twins side by side cannot both be painted, so one of them stays. Paint every other twin in their line."),
    "..... 22..2 ..... ....." },
  { HP_SECTION_PATTERNS, 0, "offset-pairs", NULL,
    N_ ("The 2 and the 3 on the left touch, so they cannot both be painted. Then the other 2 or the other 3 is. "
        "Either way, the two cells that touch both of those stay."),
    "....1 2..21 3.443 ....." },

  { HP_SECTION_CONNECTION, 0, "corner-exit", NULL,
    N_ ("A corner cell has two neighbours. If one is painted, keep the other, or the corner would be shut in."),
    "13... 2..2. ..... .....", ".#... ..... ..... ....." },
  { HP_SECTION_CONNECTION, 0, "edge-exit", NULL,
    N_ ("A cell on the edge has three neighbours. If two are painted, keep the third."), ".314. ..2.. ..... ..2..",
    ".#.#. ..... ..... ....." },
  { HP_SECTION_CONNECTION, 0, "last-exit", NULL,
    N_ ("A cell with paint on three sides has one way out. Keep the cell on its fourth side."),
    "..2.. .314. ..2.. .....", "..#.. .#.#. ..... ....." },
  { HP_SECTION_CONNECTION, 0, "no-split", NULL,
    N_ ("Painted cells that meet at their corners make a wall. Keep any cell that would close a wall from edge to "
        "edge, or into a ring."),
    "..2.. .3... ..2.. .4...", "..#.. .#... ..... .#..." },

  { HP_SECTION_CORNERS, 0, "corner-pair", NULL,
    N_ ("One of the 2s will be painted. If it is the corner, the 4 below it touches paint. If it is the other, that 4 "
        "is the corner’s only way out. Either way, keep it."),
    "22... 4..4. ..... ....." },
  { HP_SECTION_CORNERS, 0, "corner-three", NULL,
    N_ ("Paint the middle one of three equal numbers round a corner. If it stayed, the other two would be painted, "
        "and shut the corner in."),
    "22... 2.... ..... ....." },
  { HP_SECTION_CORNERS, 0, "corner-four", NULL,
    N_ ("With two pairs in a corner, one of the two diagonals is painted. The one that misses the corner would shut "
        "it in, so paint the corner."),
    "22... 33... ..... ....." },

  { HP_SECTION_SUPPOSING, 0, "what-if", NULL,
    N_ ("Suppose that a cell stays, or is painted, and follow the moves that this forces. If a rule breaks, the "
        "opposite is true. If the first 2 stayed, the other two would be painted, and both 3s would stay. So paint "
        "it."),
    "..... ..3.3 2.2.2 ....." },
  { HP_SECTION_SUPPOSING, 0, "guess", NULL,
    N_ ("Where no technique applies, try a move, and take it back if it leads nowhere. A board with several "
        "solutions leaves you a choice: here, either 2 will do."),
    "..... 2..2. ..... ....." },

  { HP_SECTION_SEARCH, 0, "take-back", NULL, N_ ("A guess has led to a broken rule, so the solver undoes its moves.") },
  { HP_SECTION_SEARCH, 0, "other-way", NULL, N_ ("Painting the cell has led to no solution, so the solver keeps it.") },
  { HP_SECTION_SEARCH, 0, "learnt", NULL,
    N_ ("The solver remembers which marks led to a dead end, and never makes them all together again.") },
  { HP_SECTION_SEARCH, 0, "command", NULL, N_ ("Your own solver gives its answer, and no reasons.") },
};

const HpTopic *
hp_topic_get_nth (guint index)
{
  return index < G_N_ELEMENTS (topics) ? &topics[index] : NULL;
}

const HpTopic *
hp_topic_find (const char *technique)
{
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (g_strcmp0 (topics[i].technique, technique) == 0)
      return &topics[i];
  return NULL;
}

const char *
hp_topic_get_title (const HpTopic *self)
{
  HpTechnique technique = 0;

  if (self->title != NULL)
    return _ (self->title);
  while (!g_str_equal (hp_technique_get_wording (technique)->id, self->technique))
    technique++;
  return _ (hp_technique_get_wording (technique)->title);
}
