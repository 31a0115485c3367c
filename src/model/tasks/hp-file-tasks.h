#pragma once

#include "hp-loader.h"
#include "hp-task.h"

/* Opening and saving in a worker thread. */

/* Later boards are checked for errors, and not kept. */
#define HP_MAX_LOADED 1000

/* Something to open. */
typedef struct
{
  gpointer object;                         /* a GFile, a GInputStream, or any other GObject that @open takes */
  const char *title;                       /* what messages call it */
  GInputStream *(*open) (gpointer object); /* (nullable): runs in the worker */
} HpInput;

/* All that some inputs gave. */
typedef struct
{
  GPtrArray *puzzles; /* of HpPuzzle; one for a picture that shows no board has none */
  GPtrArray *titles;  /* of each one's input */
  guint n_found;      /* may be more than are kept */
  GError *error;      /* (nullable): a line for each input that could not be read to its end */
} HpLoaded;

void hp_loaded_free (HpLoaded *self);

typedef struct
{
  guint page;
  guint n_pages;
} HpLoadProgress;

/* Gives @func an HpLoadProgress for each page of a PDF. @inputs: are copied. */
void hp_load_async (const HpInput *inputs, guint n_inputs, HpReader *reader, HpProgressFunc func,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
/* Fails only if it was cancelled. */
HpLoaded *hp_load_finish (GAsyncResult *result, GError **error);

/* @corners: as for hp_reader_read_corners(). */
void hp_read_corners_async (HpReader *reader, cairo_surface_t *picture, const HpPoint corners[4],
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
HpReading *hp_read_corners_finish (GAsyncResult *result, GError **error);

/* Replaces @file whole or not at all. */
void hp_write_text_async (GFile *file, const char *text, GAsyncReadyCallback callback, gpointer user_data);
gboolean hp_write_text_finish (GAsyncResult *result, GError **error);

/* @frame, @reading: (nullable) */
void hp_report_write_async (GFile *parent, cairo_surface_t *frame, const HpReading *reading,
                            GAsyncReadyCallback callback, gpointer user_data);
/* Returns: (transfer full): the new folder's name. */
char *hp_report_write_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpLoaded, hp_loaded_free)
