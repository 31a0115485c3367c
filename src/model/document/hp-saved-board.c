#include "hp-saved-board.h"

#include "hp-formats.h"

#include <glib/gi18n.h>

#define GROUP "Hitori Pilot"

static const char *const origins[] = {
  [HP_ORIGIN_FILE] = "file", [HP_ORIGIN_TYPED] = "typed", [HP_ORIGIN_GENERATED] = "generated"
};

/* Each key has a 0 or a 1 for each cell. The other flags follow from the marks. */
static const struct
{
  const char *key;
  HpCellFlags flag;
} flag_keys[] = { { "Unrecognised", HP_CELL_UNRECOGNISED },
                  { "Ambiguous", HP_CELL_AMBIGUOUS },
                  { "Corrected", HP_CELL_CORRECTED } };

void
hp_saved_board_free (HpSavedBoard *self)
{
  g_free (self->title);
  g_free (self->before_trial);
  g_clear_pointer (&self->position, hp_position_unref);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_free (self);
}

static gsize
count_coordinates (const HpGrid *grid)
{
  return 2 * (gsize) (grid->rows + 1) * (grid->cols + 1);
}

static void
set_reading (GKeyFile *keys, const HpReading *reading)
{
  const HpGrid *grid = &reading->grid;
  gsize n_cells = hp_reading_count_cells (reading);
  g_autofree double *list = g_new (double, n_cells);

  g_key_file_set_double_list (keys, GROUP, "Box", (double[]){ grid->x, grid->y, grid->width, grid->height }, 4);
  if (reading->crossings != NULL)
    g_key_file_set_double_list (keys, GROUP, "Crossings", &reading->crossings->x, count_coordinates (grid));

  for (gsize cell = 0; cell < n_cells; cell++)
    list[cell] = reading->cells[cell].glyph;
  g_key_file_set_double_list (keys, GROUP, "Glyphs", list, n_cells);
  for (gsize cell = 0; cell < n_cells; cell++)
    list[cell] = roundf (100 * reading->cells[cell].confidence);
  g_key_file_set_double_list (keys, GROUP, "Confidence", list, n_cells);
  for (gsize i = 0; i < G_N_ELEMENTS (flag_keys); i++)
    {
      for (gsize cell = 0; cell < n_cells; cell++)
        list[cell] = (reading->cells[cell].flags & flag_keys[i].flag) != 0;
      g_key_file_set_double_list (keys, GROUP, flag_keys[i].key, list, n_cells);
    }
}

static void
set_hand_play (GKeyFile *keys, const HpSavedBoard *self)
{
  gsize n_cells = hp_board_count_cells (self->position->board);
  g_autofree double *list = g_new (double, n_cells);

  g_key_file_set_integer (keys, GROUP, "Seconds", (int) self->scorecard.seconds);
  g_key_file_set_integer (keys, GROUP, "Hints", (int) self->scorecard.n_hints);
  g_key_file_set_boolean (keys, GROUP, "SawSolution", self->scorecard.saw_solution);
  if (self->scorecard.is_ranked)
    g_key_file_set_string (keys, GROUP, "Difficulty", hp_difficulty_get_name (self->scorecard.difficulty));
  if (self->before_trial == NULL)
    return;
  for (gsize cell = 0; cell < n_cells; cell++)
    list[cell] = self->before_trial[cell];
  g_key_file_set_double_list (keys, GROUP, "BeforeTrial", list, n_cells);
}

char *
hp_saved_board_to_text (const HpSavedBoard *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_string (keys, GROUP, "Title", self->title);
  g_key_file_set_string (keys, GROUP, "Origin", origins[self->origin]);
  g_key_file_set_boolean (keys, GROUP, "TypedNumbers", self->has_typed_numbers);
  set_hand_play (keys, self);
  if (self->reading != NULL)
    set_reading (keys, self->reading);

  g_autofree char *board = hp_board_to_pzprv3 (self->position->board, self->position->marks);
  g_autofree char *rest = g_key_file_to_data (keys, NULL, NULL);
  return g_strconcat (board, "\n", rest, NULL);
}

/* Returns: (transfer full) (nullable): NULL unless it has just @count numbers, each one that a picture could hold. */
static double *
get_list (GKeyFile *keys, const char *key, gsize count)
{
  gsize length = 0;
  g_autofree double *list = g_key_file_get_double_list (keys, GROUP, key, &length, NULL);

  for (gsize i = 0; i < length; i++)
    if (!(fabs (list[i]) <= G_MAXUINT16))
      return NULL;
  return length == count ? g_steal_pointer (&list) : NULL;
}

