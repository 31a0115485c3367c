#include "hp-load.h"

#include "hp-formats.h"
#include "hp-picture.h"
#include "hp-sniff.h"

typedef struct
{
  HpRig *rig;
  GObject *source;
  char *title;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  hp_rig_unref (load->rig);
  g_object_unref (load->source);
  g_free (load->title);
  g_free (load);
}

void
hp_loaded_free (HpLoaded *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_free (self->title);
  g_free (self);
}

/* A board from text is shown as a reading that is sure of everything, on a grid one unit to a cell. */
static HpReading *
reading_from_board (const HpBoard *board)
{
  HpReading *reading = hp_reading_new (&(HpGrid){ 0, 0, board->cols, board->rows, board->rows, board->cols });

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    reading->cells[cell] = (HpReadCell){ .value = board->values[cell], .confidence = 1 };
  return reading;
}

static gboolean
load_text (HpLoaded *loaded, GInputStream *input, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, loaded->title);
  g_autoptr (HpBoard) board = hp_board_stream_next (stream, NULL, cancellable, error);

  if (board == NULL)
    return FALSE;

  g_autoptr (HpBoard) next = hp_board_stream_next (stream, NULL, cancellable, NULL);
  loaded->reading = reading_from_board (board);
  loaded->has_more = next != NULL;
  return TRUE;
}

static gboolean
load_picture (HpLoaded *loaded, HpRig *rig, GInputStream *input, GCancellable *cancellable, GError **error)
{
  loaded->picture = hp_picture_load (input, cancellable, error);
  if (loaded->picture == NULL)
    {
      g_prefix_error (error, "%s: ", loaded->title);
      return FALSE;
    }

  g_autoptr (HpReader) reader = hp_rig_dup_reader (rig, error);
  if (reader != NULL)
    loaded->reading = hp_reader_read (reader, loaded->picture, NULL, NULL, NULL, NULL);
  return reader != NULL;
}

static HpLoaded *
load_any (const Load *load, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) raw = G_IS_FILE (load->source)
                                     ? G_INPUT_STREAM (g_file_read (G_FILE (load->source), cancellable, error))
                                     : G_INPUT_STREAM (g_object_ref (load->source));

  if (raw == NULL)
    return NULL;

  g_autoptr (GInputStream) input = g_buffered_input_stream_new (raw);
  gboolean is_picture;

  if (!hp_sniff (G_BUFFERED_INPUT_STREAM (input), &is_picture, cancellable, error))
    return NULL;

  g_autoptr (HpLoaded) loaded = g_new0 (HpLoaded, 1);

  loaded->title = g_strdup (load->title);
  if (is_picture ? load_picture (loaded, load->rig, input, cancellable, error)
                 : load_text (loaded, input, cancellable, error))
    return g_steal_pointer (&loaded);
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  GError *error = NULL;
  HpLoaded *loaded = load_any (load, cancellable, &error);

  hp_job_return (task, loaded, (GDestroyNotify) hp_loaded_free, error);
}

void
hp_load (GCancellable **slot, HpRig *rig, gpointer source, const char *title, HpJobDoneFunc done, gpointer owner)
{
  Load *load = g_new (Load, 1);

  *load = (Load){ hp_rig_ref (rig), g_object_ref (source), g_strdup (title) };
  hp_job_start (slot, load_in_thread, load, load_free, done, owner);
}
