#pragma once

#include "hp-desktop.h"

/* What x11/ and portal/ each offer to hp-choose-desktop.c, and what they build it from. Private to this folder. */
typedef struct
{
  HpAbilities abilities;
  HpDesktop *(*open) (GCancellable *cancellable, GError **error);
  void (*diagnose) (GPtrArray *diagnoses);
} HpBackend;

/* Returns: (transfer full): an empty array for hp_window_list_add(). */
GPtrArray *hp_window_list_new (void);
/* @class_name: (nullable): NULL for a whole screen */
void hp_window_list_add (GPtrArray *windows, guint64 id, const char *class_name, const char *title);

/* @remedy: (nullable) */
void hp_diagnoses_add (GPtrArray *diagnoses, gboolean works, const char *remedy, const char *finding_format, ...)
    G_GNUC_PRINTF (4, 5);
