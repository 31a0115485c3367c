#pragma once

#include "hp-generator.h"
#include "hp-random.h"

/* Gives a board numbers up to its longer side, with no repeats but those that are asked for. */
typedef struct
{
  HpBoard *board;
  HpRandom *random;
  guint64 all; /* a bit for each number */
  guint64 in_row[HP_GENERATOR_MAX_SIDE];
  guint64 in_column[HP_GENERATOR_MAX_SIDE];
  guint8 fixed[HP_GENERATOR_MAX_SIDE * HP_GENERATOR_MAX_SIDE];
} HpNumbering;

/* Blanks @board. */
void hp_numbering_init (HpNumbering *self, HpBoard *board, HpRandom *random);
/* Gives all of @cells one number for good. Returns: FALSE if their lines have none left in common. */
gboolean hp_numbering_add_twins (HpNumbering *self, const int *cells, int count);
/* Numbers the blank cells, but for those in @skipped (nullable). Returns: FALSE if it finds no way, which is rare. */
gboolean hp_numbering_fill (HpNumbering *self, const guint8 *skipped);
