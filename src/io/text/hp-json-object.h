#pragma once

#include "hp-scanner.h"

/* Reads a JSON object from its first key, and adds its boards to @boards or fails in @scanner. */
void hp_json_object_read (HpScanner *scanner, GQueue *boards);
