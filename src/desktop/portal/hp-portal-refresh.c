#include "hp-portal-refresh.h"

#define BURST_LENGTH 3

void
hp_portal_refresh_count_buffer (HpPortalRefresh *self, gboolean has_frame)
{
  self->buffers_since_quiet++;
  self->last_had_no_frame = !has_frame;
}

gboolean
hp_portal_refresh_decide (HpPortalRefresh *self)
{
  /* The answer to a refresh can end in a buffer for the pointer, which must not bring on the next refresh. */
  gboolean may_be_lost =
      self->buffers_since_quiet >= BURST_LENGTH || (self->last_had_no_frame && !self->just_refreshed);

  /* Only desktops that send buffers for the pointer lose frames. Refreshing crashes the wlroots portal, which sends
   * none. */
  self->just_refreshed = self->with_pointer && may_be_lost;
  self->buffers_since_quiet = 0;
  return self->just_refreshed;
}
