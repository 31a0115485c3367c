#include "hp-scorecard.h"

double
hp_scorecard_get_seconds (const HpScorecard *self)
{
  return self->seconds + (self->started != 0 ? (double) (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC : 0);
}

void
hp_scorecard_set_running (HpScorecard *self, gboolean running)
{
  self->seconds = hp_scorecard_get_seconds (self);
  self->started = running ? g_get_monotonic_time () : 0;
}

static char *
dup_key (const HpScorecard *self, const HpBoard *board)
{
  return g_strdup_printf ("%dx%d-%s", board->cols, board->rows, hp_difficulty_get_name (self->difficulty));
}

guint
hp_scorecard_get_best_time (const HpScorecard *self, const HpBoard *board, GVariant *best_times)
{
  g_autofree char *key = dup_key (self, board);
  guint seconds = 0;

  if (self->is_ranked)
    g_variant_lookup (best_times, key, "u", &seconds);
  return seconds;
}

GVariant *
hp_scorecard_beat (const HpScorecard *self, const HpBoard *board, GVariant *best_times)
{
  guint best = hp_scorecard_get_best_time (self, board, best_times);
  guint seconds = MAX ((guint) hp_scorecard_get_seconds (self), 1);

  if (!self->is_ranked || self->n_hints > 0 || self->saw_solution || (best > 0 && best <= seconds))
    return NULL;

  g_autofree char *key = dup_key (self, board);
  GVariantBuilder times;
  GVariantIter others;
  const char *other;

  g_variant_builder_init (&times, G_VARIANT_TYPE ("a{su}"));
  g_variant_builder_add (&times, "{su}", key, seconds);
  g_variant_iter_init (&others, best_times);
  while (g_variant_iter_next (&others, "{&su}", &other, &seconds))
    if (!g_str_equal (other, key))
      g_variant_builder_add (&times, "{su}", other, seconds);
  return g_variant_builder_end (&times);
}

char *
hp_format_clock (double seconds)
{
  guint whole = (guint) seconds;

  if (whole >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", whole / 3600, whole / 60 % 60, whole % 60);
  return g_strdup_printf ("%u:%02u", whole / 60, whole % 60);
}
