#include "hp-file-tasks.h"

#include "hp-report.h"

/* In pixels, for all the boards of a PDF: as many as the largest picture has. */
#define PICTURE_BUDGET 64000000

typedef struct
{
  GObject *input;
  char *title;
  HpReader *reader;
  HpProgressFunc func;
} Load;

typedef struct
{
  GFile *file;
  char *text;
} Write;

typedef struct
{
  HpReader *reader;
  cairo_surface_t *picture;
  HpPoint corners[4];
} Corners;

typedef struct
{
  GFile *parent;
  cairo_surface_t *frame;
  HpReading *reading;
} Report;

void
hp_loaded_free (HpLoaded *self)
{
  g_ptr_array_unref (self->puzzles);
  g_clear_error (&self->error);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self);
}

static void
load_free (gpointer data)
{
  Load *load = data;

  g_object_unref (load->input);
  g_free (load->title);
  hp_reader_unref (load->reader);
  g_free (load);
}

static void
page_cb (guint page, guint n_pages, gpointer task)
{
  const Load *load = g_task_get_task_data (task);

  hp_task_post (task, load->func, g_memdup2 (&(HpLoadProgress){ page, n_pages }, sizeof (HpLoadProgress)), g_free);
}

static HpLoaded *
load_stream (GTask *task, GInputStream *input, GCancellable *cancellable)
{
  const Load *load = g_task_get_task_data (task);
  g_autoptr (HpLoader) loader = hp_loader_new (input, load->title, load->reader);
  HpLoaded *loaded = g_new0 (HpLoaded, 1);
  HpPuzzle *puzzle;

  loaded->puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_puzzle_free);
  hp_loader_set_progress_func (loader, page_cb, task);
  hp_loader_set_picture_budget (loader, PICTURE_BUDGET);
  while ((puzzle = hp_loader_next (loader, cancellable, &loaded->error)) != NULL)
    if (loaded->n_found++ < HP_MAX_LOADED)
      g_ptr_array_add (loaded->puzzles, puzzle);
    else
      hp_puzzle_free (puzzle);

  if (loaded->n_found == 0)
    loaded->picture = cairo_surface_reference (hp_loader_get_picture (loader));
  return loaded;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Load *load = data;
  GError *error = NULL;
  g_autoptr (GInputStream) input = G_IS_FILE (load->input)
                                       ? G_INPUT_STREAM (g_file_read (G_FILE (load->input), cancellable, &error))
                                       : G_INPUT_STREAM (g_object_ref (load->input));
  g_autoptr (HpLoaded) loaded = input != NULL ? load_stream (task, input, cancellable) : NULL;

  if (loaded == NULL)
    g_task_return_error (task, error);
  else if (loaded->n_found == 0 && loaded->picture == NULL)
    g_task_return_error (task, g_steal_pointer (&loaded->error));
  else
    g_task_return_pointer (task, g_steal_pointer (&loaded), (GDestroyNotify) hp_loaded_free);
}

void
hp_load_async (gpointer input, const char *title, HpReader *reader, HpProgressFunc func, GCancellable *cancellable,
               GAsyncReadyCallback callback, gpointer user_data)
{
  Load *load = g_new (Load, 1);

  *load = (Load){ g_object_ref (input), g_strdup (title), hp_reader_ref (reader), func };
  hp_task_run (load_in_thread, load, load_free, cancellable, callback, user_data);
}

HpLoaded *
hp_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
corners_free (gpointer data)
{
  Corners *request = data;

  hp_reader_unref (request->reader);
  cairo_surface_destroy (request->picture);
  g_free (request);
}

static void
read_corners_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Corners *request = data;
  GError *error = NULL;
  HpReading *reading = hp_reader_read_corners (request->reader, request->picture, request->corners, &error);

  hp_task_return (task, reading, (GDestroyNotify) hp_reading_unref, error);
}

void
hp_read_corners_async (HpReader *reader, cairo_surface_t *picture, const HpPoint corners[4], GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  Corners *request = g_new (Corners, 1);

  *request = (Corners){ hp_reader_ref (reader), cairo_surface_reference (picture) };
  memcpy (request->corners, corners, sizeof request->corners);
  hp_task_run (read_corners_in_thread, request, corners_free, cancellable, callback, user_data);
}

HpReading *
hp_read_corners_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_free (gpointer data)
{
  Write *request = data;

  g_object_unref (request->file);
  g_free (request->text);
  g_free (request);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Write *request = data;
  g_autoptr (GFile) folder = g_file_get_parent (request->file);
  GError *error = NULL;

  /* If that fails for another reason than that it exists, the write says why. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  if (request->text != NULL)
    g_file_replace_contents (request->file, request->text, strlen (request->text), NULL, FALSE, G_FILE_CREATE_NONE,
                             NULL, NULL, &error);
  else
    g_file_delete (request->file, NULL, NULL);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
hp_write_text_async (GFile *file, const char *text, GAsyncReadyCallback callback, gpointer user_data)
{
  Write *request = g_new (Write, 1);

  *request = (Write){ g_object_ref (file), g_strdup (text) };
  hp_task_run (write_in_thread, request, write_free, NULL, callback, user_data);
}

gboolean
hp_write_text_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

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
report_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Report *report = data;
  GError *error = NULL;
  char *name = hp_report_write (report->parent, report->frame, report->reading, &error);

  hp_task_return (task, name, g_free, error);
}

void
hp_report_write_async (GFile *parent, cairo_surface_t *frame, const HpReading *reading, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  Report *report = g_new (Report, 1);

  *report = (Report){ g_object_ref (parent), cairo_surface_reference (frame),
                      reading != NULL ? hp_reading_ref (reading) : NULL };
  hp_task_run (report_in_thread, report, report_free, NULL, callback, user_data);
}

char *
hp_report_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
