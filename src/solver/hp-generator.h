#pragma once

#include "hp-solver.h"

#define HP_GENERATOR_MIN_SIDE 4
#define HP_GENERATOR_MIN_SEARCH_SIDE 8
#define HP_GENERATOR_MAX_SIDE 50

#define HP_GENERATOR_ERROR (hp_generator_error_quark ())
GQuark hp_generator_error_quark (void);

typedef enum
{
  HP_GENERATOR_ERROR_SIZE, /* out of range, or too small for the difficulty */
} HpGeneratorError;

/* The hardest technique that `deduce` needs. */
typedef enum
{
  HP_DIFFICULTY_EASY,   /* local patterns */
  HP_DIFFICULTY_MEDIUM, /* no-split */
  HP_DIFFICULTY_HARD,   /* what-if */
  HP_DIFFICULTY_SEARCH, /* a guess, even if only to choose between solutions */
} HpDifficulty;

/* Returns: (transfer none): the untranslated name, as --difficulty takes it. */
const char *hp_difficulty_get_name (HpDifficulty difficulty);
gboolean hp_difficulty_from_name (const char *name, HpDifficulty *difficulty);
/* Returns: (transfer none): the translated name. */
const char *hp_difficulty_get_title (HpDifficulty difficulty);

typedef struct
{
  HpVerdict verdict;       /* never HP_VERDICT_SOLVED; HP_VERDICT_TIMEOUT on cancelling too */
  HpDifficulty difficulty; /* means nothing unless there is a solution */
} HpGrade;

/* Blocks. Any thread may call it. @given and @timeout are as for hp_solve(). */
HpGrade hp_grade (const HpBoard *board, const guint8 *given, double timeout, GCancellable *cancellable);

/* A series of boards, which a seed decides on every machine. Those below HP_DIFFICULTY_SEARCH have one solution. */
typedef struct _HpGenerator HpGenerator;

/* Returns at once. Returns: (transfer full): the generator, or NULL with HP_GENERATOR_ERROR. */
HpGenerator *hp_generator_new (int rows, int cols, HpDifficulty difficulty, guint64 seed, GError **error);
void hp_generator_free (HpGenerator *self);

/* Blocks. No board comes twice until new ones have all but run out.
 * Returns: (transfer full): the next board, or NULL with G_IO_ERROR_CANCELLED. */
HpBoard *hp_generator_next (HpGenerator *self, GCancellable *cancellable, GError **error);

/* Returns: (transfer full): the first board of that series, or NULL with either error. */
HpBoard *hp_generate (int rows, int cols, HpDifficulty difficulty, guint64 seed, GCancellable *cancellable,
                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpGenerator, hp_generator_free)
