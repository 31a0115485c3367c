#pragma once

#include "hp-loader.h"
#include "hp-print.h"
#include "hp-results.h"
#include "hp-verbs.h"

/* Returns: whether to go on to the next puzzle. */
typedef gboolean (*HpVisitFunc) (const HpPuzzle *puzzle, gpointer user_data);

/* The part of the command line that reads pictures, draws, or uses the desktop. It is a module, which the program
 * loads on demand, and which may call the program freely. */
typedef struct
{
  HpVerbFunc *read;
  HpVerbFunc *play;
  HpVerbFunc *doctor;

  /* Returns: the exit code for an error that is not the solver's. */
  HpExit (*judge_error) (const GError *error);

  HpReader *(*reader_new) (void);
  void (*reader_unref) (HpReader *reader);
  /* Calls @visit for each board of a picture, a PDF, or a text that is not UTF-8. The message names @source. */
  void (*visit_with_loader) (GInputStream *input, const char *source, HpReader *reader, HpVisitFunc visit,
                             gpointer user_data, GError **error);

  char *(*plot_to_svg) (const HpResults *results, const char *measure);

  HpBooklet *(*booklet_new) (int per_page);
  void (*booklet_add) (HpBooklet *booklet, const HpBoard *board, const guint8 *marks, const guint8 *solution);
  GBytes *(*booklet_to_pdf) (const HpBooklet *booklet);
  void (*booklet_free) (HpBooklet *booklet);
} HpGraphics;

/* The one symbol that the program looks up. */
extern const HpGraphics hp_graphics;

/* For the module's verbs: shows on a terminal which page of a PDF is being read. @source: must outlive @loader. */
void hp_cli_show_pages (HpLoader *loader, const char *source);
