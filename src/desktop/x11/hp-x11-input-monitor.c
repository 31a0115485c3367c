#include "hp-x11-input-monitor.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <X11/keysym.h>
#include <glib/gi18n.h>
#include <math.h>

/* A resting hand moves the mouse less than this many pixels, between pauses of this length. */
#define TREMOR 8
#define TREMOR_PAUSE (250 * G_TIME_SPAN_MILLISECOND)
/* A tablet reports positions in its own units, so each report counts as this many pixels. */
#define ABSOLUTE_STEP 2

typedef enum
{
  DEVICE_UNKNOWN,
  DEVICE_FAKE,
  DEVICE_RELATIVE,
  DEVICE_ABSOLUTE,
} DeviceKind;

struct _HpX11InputMonitor
{
  HpX11Connection *connection;
  int opcode;
  GHashTable *kinds; /* device id to DeviceKind */

  int expected_x;
  int expected_y;
  gboolean needs_inspection;
  guint expected_presses;
  Window pressed_window;
  GArray *record; /* (nullable) */
  Window recorded_window;

  double drift[2];
  gint64 last_drift;
  gboolean moved;
  gboolean clicked;
  gboolean typed;
  gboolean escaped;
};

static gboolean
is_xtest_device (HpX11InputMonitor *self, int device)
{
  Atom mark = hp_x11_connection_get_atom (self->connection, "XTEST Device");
  int count = 0;
  Atom *properties = XIListProperties (self->connection->display, device, &count);
  gboolean found = FALSE;

  for (int i = 0; i < count; i++)
    found |= properties[i] == mark;
  g_clear_pointer (&properties, XFree);
  return found;
}

static gboolean
is_absolute_device (HpX11InputMonitor *self, int device)
{
  int count;
  XIDeviceInfo *info = XIQueryDevice (self->connection->display, device, &count);
  gboolean absolute = FALSE;

  if (info == NULL)
    return FALSE;
  for (int i = 0; i < info->num_classes; i++)
    if (info->classes[i]->type == XIValuatorClass)
      {
        XIValuatorClassInfo *axis = (XIValuatorClassInfo *) info->classes[i];

        absolute |= axis->number == 0 && axis->mode == XIModeAbsolute;
      }
  XIFreeDeviceInfo (info);
  return absolute;
}

static DeviceKind
classify (HpX11InputMonitor *self, int device)
{
  DeviceKind kind = GPOINTER_TO_INT (g_hash_table_lookup (self->kinds, GINT_TO_POINTER (device)));

  if (kind != DEVICE_UNKNOWN)
    return kind;
  if (is_xtest_device (self, device))
    kind = DEVICE_FAKE;
  else
    kind = is_absolute_device (self, device) ? DEVICE_ABSOLUTE : DEVICE_RELATIVE;
  g_hash_table_insert (self->kinds, GINT_TO_POINTER (device), GINT_TO_POINTER (kind));
  return kind;
}

/* Adds up the device's own steps, since our next move would wipe a small one from the pointer's position. */
static void
note_motion (HpX11InputMonitor *self, const XIRawEvent *event)
{
  DeviceKind kind = classify (self, event->sourceid);
  const double *value = event->valuators.values;
  gint64 now = g_get_monotonic_time ();

  self->needs_inspection = TRUE;
  if (kind == DEVICE_FAKE)
    return;

  if (now - self->last_drift > TREMOR_PAUSE)
    self->drift[0] = self->drift[1] = 0;
  self->last_drift = now;

  if (kind == DEVICE_ABSOLUTE)
    self->drift[0] += ABSOLUTE_STEP;
  else
    for (int axis = 0; axis < 2 && event->valuators.mask_len > 0; axis++)
      if (XIMaskIsSet (event->valuators.mask, axis))
        self->drift[axis] += *value++;
  self->moved |= hypot (self->drift[0], self->drift[1]) > TREMOR;
}

/* A remote desktop clicks through the same device as we do, so only the count tells its presses from ours. */
static void
note_press (HpX11InputMonitor *self, const XIRawEvent *event)
{
  if (self->expected_presses > 0 && classify (self, event->sourceid) == DEVICE_FAKE)
    {
      self->expected_presses--;
      return;
    }

  self->clicked = TRUE;
  if (self->record != NULL)
    {
      HpX11Pointer pointer = hp_x11_pointer_query (self->connection);
      int button = hp_x11_pointer_map_button (self->connection, event->detail);
      HpRecordedPress press = { { button, pointer.modifiers }, pointer.x, pointer.y };
      Window child;

      if (button >= HP_BUTTON_LEFT && button <= HP_BUTTON_RIGHT
          && XTranslateCoordinates (self->connection->display, self->connection->root, self->recorded_window, pointer.x,
                                    pointer.y, &press.x, &press.y, &child))
        g_array_append_val (self->record, press);
    }
}

void
hp_x11_input_monitor_record (HpX11InputMonitor *self, Window window, GArray *presses)
{
  self->recorded_window = window;
  self->record = presses;
}

