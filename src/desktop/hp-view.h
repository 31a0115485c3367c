#pragma once

#include "hp-press.h"

#include <cairo.h>
#include <gio/gio.h>

#define HP_DESKTOP_ERROR (hp_desktop_error_quark ())
GQuark hp_desktop_error_quark (void);

typedef enum
{
  HP_DESKTOP_ERROR_UNUSABLE,   /* no display, no portal, or it went away */
  HP_DESKTOP_ERROR_REFUSED,    /* permission was refused, for the screen or for input */
  HP_DESKTOP_ERROR_REVOKED,    /* the person stopped sharing; the desktop must be opened anew */
  HP_DESKTOP_ERROR_CLOSED,     /* the window is gone */
  HP_DESKTOP_ERROR_BLOCKED,    /* minimised, covered, off screen or a key held: nothing was pressed, and it may pass */
  HP_DESKTOP_ERROR_STEPPED_IN, /* the person moved the mouse, or typed */
  HP_DESKTOP_ERROR_ESCAPED,    /* the person pressed Escape, or the stop key */
} HpDesktopError;

static inline gboolean
hp_block (GError **error, const char *reason)
{
  g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED, reason);
  return FALSE;
}

typedef enum
{
  HP_WAIT_FAILED,
  HP_WAIT_TIMED_OUT,
  HP_WAIT_CHANGED,
} HpWaitResult;

typedef enum
{
  HP_CLICK_WINDOW,
  HP_CLICK_DIALOG,
} HpClickTarget;

#define HP_KEYSYM_ESCAPE 0xff1b

/* One that the person has made. */
typedef struct
{
  HpPress press;
  int x, y;
} HpRecordedPress;

/* Captures one window and sends it input, for one thread at a time. Positions are pixels of the window's frames, and
 * times are those of hp_view_get_time(). Every call but hp_view_take_pointer() returns within a bounded time. */
#define HP_TYPE_VIEW (hp_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (HpView, hp_view, HP, VIEW, GObject)

struct _HpViewClass
{
  GObjectClass parent_class;

  gint64 (*get_time) (HpView *self);
  cairo_surface_t *(*capture) (HpView *self, GError **error);
  HpWaitResult (*wait) (HpView *self, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
                        GError **error);
  gboolean (*take_pointer) (HpView *self, gint64 rest, GCancellable *cancellable, GError **error);
  void (*release_pointer) (HpView *self);
  gboolean (*get_pointer) (HpView *self, int *x, int *y);
  gboolean (*move) (HpView *self, int x, int y, GError **error);
  gboolean (*press) (HpView *self, HpClickTarget target, HpPress press, int x, int y, GError **error);
  gboolean (*send_key) (HpView *self, guint keysym, gboolean control, GError **error);

  /* Only without HP_ABILITY_WINDOWS. */
  gboolean (*aim) (HpView *self, int x, int y, GError **error);
  void (*switch_keys) (HpView *self);
  gboolean (*open_menu) (HpView *self, char mnemonic, GError **error);

  /* Only with HP_ABILITY_WINDOWS. */
  void (*raise) (HpView *self);
  gboolean (*is_responding) (HpView *self);
  gboolean (*press_was_intercepted) (HpView *self);
  void (*record_presses) (HpView *self, GArray *presses);
  gboolean (*has_menu) (HpView *self);
  gboolean (*has_dialog) (HpView *self);
  cairo_surface_t *(*capture_dialog) (HpView *self, int *x, int *y);
  void (*close_dialog) (HpView *self);
};

/* Microseconds. On a real desktop it is g_get_monotonic_time(). */
gint64 hp_view_get_time (HpView *self);

/* Returns: (transfer full): the newest frame, an RGB24 or ARGB32 image surface that nobody changes afterwards and
 * that threads may share; or NULL with @error set. */
cairo_surface_t *hp_view_capture (HpView *self, GError **error);

/* Sleeps until the frame may differ from the last capture within @area (NULL for anywhere), or the window or its
 * dialog changes. A change is reported once. An empty @area makes it a plain sleep that still watches the person. */
HpWaitResult hp_view_wait (HpView *self, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
                           GError **error);

/* Sleeps until @deadline, whatever the window does. Fails as hp_view_wait() does. */
gboolean hp_view_sleep_until (HpView *self, gint64 deadline, GCancellable *cancellable, GError **error);

/* Blocks until the person has left the mouse alone for @rest microseconds. From then until the pointer is released,
 * waiting, moving, clicking and keys fail with STEPPED_IN or ESCAPED as soon as the person steps in. */
gboolean hp_view_take_pointer (HpView *self, gint64 rest, GCancellable *cancellable, GError **error);
void hp_view_release_pointer (HpView *self);

/* Returns: whether there is a position to glide from. */
gboolean hp_view_get_pointer (HpView *self, int *x, int *y);
gboolean hp_view_move (HpView *self, int x, int y, GError **error);

/* Does the slow part of a click, where there is one: it moves there, and waits to see the pointer at rest. That lets
 * the caller look at the newest frame just before the press. */
gboolean hp_view_aim (HpView *self, int x, int y, GError **error);

/* Moves there, presses and releases a button, and never leaves it or a key down. Where the desktop can tell, it
 * presses only if @target is under the pointer and the window has the size of the last capture; else it is BLOCKED. */
gboolean hp_view_press (HpView *self, HpClickTarget target, HpPress press, int x, int y, GError **error);
/* The same with the left button alone. */
gboolean hp_view_click (HpView *self, HpClickTarget target, int x, int y, GError **error);

/* With HP_ABILITY_WINDOWS the key goes to the window alone. Without, it goes to whatever has the focus, so send it
 * only straight after a click that the window was seen to take. */
gboolean hp_view_send_key (HpView *self, guint keysym, gboolean control, GError **error);

/* Where the keyboard layout is unknown, a letter can be sent by its symbol or by its place on a US keyboard, and some
 * layouts take only one of them. Changes to the other way.
 * Returns: FALSE if there is none. */
gboolean hp_view_switch_keys (HpView *self);
/* Where there is such a way, sends Alt with the key that has @mnemonic on a US keyboard. */
gboolean hp_view_open_menu (HpView *self, char mnemonic, GError **error);

/* Asks for the window to be put in front of others, where that can be done. */
void hp_view_raise (HpView *self);

/* Whether the window's program has answered since the last click or key, and so has taken it in. Does not wait: the
 * answer counts as a change. Always TRUE without HP_ABILITY_WINDOWS. */
gboolean hp_view_is_responding (HpView *self);

/* Whether the last input was a press that another program got first, and may or may not pass on. Always FALSE without
 * HP_ABILITY_WINDOWS. */
gboolean hp_view_press_was_intercepted (HpView *self);

/* With HP_ABILITY_WINDOWS, adds an HpRecordedPress to @presses for each of the person's, once the pointer has been
 * taken.
 * @presses: (nullable): NULL ends that, and must come before the array goes. */
void hp_view_record_presses (HpView *self, GArray *presses);

/* Whether a menu holds the pointer. Both are always FALSE without HP_ABILITY_WINDOWS. */
gboolean hp_view_has_menu (HpView *self);
gboolean hp_view_has_dialog (HpView *self);
/* @x, @y: (out): where the picture lies.
 * Returns: (transfer full) (nullable): a picture of the window's dialog, without its shadow. */
cairo_surface_t *hp_view_capture_dialog (HpView *self, int *x, int *y);
/* Asks the dialog to close, as its close button would. */
void hp_view_close_dialog (HpView *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
