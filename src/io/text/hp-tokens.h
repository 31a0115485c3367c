#pragma once

#include "hp-scanner.h"

#define HP_MAX_NESTING 8

typedef enum
{
  HP_TOKEN_ERROR,
  HP_TOKEN_LIST,   /* an opening bracket or parenthesis */
  HP_TOKEN_OBJECT, /* an opening brace */
  HP_TOKEN_CLOSE,
  HP_TOKEN_KEY,
  HP_TOKEN_WORD, /* a number, a name or a string */
} HpToken;

/* Cuts JSON and Python literals into tokens, and checks their brackets, commas and colons. JSON-GLib would need the
 * whole text in memory, and knows no Python. Commas may be left out, as NumPy prints. */
typedef struct
{
  HpScanner *scanner;
  int depth;
  char closers[HP_MAX_NESTING];
  gboolean after_value;
  gboolean after_key;

  guint line;    /* of the last token */
  char text[64]; /* of the last key or word, unquoted; a longer one is cut short and marked so */
} HpTokens;

/* Call it at an opening bracket, and then for as long as the depth is above 0. */
HpToken hp_tokens_next (HpTokens *self);
