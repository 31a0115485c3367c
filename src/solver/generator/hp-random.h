#pragma once

#include <glib.h>

/* SplitMix64, whose state is its seed. GRand's numbers depend on an environment variable, and take long to seed.
 * C leaves the order of operands open, so an expression must not draw twice. */
typedef guint64 HpRandom;

static inline guint64
hp_random_next (HpRandom *self)
{
  guint64 bits = *self += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

static inline int
hp_random_below (HpRandom *self, int limit)
{
  return (int) ((hp_random_next (self) >> 32) * limit >> 32);
}

/* Returns: the place of one of the set @bits. */
static inline int
hp_random_pick_bit (HpRandom *self, guint64 bits)
{
  for (int skip = hp_random_below (self, __builtin_popcountll (bits)); skip > 0; skip--)
    bits &= bits - 1;
  return __builtin_ctzll (bits);
}

static inline void
hp_random_shuffle (HpRandom *self, guint16 *items, int count)
{
  for (int i = 1; i < count; i++)
    {
      int other = hp_random_below (self, i + 1);
      guint16 item = items[i];

      items[i] = items[other];
      items[other] = item;
    }
}
