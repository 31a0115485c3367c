#include "hp-csv.h"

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

void
hp_csv_append_trial (GString *csv, const char *solver, const char *source, guint number, const HpBoard *board,
                     const HpTrial *trial)
{
  static const char *const results[] = {
    [HP_TRIAL_SOLVED] = "solved", [HP_TRIAL_NONE] = "none",       [HP_TRIAL_TIMEOUT] = "timeout",
    [HP_TRIAL_WRONG] = "wrong",   [HP_TRIAL_CRASHED] = "crashed",
  };
  char time[G_ASCII_DTOSTR_BUF_SIZE];

  append_text (csv, solver);
  append_text (csv, source);
  g_string_append_printf (csv, "%u,%d,%d,%s,%s,", number, board->rows, board->cols, results[trial->result],
                          g_ascii_formatd (time, sizeof time, "%.3f", trial->microseconds));
  if (trial->has_counts)
    g_string_append_printf (csv, "%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT "\n", trial->guesses, trial->undos);
  else
    g_string_append (csv, ",\n");
}
