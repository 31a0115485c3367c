#include "hp-samples.h"

#include "hp-json.h"
#include "hp-picture.h"

#include <math.h>

static void
free_sample (gpointer data)
{
  HpSample *self = data;

  g_free (self->path);
  g_clear_pointer (&self->truth, hp_reading_unref);
  g_free (self);
}

/* A null counts as 0, which is HP_BLANK. */
static int
get_cell (json_t *entry, const char *member, int row, int col)
{
  return json_integer_value (json_array_get (json_array_get (json_object_get (entry, member), row), col));
}

static HpReading *
parse_truth (json_t *entry)
{
  HpGrid grid;

  if (json_unpack (entry, "{s[FFFF] si si}", "board", &grid.x, &grid.y, &grid.width, &grid.height, "rows", &grid.rows,
                   "cols", &grid.cols)
      != 0)
    g_error ("A board in truth.json lacks its place or size");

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
  json_error_t failure;
  g_autoptr (json_t) entries = json_load_file (path, 0, &failure);
  GPtrArray *samples;

  if (entries == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, failure.text);
      return NULL;
    }

  samples = g_ptr_array_new_with_free_func (free_sample);
  for (gsize i = 0; i < json_array_size (entries); i++)
    {
      json_t *entry = json_array_get (entries, i);
      HpSample *sample = g_new0 (HpSample, 1);

      sample->path = g_build_filename (folder, json_string_value (json_object_get (entry, "file")), NULL);
      if (json_integer_value (json_object_get (entry, "rows")) > 0)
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
  g_autoptr (HpPicture) picture = input != NULL ? hp_picture_open (G_INPUT_STREAM (input), NULL, error) : NULL;

  return picture != NULL ? hp_picture_render (picture, 1, NULL, error) : NULL;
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
