#include "hp-portal-session.h"

#include <glib/gi18n.h>

#include "hp-portal-faults.h"
#include "hp-portal-stream.h"

#define CLOSED_SIGNAL_DELAY (500 * G_TIME_SPAN_MILLISECOND)

struct _HpPortalSession
{
  GDBusConnection *bus;
  HpPortalOffer offer;
  HpPortalConsent consent;

  HpPortalFrames *frames;
  HpPortalEraser *eraser;
  HpPortalStream *stream; /* atomic */
  HpPortalInput *input;

  GThread *listener;
  GMainContext *listener_context;
  guint closed_subscription, name_watch;
  int closing;
};

static void
closed_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *signal,
           GVariant *parameters, gpointer data)
{
  HpPortalSession *self = data;
  HpPortalStream *stream = g_atomic_pointer_get (&self->stream);

  /* The desktop also closes the session when PipeWire stops, and may notice that before we do. */
  if (stream != NULL)
    hp_portal_stream_sync (stream);
  hp_portal_frames_end (self->frames, HP_DESKTOP_ERROR_REVOKED, _ ("Stopped: the screen is no longer shared."));
}

static void
vanished_cb (GDBusConnection *bus, const char *name, gpointer frames)
{
  hp_portal_frames_end (frames, HP_DESKTOP_ERROR_UNUSABLE, hp_portal_describe_loss ());
}

static gpointer
listen_in_thread (gpointer data)
{
  HpPortalSession *self = data;

  while (!g_atomic_int_get (&self->closing))
    g_main_context_iteration (self->listener_context, TRUE);
  return NULL;
}

static void
start_listening (HpPortalSession *self)
{
  self->listener_context = g_main_context_new ();
  g_main_context_push_thread_default (self->listener_context);
  self->closed_subscription =
      g_dbus_connection_signal_subscribe (self->bus, HP_PORTAL_NAME, "org.freedesktop.portal.Session", "Closed",
                                          self->consent.handle, NULL, G_DBUS_SIGNAL_FLAGS_NONE, closed_cb, self, NULL);
  self->name_watch = g_bus_watch_name_on_connection (self->bus, HP_PORTAL_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE, NULL,
                                                     vanished_cb, self->frames, NULL);
  g_main_context_pop_thread_default (self->listener_context);
  self->listener = g_thread_new ("portal", listen_in_thread, self);
}

static void
stop_listening (HpPortalSession *self)
{
  g_atomic_int_set (&self->closing, TRUE);
  g_main_context_wakeup (self->listener_context);
  g_thread_join (self->listener);

  g_dbus_connection_signal_unsubscribe (self->bus, self->closed_subscription);
  g_bus_unwatch_name (self->name_watch);
  while (g_main_context_iteration (self->listener_context, FALSE))
    continue;
  g_main_context_unref (self->listener_context);
}

static gboolean
connect_to_portal (HpPortalSession *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;

  self->bus = hp_portal_connect (&self->offer, cancellable, &cause);
  if (self->bus != NULL && self->offer.screen_cast_version > 0)
    return TRUE;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  HpPortalFault fault = { cause != NULL ? cause->message : hp_portal_describe_no_screen_cast (),
                          hp_portal_suggest_packages () };

  if (self->bus != NULL)
    hp_portal_find_fault (self->bus, &fault);
  g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, "%s %s", fault.finding, fault.remedy);
  return FALSE;
}

static gboolean
start_stream (HpPortalSession *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int remote = hp_portal_open_socket (self->bus, HP_SCREEN_CAST, "OpenPipeWireRemote", self->consent.handle,
                                      cancellable, &cause);

  if (remote < 0)
    {
      hp_portal_explain_error (error, cause);
      return FALSE;
    }

  HpPortalStream *stream = hp_portal_stream_new (
      remote, self->consent.node, (self->offer.cursor_modes & HP_CURSOR_METADATA) != 0, self->frames, error);
  if (stream == NULL)
    return FALSE;
  g_atomic_pointer_set (&self->stream, stream);

  g_autoptr (cairo_surface_t) first_frame = hp_portal_eraser_capture (self->eraser, cancellable, error);

  return first_frame != NULL;
}

