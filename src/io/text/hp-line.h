#pragma once

#include "hp-scanner.h"

#define HP_NO_LABEL (-1)
#define HP_MOST_DIGITS 4 /* in a number */
/* In a row, a 0: no cell may hold it, but labels may count from it. */
#define HP_ZERO (G_MAXUINT16 - 1)

typedef enum
{
  HP_LINE_BLANK, /* also bare separators, or a Markdown code fence */
  HP_LINE_COMMENT,
  HP_LINE_DASHES,
  HP_LINE_RULE, /* dashes that are crossed, as in the frame of a table */
  HP_LINE_SIZE, /* 5x5 */
  HP_LINE_TITLE,
  HP_LINE_ROW,
} HpLineKind;

/* One line of a table, as far as it can be told without the others. */
typedef struct
{
  HpLineKind kind;
  guint number;
  int label;  /* a row's number or letter, where its form sets it apart: “1.”, “Row 1:”, “1 |” or “A” */
  int indent; /* empty fields before the first */
  int count;  /* of fields, or if @is_bare of characters */
  int n_numbers;                  /* how many of them are numbers */
  int size[2];                    /* its numbers if it has just one or two, and otherwise 0 */
  gboolean is_bare;               /* one run of digits and letters: each is a cell, unless the run is a number */
  char word[100];                 /* the first field that is no number, or the bare run */
  guint16 cells[HP_MAX_SIDE + 2]; /* in a title, a lone letter has its place in the alphabet */

  /* What follows it, set by the caller. */
  gboolean is_ruled;
  gboolean is_commented;
} HpLine;

/* Writes on @text. A row with a bad cell fails in @scanner. */
void hp_line_parse (HpLine *self, char *text, guint number, HpScanner *scanner);
gboolean hp_line_is_comment (const char *text);
