#include "hp-portal-input.h"

/* A press would have to overtake them all. */
#define MOVES_BEFORE_PRESS 4

typedef struct
{
  HpPortalInput input;
  GDBusConnection *bus;
  const HpPortalConsent *consent;
} Notify;

/* Waits for the reply, since calls that are sent together overtake each other. */
static gboolean
call (Notify *self, const char *method, GVariant *arguments, GError **error)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (self->bus, HP_PORTAL_NAME, HP_PORTAL_PATH, HP_REMOTE_DESKTOP, method, arguments,
                                   NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, HP_PORTAL_INPUT_TIMEOUT_MS, NULL, error);

  return reply != NULL;
}

static GVariant *
build_position (Notify *self, double x, double y)
{
  return g_variant_new ("(oa{sv}udd)", self->consent->handle, NULL, self->consent->node, x, y);
}

static gboolean
move_to (HpPortalInput *input, double x, double y, GError **error)
{
  Notify *self = (Notify *) input;

  return call (self, "NotifyPointerMotionAbsolute", build_position (self, x, y), error);
}

static gboolean
move_by (HpPortalInput *input, double dx, double dy, GError **error)
{
  Notify *self = (Notify *) input;

  return call (self, "NotifyPointerMotion", g_variant_new ("(oa{sv}dd)", self->consent->handle, NULL, dx, dy), error);
}

static gboolean
set_button (HpPortalInput *input, guint button, gboolean down, GError **error)
{
  Notify *self = (Notify *) input;

  return call (self, "NotifyPointerButton", g_variant_new ("(oa{sv}iu)", self->consent->handle, NULL, button, down),
               error);
}

static gboolean
set_key (HpPortalInput *input, HpKeyKind kind, guint key, gboolean down, GError **error)
{
  Notify *self = (Notify *) input;

  return call (self, kind == HP_KEY_CODE ? "NotifyKeyboardKeycode" : "NotifyKeyboardKeysym",
               g_variant_new ("(oa{sv}iu)", self->consent->handle, NULL, key, down), error);
}

static void
moved_cb (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  int *pending = data;

  (*pending)--;
}

/* No call both moves and presses, so the best there is is to leave no pause between them. */
static gboolean
press_at (HpPortalInput *input, double x, double y, guint button, GError **error)
{
  Notify *self = (Notify *) input;
  g_autoptr (GMainContext) context = g_main_context_new ();
  int pending;

  g_main_context_push_thread_default (context);
  for (pending = 0; pending < MOVES_BEFORE_PRESS; pending++)
    g_dbus_connection_call (self->bus, HP_PORTAL_NAME, HP_PORTAL_PATH, HP_REMOTE_DESKTOP, "NotifyPointerMotionAbsolute",
                            build_position (self, x, y), NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START,
                            HP_PORTAL_INPUT_TIMEOUT_MS, NULL, moved_cb, &pending);

  gboolean pressed = set_button (input, button, TRUE, error);

  /* None of the moves may come after our next. */
  while (pending > 0)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);
  return pressed;
}

static void
notify_free (HpPortalInput *input)
{
  g_free (input);
}

HpPortalInput *
hp_portal_notify_new (GDBusConnection *bus, const HpPortalConsent *consent)
{
  Notify *self = g_new (Notify, 1);

  *self = (Notify){ { move_to, move_by, set_button, set_key, press_at, notify_free }, bus, consent };
  return &self->input;
}
