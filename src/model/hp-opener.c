#include "hp-opener.h"

#include <glib/gi18n.h>

struct _HpOpener
{
  GObject parent_instance;

  HpReader *reader;
  GCancellable *cancellable;
  char *title;
  cairo_surface_t *picture;
  HpDifficulty difficulty;
  const char *technique;
  HpLoadProgress progress;
};

enum
{
  OPENED,
  PROGRESS,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (HpOpener, hp_opener, G_TYPE_OBJECT)

HpOpener *
hp_opener_new (HpReader *reader)
{
  HpOpener *self = g_object_new (HP_TYPE_OPENER, NULL);

  self->reader = hp_reader_ref (reader);
  return self;
}

gboolean
hp_opener_is_busy (HpOpener *self)
{
  return self->cancellable != NULL;
}

gboolean
hp_opener_get_progress (HpOpener *self, guint *page, guint *n_pages)
{
  *page = self->progress.page;
  *n_pages = self->progress.n_pages;
  return *n_pages > 1;
}

static void
progress_cb (gconstpointer progress, gpointer data)
{
  HpOpener *self = data;

  self->progress = *(const HpLoadProgress *) progress;
  g_signal_emit (self, signals[PROGRESS], 0);
}

void
hp_opener_cancel (HpOpener *self)
{
  hp_cancel (&self->cancellable);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  progress_cb (&(HpLoadProgress){ 0 }, self);
}

static GCancellable *
begin (HpOpener *self, const char *title)
{
  hp_opener_cancel (self);
  self->title = g_strdup (title);
  self->cancellable = g_cancellable_new ();
  g_signal_emit (self, signals[PROGRESS], 0);
  return self->cancellable;
}

/* @documents, @error: (nullable) */
static void
finish (HpOpener *self, GPtrArray *documents, const GError *error)
{
  hp_opener_cancel (self);
  g_signal_emit (self, signals[OPENED], 0, documents, error);
}

/* @document: (transfer full) (nullable) */
static void
finish_with (HpOpener *self, HpDocument *document, const GError *error)
{
  g_autoptr (GPtrArray) documents = document != NULL ? g_ptr_array_new_with_free_func (g_object_unref) : NULL;

  if (document != NULL)
    g_ptr_array_add (documents, document);
  finish (self, documents, error);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpLoaded) loaded = hp_load_finish (result, &error);
  HpOpener *self = data;

  if (loaded == NULL)
    return;

  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < loaded->puzzles->len; i++)
    g_ptr_array_add (documents, hp_document_new (loaded->titles->pdata[i], loaded->puzzles->pdata[i]));
  if (loaded->n_found > documents->len)
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Only the first %u of %u boards are shown."), documents->len,
                 loaded->n_found);
  finish (self, documents->len > 0 ? documents : NULL, loaded->error != NULL ? loaded->error : error);
}

void
hp_opener_load (HpOpener *self, const HpInput *inputs, guint n_inputs)
{
  hp_load_async (inputs, n_inputs, self->reader, progress_cb, begin (self, NULL), loaded_cb, self);
}

static void
corners_read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpReading) reading = hp_read_corners_finish (result, &error);
  HpOpener *self = data;

  if (hp_error_is_cancelled (error))
    return;

  HpPuzzle puzzle = { .picture = self->picture, .reading = reading };
  finish_with (self, reading != NULL ? hp_document_new (self->title, &puzzle) : NULL, error);
}

void
hp_opener_read_corners (HpOpener *self, HpDocument *unread, const HpPoint corners[4])
{
  GCancellable *cancellable = begin (self, hp_document_get_title (unread));

  self->picture = cairo_surface_reference (hp_document_get_picture (unread));
  hp_read_corners_async (self->reader, self->picture, corners, cancellable, corners_read_cb, self);
}

static void
generated_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpBoard) board = hp_generate_finish (result, &error);
  HpOpener *self = data;

  if (hp_error_is_cancelled (error))
    return;

  finish_with (self, board != NULL ? hp_document_new_generated (self->title, board, self->difficulty) : NULL, error);
}

void
hp_opener_generate (HpOpener *self, HpPuzzleKind kind)
{
  self->difficulty = kind.difficulty;
  hp_generate_async (kind, begin (self, hp_difficulty_get_title (kind.difficulty)), generated_cb, self);
}

static void
practice_made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpPosition) position = hp_make_practice_finish (result, NULL);
  HpOpener *self = data;

  if (position != NULL)
    finish_with (self, hp_document_new_for_practice (self->title, position->board, position->marks, self->technique),
                 NULL);
}

void
hp_opener_practise (HpOpener *self, const char *technique, const char *title)
{
  self->technique = g_intern_string (technique);
  hp_make_practice_async (technique, begin (self, title), practice_made_cb, self);
}

static void
hp_opener_finalize (GObject *object)
{
  HpOpener *self = HP_OPENER (object);

  hp_cancel (&self->cancellable);
  hp_reader_unref (self->reader);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self->title);
  G_OBJECT_CLASS (hp_opener_parent_class)->finalize (object);
}

static void
hp_opener_class_init (HpOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_opener_finalize;

  signals[OPENED] = g_signal_new ("opened", HP_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                  G_TYPE_PTR_ARRAY, G_TYPE_ERROR);
  signals[PROGRESS] = g_signal_new ("progress", HP_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_opener_init (HpOpener *self)
{
}