static HpReading *
get_reading (GKeyFile *keys, const HpPosition *position)
{
  static const guint by_mark[] = { [HP_MARK_KEPT] = HP_CELL_KEPT, [HP_MARK_PAINTED] = HP_CELL_PAINTED };
  const HpBoard *board = position->board;
  gsize n_cells = hp_board_count_cells (board);
  g_autofree double *box = get_list (keys, "Box", 4);
  g_autofree double *glyphs = get_list (keys, "Glyphs", n_cells);
  g_autofree double *confidence = get_list (keys, "Confidence", n_cells);

  if (box == NULL || box[2] < 1 || box[3] < 1 || glyphs == NULL || confidence == NULL)
    return NULL;

  g_autoptr (HpReading) reading =
      hp_reading_new (&(HpGrid){ box[0], box[1], box[2], box[3], board->rows, board->cols });
  for (gsize cell = 0; cell < n_cells; cell++)
    reading->cells[cell] = (HpReadCell){
      board->values[cell],
      (guint16) fabs (glyphs[cell]),
      by_mark[position->marks[cell]] | (position->given != NULL && position->given[cell] ? HP_CELL_HIDDEN : 0),
      (float) confidence[cell] / 100,
    };
  for (gsize i = 0; i < G_N_ELEMENTS (flag_keys); i++)
    {
      g_autofree double *list = get_list (keys, flag_keys[i].key, n_cells);

      if (list == NULL)
        return NULL;
      for (gsize cell = 0; cell < n_cells; cell++)
        reading->cells[cell].flags |= list[cell] != 0 ? flag_keys[i].flag : 0;
    }
  reading->crossings = (HpPoint *) get_list (keys, "Crossings", count_coordinates (&reading->grid));
  if (reading->crossings == NULL && g_key_file_has_key (keys, GROUP, "Crossings", NULL))
    return NULL;
  return g_steal_pointer (&reading);
}

static void
get_hand_play (HpSavedBoard *self, GKeyFile *keys)
{
  gsize n_cells = hp_board_count_cells (self->position->board);
  g_autofree double *marks = get_list (keys, "BeforeTrial", n_cells);
  g_autofree char *difficulty = g_key_file_get_string (keys, GROUP, "Difficulty", NULL);
  HpScorecard *card = &self->scorecard;

  card->seconds = MAX (g_key_file_get_integer (keys, GROUP, "Seconds", NULL), 0);
  card->n_hints = (guint) MAX (g_key_file_get_integer (keys, GROUP, "Hints", NULL), 0);
  card->saw_solution = g_key_file_get_boolean (keys, GROUP, "SawSolution", NULL);
  card->is_ranked = difficulty != NULL && hp_difficulty_from_name (difficulty, &card->difficulty);
  self->before_trial = marks != NULL ? g_malloc (n_cells) : NULL;
  for (gsize cell = 0; marks != NULL && cell < n_cells; cell++)
    self->before_trial[cell] = (guint8) CLAMP (marks[cell], HP_MARK_OPEN, HP_MARK_PAINTED);
}

static gboolean
parse_keys (HpSavedBoard *self, const char *text)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!g_key_file_load_from_data (keys, text, -1, G_KEY_FILE_NONE, NULL))
    return FALSE;

  g_autofree char *origin = g_key_file_get_string (keys, GROUP, "Origin", NULL);
  for (HpOrigin each = 0; each < G_N_ELEMENTS (origins); each++)
    if (g_strcmp0 (origin, origins[each]) == 0)
      self->origin = each;
  self->title = g_key_file_get_string (keys, GROUP, "Title", NULL);
  self->has_typed_numbers = g_key_file_get_boolean (keys, GROUP, "TypedNumbers", NULL);
  get_hand_play (self, keys);
  self->reading = get_reading (keys, self->position);
  return self->title != NULL && (self->reading != NULL || !g_key_file_has_key (keys, GROUP, "Glyphs", NULL));
}

HpSavedBoard *
hp_saved_board_parse (const char *text, gsize length)
{
  g_autoptr (HpSavedBoard) self = g_new0 (HpSavedBoard, 1);
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (text, (gssize) length, NULL);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, "");
  g_autofree guint8 *given = NULL;
  g_autoptr (HpBoard) board = hp_board_stream_next (stream, &given, NULL, NULL);
  const char *keys = g_strstr_len (text, (gssize) length, "\n[");

  if (board == NULL || hp_board_stream_get_marks (stream) == NULL)
    return NULL;
  self->position = hp_position_new (board, given, hp_board_stream_get_marks (stream));
  if (keys != NULL)
    return parse_keys (self, keys) ? g_steal_pointer (&self) : NULL;

  /* Nothing says where these numbers came from, so they may be the only copy. */
  self->title = g_strdup (_ ("Unfinished Board"));
  self->origin = HP_ORIGIN_TYPED;
  self->has_typed_numbers = TRUE;
  return g_steal_pointer (&self);
}
