#include "hp-report.h"

#include "hp-json.h"
#include "hp-reader.h"
#include "hp-write.h"

static void
add_cell_table (GString *json, const char *key, const HpReading *reading, gboolean of_flags)
{
  const HpReadCell *cell = reading->cells;

  hp_json_open (json, key, '[');
  for (int row = 0; row < reading->grid.rows; row++)
    {
      hp_json_open (json, NULL, '[');
      for (int col = 0; col < reading->grid.cols; col++, cell++)
        if (of_flags)
          hp_json_add_integer (json, NULL, cell->flags);
        else
          hp_json_add_real (json, NULL, cell->confidence);
      hp_json_close (json, ']');
    }
  hp_json_close (json, ']');
}

static GString *
describe (const HpReading *reading)
{
  GString *json = hp_json_begin ();

  hp_json_add_text (json, "version", HP_VERSION);
  hp_json_add_text (json, "tesseract", hp_reader_get_engine_version ());
  hp_json_add_text (json, "desktop", g_getenv ("XDG_CURRENT_DESKTOP"));
  if (reading != NULL)
    {
      const double box[] = { reading->grid.x, reading->grid.y, reading->grid.width, reading->grid.height };
      g_autoptr (HpBoard) board = hp_reading_dup_board (reading);

      hp_json_open (json, "box", '[');
      for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
        hp_json_add_real (json, NULL, box[i]);
      hp_json_close (json, ']');
      hp_json_add_board (json, board);
      hp_json_add_flagged (json, "painted", reading, HP_CELL_PAINTED);
      hp_json_add_flagged (json, "kept", reading, HP_CELL_KEPT);
      add_cell_table (json, "flags", reading, TRUE);
      add_cell_table (json, "confidence", reading, FALSE);
    }
  hp_json_end (json);
  return json;
}

char *
hp_report_write (GFile *parent, cairo_surface_t *frame, const HpReading *reading, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "hitori-pilot-report-%Y%m%d-%H%M%S");
  g_autoptr (GFile) folder = g_file_get_child (parent, name);
  g_autofree char *json_path = g_build_filename (g_file_peek_path (folder), "reading.json", NULL);
  g_autofree char *png_path = g_build_filename (g_file_peek_path (folder), "capture.png", NULL);
  g_autoptr (GString) json = describe (reading);

  if (!g_file_make_directory (folder, NULL, error) || !hp_write_file (json_path, json->str, json->len, error)
      || (frame != NULL && !hp_write_png (png_path, frame, error)))
    return NULL;
  return g_steal_pointer (&name);
}
