#include "hp-output.h"

#include "hp-stop.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static int output_errno;
static gboolean progress_shown;
static int log_is_mid_line; /* atomic, since the player solves in a thread */

static void
write_out (const char *bytes, gsize length)
{
  hp_cli_clear_progress ();
  if (output_errno != 0 || (fwrite (bytes, 1, length, stdout) == length && fflush (stdout) == 0))
    return;

  output_errno = errno;
  g_cancellable_cancel (hp_cli_get_cancellable ());
}

void
hp_cli_print (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *converted = NULL;
  const char *charset;
  const char *bytes;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  if (!g_get_charset (&charset))
    {
      g_autofree char *nearest = g_strconcat (charset, "//TRANSLIT", NULL);

      converted = g_convert_with_fallback (text, -1, nearest, "UTF-8", "?", NULL, NULL, NULL);
    }
  bytes = converted != NULL ? converted : text;
  write_out (bytes, strlen (bytes));
}

void
hp_cli_emit (const json_t *object)
{
  g_autoptr (GString) line = hp_json_to_line (object);

  write_out (line->str, line->len);
}

int
hp_cli_get_output_errno (void)
{
  return output_errno;
}

void
hp_cli_warn (const char *source, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  hp_cli_clear_progress ();
  if (g_atomic_int_exchange (&log_is_mid_line, FALSE))
    g_printerr ("\n");
  if (source != NULL)
    g_printerr ("%s: %s: %s\n", HP_CLI_NAME, source, message);
  else
    g_printerr ("%s: %s\n", HP_CLI_NAME, message);
}

void
hp_cli_pass_on (const char *bytes, gsize length)
{
  hp_cli_clear_progress ();
  if (length > 0 && fwrite (bytes, 1, length, stderr) == length)
    g_atomic_int_set (&log_is_mid_line, bytes[length - 1] != '\n');
}

gboolean
hp_cli_can_show_progress (void)
{
  return isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

void
hp_cli_show_progress (const char *text)
{
  struct winsize size = { 0 };
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *fitting = NULL;

  /* A line that wrapped could not be erased. */
  if (ioctl (STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    length = MIN (length, size.ws_col - 1);
  fitting = g_utf8_substring (text, 0, length);
  g_printerr (ERASE_LINE "%s", fitting);
  progress_shown = TRUE;
}

void
hp_cli_clear_progress (void)
{
  if (!progress_shown)
    return;
  g_printerr (ERASE_LINE);
  progress_shown = FALSE;
}
