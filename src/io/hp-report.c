#include "hp-report.h"

#include "hp-json.h"
#include "hp-reader.h"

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

static GBytes *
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
  return g_string_free_to_bytes (hp_json_to_line (object));
}

static cairo_status_t
append_cb (void *bytes, const guchar *data, guint length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
encode (cairo_surface_t *frame)
{
  GByteArray *png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (frame, append_cb, png);
  return g_byte_array_free_to_bytes (png);
}

/* @content: (transfer full) */
static gboolean
write_file (GFile *folder, const char *name, GBytes *content, GError **error)
{
  g_autoptr (GBytes) bytes = content;
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, NULL, error);
}

char *
hp_report_write (GFile *parent, cairo_surface_t *frame, const HpReading *reading, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "hitori-pilot-report-%Y%m%d-%H%M%S");
  g_autoptr (GFile) folder = g_file_get_child (parent, name);

  if (!g_file_make_directory (folder, NULL, error) || !write_file (folder, "reading.json", describe (reading), error)
      || (frame != NULL && !write_file (folder, "capture.png", encode (frame), error)))
    return NULL;
  return g_steal_pointer (&name);
}
