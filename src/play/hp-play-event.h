#pragma once

#include "hp-plan.h"

typedef enum
{
  HP_RESULT_WON,
  HP_RESULT_FILLED, /* the solution has been put in, in a game whose win we do not know */
  HP_RESULT_DRY_RUN,
  HP_RESULT_UNREADABLE,
  HP_RESULT_UNSOLVED,
  HP_RESULT_NOT_WON,
  HP_RESULT_STOPPED,
} HpResult;

/* Returns: (transfer none): the untranslated word, as JSON has it. */
const char *hp_result_get_name (HpResult result);

/* What the screen showed after the last press on a board that was filled. */
typedef enum
{
  HP_SIGHT_SOLVED,
  HP_SIGHT_HIDDEN,
  HP_SIGHT_REPLACED,
} HpLastSight;

/* Microseconds. The last three leave out the capturing and reading that they include. */
typedef struct
{
  gint64 capture;
  gint64 grid;
  gint64 digits;
  gint64 solve;
  gint64 click;
  gint64 confirm;
  gint64 next_game; /* of bringing up this board */
} HpStageTimes;

typedef enum
{
  HP_PLAY_WAITING,  /* something is in the way: @reason */
  HP_PLAY_PAUSED,   /* the person has the mouse */
  HP_PLAY_RESUMED,  /* after either */
  HP_PLAY_SOLVED,   /* @reading, @solution, @plan */
  HP_PLAY_AIMING,   /* @cell */
  HP_PLAY_FINISHED, /* @result, @last_sight, @reading, @times, @seconds; @plan unless there is none */
} HpPlayEventKind;

/* All that it points to is lent for the call. */
typedef struct
{
  HpPlayEventKind kind;
  const char *reason;
  const HpReading *reading; /* as the game began for us, with corrections */
  const HpSolution *solution;
  const HpPlan *plan;
  int cell;
  HpResult result;
  HpLastSight last_sight;
  HpStageTimes times;
  double seconds;
} HpPlayEvent;

typedef void (*HpPlayFunc) (const HpPlayEvent *event, gpointer user_data);
