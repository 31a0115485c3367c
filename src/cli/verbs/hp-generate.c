#include "hp-digits.h"
#include "hp-generator.h"
#include "hp-json.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

#define DEFAULT_SIDE 8

typedef struct
{
  int rows;
  int cols;
  HpDifficulty difficulty;
  guint64 count;
  guint64 seed;
  gboolean json;
} Request;

/* Each parser leaves the default if @text is NULL. */
static gboolean
parse_size (const char *text, Request *request, GError **error)
{
  g_auto (GStrv) sides = NULL;
  guint64 cols, rows;

  if (text == NULL)
    return TRUE;

  sides = g_regex_split_simple ("[xX×]", text, 0, 0);
  if (sides[0] == NULL || g_strv_length (sides) > 2
      || !g_ascii_string_to_unsigned (sides[0], 10, HP_GENERATOR_MIN_SIDE, HP_GENERATOR_MAX_SIDE, &cols, NULL)
      || !g_ascii_string_to_unsigned (sides[sides[1] != NULL], 10, HP_GENERATOR_MIN_SIDE, HP_GENERATOR_MAX_SIDE, &rows,
                                      NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--size takes a side from %d to %d, or a width and a height such as 9x7"), HP_GENERATOR_MIN_SIDE,
                   HP_GENERATOR_MAX_SIDE);
      return FALSE;
    }
  request->rows = (int) rows;
  request->cols = (int) cols;
  return TRUE;
}

static gboolean
parse_difficulty (const char *text, HpDifficulty *difficulty, GError **error)
{
  if (text == NULL || hp_difficulty_from_name (text, difficulty))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: leave the four names as they are. */
               _ ("“%s” is not a difficulty; choose easy, medium, hard or search"), text);
  return FALSE;
}

static gboolean
parse_request (GOptionContext *context, char **argv, Request *request, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *difficulty = NULL;
  g_autofree char *count = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("The side, or width and height, from 4 to 50 (8)"), N_ ("N|WxH") },
    /* Translators: leave the four names as they are. */
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty, N_ ("easy, medium, hard or search (medium)"), N_ ("NAME") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("How many boards to make (1)"), N_ ("N") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Make the same boards every time"), N_ ("N") },
    G_OPTION_ENTRY_NULL,
  };

  *request = (Request){ DEFAULT_SIDE, DEFAULT_SIDE, HP_DIFFICULTY_MEDIUM, .count = 1, .seed = g_random_int () };
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return hp_cli_parse_options (context, argv, &request->json, NULL, error) && parse_size (size, request, error)
         && parse_difficulty (difficulty, &request->difficulty, error)
         && hp_cli_parse_number ("--count", count, 1, G_MAXINT64, &request->count, error)
         && hp_cli_parse_number ("--seed", seed, 0, G_MAXINT64, &request->seed, error);
}

static void
emit_board (const HpBoard *board, const Request *request)
{
  g_autoptr (GString) line = hp_json_begin ();

  hp_json_add_board (line, board);
  hp_json_add_text (line, "difficulty", hp_difficulty_get_name (request->difficulty));
  hp_json_add_integer (line, "seed", (gint64) request->seed);
  hp_cli_emit (line);
}

static void
print_rows (const HpBoard *board, const Request *request, gboolean first)
{
  g_autoptr (GString) text = g_string_new (first ? "" : "\n");
  int width = MAX (board->rows, board->cols) < 10 ? 1 : 2;

  /* Boards that would make a square together are read only under their sizes. */
  if (board->rows < board->cols && board->cols % board->rows == 0
      && request->count == (guint64) (board->cols / board->rows))
    g_string_append_printf (text, "%dx%d\n", board->cols, board->rows);
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      hp_append_number (text, board->values[cell], width);
      g_string_append_c (text, (cell + 1) % board->cols != 0 ? ' ' : '\n');
    }
  hp_cli_write (text->str, text->len);
}

HpExit
hp_cli_generate (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpGenerator) generator = NULL;
  Request request;

  g_option_context_set_description (context,
                                    _ ("Easy, medium and hard boards have one solution and need no guess. Search\n"
                                       "boards are for testing solvers, and may have no solution or many."));
  if (!parse_request (context, argv, &request, &error))
    return hp_cli_fail (NULL, error);
  generator = hp_generator_new (request.rows, request.cols, request.difficulty, request.seed, &error);
  if (generator == NULL)
    return hp_cli_fail (NULL, error);

  if (request.count > 1)
    hp_cli_batch_output ();
  for (guint64 i = 0; i < request.count; i++)
    {
      g_autoptr (HpBoard) board = hp_generator_next (generator, hp_cli_get_cancellable (), &error);

      if (board == NULL)
        return hp_cli_fail (NULL, error);
      if (request.json)
        emit_board (board, &request);
      else
        print_rows (board, &request, i == 0);
    }
  return HP_EXIT_DONE;
}
