#pragma once

#include "hp-exit.h"

#include <gio/gio.h>

/* A file that an option asks for. It is written when it is closed. Begin with zeros. */
typedef struct
{
  char *path; /* (nullable): if it was not asked for, every call does nothing */
  GString *content;
} HpOutFile;

/* Is called before the work, so that a bad name costs no time. @inputs: the arguments, none of which it may replace. */
gboolean hp_out_file_open (HpOutFile *self, char **inputs, GError **error);
void hp_out_file_write (HpOutFile *self, const char *bytes, gsize length);
/* Reports a failure itself. */
HpExit hp_out_file_close (HpOutFile *self);
/* Unless it was closed, leaves the place as it was. */
void hp_out_file_clear (HpOutFile *self);
