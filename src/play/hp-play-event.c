#include "hp-play-event.h"

const char *
hp_result_get_name (HpResult result)
{
  static const char *const names[] = { "won", "filled", "dry-run", "unreadable", "unsolved", "not-won", "stopped" };

  return names[result];
}
