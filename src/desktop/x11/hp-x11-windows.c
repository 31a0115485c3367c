#include "hp-x11-windows.h"

#define STACKING_LIST "_NET_CLIENT_LIST_STACKING"
#define AGE_LIST "_NET_CLIENT_LIST"
#define ALL_WORKSPACES 0xffffffff

/* Returns: (transfer full): gulong, bottom first. */
static GArray *
list_children (HpX11Connection *connection, Window window)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (gulong));
  Window root, parent;
  Window *children = NULL;
  guint count;

  if (XQueryTree (connection->display, window, &root, &parent, &children, &count))
    g_array_append_vals (list, children, count);
  g_clear_pointer (&children, XFree);
  return list;
}

/* Returns: the window in @frame that its manager has marked as a program's own, or None. */
static Window
find_managed (HpX11Connection *connection, Window frame)
{
  g_autoptr (GArray) state = hp_x11_connection_read_numbers (connection, frame, "WM_STATE");

  if (state->len > 0)
    return frame;

  g_autoptr (GArray) children = list_children (connection, frame);
  Window found = None;

  for (guint i = 0; i < children->len && found == None; i++)
    found = find_managed (connection, g_array_index (children, gulong, i));
  return found;
}

/* For a window manager that keeps no list, or none at all. */
static void
add_visible_windows (HpX11Connection *connection, GArray *windows)
{
  g_autoptr (GArray) top_levels = list_children (connection, connection->root);

  for (guint i = 0; i < top_levels->len; i++)
    {
      Window window = g_array_index (top_levels, gulong, i);
      XWindowAttributes attributes;

      if (!XGetWindowAttributes (connection->display, window, &attributes) || attributes.map_state != IsViewable)
        continue;

      Window managed = find_managed (connection, window);

      if (managed != None || !attributes.override_redirect)
        g_array_append_vals (windows, managed != None ? &managed : &window, 1);
    }
}

static gboolean
contains (const GArray *numbers, gulong number)
{
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index (numbers, gulong, i) == number)
      return TRUE;
  return FALSE;
}

GArray *
hp_x11_list_windows (HpX11Connection *connection)
{
  GArray *windows = hp_x11_connection_read_numbers (connection, connection->root, STACKING_LIST);
  g_autoptr (GArray) by_age = hp_x11_connection_read_numbers (connection, connection->root, AGE_LIST);

  /* Xfwm stacks a new window only when the order changes, and dwm keeps no stacking list. */
  for (guint i = 0; i < by_age->len; i++)
    if (!contains (windows, g_array_index (by_age, gulong, i)))
      g_array_append_val (windows, g_array_index (by_age, gulong, i));
  if (windows->len == 0)
    add_visible_windows (connection, windows);
  return windows;
}

gboolean
hp_x11_event_changes_windows (HpX11Connection *connection, const XEvent *event)
{
  if (event->type != PropertyNotify)
    return event->type == MapNotify || event->type == UnmapNotify;
  return event->xproperty.atom == hp_x11_connection_get_atom (connection, STACKING_LIST)
         || event->xproperty.atom == hp_x11_connection_get_atom (connection, AGE_LIST);
}

static gulong
read_workspace (HpX11Connection *connection, Window window, const char *property)
{
  g_autoptr (GArray) numbers = hp_x11_connection_read_numbers (connection, window, property);

  return numbers->len > 0 ? g_array_index (numbers, gulong, 0) & ALL_WORKSPACES : ALL_WORKSPACES;
}

gboolean
hp_x11_window_is_shown (HpX11Connection *connection, Window window)
{
  XWindowAttributes attributes;

  if (!XGetWindowAttributes (connection->display, window, &attributes) || attributes.map_state != IsViewable)
    return FALSE;

  g_autoptr (GArray) states = hp_x11_connection_read_numbers (connection, window, "_NET_WM_STATE");
  if (contains (states, hp_x11_connection_get_atom (connection, "_NET_WM_STATE_HIDDEN")))
    return FALSE;

  gulong workspace = read_workspace (connection, window, "_NET_WM_DESKTOP");
  gulong current = read_workspace (connection, connection->root, "_NET_CURRENT_DESKTOP");
  return workspace == current || workspace == ALL_WORKSPACES || current == ALL_WORKSPACES;
}

/* Moves each side of @area out by @sign times its extent in @property, which lists left, right, top and bottom. */
static void
apply_extents (HpX11Connection *connection, Window window, const char *property, int sign, cairo_rectangle_int_t *area)
{
  g_autoptr (GArray) extents = hp_x11_connection_read_numbers (connection, window, property);

  if (extents->len != 4)
    return;

  int left = sign * (int) g_array_index (extents, gulong, 0);
  int top = sign * (int) g_array_index (extents, gulong, 2);

  area->x -= left;
  area->y -= top;
  area->width += left + sign * (int) g_array_index (extents, gulong, 1);
  area->height += top + sign * (int) g_array_index (extents, gulong, 3);
}

gboolean
hp_x11_window_locate (HpX11Connection *connection, Window window, Window frame_of, cairo_rectangle_int_t *area)
{
  XWindowAttributes attributes;
  Window child;

  if (!XGetWindowAttributes (connection->display, window, &attributes))
    return FALSE;

  *area = (cairo_rectangle_int_t){ 0, 0, attributes.width, attributes.height };
  apply_extents (connection, window, "_GTK_FRAME_EXTENTS", -1, area);
  return XTranslateCoordinates (connection->display, window, frame_of, area->x, area->y, &area->x, &area->y, &child);
}

void
hp_x11_window_add_decoration (HpX11Connection *connection, Window window, cairo_rectangle_int_t *area)
{
  apply_extents (connection, window, "_NET_FRAME_EXTENTS", 1, area);
}

/* Window managers differ in which of the two requests they heed. */
void
hp_x11_window_raise (HpX11Connection *connection, Window window)
{
  const long on_behalf_of_the_person = 2;

  if (!hp_x11_window_is_shown (connection, window))
    return;
  XRaiseWindow (connection->display, window);
  hp_x11_connection_send_message (connection, window, TRUE, "_NET_ACTIVE_WINDOW", (long[5]){ on_behalf_of_the_person });
}
