/* The compositor holds a device's events back until their frame ends. So a move and a press arrive together, which
 * leaves the person's mouse next to no time to come between them. */

#include "hp-portal-input.h"

#include <glib-unix.h>
#include <libei.h>
#include <string.h>
#include <xkbcommon/xkbcommon.h>

#define XKB_KEYCODE_OFFSET 8

typedef struct
{
  HpPortalInput input;
  const char *mapping_id;
  GSource *source;

  GMutex mutex; /* for all below */
  GCond changed;
  struct ei *ei;
  GPtrArray *devices;        /* those that take events now */
  struct xkb_keymap *keymap; /* (nullable) */
  xkb_layout_index_t layout; /* the one in use, if the desktop tells */
  guint32 sequence;
  gboolean is_closed;
} Ei;

static void
device_unref (gpointer device)
{
  ei_device_unref (device);
}

static void
load_keymap (Ei *self, struct ei_keymap *keymap)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new_from_fd (ei_keymap_get_fd (keymap), FALSE, NULL);
  const char *text = file != NULL ? g_mapped_file_get_contents (file) : NULL;

  g_clear_pointer (&self->keymap, xkb_keymap_unref);
  if (text == NULL)
    return;

  struct xkb_context *context = xkb_context_new (XKB_CONTEXT_NO_DEFAULT_INCLUDES);

  self->keymap = xkb_keymap_new_from_buffer (context, text, strnlen (text, g_mapped_file_get_length (file)),
                                             XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS);
  xkb_context_unref (context);
}

static void
resume_device (Ei *self, struct ei_device *device)
{
  struct ei_keymap *keymap = ei_device_keyboard_get_keymap (device);

  if (keymap != NULL)
    load_keymap (self, keymap);
  ei_device_start_emulating (device, ++self->sequence);
  g_ptr_array_add (self->devices, ei_device_ref (device));
}

static void
handle_event (Ei *self, struct ei_event *event)
{
  enum ei_event_type type = ei_event_get_type (event);

  if (type == EI_EVENT_SEAT_ADDED)
    ei_seat_bind_capabilities (ei_event_get_seat (event), EI_DEVICE_CAP_POINTER, EI_DEVICE_CAP_POINTER_ABSOLUTE,
                               EI_DEVICE_CAP_BUTTON, EI_DEVICE_CAP_KEYBOARD, NULL);
  else if (type == EI_EVENT_DEVICE_RESUMED)
    resume_device (self, ei_event_get_device (event));
  else if (type == EI_EVENT_DEVICE_PAUSED || type == EI_EVENT_DEVICE_REMOVED)
    g_ptr_array_remove (self->devices, ei_event_get_device (event));
  else if (type == EI_EVENT_KEYBOARD_MODIFIERS)
    self->layout = ei_event_keyboard_get_xkb_group (event);
  else if (type == EI_EVENT_DISCONNECT)
    self->is_closed = TRUE;
}

static gboolean
readable_cb (int fd, GIOCondition condition, gpointer data)
{
  Ei *self = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  struct ei_event *event;

  ei_dispatch (self->ei);
  while ((event = ei_get_event (self->ei)) != NULL)
    {
      handle_event (self, event);
      ei_event_unref (event);
    }
  g_cond_broadcast (&self->changed);
  return !self->is_closed;
}

/* Returns: (transfer none) (nullable): where the shared screen lies in the coordinates of @device. */
static struct ei_region *
find_screen (Ei *self, struct ei_device *device)
{
  struct ei_region *region;

  for (size_t i = 0; (region = ei_device_get_region (device, i)) != NULL; i++)
    if (g_strcmp0 (ei_region_get_mapping_id (region), self->mapping_id) == 0)
      break;
  return region;
}

/* Devices come a moment after the connection, and are replaced when the layout or a monitor changes.
 * Returns: (transfer none): a device that lasts while the lock is held, or NULL with @error set. */
static struct ei_device *
await_device (Ei *self, enum ei_device_capability capability, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + HP_PORTAL_INPUT_TIMEOUT_MS * G_TIME_SPAN_MILLISECOND;

  do
    for (guint i = 0; i < self->devices->len; i++)
      if (ei_device_has_capability (self->devices->pdata[i], capability)
          && (capability != EI_DEVICE_CAP_POINTER_ABSOLUTE || find_screen (self, self->devices->pdata[i]) != NULL))
        return self->devices->pdata[i];
  while (!self->is_closed && g_cond_wait_until (&self->changed, &self->mutex, deadline));

  g_set_error_literal (error, G_IO_ERROR, self->is_closed ? G_IO_ERROR_CLOSED : G_IO_ERROR_TIMED_OUT, "libei");
  return NULL;
}

