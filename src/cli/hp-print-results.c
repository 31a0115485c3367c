#include "hp-print-results.h"

#include "hp-duration.h"
#include "hp-output.h"

#include <glib/gi18n.h>

typedef struct
{
  const HpResults *results;
  gboolean by_size;
  GPtrArray *cells;        /* row by row */
  gboolean has_partial;    /* a figure covers only some runs */
  gboolean has_lost_times; /* a median does */
} Table;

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

static void
add_headings (Table *table)
{
  static const char *const headings[] = {
    N_ ("Solved"), N_ ("Gave up"), N_ ("Wrong"),   N_ ("Timed out"), N_ ("Total"),
    N_ ("Median"), N_ ("Slowest"), N_ ("Guesses"), N_ ("Undos"),
  };
  const GPtrArray *names = table->results->names;

  g_ptr_array_add (table->cells, g_strdup (_ ("Solver")));
  if (table->by_size)
    g_ptr_array_add (table->cells, g_strdup (_ ("Size")));
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (table->cells, g_strdup (_ (headings[i])));
  for (guint i = HP_FIGURE_FIRST_OWN; i < names->len; i++)
    /* Translators: a column's heading, with the name that a solver gives a figure, such as “iterations”. */
    g_ptr_array_add (table->cells, g_strdup_printf (_ ("Median %s"), (const char *) names->pdata[i]));
}

/* @figure: (transfer full): is made from @sample. */
static void
add_figure (Table *table, char *figure, const HpSample *sample, const HpScore *score)
{
  g_autofree char *text = figure;
  gboolean is_partial = sample->count > 0 && sample->count < score->times.count;

  table->has_partial |= is_partial;
  g_ptr_array_add (table->cells, is_partial ? g_strdup_printf ("%s (%u)", text, sample->count)
                                            : g_strdup (sample->count > 0 ? text : "-"));
}

static void
add_row_cb (const char *solver, const HpScore *score, gpointer user_data)
{
  Table *table = user_data;
  GPtrArray *cells = table->cells;

  g_ptr_array_add (cells, g_strdup (solver));
  if (table->by_size)
    g_ptr_array_add (cells, g_strdup_printf ("%d×%d", score->cols, score->rows));
  g_ptr_array_add (cells, g_strdup_printf ("%u/%u", score->solved, score->times.count));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->gave_up));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->wrong));
  g_ptr_array_add (cells, g_strdup_printf ("%u", score->timeouts));
  g_ptr_array_add (cells, hp_format_duration (score->times.total));
  add_figure (table, hp_format_duration (hp_sample_get_quantile (&score->fair_times, 0.5)), &score->fair_times, score);
  table->has_lost_times |= score->fair_times.count < score->times.count;
  g_ptr_array_add (cells, hp_format_duration (score->times.most));

  for (guint i = 0; i < table->results->names->len; i++)
    {
      const HpSample *sample = hp_score_get_figure (score, i);
      double value = i < HP_FIGURE_FIRST_OWN ? sample->total : hp_sample_get_quantile (sample, 0.5);

      add_figure (table, g_strdup_printf ("%.15g", value), sample, score);
    }
}

static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

static void
print_notes (const Table *table)
{
  const HpResults *results = table->results;
  g_autoptr (GString) notes = g_string_new (NULL);

  if (table->has_partial)
    g_string_append_printf (notes, "%s\n", _ ("A figure that covers only some runs has their number in brackets."));
  if (table->has_lost_times)
    g_string_append_printf (notes, "%s\n", _ ("The median time leaves out the runs that gave up or were wrong."));
  for (const HpSeries *series = results->series; series < results->series + results->n_series; series++)
    if (series->total.counted_apart > 0)
      g_string_append_printf (notes, _ ("The guesses and undos of %s were counted in second, untimed runs.\n"),
                              series->name);
  if (notes->len > 0)
    hp_cli_print ("\n%s", notes->str);
}

void
hp_cli_print_results (const HpResults *results, gboolean by_size)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  Table table = { results, by_size, cells };

  add_headings (&table);

  guint n_columns = cells->len;
  g_autofree int *widths = g_new0 (int, n_columns);

  for_each_score (results, by_size, add_row_cb, &table);
  for (guint i = 0; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], measure (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      guint column = i % n_columns;
      int padding = widths[column] - measure (cell);

      if (column == 0)
        g_string_append_printf (text, "%s%*s", cell, padding, "");
      else
        g_string_append_printf (text, "  %*s%s%s", padding, "", cell, column == n_columns - 1 ? "\n" : "");
    }
  hp_cli_print_text (text->str);
  print_notes (&table);
}

static void
add_figures (GString *line, const HpResults *results, const HpScore *score)
{
  for (guint i = 0; i < HP_FIGURE_FIRST_OWN; i++)
    if (hp_score_get_figure (score, i)->count > 0)
      hp_json_add_precise (line, results->names->pdata[i], hp_score_get_figure (score, i)->total);
  hp_json_add_integer (line, "counted_apart", score->counted_apart);

  hp_json_open (line, "stats", '{');
  for (guint i = 0; i < results->names->len; i++)
    {
      const HpSample *sample = hp_score_get_figure (score, i);

      if (sample->count == 0)
        continue;
      hp_json_open (line, results->names->pdata[i], '{');
      hp_json_add_integer (line, "runs", sample->count);
      hp_json_add_precise (line, "total", sample->total);
      hp_json_add_precise (line, "median", hp_sample_get_quantile (sample, 0.5));
      hp_json_close (line, '}');
    }
  hp_json_close (line, '}');
}

static void
emit_cb (const char *solver, const HpScore *score, gpointer results)
{
  g_autoptr (GString) line = hp_json_begin ();

  hp_json_add_text (line, "solver", solver);
  if (score->rows > 0)
    {
      hp_json_add_integer (line, "rows", score->rows);
      hp_json_add_integer (line, "cols", score->cols);
    }
  hp_json_add_integer (line, "boards", score->boards);
  hp_json_add_integer (line, "runs", score->times.count);
  hp_json_add_integer (line, "solved", score->solved);
  hp_json_add_integer (line, "unsolvable", score->unsolvable);
  hp_json_add_integer (line, "gave_up", score->gave_up);
  hp_json_add_integer (line, "wrong", score->wrong);
  hp_json_add_integer (line, "timeouts", score->timeouts);
  hp_json_add_real (line, "microseconds", score->times.total);
  hp_json_add_real (line, "median_microseconds", hp_sample_get_quantile (&score->times, 0.5));
  hp_json_add_real (line, "slowest_microseconds", score->times.most);
  if (score->fair_times.count > 0)
    hp_json_add_real (line, "plotted_microseconds", hp_sample_get_quantile (&score->fair_times, 0.5));
  add_figures (line, results, score);
  hp_cli_emit (line);
}

void
hp_cli_emit_results (const HpResults *results, gboolean by_size)
{
  for_each_score (results, by_size, emit_cb, (gpointer) results);
}
