#include "hp-makers.h"

#include <glib/gi18n.h>

/* After so many old boards in a row, the size is taken to have no more. */
#define MOST_REPEATS 1000

struct _HpGenerator
{
  int rows;
  int cols;
  HpDifficulty difficulty;
  HpRandom random;
  GHashTable *seen; /* the hashes of the boards so far */
};

G_DEFINE_QUARK (hp - generator - error - quark, hp_generator_error)

static gboolean
check_size (int rows, int cols, HpDifficulty difficulty, GError **error)
{
  if (MIN (rows, cols) < HP_GENERATOR_MIN_SIDE || MAX (rows, cols) > HP_GENERATOR_MAX_SIDE)
    {
      g_set_error (error, HP_GENERATOR_ERROR, HP_GENERATOR_ERROR_SIZE,
                   _ ("Each side of a new board must be from %d to %d"), HP_GENERATOR_MIN_SIDE, HP_GENERATOR_MAX_SIDE);
      return FALSE;
    }
  if (difficulty == HP_DIFFICULTY_SEARCH && MIN (rows, cols) < HP_GENERATOR_MIN_SEARCH_SIDE)
    {
      g_set_error (error, HP_GENERATOR_ERROR, HP_GENERATOR_ERROR_SIZE,
                   _ ("Each side of a board that needs search must be at least %d"), HP_GENERATOR_MIN_SEARCH_SIDE);
      return FALSE;
    }
  return TRUE;
}

HpGenerator *
hp_generator_new (int rows, int cols, HpDifficulty difficulty, guint64 seed, GError **error)
{
  HpGenerator *self;

  if (!check_size (rows, cols, difficulty, error))
    return NULL;

  self = g_new (HpGenerator, 1);
  *self = (HpGenerator){ rows, cols, difficulty, .seen = g_hash_table_new (NULL, NULL) };
  /* Otherwise a seed's easy and medium boards would often share their solution. */
  self->random = hp_random_next (&seed) ^ difficulty;
  return self;
}

void
hp_generator_free (HpGenerator *self)
{
  g_hash_table_unref (self->seen);
  g_free (self);
}

/* No wider than a pointer on any machine. A collision only passes over a board. */
static guint32
hash_board (const HpBoard *board)
{
  guint32 hash = 0;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    hash = (hash ^ board->values[cell]) * 16777619;
  return hash;
}

static gboolean
line_counts (const guint16 *first, gssize step, int length)
{
  for (int i = 0; i < length; i++)
    if (first[i * step] != (*first == 1 ? i + 1 : length - i))
      return FALSE;
  return TRUE;
}

/* As text, an oblong board with 1, 2, 3… along a short side would pass for a board with its lines numbered. */
static gboolean
looks_labelled (const HpBoard *board)
{
  const guint16 *values = board->values;
  int rows = board->rows;
  int cols = board->cols;

  if (rows > cols)
    return line_counts (values, 1, cols) || line_counts (values + hp_board_count_cells (board) - cols, 1, cols);
  return rows < cols && (line_counts (values, cols, rows) || line_counts (values + cols - 1, cols, rows));
}

HpBoard *
hp_generator_next (HpGenerator *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpBoard) board = hp_board_new (self->rows, self->cols, NULL);
  int n_repeats = 0;

  for (;;)
    {
      gboolean made = self->difficulty == HP_DIFFICULTY_SEARCH
                          ? hp_make_search_board (board, &self->random, cancellable)
                          : hp_make_puzzle (board, self->difficulty, &self->random, cancellable);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (!made || looks_labelled (board))
        continue;
      if (g_hash_table_add (self->seen, GUINT_TO_POINTER (hash_board (board))))
        return g_steal_pointer (&board);
      if (++n_repeats == MOST_REPEATS)
        g_hash_table_remove_all (self->seen);
    }
}

HpBoard *
hp_generate (int rows, int cols, HpDifficulty difficulty, guint64 seed, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpGenerator) generator = hp_generator_new (rows, cols, difficulty, seed, error);

  return generator != NULL ? hp_generator_next (generator, cancellable, error) : NULL;
}
