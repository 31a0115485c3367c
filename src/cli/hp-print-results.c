#include "hp-print-results.h"

#include "hp-duration.h"
#include "hp-output.h"

#include <glib/gi18n.h>

static const char *const headings[] = {
  N_ ("Solver"), N_ ("Size"),   N_ ("Solved"),  N_ ("Wrong"),   N_ ("Timed out"),
  N_ ("Total"),  N_ ("Median"), N_ ("Slowest"), N_ ("Guesses"), N_ ("Undos"),
};

#define N_COLUMNS G_N_ELEMENTS (headings)
#define SIZE_COLUMN 1

typedef void (*ScoreFunc) (const char *solver, const HpScore *score, gpointer user_data);

static void
for_each_score (const HpResults *results, gboolean by_size, ScoreFunc func, gpointer user_data)
{
  for (const HpSeries *series = results->series; series < results->series + results->n_series; series++)
    if (by_size)
      for (guint i = 0; i < series->by_size->len; i++)
        func (series->name, &g_array_index (series->by_size, HpScore, i), user_data);
    else
      func (series->name, &series->total, user_data);
}

static char *
format_count (const HpScore *score, guint64 count)
{
  return score->has_counts ? g_strdup_printf ("%" G_GUINT64_FORMAT, count) : g_strdup ("-");
}

static void
add_row_cb (const char *solver, const HpScore *score, gpointer cells)
{
  g_ptr_array_add (cells, g_strdup (solver));
  g_ptr_array_add (cells, g_strdup_printf ("%d×%d", score->cols, score->rows));
  g_ptr_array_add (cells, g_strdup_printf ("%u/%u", score->solved, score->times.count));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->wrong));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->timeouts));
  g_ptr_array_add (cells, hp_format_duration (score->times.total));
  g_ptr_array_add (cells, hp_format_duration (hp_times_get_quantile (&score->times, 0.5)));
  g_ptr_array_add (cells, hp_format_duration (score->times.slowest));
  g_ptr_array_add (cells, format_count (score, score->guesses));
  g_ptr_array_add (cells, format_count (score, score->undos));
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
hp_cli_print_results (const HpResults *results, gboolean by_size)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) table = g_string_new (NULL);
  int widths[N_COLUMNS] = { 0 };

  for (gsize column = 0; column < N_COLUMNS; column++)
    g_ptr_array_add (cells, g_strdup (_ (headings[column])));
  for_each_score (results, by_size, add_row_cb, cells);
  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX (widths[i % N_COLUMNS], measure (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      gsize column = i % N_COLUMNS;
      int padding = widths[column] - measure (cell);

      if (column == 0)
        g_string_append_printf (table, "%s%*s", cell, padding, "");
      else if (column != SIZE_COLUMN || by_size)
        g_string_append_printf (table, "  %*s%s%s", padding, "", cell, column == N_COLUMNS - 1 ? "\n" : "");
    }
  hp_cli_print ("%s", table->str);
}

static void
emit_cb (const char *solver, const HpScore *score, gpointer user_data)
{
  g_autoptr (GString) line = hp_json_begin ();

  hp_json_add_text (line, "solver", solver);
  if (score->rows > 0)
    {
      hp_json_add_integer (line, "rows", score->rows);
      hp_json_add_integer (line, "cols", score->cols);
    }
  hp_json_add_integer (line, "boards", score->times.count);
  hp_json_add_integer (line, "solved", score->solved);
  hp_json_add_integer (line, "unsolvable", score->unsolvable);
  hp_json_add_integer (line, "wrong", score->wrong);
  hp_json_add_integer (line, "timeouts", score->timeouts);
  hp_json_add_real (line, "microseconds", score->times.total);
  hp_json_add_real (line, "median_microseconds", hp_times_get_quantile (&score->times, 0.5));
  hp_json_add_real (line, "slowest_microseconds", score->times.slowest);
  if (score->has_counts)
    {
      hp_json_add_integer (line, "guesses", (gint64) score->guesses);
      hp_json_add_integer (line, "undos", (gint64) score->undos);
    }
  hp_cli_emit (line);
}

void
hp_cli_emit_results (const HpResults *results, gboolean by_size)
{
  for_each_score (results, by_size, emit_cb, NULL);
}
