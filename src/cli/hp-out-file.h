#pragma once

#include "hp-exit.h"

#include <gio/gio.h>

/* A file that an option asks for. One that exists is replaced only once the new one is whole. Begin with zeros. */
typedef struct
{
  char *path; /* (nullable): if it was not asked for, every call does nothing */
  GOutputStream *stream;
  gboolean existed;
  GError *error;
} HpOutFile;

/* Is called before the work, so that a bad name costs no time. @inputs: the arguments, none of which it may replace. */
gboolean hp_out_file_open (HpOutFile *self, char **inputs, GError **error);
void hp_out_file_write (HpOutFile *self, const char *bytes, gsize length);
/* Reports any failure since it was opened. */
HpExit hp_out_file_close (HpOutFile *self);
/* Unless it was closed, leaves the place as it was. */
void hp_out_file_clear (HpOutFile *self);