static void
open_input (HpPortalSession *self, GCancellable *cancellable)
{
#ifdef HAVE_LIBEI
  self->input = hp_portal_ei_new (self->bus, &self->consent, self->listener_context, cancellable);
#endif
  if (self->input == NULL)
    self->input = hp_portal_notify_new (self->bus, &self->consent);
}

HpPortalSession *
hp_portal_session_open (GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPortalSession) self = g_atomic_rc_box_new0 (HpPortalSession);

  self->frames = hp_portal_frames_new ();
  self->eraser = hp_portal_eraser_new (self->frames);
  if (!connect_to_portal (self, cancellable, error)
      || !hp_portal_consent_ask (&self->consent, self->bus, &self->offer, cancellable, error))
    return NULL;

  start_listening (self);
  if (!start_stream (self, cancellable, error))
    return NULL;

  open_input (self, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

HpPortalSession *
hp_portal_session_ref (HpPortalSession *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_session (gpointer data)
{
  HpPortalSession *self = data;

  if (self->listener != NULL)
    stop_listening (self);
  g_clear_pointer (&self->stream, hp_portal_stream_free);
  if (self->input != NULL)
    self->input->free (self->input);
  /* The portal then ends the session, and takes down its dialog if that is still up. */
  g_clear_pointer (&self->bus, hp_portal_disconnect);
  hp_portal_eraser_free (self->eraser);
  hp_portal_frames_free (self->frames);
  hp_portal_consent_clear (&self->consent);
}

void
hp_portal_session_unref (HpPortalSession *self)
{
  g_atomic_rc_box_release_full (self, clear_session);
}

HpPortalFrames *
hp_portal_session_get_frames (HpPortalSession *self)
{
  return self->frames;
}

HpPortalEraser *
hp_portal_session_get_eraser (HpPortalSession *self)
{
  return self->eraser;
}

const cairo_rectangle_int_t *
hp_portal_session_get_monitor (HpPortalSession *self)
{
  return &self->consent.monitor;
}

gboolean
hp_portal_session_offers_stop_key (HpPortalSession *self)
{
  return self->consent.has_input && self->offer.global_shortcuts_version > 0;
}

gboolean
hp_portal_session_check_input (HpPortalSession *self, GError **error)
{
  if (!self->consent.offers_input)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, hp_portal_describe_no_remote_desktop ());
  else if (!self->consent.has_input)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                         _ ("The screen was shared without permission to click. Try again, and allow remote "
                            "interaction or control in the desktop’s dialog."));
  return self->consent.has_input;
}

/* When sharing stops, a call can fail before the signal that gives the reason has come. Returns: FALSE */
static gboolean
explain_failed_input (HpPortalSession *self, const GError *cause, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + CLOSED_SIGNAL_DELAY;
  HpScreenState state = { 0 };

  while (g_get_monotonic_time () < deadline)
    if (!hp_portal_frames_await (self->frames, &state, deadline, NULL, error))
      return FALSE;

  hp_portal_explain_error (error, cause);
  return FALSE;
}

gboolean
hp_portal_session_move_to (HpPortalSession *self, double x, double y, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return self->input->move_to (self->input, x, y, &cause) || explain_failed_input (self, cause, error);
}

gboolean
hp_portal_session_move_by (HpPortalSession *self, double dx, double dy, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return self->input->move_by (self->input, dx, dy, &cause) || explain_failed_input (self, cause, error);
}

gboolean
hp_portal_session_set_button (HpPortalSession *self, guint button, gboolean down, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return self->input->set_button (self->input, button, down, &cause) || explain_failed_input (self, cause, error);
}

gboolean
hp_portal_session_set_key (HpPortalSession *self, HpKeyKind kind, guint key, gboolean down, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return self->input->set_key (self->input, kind, key, down, &cause) || explain_failed_input (self, cause, error);
}

gboolean
hp_portal_session_press_at (HpPortalSession *self, double x, double y, guint button, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return self->input->press_at (self->input, x, y, button, &cause) || explain_failed_input (self, cause, error);
}
