#include "hp-overlay.h"

G_DEFINE_ABSTRACT_TYPE (HpOverlay, hp_overlay, G_TYPE_OBJECT)

static void
hp_overlay_class_init (HpOverlayClass *klass)
{
}

static void
hp_overlay_init (HpOverlay *self)
{
}

void
hp_overlay_show (HpOverlay *self, cairo_surface_t *picture)
{
  HP_OVERLAY_GET_CLASS (self)->show (self, picture);
}
