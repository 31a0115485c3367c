#pragma once

#include "portal/hp-portal-bus.h"
#include "portal/hp-portal-frames.h"

/* Made-up portals on a private session bus. It also takes the place of hp-portal-stream.c, with a blank screen. */
typedef struct
{
  guint device_types, source_types, cursor_modes;
  gboolean lacks_pipewire, kwin_lacks_opengl, lacks_remote_desktop;
  const char *stop_key;      /* (nullable) */
  const char *failing;       /* (nullable): a method whose response is HP_RESPONSE_FAILED */
  const char *refused;       /* (nullable): likewise HP_RESPONSE_REFUSED */
  const char *silent;        /* (nullable): a method that gets no response */
  GCancellable *cancellable; /* (nullable): is cancelled when a restore token is shown */
  HpPortalFrames *frames;    /* of the open session */
} HpFakePortal;

extern HpFakePortal hp_fake_portal;

void hp_fake_portal_start (void);
void hp_fake_portal_stop (void);
/* Back to a desktop on which everything but the stop key works. */
void hp_fake_portal_reset (void);

/* Returns: (transfer full): the calls since the last time, a line each: the method, and its arguments after a space. */
char *hp_fake_portal_take_calls (void);
void hp_fake_portal_press_stop_key (void);
