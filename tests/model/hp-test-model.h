#pragma once

#include "hp-document.h"

/* It has one solution. */
#define HP_TEST_DIGITS "3311235142422541233455323"
#define HP_TEST_CELLS 25

/* Runs the main loop until @condition holds. Meson's time-out ends a test that waits for ever. */
#define hp_run_until(condition)                                                                                        \
  while (!(condition))                                                                                                 \
  g_main_context_iteration (NULL, TRUE)

/* @digits: a square board, row by row. */
static inline HpDocument *
hp_test_type_document (const char *digits, int side)
{
  g_autoptr (HpBoard) board = hp_board_new (side, side, NULL);

  for (int cell = 0; cell < side * side; cell++)
    board->values[cell] = g_ascii_digit_value (digits[cell]);
  return hp_document_new ("typed", &(HpPuzzle){ board });
}

static inline HpSearchState
hp_test_await_search (HpDocument *document)
{
  hp_run_until (hp_search_get_state (hp_document_get_search (document)) != HP_SEARCH_RUNNING);
  return hp_search_get_state (hp_document_get_search (document));
}
