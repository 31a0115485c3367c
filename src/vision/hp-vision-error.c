#include "hp-vision-error.h"

G_DEFINE_QUARK (hp - vision - error - quark, hp_vision_error)
