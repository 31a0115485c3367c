#include "hp-technique.h"

#include <glib/gi18n.h>

static const HpWording wordings[] = {
  /* Translators: leave the words in braces as they are. {cell} and {other} become "row 1, column 2". */
  [HP_TECHNIQUE_GIVEN] = { "given", N_ ("Given"), N_ ("The cell at {cell} is already painted."),
                           N_ ("The cell at {cell} is already kept.") },
  [HP_TECHNIQUE_TWIN] = { "twin", N_ ("Twin of a kept cell"),
                          .paint = N_ ("Paint {cell}: the {number} at {other} stays, and a line may keep only one.") },
  [HP_TECHNIQUE_BESIDE_PAINT] = { "beside-paint", N_ ("Beside paint"),
                                  .keep = N_ ("Keep {cell}: it touches the paint at {other}.") },
  [HP_TECHNIQUE_SANDWICH] = { "sandwich", N_ ("Sandwich"),
                              .keep =
                                  N_ ("Keep {cell}: it has the number {number} on either side, and one of them must be "
                                      "painted.") },
  [HP_TECHNIQUE_TRIPLE] = { "triple", N_ ("Triple"),
                            .keep = N_ ("Keep {cell}, the middle of three equal numbers: two of them must be painted, "
                                        "and those may not touch.") },
  [HP_TECHNIQUE_PAIR] = { "pair-and-stray", N_ ("Pair and stray"),
                          .paint = N_ ("Paint {cell}: the {number} at {other} has another beside it in this line, and "
                                       "one of those two must stay.") },
  [HP_TECHNIQUE_CORNER_EXIT] = { "corner-exit", N_ ("Corner exit"),
                                 .keep = N_ ("Keep {cell}: it is the only way out of the corner at {other}.") },
  [HP_TECHNIQUE_EDGE_EXIT] = { "edge-exit", N_ ("Edge exit"),
                               .keep = N_ ("Keep {cell}: it is the only way out for the edge cell at {other}.") },
  [HP_TECHNIQUE_LAST_EXIT] = { "last-exit", N_ ("Last exit"),
                               .keep = N_ ("Keep {cell}: the cell at {other} has paint on its other three sides.") },
  [HP_TECHNIQUE_NO_SPLIT] = { "no-split", N_ ("No split"),
                              .keep = N_ ("Keep {cell}: painting it would close a wall that cuts the board in two.") },
  [HP_TECHNIQUE_CORNER_FOUR] = { "corner-four", N_ ("Corner four"),
                                 .paint = N_ ("Paint {cell}: of the four cells in this corner one diagonal must be "
                                              "painted, and the other diagonal would seal the corner off.") },
  [HP_TECHNIQUE_CORNER_THREE] = { "corner-three", N_ ("Corner three"),
                                  .paint = N_ ("Paint {cell}: if it stayed, the {number} on each side of the corner "
                                               "would be painted and seal the corner off.") },
  [HP_TECHNIQUE_CORNER_PAIR] = { "corner-pair", N_ ("Corner pair"),
                                 .keep = N_ ("Keep {cell}: the {number} at {other} or its twin in this corner is "
                                             "painted, so this cell either touches paint or is the corner’s only "
                                             "way out.") },
  [HP_TECHNIQUE_OFFSET_PAIRS] = { "offset-pairs", N_ ("Offset pairs"),
                                  .keep = N_ ("Keep {cell}: the cell at {other} or its neighbour in the next line "
                                              "stays, so one of their twins is painted, and this cell touches both "
                                              "twins.") },
  [HP_TECHNIQUE_WHAT_IF] = { "what-if", N_ ("What-if"), N_ ("Paint {cell}. If it stayed, you would have to {chain}."),
                             N_ ("Keep {cell}. If it were painted, you would have to {chain}.") },
  [HP_TECHNIQUE_GUESS] = { "guess", N_ ("Guess"), N_ ("Try painting {cell}."), N_ ("Try keeping {cell}.") },
  [HP_TECHNIQUE_CHOICE] = { "guess", N_ ("Choice"),
                            N_ ("The board has several solutions, so this is a choice: paint {cell}."),
                            N_ ("The board has several solutions, so this is a choice: keep {cell}.") },
  [HP_TECHNIQUE_SEARCH] = { "guess", N_ ("Guess"),
                            .paint = N_ ("No technique applies here. Paint {cell}: a full search finds that it leads "
                                         "to a solution.") },
  [HP_TECHNIQUE_OTHER_WAY] = { "other-way", N_ ("The other way"),
                               .keep = N_ ("Keep {cell}: painting it has led to no solution.") },
  [HP_TECHNIQUE_LEARNT] = { "learnt", N_ ("Learnt from a dead end"),
                            N_ ("Paint {cell}: keeping it would lead to a dead end that was met before."),
                            N_ ("Keep {cell}: painting it would lead to a dead end that was met before.") },
  [HP_TECHNIQUE_TAKE_BACK] = { "take-back", N_ ("Take back"), .keep = N_ ("Take back {cell}, to try another way.") },
  [HP_TECHNIQUE_COMMAND] = { "command", N_ ("Your solver"), N_ ("Your solver paints {cell}."),
                             N_ ("Your solver keeps {cell}.") },
};

const HpWording *
hp_technique_get_wording (HpTechnique technique)
{
  return &wordings[technique];
}
