/* The boards that are not live: opened, generated, unfinished or deleted. */

#include "hp-session-private.h"

#include <glib/gi18n.h>

static void
show_boards (HpSession *self, GPtrArray *documents, guint index)
{
  g_ptr_array_set_size (self->boards, 0);
  self->index = index;
  for (guint i = 0; i < documents->len; i++)
    g_ptr_array_add (self->boards, g_object_ref (documents->pdata[i]));
  hp_watcher_stop (self->watcher);
  hp_session_update (self, TRUE);
}

static void
opened_cb (HpSession *self, GPtrArray *documents, const GError *error)
{
  g_autoptr (HpDocument) unread = g_steal_pointer (&self->unread);
  guint index;

  hp_session_set_error (self, error);
  if (documents != NULL && g_ptr_array_find (self->boards, unread, &index))
    {
      g_set_object (&self->boards->pdata[index], documents->pdata[0]);
      hp_session_update (self, FALSE);
    }
  else if (documents != NULL)
    show_boards (self, documents, 0);
  else
    hp_session_update (self, FALSE);
}

static void
loaded_cb (HpSession *self, const GError *error)
{
  if (error != NULL)
    hp_session_set_error (self, error);
  if (self->has_request)
    hp_session_update (self, TRUE);
  else
    show_boards (self, hp_unfinished_get_documents (self->unfinished), 0);
}

void
hp_session_open (HpSession *self, const HpInput *inputs, guint n_inputs)
{
  hp_session_begin_request (self);
  hp_opener_load (self->opener, inputs, n_inputs);
  hp_session_update (self, FALSE);
}

void
hp_session_read_corners (HpSession *self, const HpPoint corners[4])
{
  g_return_if_fail (self->boards->len > 0 && hp_document_get_picture (self->document) != NULL);

  hp_session_begin_request (self);
  self->unread = g_object_ref (self->document);
  hp_opener_read_corners (self->opener, self->document, corners);
}

void
hp_session_generate (HpSession *self, HpPuzzleKind kind)
{
  hp_session_begin_request (self);
  hp_opener_generate (self->opener, kind);
  hp_session_update (self, FALSE);
}

void
hp_session_practise (HpSession *self, const char *technique, const char *title)
{
  hp_session_begin_request (self);
  hp_opener_practise (self->opener, technique, title);
  hp_session_update (self, FALSE);
}

void
hp_session_open_blank (HpSession *self, int rows, int cols)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func (g_object_unref);

  hp_session_begin_request (self);
  g_ptr_array_add (documents, hp_document_new_blank (_ ("Your Board"), rows, cols));
  show_boards (self, documents, 0);
}

gboolean
hp_session_can_resume (HpSession *self)
{
  GPtrArray *unfinished = hp_unfinished_get_documents (self->unfinished);

  for (guint i = 0; i < unfinished->len; i++)
    if (!g_ptr_array_find (self->boards, unfinished->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

gboolean
hp_session_has_set_aside (HpSession *self)
{
  return self->has_set_aside;
}

void
hp_session_resume_at (HpSession *self, guint index)
{
  GPtrArray *unfinished = hp_unfinished_get_documents (self->unfinished);

  hp_session_begin_request (self);
  show_boards (self, unfinished, index < unfinished->len ? index : 0);
}

void
hp_session_resume (HpSession *self)
{
  GPtrArray *unfinished = hp_unfinished_get_documents (self->unfinished);

  hp_session_resume_at (self, unfinished->len > 0 && unfinished->pdata[0] == self->document);
}

void
hp_session_delete (HpSession *self, HpDocument *document)
{
  g_ptr_array_add (self->deleted, g_object_ref (document));
  hp_unfinished_remove (self->unfinished, document);
  g_ptr_array_remove (self->boards, document);
  self->index = MIN (self->index, MAX (self->boards->len, 1) - 1);
  hp_session_update (self, TRUE);
}

gboolean
hp_session_can_undelete (HpSession *self)
{
  return self->deleted->len > 0;
}

void
hp_session_undelete (HpSession *self)
{
  g_autoptr (HpDocument) document = g_ptr_array_steal_index (self->deleted, self->deleted->len - 1);

  hp_session_begin_request (self);
  hp_unfinished_update (self->unfinished, document);
  show_boards (self, hp_unfinished_get_documents (self->unfinished), 0);
}

void
hp_session_close (HpSession *self)
{
  hp_session_begin_request (self);
  g_ptr_array_set_size (self->boards, 0);
  hp_session_update (self, FALSE);
}

guint
hp_session_count_boards (HpSession *self)
{
  return self->boards->len;
}

guint
hp_session_get_index (HpSession *self)
{
  return self->index;
}

void
hp_session_set_index (HpSession *self, guint index)
{
  if (index >= self->boards->len)
    return;
  self->index = index;
  hp_session_update (self, FALSE);
}

void
hp_session_connect_boards (HpSession *self)
{
  g_signal_connect_object (self->opener, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->unfinished, "loaded", G_CALLBACK (loaded_cb), self, G_CONNECT_SWAPPED);
}
