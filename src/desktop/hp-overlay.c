#include "hp-overlay.h"

G_DEFINE_ABSTRACT_TYPE (HpOverlay, hp_overlay, G_TYPE_OBJECT)

static void
hp_overlay_class_init (HpOverlayClass *klass)
{
  g_signal_new ("failed", HP_TYPE_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
hp_overlay_init (HpOverlay *self)
{
}

double
hp_overlay_get_scale (HpOverlay *self)
{
  HpOverlayClass *klass = HP_OVERLAY_GET_CLASS (self);

  return klass->get_scale != NULL ? klass->get_scale (self) : 1;
}

void
hp_overlay_show (HpOverlay *self, const HpOverlayPicture *picture)
{
  HP_OVERLAY_GET_CLASS (self)->show (self, picture);
}
