#pragma once

#include "hp-document.h"

/* Returns: (transfer full): what the sentence under the board says of @document now. */
char *hp_caption_from_document (HpDocument *document);
