#include "hp-out-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
is_input (const GStatBuf *file, char **inputs)
{
  GStatBuf input;

  for (; *inputs != NULL; inputs++)
    if ((g_str_equal (*inputs, "-") ? fstat (STDIN_FILENO, &input) : g_stat (*inputs, &input)) == 0
        && input.st_dev == file->st_dev && input.st_ino == file->st_ino)
      return TRUE;
  return FALSE;
}

gboolean
hp_out_file_open (HpOutFile *self, char **inputs, GError **error)
{
  g_autoptr (GFile) file = NULL;
  GStatBuf old;

  if (self->path == NULL)
    return TRUE;

  self->existed = g_stat (self->path, &old) == 0;
  if (g_str_equal (self->path, "-") || (self->existed && is_input (&old, inputs)))
    {
      g_autofree char *name = g_filename_display_name (self->path);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” names an input. Give the results a file of their own."), name);
      return FALSE;
    }

  file = g_vfs_get_file_for_path (g_vfs_get_local (), self->path);
  if (self->existed && !S_ISREG (old.st_mode))
    self->stream = G_OUTPUT_STREAM (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error));
  else
    self->stream = G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
  return self->stream != NULL;
}

void
hp_out_file_write (HpOutFile *self, const char *bytes, gsize length)
{
  if (self->stream != NULL && self->error == NULL)
    g_output_stream_write_all (self->stream, bytes, length, NULL, NULL, &self->error);
}

HpExit
hp_out_file_close (HpOutFile *self)
{
  g_autofree char *name = NULL;

  if (self->stream == NULL || (self->error == NULL && g_output_stream_close (self->stream, NULL, &self->error)))
    return HP_EXIT_DONE;
  name = g_filename_display_name (self->path);
  return hp_cli_fail (name, self->error);
}

void
hp_out_file_clear (HpOutFile *self)
{
  if (self->stream != NULL && !g_output_stream_is_closed (self->stream))
    {
      g_autoptr (GCancellable) abandon = g_cancellable_new ();

      g_cancellable_cancel (abandon);
      g_output_stream_close (self->stream, abandon, NULL);
      if (!self->existed)
        g_remove (self->path);
    }
  g_clear_object (&self->stream);
  g_clear_error (&self->error);
  g_clear_pointer (&self->path, g_free);
}
