#include "hp-report.h"

#include "hp-json.h"
#include "hp-reader.h"

static json_t *
get_value (const HpReadCell *cell)
{
  return cell->value == HP_BLANK ? json_null () : json_integer (cell->value);
}

static json_t *
get_painted (const HpReadCell *cell)
{
  return json_integer ((cell->flags & HP_CELL_PAINTED) != 0);
}

static json_t *
get_flags (const HpReadCell *cell)
{
  return json_integer (cell->flags);
}

static json_t *
get_confidence (const HpReadCell *cell)
{
  return json_real (cell->confidence);
}

static json_t *
tabulate (const HpReading *reading, json_t *(*get) (const HpReadCell *) )
{
  json_t *rows = json_array ();

  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      if (i % reading->grid.cols == 0)
        json_array_append_new (rows, json_array ());
      json_array_append_new (json_array_get (rows, i / reading->grid.cols), get (&reading->cells[i]));
    }
  return rows;
}

static GBytes *
describe (const HpReading *reading)
{
  g_autoptr (json_t) object = json_pack ("{ss ss ss?}", "version", HP_VERSION, "tesseract",
                                         hp_reader_get_engine_version (), "desktop", g_getenv ("XDG_CURRENT_DESKTOP"));
  char *text;

  if (reading != NULL)
    {
      const HpGrid *grid = &reading->grid;

      json_object_set_new (object, "box", json_pack ("[ffff]", grid->x, grid->y, grid->width, grid->height));
      json_object_set_new (object, "values", tabulate (reading, get_value));
      json_object_set_new (object, "painted", tabulate (reading, get_painted));
      json_object_set_new (object, "flags", tabulate (reading, get_flags));
      json_object_set_new (object, "confidence", tabulate (reading, get_confidence));
    }
  text = json_dumps (object, JSON_COMPACT);
  return g_bytes_new_take (text, strlen (text));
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
