#pragma once

#include <glib.h>

#define HP_VISION_ERROR (hp_vision_error_quark ())
GQuark hp_vision_error_quark (void);

typedef enum
{
  HP_VISION_ERROR_NO_BOARD,
  HP_VISION_ERROR_PART,       /* the board is cut off or covered */
  HP_VISION_ERROR_UNREADABLE, /* some of its cells show neither a number nor paint */
  HP_VISION_ERROR_NO_DATA,    /* Tesseract has no English data */
} HpVisionError;
