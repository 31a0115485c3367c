#pragma once

#include "hp-board.h"

typedef enum
{
  HP_LINE_CONTENT,
  HP_LINE_BLANK,   /* also bare separators, a line of dashes, or a Markdown code fence */
  HP_LINE_COMMENT, /* also the seed of a Delft file */
  HP_LINE_RULE,    /* drawn between the rows of a table */
} HpLineKind;

HpLineKind hp_line_classify (const char *line, gsize length);

/* One line of a table, cut at its spaces, tabs, commas, semicolons or bars. */
typedef struct
{
  int indent;     /* empty fields before the first; those after the last are dropped */
  int count;      /* stops at one past the widest board */
  gboolean bare;  /* digits and nothing else, not even a separator */
  char separator; /* a space stands for tabs too */
  const char *texts[HP_MAX_SIDE + 1];
} HpFields;

/* Writes on @line, and points into it. Quotes and a closing comment are dropped. */
void hp_fields_split (HpFields *self, char *line);
