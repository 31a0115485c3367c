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
                                  .keep = N_ ("Keep {cell}: if it were painted, two of its neighbours would stay. "
                                              "Their twins, at "
                                              "{other} and beside it, would then both be painted, and touch.") },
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

/* For someone who sees the board, where the move has a solid frame and its causes have dashed ones. */
static const struct
{
  const char *paint;
  const char *keep;
} lessons[G_N_ELEMENTS (wordings)] = {
  /* Translators: {number} is the number in the cell of the move; {first} and {second} are those in its causes. */
  [HP_TECHNIQUE_GIVEN] = { N_ ("This cell is already painted."), N_ ("This cell is already kept.") },
  [HP_TECHNIQUE_TWIN] = { .paint = N_ ("Another {number} in this line stays, so this one is painted.") },
  [HP_TECHNIQUE_BESIDE_PAINT] = { .keep = N_ ("The {number} touches paint, so it stays.") },
  [HP_TECHNIQUE_SANDWICH] = { .keep = N_ ("The {number} sits between two {first}s, so it stays.") },
  [HP_TECHNIQUE_TRIPLE] = { .keep = N_ ("Of three {number}s side by side, two are painted. They may not touch, so the "
                                        "middle one stays.") },
  [HP_TECHNIQUE_PAIR] = { .paint = N_ ("One of the two {number}s side by side stays, so any other {number} in their "
                                       "line is painted.") },
  [HP_TECHNIQUE_CORNER_EXIT] = { .keep = N_ ("The {number} is the only way out of the corner, so it stays.") },
  [HP_TECHNIQUE_EDGE_EXIT] = { .keep = N_ ("The {first} on the edge has paint on two sides. The {number} is its only "
                                           "way out, so it stays.") },
  [HP_TECHNIQUE_LAST_EXIT] = { .keep = N_ ("The {first} has paint on three sides. The {number} is its only way out, so "
                                           "it stays.") },
  [HP_TECHNIQUE_NO_SPLIT] = { .keep = N_ ("Painting the {number} would close a wall of paint and cut the board in two, "
                                          "so it stays.") },
  [HP_TECHNIQUE_CORNER_FOUR] = { .paint = N_ ("Two pairs fill this corner, so one diagonal is painted. The other one "
                                              "would shut the corner in, so this {number} is painted.") },
  [HP_TECHNIQUE_CORNER_THREE] = { .paint = N_ ("If this {number} stayed, the two beside it would be painted and shut "
                                               "the corner in. So it is painted.") },
  [HP_TECHNIQUE_CORNER_PAIR] = { .keep = N_ ("One of the two {first}s in this corner is painted. The {number} then "
                                             "touches paint or is the corner’s only way out, so it stays.") },
  [HP_TECHNIQUE_OFFSET_PAIRS] = { .keep = N_ ("The {first} and the {second} that touch cannot both be painted, so the "
                                              "other {first} or the other {second} is. The {number} touches both of "
                                              "those, so it stays.") },
  [HP_TECHNIQUE_WHAT_IF] = { N_ ("If this {number} stayed, a rule would break. So it is painted."),
                             N_ ("If this {number} were painted, a rule would break. So it stays.") },
  [HP_TECHNIQUE_GUESS] = { N_ ("Try painting this {number}."), N_ ("Try keeping this {number}.") },
  [HP_TECHNIQUE_CHOICE] = { N_ ("The board has several solutions, so this is a choice: paint this {number}."),
                            N_ ("The board has several solutions, so this is a choice: keep this {number}.") },
  [HP_TECHNIQUE_SEARCH] = { .paint =
                                N_ ("No technique applies here. A full search finds that this {number} is painted.") },
  [HP_TECHNIQUE_OTHER_WAY] = { .keep = N_ ("Painting this {number} has led to no solution, so it stays.") },
  [HP_TECHNIQUE_LEARNT] = { N_ ("Keeping this {number} would lead to a dead end that was met before."),
                            N_ ("Painting this {number} would lead to a dead end that was met before.") },
  [HP_TECHNIQUE_TAKE_BACK] = { .keep = N_ ("Take back the mark on this {number}, to try another way.") },
};

const char *
hp_technique_get_lesson (HpTechnique technique, gboolean paints)
{
  return paints ? lessons[technique].paint : lessons[technique].keep;
}

const HpWording *
hp_technique_get_wording (HpTechnique technique)
{
  return &wordings[technique];
}