/* @button: 0 for none */
static gboolean
press_at (HpPortalInput *input, double x, double y, guint button, GError **error)
{
  Ei *self = (Ei *) input;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  struct ei_device *device = await_device (self, EI_DEVICE_CAP_POINTER_ABSOLUTE, error);

  if (device == NULL)
    return FALSE;

  struct ei_region *screen = find_screen (self, device);

  x += ei_region_get_x (screen);
  y += ei_region_get_y (screen);
  /* libei would drop the move and keep the press. The screen has just changed its size, so no frame will show either.
   */
  if (!ei_region_contains (screen, x, y))
    return TRUE;

  ei_device_pointer_motion_absolute (device, x, y);
  if (button != 0)
    ei_device_button_button (device, button, TRUE);
  ei_device_frame (device, ei_now (self->ei));
  return TRUE;
}

static gboolean
move_to (HpPortalInput *input, double x, double y, GError **error)
{
  return press_at (input, x, y, 0, error);
}

static gboolean
move_by (HpPortalInput *input, double dx, double dy, GError **error)
{
  Ei *self = (Ei *) input;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  struct ei_device *device = await_device (self, EI_DEVICE_CAP_POINTER, error);

  if (device == NULL)
    return FALSE;

  ei_device_pointer_motion (device, dx, dy);
  ei_device_frame (device, ei_now (self->ei));
  return TRUE;
}

static gboolean
set_button (HpPortalInput *input, guint button, gboolean down, GError **error)
{
  Ei *self = (Ei *) input;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  struct ei_device *device = await_device (self, EI_DEVICE_CAP_POINTER_ABSOLUTE, error);

  if (device == NULL)
    return FALSE;

  ei_device_button_button (device, button, down);
  ei_device_frame (device, ei_now (self->ei));
  return TRUE;
}

/* Before 49, GNOME does not tell which layout is in use, so any counts. Going from the top row down finds a Dvorak or
 * Colemak N before the US one, which is what the player tries next.
 * Returns: the evdev code, or 0 if no key has @keysym. */
static guint
find_key (struct xkb_keymap *keymap, xkb_layout_index_t in_use, guint keysym)
{
  const xkb_keysym_t *keysyms;

  for (xkb_keycode_t key = xkb_keymap_min_keycode (keymap); key <= xkb_keymap_max_keycode (keymap); key++)
    for (xkb_layout_index_t layout = 0; layout < xkb_keymap_num_layouts_for_key (keymap, key); layout++)
      if ((in_use == XKB_LAYOUT_INVALID || layout == in_use % xkb_keymap_num_layouts_for_key (keymap, key))
          && xkb_keymap_key_get_syms_by_level (keymap, key, layout, 0, &keysyms) == 1 && keysyms[0] == keysym)
        return key - XKB_KEYCODE_OFFSET;
  return 0;
}

static gboolean
set_key (HpPortalInput *input, HpKeyKind kind, guint key, gboolean down, GError **error)
{
  Ei *self = (Ei *) input;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  struct ei_device *device = await_device (self, EI_DEVICE_CAP_KEYBOARD, error);

  if (device == NULL)
    return FALSE;

  guint code = kind == HP_KEY_CODE ? key : self->keymap != NULL ? find_key (self->keymap, self->layout, key) : 0;

  /* Under a layout with no Latin letters, programs go by the others. */
  if (code == 0 && self->keymap != NULL)
    code = find_key (self->keymap, XKB_LAYOUT_INVALID, key);

  /* The portal's own call drops such a keysym too. */
  if (code == 0)
    return TRUE;

  ei_device_keyboard_key (device, code, down);
  ei_device_frame (device, ei_now (self->ei));
  return TRUE;
}

static void
ei_free (HpPortalInput *input)
{
  Ei *self = (Ei *) input;

  g_source_destroy (self->source);
  g_source_unref (self->source);
  g_ptr_array_unref (self->devices);
  xkb_keymap_unref (self->keymap);
  ei_unref (self->ei);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

HpPortalInput *
hp_portal_ei_new (GDBusConnection *bus, const HpPortalConsent *consent, GMainContext *context,
                  GCancellable *cancellable)
{
  /* Without the id, nothing tells which region is the shared screen. */
  if (!consent->has_input || consent->mapping_id == NULL)
    return NULL;

  int socket = hp_portal_open_socket (bus, HP_REMOTE_DESKTOP, "ConnectToEIS", consent->handle, cancellable, NULL);

  if (socket < 0)
    return NULL;

  Ei *self = g_new0 (Ei, 1);

  self->input = (HpPortalInput){ move_to, move_by, set_button, set_key, press_at, ei_free };
  self->layout = XKB_LAYOUT_INVALID;
  self->mapping_id = consent->mapping_id;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  self->devices = g_ptr_array_new_with_free_func (device_unref);
  self->ei = ei_new_sender (NULL);
  ei_configure_name (self->ei, HP_APP_ID);
  self->is_closed = ei_setup_backend_fd (self->ei, socket) != 0;

  self->source = g_unix_fd_source_new (ei_get_fd (self->ei), G_IO_IN);
  g_source_set_callback (self->source, G_SOURCE_FUNC (readable_cb), self, NULL);
  g_source_attach (self->source, context);
  return &self->input;
}
