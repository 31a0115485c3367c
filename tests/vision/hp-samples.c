#include "hp-samples.h"

#include "hp-picture.h"

#include <json-glib/json-glib.h>
#include <math.h>

static void
free_sample (gpointer data)
{
  HpSample *self = data;

  g_free (self->path);
  g_clear_pointer (&self->truth, hp_reading_unref);
  g_free (self);
}

static int
get_cell (JsonObject *entry, const char *member, int row, int col)
{
  JsonArray *cells = json_array_get_array_element (json_object_get_array_member (entry, member), row);

  return json_array_get_null_element (cells, col) ? HP_BLANK : json_array_get_int_element (cells, col);
}

static HpReading *
parse_truth (JsonObject *entry)
{
  JsonArray *box = json_object_get_array_member (entry, "board");
  HpGrid grid = {
    json_array_get_double_element (box, 0),     json_array_get_double_element (box, 1),
    json_array_get_double_element (box, 2),     json_array_get_double_element (box, 3),
    json_object_get_int_member (entry, "rows"), json_object_get_int_member (entry, "cols"),
  };
  HpReading *truth = hp_reading_new (&grid);

  for (int i = 0; i < hp_reading_count_cells (truth); i++)
    {
      truth->cells[i].value = get_cell (entry, "values", i / grid.cols, i % grid.cols);
      truth->cells[i].flags = get_cell (entry, "painted", i / grid.cols, i % grid.cols) ? HP_CELL_PAINTED : 0;
    }
  return truth;
}

GPtrArray *
hp_samples_load (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "truth.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  GPtrArray *samples;
  JsonArray *entries;

  if (!json_parser_load_from_file (parser, path, error))
    return NULL;

  samples = g_ptr_array_new_with_free_func (free_sample);
  entries = json_node_get_array (json_parser_get_root (parser));
  for (guint i = 0; i < json_array_get_length (entries); i++)
    {
      JsonObject *entry = json_array_get_object_element (entries, i);
      HpSample *sample = g_new0 (HpSample, 1);

      sample->path = g_build_filename (folder, json_object_get_string_member (entry, "file"), NULL);
      if (json_object_get_int_member (entry, "rows") > 0)
        sample->truth = parse_truth (entry);
      g_ptr_array_add (samples, sample);
    }
  return samples;
}

cairo_surface_t *
hp_sample_decode (const HpSample *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GFileInputStream) input = g_file_read (file, NULL, error);

  return input == NULL ? NULL : hp_picture_load (G_INPUT_STREAM (input), NULL, error);
}

HpScore
hp_sample_score (const HpSample *self, const HpReading *reading)
{
  const HpReading *truth = self->truth;
  HpScore score = HP_SCORE_EXACT;

  if (truth == NULL)
    return reading == NULL ? HP_SCORE_EXACT : HP_SCORE_MISREAD;
  if (reading == NULL)
    return HP_SCORE_MISSED;
  if (reading->grid.rows != truth->grid.rows || reading->grid.cols != truth->grid.cols
      || hypot (reading->grid.x - truth->grid.x, reading->grid.y - truth->grid.y)
             > truth->grid.width / truth->grid.cols / 2)
    return HP_SCORE_MISREAD;

  for (int i = 0; i < hp_reading_count_cells (truth); i++)
    {
      const HpReadCell *cell = &reading->cells[i];

      if (cell->value == truth->cells[i].value && (cell->flags & HP_CELL_PAINTED) == truth->cells[i].flags)
        continue;
      if (!(cell->flags & HP_CELL_UNCERTAIN))
        return HP_SCORE_MISREAD;
      score = HP_SCORE_FLAGGED;
    }
  return score;
}
