#pragma once

#include "hp-document.h"

/* Returns: (transfer full): what the sentence under the board says of @document now. */
char *hp_caption_from_document (HpDocument *document);
/* The same for someone who cannot see which cells are marked, and so needs rows and columns. */
char *hp_caption_for_speech (HpDocument *document);
