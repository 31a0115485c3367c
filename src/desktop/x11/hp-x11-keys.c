#include "hp-x11-keys.h"

#include <X11/XKBlib.h>
#include <glib/gi18n.h>

typedef struct
{
  KeyCode code; /* 0 if no layout has it */
  int group;
  KeyCode spare;
} Lookup;

static Lookup
look_up (HpX11Connection *connection, KeySym keysym)
{
  XkbDescPtr map = XkbGetMap (connection->display, XkbKeySymsMask, XkbUseCoreKbd);
  Lookup found = { 0 };

  if (map == NULL)
    return found;

  for (int code = map->min_key_code; code <= map->max_key_code; code++)
    {
      if (XkbKeyNumGroups (map, code) == 0)
        found.spare = code;
      for (int group = 0; group < XkbKeyNumGroups (map, code) && found.code == 0; group++)
        if (XkbKeySymEntry (map, code, 0, group) == keysym)
          {
            found.code = code;
            found.group = group;
          }
    }
  XkbFreeKeyboard (map, 0, True);
  return found;
}

static void
assign (HpX11Connection *connection, KeyCode code, KeySym keysym)
{
  XChangeKeyboardMapping (connection->display, code, 1, &keysym, 1);
  XSync (connection->display, False);
}

gboolean
hp_x11_keys_send (HpX11Connection *connection, Window window, guint keysym, gboolean control, KeyCode *borrowed,
                  GError **error)
{
  Lookup key = look_up (connection, keysym);

  if (key.code == 0 && key.spare != 0)
    {
      hp_x11_keys_give_back (connection, borrowed);
      key.code = *borrowed = key.spare;
      assign (connection, key.code, keysym);
    }
  if (key.code == 0)
    {
      if (hp_x11_connection_check (connection, error))
        g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                     _ ("The keyboard layout has no “%s” key. Add a Latin layout."), XKeysymToString (keysym));
      return FALSE;
    }

  XEvent event = { .xkey = {
                       .window = window,
                       .root = connection->root,
                       .same_screen = True,
                       .keycode = key.code,
                       .state = XkbBuildCoreState (control ? ControlMask : 0, key.group),
                   } };
  for (event.type = KeyPress; event.type <= KeyRelease; event.type++)
    XSendEvent (connection->display, window, False, NoEventMask, &event);
  XFlush (connection->display);
  return TRUE;
}

void
hp_x11_keys_give_back (HpX11Connection *connection, KeyCode *borrowed)
{
  if (*borrowed != 0)
    assign (connection, *borrowed, NoSymbol);
  *borrowed = 0;
}
