#include "hp-out-file.h"

#include "hp-write.h"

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
  GStatBuf old;

  if (self->path == NULL)
    return TRUE;

  if (g_str_equal (self->path, "-") || (g_stat (self->path, &old) == 0 && is_input (&old, inputs)))
    {
      g_autofree char *name = g_filename_display_name (self->path);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” names an input. Give the results a file of their own."), name);
      return FALSE;
    }
  self->content = g_string_new (NULL);
  return hp_check_writable (self->path, error);
}

void
hp_out_file_write (HpOutFile *self, const char *bytes, gsize length)
{
  if (self->content != NULL)
    g_string_append_len (self->content, bytes, (gssize) length);
}

HpExit
hp_out_file_close (HpOutFile *self)
{
  g_autoptr (GError) error = NULL;

  if (self->content == NULL || hp_write_file (self->path, self->content->str, self->content->len, &error))
    return HP_EXIT_DONE;
  return hp_cli_fail (NULL, error);
}

void
hp_out_file_clear (HpOutFile *self)
{
  g_autoptr (GString) content = g_steal_pointer (&self->content);

  g_clear_pointer (&self->path, g_free);
}
