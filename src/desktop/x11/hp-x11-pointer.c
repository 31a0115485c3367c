#include "hp-x11-pointer.h"

#include <X11/extensions/XInput2.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/sync.h>
#include <X11/keysym.h>

#define ANY_BUTTON (Button1Mask | Button2Mask | Button3Mask | Button4Mask | Button5Mask)
/* These change what a click means. Caps Lock and Num Lock do not. */
#define ANY_MODIFIER (ShiftMask | ControlMask | Mod1Mask | Mod4Mask)

static HpX11Pointer
query_within (HpX11Connection *connection, Window window)
{
  HpX11Pointer pointer = { -1, -1 };
  Window root;
  int inner;
  guint mask = 0;

  if (!XQueryPointer (connection->display, window, &root, &pointer.top_level, &pointer.x, &pointer.y, &inner, &inner,
                      &mask))
    pointer.top_level = None;
  pointer.button_down = (mask & ANY_BUTTON) != 0;
  pointer.modifier_down = (mask & ANY_MODIFIER) != 0;
  pointer.modifiers = (mask & ShiftMask ? HP_MODIFIER_SHIFT : 0) | (mask & ControlMask ? HP_MODIFIER_CONTROL : 0)
                      | (mask & Mod1Mask ? HP_MODIFIER_ALT : 0);
  return pointer;
}

HpX11Pointer
hp_x11_pointer_query (HpX11Connection *connection)
{
  return query_within (connection, connection->root);
}

HpX11Pointer
hp_x11_pointer_move (HpX11Connection *connection, int x, int y)
{
  XTestFakeMotionEvent (connection->display, DefaultScreen (connection->display), x, y, CurrentTime);
  return hp_x11_pointer_query (connection);
}

GArray *
hp_x11_pointer_find_path (HpX11Connection *connection, const HpX11Pointer *pointer, Window window)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (Window));

  for (Window under = pointer->top_level; under != None; under = query_within (connection, under).top_level)
    {
      g_array_append_val (path, under);
      if (under == window)
        return g_steal_pointer (&path);
    }
  return NULL;
}

gboolean
hp_x11_pointer_is_grabbed (HpX11Connection *connection, Window unmapped)
{
  /* This grab cannot succeed, so it disturbs nobody, and the server names another's grab as the reason first. */
  return XGrabPointer (connection->display, unmapped, False, 0, GrabModeAsync, GrabModeAsync, None, None, CurrentTime)
         != GrabNotViewable;
}

int
hp_x11_pointer_find_device (HpX11Connection *connection)
{
  int device = 0;

  /* The server gives a client its pointer at the first request that needs one. */
  hp_x11_pointer_query (connection);
  XIGetClientPointer (connection->display, None, &device);
  return device;
}

static void
grab_press (HpX11Connection *connection, int device, int button, Window window)
{
  guchar bits[XIMaskLen (XI_ButtonPress)] = { 0 };

  XISetMask (bits, XI_ButtonPress);
  /* Two grabs of one kind cannot share a window, and window managers differ in which kind they use. */
  if (XIGrabButton (connection->display, device, button, window, None, XIGrabModeSync, XIGrabModeAsync, False,
                    &(XIEventMask){ device, sizeof bits, bits }, 1, &(XIGrabModifiers){ (int) XIAnyModifier })
      != 0)
    XGrabButton (connection->display, button, AnyModifier, window, False, ButtonPressMask, GrabModeSync, GrabModeAsync,
                 None, None);
}

static void
ungrab_press (HpX11Connection *connection, int device, int button, Window window)
{
  XIUngrabButton (connection->display, device, button, window, 1, &(XIGrabModifiers){ (int) XIAnyModifier });
  XUngrabButton (connection->display, button, AnyModifier, window);
}

int
hp_x11_pointer_map_button (HpX11Connection *connection, int physical)
{
  guchar map[256];

  return physical > 0 && physical <= XGetPointerMapping (connection->display, map, sizeof map) ? map[physical - 1]
                                                                                               : G_MAXINT;
}

static void
set_keys (HpX11Connection *connection, const KeyCode *keys, Bool is_down)
{
  for (int i = 0; i < HP_N_MODIFIERS; i++)
    if (keys[i] != 0)
      XTestFakeKeyEvent (connection->display, keys[i], is_down, CurrentTime);
}

gboolean
hp_x11_pointer_click (HpX11Connection *connection, int device, HpPress press, const GArray *path)
{
  static const KeySym keysyms[HP_N_MODIFIERS] = { XK_Shift_L, XK_Control_L, XK_Alt_L };
  KeyCode keys[HP_N_MODIFIERS];
  guchar map[256];
  int count = XGetPointerMapping (connection->display, map, sizeof map), button = (int) press.button;
  /* XTest obeys a left-handed map. */
  const guchar *physical = memchr (map, button, CLAMP (count, 0, (int) sizeof map));

  if (physical == NULL)
    return FALSE;
  for (int i = 0; i < HP_N_MODIFIERS; i++)
    keys[i] = press.modifiers & 1U << i ? XKeysymToKeycode (connection->display, keysyms[i]) : 0;

  /* A window manager's grab would hold the press until after our server grab, when anything may have moved. The newest
   * grab on a window comes first, and its replay passes over the others there. So we take the press at each window on
   * its way, and replay it. */
  for (guint i = 0; i < path->len; i++)
    grab_press (connection, device, button, g_array_index (path, Window, i));

  /* All go out in one write: a fake press stays down even after its program has gone. */
  set_keys (connection, keys, True);
  XTestFakeButtonEvent (connection->display, physical - map + 1, True, CurrentTime);
  for (guint i = 0; i < path->len; i++)
    XIAllowEvents (connection->display, device, XIReplayDevice, CurrentTime);
  for (guint i = 0; i < path->len; i++)
    ungrab_press (connection, device, button, g_array_index (path, Window, i));
  if (press.is_held)
    XUngrabServer (connection->display);
  XTestFakeButtonEvent (connection->display, physical - map + 1, False,
                        press.is_held ? HP_HOLD_MILLISECONDS : CurrentTime);
  set_keys (connection, keys, False);
  /* The server drops what a client that has gone left waiting. */
  if (press.is_held)
    XSync (connection->display, False);
  return TRUE;
}

gint64
hp_x11_pointer_get_idle_time (HpX11Connection *connection)
{
  int version, count = 0;
  XSyncValue idle = { 0 };

  if (!XSyncQueryExtension (connection->display, &version, &version)
      || !XSyncInitialize (connection->display, &version, &version))
    return 0;

  XSyncSystemCounter *counters = XSyncListSystemCounters (connection->display, &count);
  for (int i = 0; counters != NULL && i < count; i++)
    if (g_str_equal (counters[i].name, "IDLETIME"))
      XSyncQueryCounter (connection->display, counters[i].counter, &idle);
  g_clear_pointer (&counters, XSyncFreeSystemCounterList);
  return XSyncValueLow32 (idle) * G_TIME_SPAN_MILLISECOND;
}
