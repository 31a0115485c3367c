#include "hp-file-tasks.h"

#include "hp-report.h"
#include "hp-write.h"

#include <glib/gi18n.h>

/* In pixels, for all the boards of a PDF, at four bytes each. */
#define PICTURE_BUDGET 16000000

typedef struct
{
  HpInput *inputs;
  guint n_inputs;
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
  g_ptr_array_unref (self->titles);
  g_clear_error (&self->error);
  g_free (self);
}

static void
load_free (gpointer data)
{
  Load *load = data;

  for (guint i = 0; i < load->n_inputs; i++)
    {
      g_object_unref (load->inputs[i].object);
      g_free ((char *) load->inputs[i].title);
    }
  g_free (load->inputs);
  hp_reader_unref (load->reader);
  g_free (load);
}

static void
page_cb (guint page, guint n_pages, gpointer task)
{
  const Load *load = g_task_get_task_data (task);

  hp_task_post (task, load->func, g_memdup2 (&(HpLoadProgress){ page, n_pages }, sizeof (HpLoadProgress)), g_free);
}

/* @puzzle: (transfer full) */
static void
add_puzzle (HpLoaded *loaded, HpPuzzle *puzzle, const char *title)
{
  if (loaded->n_found++ >= HP_MAX_LOADED)
    {
      hp_puzzle_free (puzzle);
      return;
    }
  g_ptr_array_add (loaded->puzzles, puzzle);
  g_ptr_array_add (loaded->titles, g_strdup (title));
}

static void
load_input (GTask *task, const HpInput *input, HpLoaded *loaded, GError **error)
{
  const Load *load = g_task_get_task_data (task);
  GCancellable *cancellable = g_task_get_cancellable (task);
  g_autoptr (GInputStream) stream = input->open != NULL ? input->open (input->object)
                                    : G_IS_FILE (input->object)
                                        ? G_INPUT_STREAM (g_file_read (input->object, cancellable, error))
                                        : g_object_ref (input->object);

  if (stream == NULL)
    return;

  g_autoptr (HpLoader) loader = hp_loader_new (stream, input->title, load->reader);
  guint n_before = loaded->n_found;

  hp_loader_set_progress_func (loader, page_cb, task);
  hp_loader_set_picture_budget (loader, PICTURE_BUDGET / load->n_inputs);
  for (HpPuzzle *puzzle; (puzzle = hp_loader_next (loader, cancellable, error)) != NULL;)
    add_puzzle (loaded, puzzle, input->title);

  if (loaded->n_found == n_before && hp_loader_get_picture (loader) != NULL)
    {
      HpPuzzle unread = { .picture = cairo_surface_reference (hp_loader_get_picture (loader)) };

      add_puzzle (loaded, g_memdup2 (&unread, sizeof unread), input->title);
    }
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Load *load = data;
  HpLoaded *loaded = g_new0 (HpLoaded, 1);

  loaded->puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_puzzle_free);
  loaded->titles = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < load->n_inputs && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (GError) error = NULL;

      load_input (task, &load->inputs[i], loaded, &error);
      if (error != NULL && loaded->error != NULL)
        {
          g_autoptr (GError) earlier = loaded->error;

          loaded->error = g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED, "%s\n%s", earlier->message, error->message);
        }
      else if (error != NULL)
        loaded->error = g_steal_pointer (&error);
    }
  g_task_return_pointer (task, loaded, (GDestroyNotify) hp_loaded_free);
}

void
hp_load_async (const HpInput *inputs, guint n_inputs, HpReader *reader, HpProgressFunc func, GCancellable *cancellable,
               GAsyncReadyCallback callback, gpointer user_data)
{
  Load *load = g_new (Load, 1);

  *load = (Load){ g_new (HpInput, n_inputs), n_inputs, hp_reader_ref (reader), func };
  for (guint i = 0; i < n_inputs; i++)
    load->inputs[i] = (HpInput){ g_object_ref (inputs[i].object), g_strdup (inputs[i].title), inputs[i].open };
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
  HpReading *reading =
      hp_reader_read_corners (request->reader, request->picture, request->corners, cancellable, &error);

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

static gboolean
check_path (GFile *file, GError **error)
{
  if (g_file_peek_path (file) == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Files can be saved only in a mounted folder."));
  return *error == NULL;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Write *request = data;
  GError *error = NULL;

  if (check_path (request->file, &error)
      && hp_write_file (g_file_peek_path (request->file), request->text, strlen (request->text), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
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
  char *name = check_path (report->parent, &error)
                   ? hp_report_write (report->parent, report->frame, report->reading, &error)
                   : NULL;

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
