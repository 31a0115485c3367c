#pragma once

#include <glib.h>

typedef enum
{
  HP_SECTION_RULES,
  HP_SECTION_BOARD_MARKS,
  HP_SECTION_HINT_MARKS,
  HP_SECTION_BASICS,
  HP_SECTION_PATTERNS,
  HP_SECTION_CONNECTION,
  HP_SECTION_CORNERS,
  HP_SECTION_SUPPOSING,
  HP_SECTION_SEARCH,
  HP_N_SECTIONS
} HpSection;

/* One entry of Help. Its title and text await translation. */
typedef struct
{
  HpSection section;
  guint16 notes;         /* HpNoteFlags, for a legend's single cell */
  const char *technique; /* (nullable): the id of the one that it explains */
  const char *title;     /* (nullable): NULL for the technique's own */
  const char *text;
  /* Both (nullable): rows with spaces between. A dot is a blank or open cell, "#" is paint and "o" a kept cell. */
  const char *numbers;
  const char *marks;
} HpTopic;

/* Returns: (transfer none) (nullable): NULL past the last. */
const HpTopic *hp_topic_get_nth (guint index);
/* Returns: (transfer none) (nullable) */
const HpTopic *hp_topic_find (const char *technique);
/* Returns: (transfer none): translated. */
const char *hp_topic_get_title (const HpTopic *self);
