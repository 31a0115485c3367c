#include "hp-write.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
fail (const char *path, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file, and a cause such as “No space left on device”. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("“%s” could not be saved: %s"), name, cause);
  return FALSE;
}

gboolean
hp_check_writable (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return fail (path, g_strerror (EISDIR), error);
  return g_access (path, W_OK) == 0 || (errno == ENOENT && g_access (folder, W_OK) == 0)
         || fail (path, g_strerror (errno), error);
}

gboolean
hp_write_file (const char *path, const void *bytes, gsize length, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) cause = NULL;
  GStatBuf old = { .st_mode = S_IFREG | 0666 };

  if (!hp_check_writable (path, error))
    return FALSE;

  g_stat (path, &old);
  /* g_file_replace_contents() would put a half-written file in the old one's place. */
  if (S_ISREG (old.st_mode))
    g_file_set_contents_full (target != NULL ? target : path, bytes, (gssize) length, G_FILE_SET_CONTENTS_CONSISTENT,
                              (int) old.st_mode & 0777, &cause);
  else
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, &cause);

      if (stream != NULL)
        g_output_stream_write_all (G_OUTPUT_STREAM (stream), bytes, length, NULL, NULL, &cause);
    }
  if (cause == NULL)
    return TRUE;

  /* The start of GLib's message names a temporary file. */
  const char *colon = g_strrstr (cause->message, ": ");
  return fail (path, colon != NULL ? colon + 2 : cause->message, error);
}
