#include "hp-output.h"

#include "hp-exit.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"
#define FLUSH_MICROSECONDS (50 * G_TIME_SPAN_MILLISECOND)

static int output_errno; /* atomic */
static gboolean is_batched;
static gboolean progress_shown;
static int log_is_mid_line; /* atomic, since the player solves in a thread */

void
hp_cli_set_up_output (void)
{
  static char buffer[64 << 10];

  setvbuf (stdout, buffer, _IOFBF, sizeof buffer);
}

static void
check_write (gboolean has_succeeded)
{
  if (!has_succeeded && g_atomic_int_compare_and_exchange (&output_errno, 0, errno))
    g_cancellable_cancel (hp_cli_get_cancellable ());
}

void
hp_cli_flush (void)
{
  /* Under the lock, nobody finds the buffer empty before a failure is noted. */
  flockfile (stdout);
  check_write (fflush (stdout) == 0);
  funlockfile (stdout);
}

/* The next result may be long in coming, and must not hold back those before it. */
static gpointer
flush_in_thread (gpointer data)
{
  while (hp_cli_get_output_errno () == 0)
    {
      g_usleep (FLUSH_MICROSECONDS);
      hp_cli_flush ();
    }
  return NULL;
}

void
hp_cli_batch_output (void)
{
  if (!is_batched)
    g_thread_unref (g_thread_new ("flush", flush_in_thread, NULL));
  is_batched = TRUE;
}

void
hp_cli_write (const char *bytes, gsize length)
{
  hp_cli_clear_progress ();
  if (hp_cli_get_output_errno () == 0)
    check_write (fwrite (bytes, 1, length, stdout) == length);
  if (!is_batched)
    hp_cli_flush ();
}

void
hp_cli_print_text (const char *text)
{
  g_autofree char *converted = NULL;
  const char *charset;

  if (!g_get_charset (&charset))
    {
      g_autofree char *nearest = g_strconcat (charset, "//TRANSLIT", NULL);

      converted = g_convert_with_fallback (text, -1, nearest, "UTF-8", "?", NULL, NULL, NULL);
    }
  text = converted != NULL ? converted : text;
  hp_cli_write (text, strlen (text));
}

void
hp_cli_print (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  hp_cli_print_text (text);
}

void
hp_cli_emit (GString *json)
{
  hp_json_end (json);
  hp_cli_write (json->str, json->len);
}

int
hp_cli_get_output_errno (void)
{
  return g_atomic_int_get (&output_errno);
}

void
hp_cli_warn (const char *source, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  hp_cli_flush ();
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
  hp_cli_flush ();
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
  hp_cli_flush ();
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
