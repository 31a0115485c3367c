#include "hp-installed-game.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-sandbox.h"
#include "hp-target.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

static void
print_finding (const char *sign, const char *finding, const char *remedy)
{
  hp_cli_print ("%s %s\n", sign, finding);
  if (remedy != NULL)
    hp_cli_print ("  %s\n", remedy);
}

static gboolean
examine_desktop (void)
{
  g_autoptr (GPtrArray) diagnoses = hp_desktop_diagnose ();
  gboolean works = TRUE;

  for (guint i = 0; i < diagnoses->len; i++)
    {
      const HpDiagnosis *diagnosis = diagnoses->pdata[i];

      print_finding (diagnosis->works ? "✓" : "✗", diagnosis->finding, diagnosis->remedy);
      works &= diagnosis->works;
    }
  return works;
}

static HpReader *
examine_reader (void)
{
  g_autoptr (GError) error = NULL;
  HpReader *reader = hp_reader_new ();
  g_autofree char *finding = g_strdup_printf (_ ("Tesseract %s has its English data"), hp_reader_get_engine_version ());

  if (!hp_reader_prepare (reader, &error))
    g_clear_pointer (&reader, hp_reader_unref);
  print_finding (reader != NULL ? "✓" : "✗", reader != NULL ? finding : error->message, NULL);
  return reader;
}

static void
examine_installed_games (void)
{
  const HpGameProfile *game;

  if (hp_is_sandboxed ())
    {
      print_finding ("–", _ ("The Flatpak sandbox cannot start a game or a solver command"),
                     _ ("Start the game yourself, from the desktop’s menu."));
      return;
    }

  for (guint i = 0; (game = hp_game_profile_get_nth (i)) != NULL; i++)
    {
      g_autoptr (GAppInfo) program = hp_find_installed_game (game);
      g_autofree char *finding = program != NULL ? g_strdup_printf (_ ("%s is installed"), game->name)
                                                 : g_strdup_printf (_ ("%s was not found"), game->name);
      g_autofree char *remedy = g_strdup_printf (_ ("Install the package “%s”."), game->package);

      print_finding (program != NULL ? "✓" : "–", finding, program != NULL ? NULL : remedy);
    }
}

static void
examine_open_game (HpReader *reader)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpDesktop) desktop = hp_desktop_open (NULL, &error);
  g_autoptr (HpTarget) target = desktop != NULL ? hp_find_target (desktop, reader, TRUE, NULL, &error) : NULL;
  g_autofree char *finding = target != NULL ? g_strdup_printf (_ ("%s is on the screen"), target->title) : NULL;

  print_finding (target != NULL ? "✓" : "–", target != NULL ? finding : error->message, NULL);
}

HpExit
hp_cli_doctor (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (!hp_cli_parse_options (context, argv, NULL, NULL, &error))
    return hp_cli_fail (NULL, error);

  gboolean desktop_works = examine_desktop ();
  g_autoptr (HpReader) reader = examine_reader ();
  examine_installed_games ();
  if (!desktop_works || reader == NULL)
    return HP_EXIT_UNUSABLE;

  if (hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION)
    examine_open_game (reader);
  return HP_EXIT_DONE;
}
