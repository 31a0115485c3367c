#include "hp-report.h"

#include "hp-reader.h"

#include <json-glib/json-glib.h>

typedef struct
{
  GFile *parent;
  cairo_surface_t *frame;
  HpReading *reading;
} Report;

static void
report_free (gpointer data)
{
  Report *report = data;

  g_object_unref (report->parent);
  g_clear_pointer (&report->frame, cairo_surface_destroy);
  g_clear_pointer (&report->reading, hp_reading_unref);
  g_free (report);
}

static void
add_value (JsonArray *row, const HpReadCell *cell)
{
  if (cell->value == HP_BLANK)
    json_array_add_null_element (row);
  else
    json_array_add_int_element (row, cell->value);
}

static void
add_painted (JsonArray *row, const HpReadCell *cell)
{
  json_array_add_int_element (row, (cell->flags & HP_CELL_PAINTED) != 0);
}

static void
add_flags (JsonArray *row, const HpReadCell *cell)
{
  json_array_add_int_element (row, cell->flags);
}

static void
add_confidence (JsonArray *row, const HpReadCell *cell)
{
  json_array_add_double_element (row, cell->confidence);
}

static void
set_table (JsonObject *object, const char *key, const HpReading *reading, void (*add) (JsonArray *, const HpReadCell *))
{
  JsonArray *rows = json_array_new ();

  for (int row = 0; row < reading->grid.rows; row++)
    {
      JsonArray *line = json_array_new ();

      for (int col = 0; col < reading->grid.cols; col++)
        add (line, &reading->cells[row * reading->grid.cols + col]);
      json_array_add_array_element (rows, line);
    }
  json_object_set_array_member (object, key, rows);
}

static GBytes *
describe (const HpReading *reading)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);

  json_object_set_string_member (object, "version", HP_VERSION);
  json_object_set_string_member (object, "tesseract", hp_reader_get_engine_version ());
  json_object_set_string_member (object, "desktop", g_getenv ("XDG_CURRENT_DESKTOP"));
  if (reading != NULL)
    {
      const double box[] = { reading->grid.x, reading->grid.y, reading->grid.width, reading->grid.height };
      JsonArray *numbers = json_array_new ();

      for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
        json_array_add_double_element (numbers, box[i]);
      json_object_set_array_member (object, "box", numbers);
      set_table (object, "values", reading, add_value);
      set_table (object, "painted", reading, add_painted);
      set_table (object, "flags", reading, add_flags);
      set_table (object, "confidence", reading, add_confidence);
    }

  char *text = json_to_string (root, FALSE);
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

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Report *report = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "hitori-pilot-report-%Y%m%d-%H%M%S");
  g_autoptr (GFile) folder = g_file_get_child (report->parent, name);
  GError *error = NULL;

  if (g_file_make_directory (folder, NULL, &error)
      && write_file (folder, "reading.json", describe (report->reading), &error)
      && (report->frame == NULL || write_file (folder, "capture.png", encode (report->frame), &error)))
    g_task_return_pointer (task, g_steal_pointer (&name), g_free);
  else
    g_task_return_error (task, error);
}

void
hp_report_save (GCancellable **slot, GFile *parent, cairo_surface_t *frame, const HpReading *reading,
                HpJobDoneFunc done, gpointer owner)
{
  Report *report = g_new (Report, 1);

  *report = (Report){ g_object_ref (parent), cairo_surface_reference (frame),
                      reading != NULL ? hp_reading_ref (reading) : NULL };
  hp_job_start (slot, save_in_thread, report, report_free, done, owner);
}
