#include "hp-x11-desktop.h"

#include "hp-x11-overlay.h"
#include "hp-x11-view.h"
#include "hp-x11-windows.h"

#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>
#include <glib/gi18n.h>

#define HP_TYPE_X11_DESKTOP (hp_x11_desktop_get_type ())
G_DECLARE_FINAL_TYPE (HpX11Desktop, hp_x11_desktop, HP, X11_DESKTOP, HpDesktop)

struct _HpX11Desktop
{
  HpDesktop parent_instance;

  GMutex lock;
  HpX11Connection *connection;
};

G_DEFINE_FINAL_TYPE (HpX11Desktop, hp_x11_desktop, HP_TYPE_DESKTOP)

static gboolean
has_extension (HpX11Connection *connection, const char *name)
{
  int unused;

  return XQueryExtension (connection->display, name, &unused, &unused, &unused);
}

/* Before version 23.1, Xwayland has no extension of its own but names its outputs after itself. */
static gboolean
has_xwayland_output (HpX11Connection *connection)
{
  XRRScreenResources *resources =
      has_extension (connection, "RANDR") ? XRRGetScreenResourcesCurrent (connection->display, connection->root) : NULL;
  XRROutputInfo *output = resources != NULL && resources->noutput > 0
                              ? XRRGetOutputInfo (connection->display, resources, resources->outputs[0])
                              : NULL;
  gboolean found = output != NULL && g_str_has_prefix (output->name, "XWAYLAND");

  g_clear_pointer (&output, XRRFreeOutputInfo);
  g_clear_pointer (&resources, XRRFreeScreenResources);
  return found;
}

static gpointer
ask_whether_xwayland (gpointer unused)
{
  g_autoptr (HpX11Connection) connection = hp_x11_connection_open (NULL);

  return GINT_TO_POINTER (connection != NULL
                          && (has_extension (connection, "XWAYLAND") || has_xwayland_output (connection)));
}

gboolean
hp_x11_display_is_xwayland (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, ask_whether_xwayland, NULL) != NULL;
}

/* Panels, the wallpaper and dialogs are listed too. */
static gboolean
is_main_window (HpX11Connection *connection, Window window)
{
  g_autoptr (GArray) types = hp_x11_connection_read_numbers (connection, window, "_NET_WM_WINDOW_TYPE");
  Window owner;

  return hp_x11_window_is_shown (connection, window) && !XGetTransientForHint (connection->display, window, &owner)
         && (types->len == 0
             || g_array_index (types, gulong, 0)
                    == hp_x11_connection_get_atom (connection, "_NET_WM_WINDOW_TYPE_NORMAL"));
}

static GPtrArray *
hp_x11_desktop_list_windows (HpDesktop *desktop, GError **error)
{
  HpX11Desktop *self = HP_X11_DESKTOP (desktop);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GArray) top_levels = hp_x11_list_windows (self->connection);
  g_autoptr (GPtrArray) windows = hp_window_list_new ();

  for (guint i = top_levels->len; i-- > 0;)
    {
      Window window = g_array_index (top_levels, gulong, i);
      g_autofree char *class_name = hp_x11_connection_read_text (self->connection, window, "WM_CLASS");
      g_autofree char *title = hp_x11_connection_read_text (self->connection, window, "_NET_WM_NAME");

      if (title == NULL)
        title = hp_x11_connection_read_text (self->connection, window, "WM_NAME");
      /* Our own window shows a picture of the game, whichever process it belongs to. */
      if (g_strcmp0 (class_name, HP_APP_ID) != 0 && is_main_window (self->connection, window))
        hp_window_list_add (windows, window, class_name != NULL ? class_name : "", title != NULL ? title : "");
    }
  return hp_x11_connection_check (self->connection, error) ? g_steal_pointer (&windows) : NULL;
}

static HpView *
hp_x11_desktop_watch (HpDesktop *desktop, guint64 window, GError **error)
{
  return hp_x11_view_new (window, error);
}

static HpOverlay *
hp_x11_desktop_new_overlay (HpDesktop *desktop, guint64 window, GError **error)
{
  return hp_x11_overlay_new (window, error);
}

static void
hp_x11_desktop_finalize (GObject *object)
{
  HpX11Desktop *self = HP_X11_DESKTOP (object);

  hp_x11_connection_close (self->connection);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (hp_x11_desktop_parent_class)->finalize (object);
}

static void
hp_x11_desktop_class_init (HpX11DesktopClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_x11_desktop_finalize;
  HP_DESKTOP_CLASS (klass)->list_windows = hp_x11_desktop_list_windows;
  HP_DESKTOP_CLASS (klass)->watch = hp_x11_desktop_watch;
  HP_DESKTOP_CLASS (klass)->new_overlay = hp_x11_desktop_new_overlay;
}

static void
hp_x11_desktop_init (HpX11Desktop *self)
{
  g_mutex_init (&self->lock);
}

static HpDesktop *
open_desktop (GCancellable *cancellable, GError **error)
{
  g_autoptr (HpX11Connection) connection = hp_x11_connection_open (error);

  if (connection == NULL)
    return NULL;
  if (!has_extension (connection, "DAMAGE") || !has_extension (connection, "Composite"))
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                           _ ("The X server lacks DAMAGE or Composite, so the game cannot be watched."));
      return NULL;
    }

  HpX11Desktop *self = g_object_new (HP_TYPE_X11_DESKTOP, NULL);
  self->connection = g_steal_pointer (&connection);
  return HP_DESKTOP (self);
}

static void
diagnose (GPtrArray *diagnoses)
{
  static const struct
  {
    const char *name;
    const char *purpose;
    gboolean needed;
  } extensions[] = {
    /* Translators: this and the next five are what an X extension is for, as in "%s is there, for %s". */
    { "DAMAGE", N_ ("watching the game"), TRUE },
    { "XTEST", N_ ("clicking"), TRUE },
    { "XInputExtension", N_ ("stopping when you move the mouse"), TRUE },
    { "Composite", N_ ("reading a covered game"), TRUE },
    { "MIT-SHM", N_ ("fast capture"), FALSE },
    { "SHAPE", N_ ("drawing on the game"), FALSE },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (HpX11Connection) connection = hp_x11_connection_open (&error);

  if (connection == NULL)
    {
      hp_diagnoses_add (diagnoses, FALSE, NULL, "%s", error->message);
      return;
    }

  hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("Desktop: X11 on display %s"), DisplayString (connection->display));
  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (has_extension (connection, extensions[i].name))
      hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("%s is there, for %s"), extensions[i].name,
                        _ (extensions[i].purpose));
    else
      hp_diagnoses_add (diagnoses, !extensions[i].needed, _ ("Turn the extension on in the X server’s settings."),
                        _ ("%s is missing, for %s"), extensions[i].name, _ (extensions[i].purpose));
}

const HpBackend hp_x11_backend = {
  HP_ABILITY_WINDOWS | HP_ABILITY_NEEDS_NO_PERMISSION,
  open_desktop,
  diagnose,
};
