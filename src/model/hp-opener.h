#pragma once

#include "hp-document.h"
#include "hp-file-tasks.h"
#include "hp-puzzle-tasks.h"

/* Makes the documents that are not live: from a file, from corners on a picture, or from the generator. A new request
 * cancels the last.
 *
 * It emits "opened" (a GPtrArray of HpDocument, a GError), of which either may be NULL, and "progress",
 * also when it becomes busy or idle. */
#define HP_TYPE_OPENER (hp_opener_get_type ())
G_DECLARE_FINAL_TYPE (HpOpener, hp_opener, HP, OPENER, GObject)

HpOpener *hp_opener_new (HpReader *reader);

void hp_opener_load (HpOpener *self, const HpInput *inputs, guint n_inputs);
/* @unread: a picture in which no board was found. */
void hp_opener_read_corners (HpOpener *self, HpDocument *unread, const HpPoint corners[4]);
void hp_opener_generate (HpOpener *self, HpPuzzleKind kind);
void hp_opener_practise (HpOpener *self, const char *technique, const char *title);
void hp_opener_cancel (HpOpener *self);

gboolean hp_opener_is_busy (HpOpener *self);
/* Returns: whether a PDF is being read, with that page of so many. */
gboolean hp_opener_get_progress (HpOpener *self, guint *page, guint *n_pages);
