#pragma once

#include <gio/gio.h>

/* Why sharing does not work, in translated sentences that both a session and the doctor need. */
typedef struct
{
  const char *finding;
  const char *remedy;
} HpPortalFault;

/* A portal does not say why it failed, so this looks for the causes that can be seen from outside.
 * @bus: (nullable)
 * Returns: whether one was found. */
gboolean hp_portal_find_fault (GDBusConnection *bus, HpPortalFault *fault);

/* Turns an error of D-Bus or of hp_portal_request() into one for people. Cancellation passes unchanged. */
void hp_portal_explain_error (GError **error, const GError *cause);

const char *hp_portal_describe_no_screen_cast (void);
const char *hp_portal_describe_no_remote_desktop (void);
const char *hp_portal_describe_loss (void);
const char *hp_portal_suggest_packages (void);
const char *hp_portal_suggest_log (void);
