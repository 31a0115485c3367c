#include "hp-portal-session.h"

#include <gio/gunixfdlist.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "hp-portal-bus.h"
#include "hp-portal-stream.h"

#define DEVICES_KEYBOARD_AND_POINTER 3u
#define SOURCE_MONITOR 1u
#define PERSIST_UNTIL_REVOKED 2u
#define SESSION_TOKEN "screen"
#define RESTART_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define INPUT_TIMEOUT_MS 5000
#define CLOSED_SIGNAL_DELAY (500 * G_TIME_SPAN_MILLISECOND)

struct _HpPortalSession
{
  GDBusConnection *bus;
  HpPortalOffer offer;
  char *handle;
  guint32 devices;
  guint32 node;
  int width, height;

  HpPortalFrames *frames;
  HpPortalStream *stream;

  GThread *listener;
  GMainContext *listener_context;
  guint closed_subscription, name_watch;
  int closing;
};

/* Without the RemoteDesktop portal the screen can still be watched. */
static gboolean
offers_input (HpPortalSession *self)
{
  return self->offer.remote_desktop_version > 0;
}

static const char *
get_interface (HpPortalSession *self)
{
  return offers_input (self) ? HP_REMOTE_DESKTOP : HP_SCREEN_CAST;
}

static gboolean
has_input (HpPortalSession *self)
{
  return (self->devices & DEVICES_KEYBOARD_AND_POINTER) == DEVICES_KEYBOARD_AND_POINTER;
}

static char *
dup_token_path (HpPortalSession *self)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE,
                           offers_input (self) ? "remote-desktop-token" : "screen-cast-token", NULL);
}

static void
ask_to_restore (HpPortalSession *self, GVariantDict *options)
{
  g_autofree char *path = dup_token_path (self);
  g_autofree char *token = NULL;

  if (!hp_portal_offer_remembers_consent (&self->offer))
    return;

  g_variant_dict_insert (options, "persist_mode", "u", PERSIST_UNTIL_REVOKED);
  if (g_file_get_contents (path, &token, NULL, NULL) && g_utf8_validate (token, -1, NULL))
    g_variant_dict_insert (options, "restore_token", "s", token);
  /* A token works once, and one that the portal rejects must not spoil the next try. */
  g_unlink (path);
}

static void
save_token (HpPortalSession *self, const char *token)
{
  g_autofree char *path = dup_token_path (self);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (path, token, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_debug ("Consent will be asked for again: %s", error->message);
}

static void
closed_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *signal,
           GVariant *parameters, gpointer frames)
{
  hp_portal_frames_end (frames, HP_DESKTOP_ERROR_REVOKED, _ ("Stopped: the screen is no longer shared."));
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
                                          self->handle, NULL, G_DBUS_SIGNAL_FLAGS_NONE, closed_cb, self->frames, NULL);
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

  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, "%s %s",
                 cause ? cause->message : hp_portal_describe_no_screen_cast (), hp_portal_suggest_packages ());
  return FALSE;
}

static gboolean
request_session (HpPortalSession *self, GCancellable *cancellable, GError **error)
{
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&options, "session_handle_token", "s", SESSION_TOKEN);

  g_autoptr (GVariant) results =
      hp_portal_request (self->bus, get_interface (self), "CreateSession", NULL, NULL, &options, cancellable, error);

  return results != NULL;
}

static gboolean
create (HpPortalSession *self, GCancellable *cancellable, GError **error)
{
  HpScreenState state = { 0 };

  /* GNOME 43's portal can die when sharing is stopped in mid-click, and then fails the request that restarts it. */
  if (!request_session (self, cancellable, NULL)
      && !(hp_portal_frames_await (self->frames, &state, g_get_monotonic_time () + RESTART_DELAY, cancellable, error)
           && request_session (self, cancellable, error)))
    return FALSE;

  self->handle = hp_portal_predict_path (self->bus, "session", SESSION_TOKEN);
  start_listening (self);
  return TRUE;
}

static gboolean
select_types (HpPortalSession *self, const char *interface, const char *method, guint32 types,
              GCancellable *cancellable, GError **error)
{
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  /* The pointer must stay out of the picture, where it would hide digits. */
  guint32 cursor_mode =
      self->offer.cursor_modes & HP_CURSOR_METADATA ? HP_CURSOR_METADATA : self->offer.cursor_modes & HP_CURSOR_HIDDEN;

  g_variant_dict_insert (&options, "types", "u", types);
  if (g_str_equal (interface, HP_SCREEN_CAST) && cursor_mode != 0)
    g_variant_dict_insert (&options, "cursor_mode", "u", cursor_mode);
  if (g_str_equal (interface, get_interface (self)))
    ask_to_restore (self, &options);

  g_autoptr (GVariant) results =
      hp_portal_request (self->bus, interface, method, self->handle, NULL, &options, cancellable, error);

  return results != NULL;
}

