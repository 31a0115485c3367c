#include "hp-score.h"

#include "hp-duration.h"
#include "hp-json.h"
#include "hp-output.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const headings[] = {
  N_ ("Solver"), N_ ("Solved"),  N_ ("Wrong"),   N_ ("Timed out"), N_ ("Total"),
  N_ ("Median"), N_ ("Slowest"), N_ ("Guesses"), N_ ("Undos"),
};

#define N_COLUMNS G_N_ELEMENTS (headings)

void
hp_score_add_time (HpScore *self, double microseconds)
{
  double digits = MAX (microseconds * 1e5, 100);
  int index = 0;

  for (; digits >= 1000; index += HP_SCORE_TIMES_A_DECADE)
    digits /= 10;
  index += lround (digits) - 100;

  self->times[MIN (index, HP_SCORE_N_TIMES - 1)]++;
  self->boards++;
  self->total += microseconds;
  self->slowest = MAX (self->slowest, microseconds);
}

/* @rank: 0 for the quickest board. */
static double
get_ranked_time (const HpScore *self, guint rank)
{
  int index = 0;
  int decade;

  for (; rank >= self->times[index]; index++)
    rank -= self->times[index];
  decade = index / HP_SCORE_TIMES_A_DECADE;
  return MIN ((100 + index % HP_SCORE_TIMES_A_DECADE) * pow (10, decade - 5), self->slowest);
}

static double
get_median (const HpScore *self)
{
  if (self->boards == 0)
    return 0;
  return (get_ranked_time (self, (self->boards - 1) / 2) + get_ranked_time (self, self->boards / 2)) / 2;
}

char *
hp_score_dup_name (const HpScore *self)
{
  if (self->solver.algorithm == HP_ALGORITHM_COMMAND)
    return g_filename_display_name (self->solver.command);
  return g_strdup (hp_algorithm_get_name (self->solver.algorithm));
}

/* A solver command does not tell how it searched. */
static char *
format_moves (const HpScore *score, guint64 count)
{
  if (score->solver.algorithm == HP_ALGORITHM_COMMAND)
    return g_strdup ("-");
  return g_strdup_printf ("%" G_GUINT64_FORMAT, count);
}

static void
add_row (GPtrArray *cells, const HpScore *score)
{
  g_ptr_array_add (cells, hp_score_dup_name (score));
  g_ptr_array_add (cells, g_strdup_printf ("%u/%u", score->solved, score->boards));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->wrong));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->timeouts));
  g_ptr_array_add (cells, hp_format_duration (score->total));
  g_ptr_array_add (cells, hp_format_duration (get_median (score)));
  g_ptr_array_add (cells, hp_format_duration (score->slowest));
  g_ptr_array_add (cells, format_moves (score, score->guesses));
  g_ptr_array_add (cells, format_moves (score, score->undos));
}

static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

void
hp_scores_print (const HpScore *scores, guint n_scores)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) table = g_string_new (NULL);
  int widths[N_COLUMNS] = { 0 };

  for (gsize column = 0; column < N_COLUMNS; column++)
    g_ptr_array_add (cells, g_strdup (_ (headings[column])));
  for (guint i = 0; i < n_scores; i++)
    add_row (cells, &scores[i]);
  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX (widths[i % N_COLUMNS], measure (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      gsize column = i % N_COLUMNS;
      int padding = widths[column] - measure (cell);

      if (column == 0)
        g_string_append_printf (table, "%s%*s", cell, padding, "");
      else
        g_string_append_printf (table, "  %*s%s%s", padding, "", cell, column == N_COLUMNS - 1 ? "\n" : "");
    }
  hp_cli_print ("%s", table->str);
}

void
hp_scores_emit (const HpScore *scores, guint n_scores)
{
  for (const HpScore *score = scores; score < scores + n_scores; score++)
    {
      g_autoptr (json_t) line = json_object ();
      g_autofree char *name = hp_score_dup_name (score);

      json_object_set_new (line, "solver", hp_json_new_text (name));
      json_object_set_new (line, "boards", json_integer (score->boards));
      json_object_set_new (line, "solved", json_integer (score->solved));
      json_object_set_new (line, "unsolvable", json_integer (score->unsolvable));
      json_object_set_new (line, "wrong", json_integer (score->wrong));
      json_object_set_new (line, "timeouts", json_integer (score->timeouts));
      json_object_set_new (line, "microseconds", hp_json_new_real (score->total));
      json_object_set_new (line, "median_microseconds", hp_json_new_real (get_median (score)));
      json_object_set_new (line, "slowest_microseconds", hp_json_new_real (score->slowest));
      if (score->solver.algorithm != HP_ALGORITHM_COMMAND)
        {
          json_object_set_new (line, "guesses", json_integer (score->guesses));
          json_object_set_new (line, "undos", json_integer (score->undos));
        }
      hp_cli_emit (line);
    }
}
