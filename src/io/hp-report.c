#include "hp-report.h"

#include "hp-json.h"
#include "hp-reader.h"
#include "hp-write.h"

static json_t *
get_flags (gconstpointer reading, int cell)
{
  return json_integer (((const HpReading *) reading)->cells[cell].flags);
}

static json_t *
get_confidence (gconstpointer reading, int cell)
{
  return hp_json_new_real (((const HpReading *) reading)->cells[cell].confidence);
}

static GString *
describe (const HpReading *reading)
{
  g_autoptr (json_t) object =
      json_pack ("{ss ss}", "version", HP_VERSION, "tesseract", hp_reader_get_engine_version ());

  json_object_set_new (object, "desktop", hp_json_new_text (g_getenv ("XDG_CURRENT_DESKTOP")));
  if (reading != NULL)
    {
      const HpGrid *grid = &reading->grid;
      g_autoptr (HpBoard) board = hp_reading_dup_board (reading);

      json_object_set_new (object, "box", json_pack ("[ffff]", grid->x, grid->y, grid->width, grid->height));
      hp_json_set_board (object, board);
      json_object_set_new (object, "painted", hp_json_new_flagged (reading, HP_CELL_PAINTED));
      json_object_set_new (object, "kept", hp_json_new_flagged (reading, HP_CELL_KEPT));
      json_object_set_new (object, "flags", hp_json_new_table (grid->rows, grid->cols, get_flags, reading));
      json_object_set_new (object, "confidence", hp_json_new_table (grid->rows, grid->cols, get_confidence, reading));
    }
  return hp_json_to_line (object);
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
