#include "hp-unfinished.h"

#include "hp-file-tasks.h"
#include "hp-formats.h"

#include <glib/gi18n.h>

#define MAX_BOARDS 20

struct _HpUnfinished
{
  GObject parent_instance;

  GFile *file;
  GPtrArray *documents;
  GPtrArray *restored; /* all that they hold is work */
  gboolean is_writing;
  gboolean is_outdated;
};

G_DEFINE_FINAL_TYPE (HpUnfinished, hp_unfinished, G_TYPE_OBJECT)

static guint failed_signal;

static gboolean
restore (HpUnfinished *self, GError **error)
{
  g_autoptr (GFileInputStream) input = g_file_read (self->file, NULL, error);

  if (input == NULL)
    return FALSE;

  g_autofree char *name = g_file_get_parse_name (self->file);
  g_autoptr (HpReader) reader = hp_reader_new ();
  g_autoptr (HpLoader) loader = hp_loader_new (G_INPUT_STREAM (input), name, reader);
  GError *problem = NULL;

  for (HpPuzzle *puzzle; (puzzle = hp_loader_next (loader, NULL, &problem)) != NULL; hp_puzzle_free (puzzle))
    {
      HpDocument *document = hp_document_new (_ ("Unfinished Board"), puzzle);

      g_ptr_array_add (self->documents, document);
      g_ptr_array_add (self->restored, g_object_ref (document));
    }
  if (problem != NULL)
    g_propagate_error (error, problem);
  return problem == NULL;
}

HpUnfinished *
hp_unfinished_new (GFile *file, GError **error)
{
  HpUnfinished *self = g_object_new (HP_TYPE_UNFINISHED, NULL);

  self->file = g_object_ref (file);
  if (g_file_query_exists (file, NULL) && !restore (self, error))
    {
      g_autofree char *path = g_strconcat (g_file_peek_path (file), "~", NULL);
      g_autoptr (GFile) aside = g_file_new_for_path (path);

      g_file_move (file, aside, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL);
    }
  return self;
}

GPtrArray *
hp_unfinished_get_documents (HpUnfinished *self)
{
  return self->documents;
}

gboolean
hp_unfinished_contains (HpUnfinished *self, HpDocument *document)
{
  return g_ptr_array_find (self->documents, document, NULL);
}

static void write_file (HpUnfinished *self);

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpUnfinished) self = data;
  g_autoptr (GError) error = NULL;

  self->is_writing = FALSE;
  if (!hp_write_text_finish (result, &error))
    g_signal_emit (self, failed_signal, 0, error);
  if (self->is_outdated)
    write_file (self);
}

/* One write at a time, so that an older one cannot overtake a newer. */
static void
write_file (HpUnfinished *self)
{
  self->is_outdated = self->is_writing;
  if (self->is_writing)
    return;

  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < self->documents->len; i++)
    {
      const HpPosition *position = hp_document_get_position (self->documents->pdata[i]);
      g_autofree char *board = hp_board_to_pzprv3 (position->board, position->marks);

      g_string_append (text, board);
    }
  self->is_writing = TRUE;
  hp_write_text_async (self->file, text->len > 0 ? text->str : NULL, written_cb, g_object_ref (self));
}

static gboolean
holds_work (HpUnfinished *self, HpDocument *document)
{
  const HpPosition *position = hp_document_get_position (document);

  return !hp_position_is_solved (position)
         && (g_ptr_array_find (self->restored, document, NULL)
             || hp_editor_is_changed (hp_document_get_editor (document)));
}

void
hp_unfinished_update (HpUnfinished *self, HpDocument *document)
{
  if (!hp_document_takes_marks (document))
    return;

  g_autoptr (HpDocument) kept = g_object_ref (document);
  gboolean was_listed = g_ptr_array_remove (self->documents, document);

  if (holds_work (self, document))
    g_ptr_array_insert (self->documents, 0, g_steal_pointer (&kept));
  else if (!was_listed)
    return;
  g_ptr_array_set_size (self->documents, (int) MIN (self->documents->len, MAX_BOARDS));
  write_file (self);
}

void
hp_unfinished_release (HpUnfinished *self, HpDocument *document)
{
  g_ptr_array_remove (self->restored, document);
  hp_unfinished_update (self, document);
}

static void
hp_unfinished_finalize (GObject *object)
{
  HpUnfinished *self = HP_UNFINISHED (object);

  g_object_unref (self->file);
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->restored);
  G_OBJECT_CLASS (hp_unfinished_parent_class)->finalize (object);
}

static void
hp_unfinished_class_init (HpUnfinishedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_unfinished_finalize;
  failed_signal =
      g_signal_new ("failed", HP_TYPE_UNFINISHED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
hp_unfinished_init (HpUnfinished *self)
{
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->restored = g_ptr_array_new_with_free_func (g_object_unref);
}
