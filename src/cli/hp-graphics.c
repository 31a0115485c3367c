#include "hp-graphics.h"

#include "hp-output.h"
#include "hp-player.h"
#include "hp-plot.h"

#include <glib/gi18n.h>

#define ANY_CODE (-1)

/* The first row that fits counts. Any other error is about the input. */
static const struct
{
  GQuark (*domain) (void);
  int code;
  HpExit status;
} statuses[] = {
  { hp_vision_error_quark, HP_VISION_ERROR_NO_DATA, HP_EXIT_UNUSABLE },
  { hp_vision_error_quark, ANY_CODE, HP_EXIT_NOT_FOUND },
  { hp_play_error_quark, HP_PLAY_ERROR_NO_GAME, HP_EXIT_NOT_FOUND },
  { hp_play_error_quark, ANY_CODE, HP_EXIT_UNSOLVED },
  { hp_desktop_error_quark, HP_DESKTOP_ERROR_CLOSED, HP_EXIT_NOT_FOUND },
  { hp_desktop_error_quark, HP_DESKTOP_ERROR_BLOCKED, HP_EXIT_NOT_FOUND },
  { hp_desktop_error_quark, ANY_CODE, HP_EXIT_UNUSABLE },
};

static HpExit
judge_error (const GError *error)
{
  if (hp_error_is_stop (error))
    return HP_EXIT_STOPPED;
  for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++)
    if (statuses[i].domain () == error->domain && (statuses[i].code == ANY_CODE || statuses[i].code == error->code))
      return statuses[i].status;
  return HP_EXIT_BAD_INPUT;
}

static void
progress_cb (guint page, guint n_pages, gpointer source)
{
  /* Translators: a PDF is being read; its name comes last, since a narrow terminal cuts the line. */
  g_autofree char *text = g_strdup_printf (_ ("Page %u of %u: %s"), page, n_pages, (const char *) source);

  hp_cli_show_progress (text);
}

void
hp_cli_show_pages (HpLoader *loader, const char *source)
{
  if (hp_cli_can_show_progress ())
    hp_loader_set_progress_func (loader, progress_cb, (gpointer) source);
}

static void
visit_with_loader (GInputStream *input, const char *source, HpReader *reader, HpVisitFunc visit, gpointer user_data,
                   GError **error)
{
  g_autoptr (HpLoader) loader = hp_loader_new (input, source, reader);

  hp_cli_show_pages (loader, source);
  for (gboolean goes_on = TRUE; goes_on;)
    {
      g_autoptr (HpPuzzle) puzzle = hp_loader_next (loader, hp_cli_get_cancellable (), error);

      goes_on = puzzle != NULL && visit (puzzle, user_data);
    }
}

const HpGraphics hp_graphics = {
  .read = hp_cli_read,
  .play = hp_cli_play,
  .doctor = hp_cli_doctor,
  .judge_error = judge_error,
  .reader_new = hp_reader_new,
  .reader_unref = hp_reader_unref,
  .visit_with_loader = visit_with_loader,
  .plot_to_svg = hp_plot_to_svg,
  .booklet_new = hp_booklet_new,
  .booklet_add = hp_booklet_add,
  .booklet_to_pdf = hp_booklet_to_pdf,
  .booklet_free = hp_booklet_free,
};
