#pragma once

#include "hp-notes.h"
#include "hp-session.h"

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

/* It keeps its boards in the test's own data folder. @desktop: (nullable) */
static inline HpSession *
hp_test_start_session (HpDesktop *desktop)
{
  HpSession *session = hp_session_new (desktop, FALSE, g_get_user_data_dir ());

  hp_run_until (!hp_unfinished_is_loading (hp_session_get_unfinished (session)));
  return session;
}

static inline void
hp_test_await_saving (HpSession *session)
{
  hp_run_until (hp_unfinished_is_saved (hp_session_get_unfinished (session)));
}

static inline void
hp_test_end_session (HpSession *session)
{
  hp_test_await_saving (session);
  hp_session_shut_down (session);
  g_object_unref (session);
}

static inline int
hp_test_count_noted (HpDocument *document, HpNoteFlags flags)
{
  g_autofree HpNote *notes = hp_notes_from_document (document);
  int count = 0;

  for (int cell = 0; cell < hp_board_count_cells (hp_document_get_position (document)->board); cell++)
    count += (notes[cell].flags & flags) != 0;
  return count;
}
