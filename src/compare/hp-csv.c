#include "hp-csv.h"

typedef struct
{
  gsize end;       /* in the text */
  guint n_figures; /* the columns for them that there were at its time */
} Row;

struct _HpCsv
{
  GString *text; /* the rows, with no line ends */
  GArray *rows;
  GPtrArray *names; /* of the solvers' own figures */
};

HpCsv *
hp_csv_new (void)
{
  HpCsv *self = g_new (HpCsv, 1);

  *self = (HpCsv){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (Row)), g_ptr_array_new () };
  return self;
}

void
hp_csv_free (HpCsv *self)
{
  g_string_free (self->text, TRUE);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->names);
  g_free (self);
}

static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);
  char first = text[strspn (text, " \t\r\n")];

  /* A spreadsheet would run it as a formula. */
  if (first != '\0' && strchr ("=+-@", first) != NULL)
    g_string_prepend_c (field, '\'');
  /* In some countries a spreadsheet splits at semicolons too. */
  if (strpbrk (text, ",;\"\t\r\n") == NULL)
    g_string_append_printf (csv, "%s,", field->str);
  else
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_printf (csv, "\"%s\",", field->str);
    }
}

static void
append_figure (GString *csv, const HpTrial *trial, const char *name)
{
  const HpStat *stat = hp_trial_find_stat (trial, name);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c (csv, ',');
  if (stat != NULL)
    g_string_append (csv, g_ascii_formatd (digits, sizeof digits, "%.15g", stat->value));
}

void
hp_csv_add (HpCsv *self, const char *solver, const char *source, guint number, const HpBoard *board,
            const HpTrial *trial)
{
  static const char *const results[] = {
    [HP_TRIAL_SOLVED] = "solved",   [HP_TRIAL_NONE] = "none",   [HP_TRIAL_GAVE_UP] = "gave-up",
    [HP_TRIAL_TIMEOUT] = "timeout", [HP_TRIAL_WRONG] = "wrong", [HP_TRIAL_CRASHED] = "crashed",
  };
  char time[G_ASCII_DTOSTR_BUF_SIZE];
  GString *csv = self->text;

  append_text (csv, solver);
  append_text (csv, source);
  g_string_append_printf (csv, "%u,%d,%d,%s,%s", number, board->rows, board->cols, results[trial->result],
                          g_ascii_formatd (time, sizeof time, "%.3f", trial->microseconds));
  append_figure (csv, trial, "guesses");
  append_figure (csv, trial, "undos");
  g_string_append_c (csv, ',');
  if (trial->seed > 0)
    g_string_append_printf (csv, "%u", trial->seed);

  for (guint i = 0; i < trial->stats->len; i++)
    {
      const char *name = g_array_index (trial->stats, HpStat, i).name;

      if (!g_str_equal (name, "guesses") && !g_str_equal (name, "undos") && !g_ptr_array_find (self->names, name, NULL))
        g_ptr_array_add (self->names, (gpointer) name);
    }
  for (guint i = 0; i < self->names->len; i++)
    append_figure (csv, trial, self->names->pdata[i]);
  g_array_append_vals (self->rows, &(Row){ csv->len, self->names->len }, 1);
}

char *
hp_csv_to_text (const HpCsv *self)
{
  GString *csv = g_string_new ("solver,source,board,rows,cols,result,microseconds,guesses,undos,seed");
  gsize start = 0;

  for (guint i = 0; i < self->names->len; i++)
    g_string_append_printf (csv, ",%s", (const char *) self->names->pdata[i]);
  g_string_append_c (csv, '\n');

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      g_string_append_len (csv, self->text->str + start, (gssize) (row->end - start));
      for (guint column = row->n_figures; column < self->names->len; column++)
        g_string_append_c (csv, ',');
      g_string_append_c (csv, '\n');
      start = row->end;
    }
  return g_string_free (csv, FALSE);
}
