#include "hp-inputs.h"
#include "hp-options.h"
#include "hp-print-reading.h"
#include "hp-screen.h"
#include "hp-stop.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

static HpExit
read_picture (const char *argument, HpReader *reader, gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *source = g_filename_display_name (argument);
  g_autoptr (GInputStream) input = hp_cli_open_input (argument, &error);
  g_autoptr (HpPuzzle) puzzle =
      input != NULL ? hp_load_picture (input, reader, hp_cli_get_cancellable (), &error) : NULL;

  return hp_cli_report_reading (source, puzzle != NULL ? puzzle->reading : NULL, error, json);
}

static HpExit
read_screen (gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpReading) reading = hp_cli_read_screen (&error);

  return hp_cli_report_reading (NULL, reading, error, json);
}

HpExit
hp_cli_read (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpReader) reader = hp_reader_new ();
  g_auto (GStrv) pictures = NULL;
  HpExit highest = HP_EXIT_DONE;
  gboolean json;

  if (!hp_cli_parse_options (context, argv, &json, &pictures, &error))
    return hp_cli_fail (NULL, error);
  if (pictures == NULL)
    return read_screen (json);

  for (GStrv picture = pictures; *picture != NULL && !hp_cli_is_stopped (); picture++)
    {
      HpExit status = read_picture (*picture, reader, json);

      highest = MAX (highest, status);
    }
  return highest;
}
