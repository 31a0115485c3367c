#include "hp-module.h"
#include "hp-output.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

static HpExit
run_read (GOptionContext *context, char **argv)
{
  return hp_cli_get_graphics ()->read (context, argv);
}

static HpExit
run_play (GOptionContext *context, char **argv)
{
  return hp_cli_get_graphics ()->play (context, argv);
}

static HpExit
run_doctor (GOptionContext *context, char **argv)
{
  return hp_cli_get_graphics ()->doctor (context, argv);
}

static const struct Verb
{
  const char *name;
  HpVerbFunc *run;
  const char *arguments;
  const char *summary;
} verbs[] = {
  { "read", run_read, N_ ("[PICTURE…]"), N_ ("Read the board in each picture or PDF, or on the screen") },
  { "solve", hp_cli_solve, N_ ("FILE|PICTURE|LINK|ID|-…"), N_ ("Solve boards from files, pictures, links and ids") },
  { "play", run_play, NULL, N_ ("Win the game on the screen with the mouse") },
  { "generate", hp_cli_generate, NULL, N_ ("Make new boards of a chosen size and difficulty") },
  { "compare", hp_cli_compare, N_ ("FILE…"), N_ ("Run several solvers over the same boards") },
  { "export", hp_cli_export, N_ ("FILE…"), N_ ("Write boards to standard output, for paper or a SAT solver") },
  { "doctor", run_doctor, NULL, N_ ("Say what works on this desktop, and how to mend the rest") },
};

static void
set_up_locale (void)
{
  setlocale (LC_ALL, "");
  /* With no locale set, as in most containers, GLib would print a question mark for each letter beyond ASCII. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, HP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

static void
print_help (void)
{
  hp_cli_print (_ ("Usage:\n  %s VERB [OPTION…] [ARGUMENT…]\n\n"), HP_CLI_NAME);
  hp_cli_print ("%s\n\n%s\n", _ ("Read, solve and play Hitori puzzles."), _ ("Verbs:"));
  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    hp_cli_print ("  %-12s%s\n", verbs[i].name, _ (verbs[i].summary));
  hp_cli_print ("\n%s\n", _ ("Options:"));
  hp_cli_print ("  %-12s%s\n", "-h, --help", _ ("Show this help"));
  hp_cli_print ("  %-12s%s\n\n", "--version", _ ("Show the version"));
  hp_cli_print (_ ("Run “%s VERB --help” for the options of a verb.\n"), HP_CLI_NAME);
}

static HpExit
run_verb (const struct Verb *verb, char **argv)
{
  g_autofree char *name = g_strjoin (" ", HP_CLI_NAME, verb->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (verb->arguments);

  g_set_prgname (name);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, verb->summary);
  return verb->run (context, argv);
}

static HpExit
run (char **argv)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  g_autofree char *word = NULL;

  if (argv[0] == NULL)
    return hp_cli_fail_usage (_ ("Name a verb, such as solve or play"));

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (g_str_equal (argv[0], verbs[i].name))
      return run_verb (&verbs[i], argv);

  if (g_strv_contains (help_words, argv[0]))
    {
      print_help ();
      return HP_EXIT_DONE;
    }
  if (g_str_equal (argv[0], "--version"))
    {
      hp_cli_print ("%s %s\n", HP_CLI_NAME, HP_VERSION);
      return HP_EXIT_DONE;
    }

  word = g_filename_display_name (argv[0]);
  return hp_cli_fail_usage (_ ("“%s” is not a verb"), word);
}

int
main (int argc, char **argv)
{
  HpExit status;

  set_up_locale ();
  hp_cli_set_up_output ();
  hp_cli_catch_signals ();
  hp_solver_watch_suspension ();
  status = run (argv + MIN (argc, 1));
  hp_cli_flush ();

  if (hp_cli_get_output_errno () != 0)
    return hp_cli_fail_output (hp_cli_get_output_errno ());
  return hp_cli_is_stopped () ? HP_EXIT_STOPPED : (int) status;
}
