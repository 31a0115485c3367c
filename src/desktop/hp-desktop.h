#pragma once

#include "hp-overlay.h"
#include "hp-view.h"

/* What a desktop can do beyond showing frames. Other folders ask this, never which desktop it is. */
typedef enum
{
  HP_ABILITY_WINDOWS = 1 << 0,             /* knows windows, their dialogs and what lies under the pointer */
  HP_ABILITY_NEEDS_NO_PERMISSION = 1 << 1, /* opens without asking the person */
} HpAbilities;

/* Something that can be watched. */
typedef struct
{
  guint64 id;
  char *class_name;
  char *title;
  gboolean is_screen; /* all that is shared, where windows cannot be told apart; it has no class */
} HpWindowInfo;

/* A line of `doctor`. */
typedef struct
{
  gboolean works;
  char *finding;
  char *remedy; /* (nullable) */
} HpDiagnosis;

/* Opened once and kept, since a portal asks for consent each time. Threads may share it. */
#define HP_TYPE_DESKTOP (hp_desktop_get_type ())
G_DECLARE_DERIVABLE_TYPE (HpDesktop, hp_desktop, HP, DESKTOP, GObject)

struct _HpDesktopClass
{
  GObjectClass parent_class;

  GPtrArray *(*list_windows) (HpDesktop *self, GError **error);
  HpView *(*watch) (HpDesktop *self, guint64 window, GError **error);
  HpOverlay *(*new_overlay) (HpDesktop *self, guint64 window, GError **error);
  void (*hold_stop_key) (HpDesktop *self, GCancellable *cancellable);
  void (*release_stop_key) (HpDesktop *self);
  char *(*describe_takeover) (HpDesktop *self);
};

/* The abilities of the desktop that hp_desktop_open() would open. Asks nobody. */
HpAbilities hp_desktop_get_abilities (void);

/* Blocks, for as long as the person takes to consent.
 * Returns: (transfer full): the desktop, or NULL with HP_DESKTOP_ERROR or G_IO_ERROR_CANCELLED. */
HpDesktop *hp_desktop_open (GCancellable *cancellable, GError **error);

/* Returns: (transfer full): HpDiagnosis items, translated. Asks nobody. */
GPtrArray *hp_desktop_diagnose (void);

/* Returns: (transfer full): the visible windows of other programs as HpWindowInfo, topmost first; NULL on error. */
GPtrArray *hp_desktop_list_windows (HpDesktop *self, GError **error);

/* Returns: (transfer full): a view for one thread, or NULL with @error set. */
HpView *hp_desktop_watch (HpDesktop *self, guint64 window, GError **error);

/* Returns: (transfer full): an overlay for the main thread, or NULL with @error set. */
HpOverlay *hp_desktop_new_overlay (HpDesktop *self, guint64 window, GError **error);

/* Call these round play, from one thread at a time. Where a key cannot be seen in any window, the first asks the
 * desktop for one, which may block while the person is asked. No other program gets that key until the second. */
void hp_desktop_hold_stop_key (HpDesktop *self, GCancellable *cancellable);
void hp_desktop_release_stop_key (HpDesktop *self);

/* Returns: (transfer full): translated plain text on how the person can stop play just now. */
char *hp_desktop_describe_takeover (HpDesktop *self);