static gboolean
ask_consent (HpPortalSession *self, GCancellable *cancellable, GError **error)
{
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) results =
      hp_portal_request (self->bus, get_interface (self), "Start", self->handle, "", &options, cancellable, error);
  g_autoptr (GVariant) streams = NULL;
  g_autoptr (GVariant) properties = NULL;
  const char *token;

  if (results == NULL)
    return FALSE;

  if (!g_variant_lookup (results, "streams", "@a(ua{sv})", &streams) || g_variant_n_children (streams) == 0)
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                           _ ("No screen was shared. Try again, and pick the screen that shows the game."));
      return FALSE;
    }

  g_variant_get_child (streams, 0, "(u@a{sv})", &self->node, &properties);
  g_variant_lookup (properties, "size", "(ii)", &self->width, &self->height);
  g_variant_lookup (results, "devices", "u", &self->devices);

  /* Restoring a screen that was shared without input would leave the person no way to allow it. */
  if (has_input (self) == offers_input (self) && g_variant_lookup (results, "restore_token", "&s", &token))
    save_token (self, token);
  return TRUE;
}

static gboolean
start_stream (HpPortalSession *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GUnixFDList) descriptors = NULL;
  GError *cause = NULL;
  g_autoptr (GVariant) reply = g_dbus_connection_call_with_unix_fd_list_sync (
      self->bus, HP_PORTAL_NAME, HP_PORTAL_PATH, HP_SCREEN_CAST, "OpenPipeWireRemote",
      g_variant_new ("(oa{sv})", self->handle, NULL), G_VARIANT_TYPE ("(h)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
      &descriptors, cancellable, &cause);
  int remote = -1;

  if (reply != NULL)
    {
      gint32 index;

      g_variant_get (reply, "(h)", &index);
      remote = g_unix_fd_list_get (descriptors, index, &cause);
    }
  if (remote < 0)
    {
      hp_portal_propagate_error (error, cause);
      return FALSE;
    }

  self->stream = hp_portal_stream_new (remote, self->node, self->frames, error);
  if (self->stream == NULL)
    return FALSE;

  g_autoptr (cairo_surface_t) first_frame = hp_portal_frames_capture (self->frames, cancellable, error);

  return first_frame != NULL;
}

HpPortalSession *
hp_portal_session_open (GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPortalSession) self = g_atomic_rc_box_new0 (HpPortalSession);

  self->frames = hp_portal_frames_new ();
  if (!connect_to_portal (self, cancellable, error) || !create (self, cancellable, error))
    return NULL;
  if (offers_input (self)
      && !select_types (self, HP_REMOTE_DESKTOP, "SelectDevices", DEVICES_KEYBOARD_AND_POINTER, cancellable, error))
    return NULL;
  if (!select_types (self, HP_SCREEN_CAST, "SelectSources", SOURCE_MONITOR, cancellable, error)
      || !ask_consent (self, cancellable, error) || !start_stream (self, cancellable, error))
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

  g_clear_pointer (&self->stream, hp_portal_stream_free);
  if (self->listener != NULL)
    stop_listening (self);
  /* The portal then ends the session, and takes down its dialog if that is still up. */
  g_clear_pointer (&self->bus, hp_portal_disconnect);
  hp_portal_frames_free (self->frames);
  g_free (self->handle);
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

void
hp_portal_session_get_size (HpPortalSession *self, int *width, int *height)
{
  *width = self->width;
  *height = self->height;
}

gboolean
hp_portal_session_check_input (HpPortalSession *self, GError **error)
{
  if (!offers_input (self))
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, hp_portal_describe_no_remote_desktop ());
  else if (!has_input (self))
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                         _ ("The screen was shared without permission to click. Try again, and turn on “Allow remote "
                            "interaction” before you choose “Share”."));
  return has_input (self);
}

/* When sharing stops, a call can fail before the signal that gives the reason has come. */
static void
explain_failed_input (HpPortalSession *self, GError *cause, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + CLOSED_SIGNAL_DELAY;
  HpScreenState state = { 0 };

  while (hp_portal_frames_await (self->frames, &state, deadline, NULL, error))
    if (g_get_monotonic_time () >= deadline)
      {
        hp_portal_propagate_error (error, cause);
        return;
      }
  g_error_free (cause);
}

static gboolean
notify (HpPortalSession *self, const char *method, GVariant *arguments, GError **error)
{
  GError *cause = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (self->bus, HP_PORTAL_NAME, HP_PORTAL_PATH, HP_REMOTE_DESKTOP, method, arguments,
                                   NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, INPUT_TIMEOUT_MS, NULL, &cause);

  if (reply == NULL)
    explain_failed_input (self, cause, error);
  return reply != NULL;
}

gboolean
hp_portal_session_move_to (HpPortalSession *self, double x, double y, GError **error)
{
  return notify (self, "NotifyPointerMotionAbsolute",
                 g_variant_new ("(oa{sv}udd)", self->handle, NULL, self->node, x, y), error);
}

gboolean
hp_portal_session_move_by (HpPortalSession *self, double dx, double dy, GError **error)
{
  return notify (self, "NotifyPointerMotion", g_variant_new ("(oa{sv}dd)", self->handle, NULL, dx, dy), error);
}

gboolean
hp_portal_session_set_button (HpPortalSession *self, guint button, gboolean down, GError **error)
{
  return notify (self, "NotifyPointerButton", g_variant_new ("(oa{sv}iu)", self->handle, NULL, button, down), error);
}

gboolean
hp_portal_session_set_key (HpPortalSession *self, guint keysym, gboolean down, GError **error)
{
  return notify (self, "NotifyKeyboardKeysym", g_variant_new ("(oa{sv}iu)", self->handle, NULL, keysym, down), error);
}