/* We fake no keys but modifiers, so another from any source counts. Play may give the game the focus, and what the
 * person types next could quit it. */
static void
note_key (HpX11InputMonitor *self, KeySym keysym)
{
  self->escaped |= keysym == XK_Escape;
  self->typed |= !IsModifierKey (keysym);
}

void
hp_x11_input_monitor_handle_event (HpX11InputMonitor *self, XEvent *event)
{
  Display *display = self->connection->display;
  XGenericEventCookie *cookie = &event->xcookie;

  if (event->type == ButtonPress)
    self->pressed_window = event->xbutton.window;
  if (event->type != GenericEvent || cookie->extension != self->opcode || !XGetEventData (display, cookie))
    return;

  const XIRawEvent *raw = cookie->data;
  if (cookie->evtype == XI_RawMotion)
    note_motion (self, raw);
  else if (cookie->evtype == XI_RawButtonPress)
    note_press (self, raw);
  else if (cookie->evtype == XI_RawTouchBegin)
    self->clicked = TRUE;
  else if (cookie->evtype == XI_ButtonPress)
    self->pressed_window = ((const XIDeviceEvent *) cookie->data)->event;
  else if (cookie->evtype == XI_RawKeyPress)
    note_key (self, XkbKeycodeToKeysym (display, raw->detail, 0, 0));
  XFreeEventData (display, cookie);
}

void
hp_x11_input_monitor_expect (HpX11InputMonitor *self, int x, int y)
{
  self->expected_x = x;
  self->expected_y = y;
  self->needs_inspection = FALSE;
}

void
hp_x11_input_monitor_expect_press (HpX11InputMonitor *self)
{
  self->expected_presses++;
  self->pressed_window = None;
}

Window
hp_x11_input_monitor_get_pressed_window (HpX11InputMonitor *self)
{
  return self->pressed_window;
}

static void
expect_where_it_is (HpX11InputMonitor *self)
{
  HpX11Pointer pointer = hp_x11_pointer_query (self->connection);

  hp_x11_input_monitor_expect (self, pointer.x, pointer.y);
}

HpX11Pointer
hp_x11_input_monitor_inspect (HpX11InputMonitor *self)
{
  HpX11Pointer pointer = hp_x11_pointer_query (self->connection);

  self->moved |= !self->connection->lost && hypot (pointer.x - self->expected_x, pointer.y - self->expected_y) > TREMOR;
  self->needs_inspection = FALSE;
  return pointer;
}

gboolean
hp_x11_input_monitor_check (HpX11InputMonitor *self, GError **error)
{
  if (self->needs_inspection)
    hp_x11_input_monitor_inspect (self);

  if (self->escaped)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED, _ ("Stopped by Escape."));
  else if (self->moved)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN, _ ("Stopped: the mouse was moved."));
  else if (self->clicked)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN,
                         _ ("Stopped: the screen was clicked or touched."));
  else if (self->typed)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN, _ ("Stopped: a key was pressed."));
  return !self->escaped && !self->moved && !self->clicked && !self->typed;
}

gboolean
hp_x11_input_monitor_forgive (HpX11InputMonitor *self)
{
  hp_x11_input_monitor_inspect (self);
  if (!self->moved && !self->clicked && !self->typed)
    return FALSE;

  expect_where_it_is (self);
  self->drift[0] = self->drift[1] = 0;
  self->moved = self->clicked = self->typed = FALSE;
  return TRUE;
}

static void
select_raw_events (HpX11InputMonitor *self, gboolean wanted)
{
  static const int types[] = { XI_RawMotion, XI_RawButtonPress, XI_RawTouchBegin, XI_RawKeyPress };
  guchar bits[XIMaskLen (XI_LASTEVENT)] = { 0 };

  for (gsize i = 0; wanted && i < G_N_ELEMENTS (types); i++)
    XISetMask (bits, types[i]);
  XISelectEvents (self->connection->display, self->connection->root,
                  &(XIEventMask){ XIAllMasterDevices, sizeof bits, bits }, 1);
}

HpX11InputMonitor *
hp_x11_input_monitor_new (HpX11Connection *connection, GError **error)
{
  int opcode, base;
  int major = 2;
  int minor = 2;

  /* From 2.1 on, raw events arrive even during another program's grab. */
  if (!XQueryExtension (connection->display, "XInputExtension", &opcode, &base, &base)
      || XIQueryVersion (connection->display, &major, &minor) != Success || (major == 2 && minor < 2))
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                           _ ("The X server lacks XInput 2.2, without which you could not take the mouse back."));
      return NULL;
    }

  HpX11InputMonitor *self = g_new0 (HpX11InputMonitor, 1);
  self->connection = connection;
  self->opcode = opcode;
  self->kinds = g_hash_table_new (NULL, NULL);
  select_raw_events (self, TRUE);
  expect_where_it_is (self);
  return self;
}

void
hp_x11_input_monitor_free (HpX11InputMonitor *self)
{
  select_raw_events (self, FALSE);
  g_hash_table_unref (self->kinds);
  g_free (self);
}
