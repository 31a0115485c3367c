/* The portal desktop against made-up replies, as desktops that cannot be run here give them. */

#include <glib/gstdio.h>

#include "hp-desktop.h"
#include "hp-fake-portal.h"
#include "hp-permissions.h"
#include "portal/hp-portal-faults.h"
#include "portal/hp-portal-state.h"

#define TOKEN "remote-desktop-token"

typedef struct
{
  HpDesktop *desktop;
  HpView *view;
  GError *error;
} Fixture;

static void
forget_state (void)
{
  static const char *const names[] = { TOKEN, "screen-cast-token", "stop-key", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, names[i], NULL);

      g_remove (path);
    }
}

static void
set_up (Fixture *self, gconstpointer data)
{
  forget_state ();
  hp_fake_portal_reset ();
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_object (&self->view);
  g_clear_object (&self->desktop);
  g_clear_error (&self->error);
}

static gboolean
open_desktop (Fixture *self)
{
  tear_down (self, NULL);
  self->desktop = hp_desktop_open (hp_fake_portal.cancellable, &self->error);
  if (self->desktop == NULL)
    return FALSE;

  self->view = hp_desktop_watch (self->desktop, 1, NULL);
  cairo_surface_destroy (hp_view_capture (self->view, NULL));
  return TRUE;
}

static void
take_pointer (Fixture *self)
{
  g_assert_true (open_desktop (self));
  g_assert_true (hp_view_take_pointer (self->view, 0, NULL, NULL));
  g_free (hp_fake_portal_take_calls ());
}

/* @text: (transfer full)
 * @unwanted: (nullable) */
static void
assert_matches (char *text, const char *pattern, const char *unwanted)
{
  if (!g_pattern_match_simple (pattern, text) || (unwanted != NULL && strstr (text, unwanted) != NULL))
    g_error ("Expected %s without %s, but got:\n%s", pattern, unwanted != NULL ? unwanted : "restriction", text);
  g_free (text);
}

static void
assert_failure (Fixture *self, HpDesktopError code, const char *pattern, const char *unwanted)
{
  g_assert_error (self->error, HP_DESKTOP_ERROR, (int) code);
  assert_matches (g_strdup (self->error->message), pattern, unwanted);
}

static char *
list_faults (void)
{
  g_autoptr (GPtrArray) diagnoses = hp_desktop_diagnose ();
  GString *faults = g_string_new (NULL);

  for (guint i = 0; i < diagnoses->len; i++)
    if (!((HpDiagnosis *) diagnoses->pdata[i])->works)
      g_string_append (faults, ((HpDiagnosis *) diagnoses->pdata[i])->finding);
  return g_string_free (faults, FALSE);
}

static void
test_gives_its_id_first (Fixture *self, gconstpointer data)
{
  g_assert_true (open_desktop (self));
  assert_matches (hp_fake_portal_take_calls (), "*Register ('" HP_APP_ID "'*CreateSession*Start*", "restore_token");
  g_assert_true (open_desktop (self));
  assert_matches (hp_fake_portal_take_calls (), "*Register*SelectDevices*'restore_token': <'new'>*", NULL);
}

static void
test_restores_a_token_granted_to_no_id (Fixture *self, gconstpointer data)
{
  hp_portal_state_save (TOKEN, "old");
  g_assert_true (open_desktop (self));
  assert_matches (hp_fake_portal_take_calls (), "*'restore_token': <'old'>*", "Register");
  assert_matches (hp_portal_state_load (TOKEN), "new", NULL);
}

static void
test_keeps_the_token_if_sharing_fails (Fixture *self, gconstpointer data)
{
  hp_portal_state_save (TOKEN, "old");
  hp_fake_portal.failing = "Start";
  g_assert_false (open_desktop (self));
  assert_matches (hp_portal_state_load (TOKEN), "old", NULL);
}

static void
test_finishes_restoring_when_cancelled (Fixture *self, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  hp_portal_state_save (TOKEN, "old");
  hp_fake_portal.cancellable = cancellable;
  g_assert_false (open_desktop (self));
  g_assert_error (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_matches (hp_portal_state_load (TOKEN), "new", NULL);
}

static void
test_passes_over_a_damaged_token (Fixture *self, gconstpointer data)
{
  hp_portal_state_save (TOKEN, "damaged");
  g_assert_true (open_desktop (self));
  assert_matches (hp_portal_state_load (TOKEN), "new", NULL);
}

static void
assert_only_watches (Fixture *self)
{
  g_assert_true (open_desktop (self));
  assert_matches (hp_fake_portal_take_calls (), "*SelectSources*persist_mode*Start*", "SelectDevices");
  g_assert_false (hp_view_take_pointer (self->view, 0, NULL, &self->error));
  assert_failure (self, HP_DESKTOP_ERROR_UNUSABLE, "*no working RemoteDesktop portal*", NULL);
}

static void
test_watches_without_devices (Fixture *self, gconstpointer data)
{
  hp_fake_portal.device_types = 0;
  assert_only_watches (self);
  assert_matches (list_faults (), "*no working RemoteDesktop portal*", NULL);
}

static void
test_watches_if_remote_desktop_fails (Fixture *self, gconstpointer data)
{
  hp_fake_portal.lacks_remote_desktop = TRUE;
  assert_only_watches (self);
}

static void
assert_blames (Fixture *self, const char *pattern, const char *unwanted)
{
  g_assert_false (open_desktop (self));
  assert_failure (self, HP_DESKTOP_ERROR_UNUSABLE, pattern, unwanted);
  assert_matches (list_faults (), pattern, unwanted);
}

static void
test_names_the_cause (Fixture *self, gconstpointer data)
{
  hp_fake_portal.failing = "Start";
  g_assert_false (open_desktop (self));
  assert_failure (self, HP_DESKTOP_ERROR_UNUSABLE, "*could not capture*", "PipeWire");
  assert_matches (list_faults (), "", NULL);

  hp_fake_portal.kwin_lacks_opengl = TRUE;
  assert_blames (self, "KWin draws without OpenGL*", "PipeWire");
  hp_fake_portal.lacks_pipewire = TRUE;
  assert_blames (self, "PipeWire*is not running*", "KWin");

  hp_fake_portal_reset ();
  hp_fake_portal.source_types = 0;
  assert_blames (self, "*no working ScreenCast portal*", NULL);
}

static void
test_gives_up_on_silence (Fixture *self, gconstpointer data)
{
  const HpPortalRequest request = { HP_SCREEN_CAST, "Start", .patience = 50 * G_TIME_SPAN_MILLISECOND };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GError) cause = NULL;
  HpPortalResponse response;
  HpPortalOffer offer;
  GDBusConnection *bus = hp_portal_connect (&offer, NULL, NULL);

  hp_fake_portal.silent = "Start";
  g_assert_null (hp_portal_request (bus, &request, &options, &response, NULL, &cause));
  hp_portal_explain_error (&self->error, cause);
  assert_failure (self, HP_DESKTOP_ERROR_UNUSABLE, "*did not answer*", NULL);

  /* A call that is waited for, behind the one that is not. */
  hp_portal_register (bus, NULL);
  assert_matches (hp_fake_portal_take_calls (), "*Start*Close*", NULL);
  hp_portal_disconnect (bus);
}

static void
test_stop_key (Fixture *self, gconstpointer data)
{
  hp_fake_portal.stop_key = "Meta+S";
  take_pointer (self);
  hp_desktop_hold_stop_key (self->desktop, NULL);
  assert_matches (hp_desktop_describe_takeover (self->desktop), "*move the mouse*Stop key: Meta+S", NULL);
  hp_fake_portal_press_stop_key ();
  g_assert_false (hp_view_sleep_until (self->view, G_MAXINT64, NULL, &self->error));
  assert_failure (self, HP_DESKTOP_ERROR_ESCAPED, "*stop key*", NULL);

  g_assert_true (hp_view_take_pointer (self->view, 0, NULL, NULL));
  g_assert_true (hp_view_click (self->view, HP_CLICK_WINDOW, 50, 60, NULL));
}

static char *
play_briefly (HpDesktop *desktop)
{
  g_free (hp_fake_portal_take_calls ());
  hp_desktop_hold_stop_key (desktop, NULL);

  char *takeover = hp_desktop_describe_takeover (desktop);
  hp_desktop_release_stop_key (desktop);
  return takeover;
}

static void
test_holds_the_stop_key_only_during_play (Fixture *self, gconstpointer data)
{
  hp_fake_portal.stop_key = "Meta+S";
  g_assert_true (open_desktop (self));
  assert_matches (hp_fake_portal_take_calls (), "*Start*", "BindShortcuts");

  g_autoptr (HpDesktop) other = hp_desktop_open (NULL, NULL);
  hp_desktop_hold_stop_key (self->desktop, NULL);
  assert_matches (play_briefly (other), "*Another Hitori Pilot is playing*", "Meta+S");

  hp_desktop_release_stop_key (self->desktop);
  assert_matches (hp_fake_portal_take_calls (), "*Close*", NULL);
  assert_matches (hp_desktop_describe_takeover (self->desktop), "*move the mouse*", "key");
  assert_matches (play_briefly (other), "*Stop key: Meta+S", NULL);
}

static void
test_asks_again_after_a_failure (Fixture *self, gconstpointer data)
{
  hp_fake_portal.failing = "BindShortcuts";
  g_assert_true (open_desktop (self));
  assert_matches (play_briefly (self->desktop), "*gave no stop key*", NULL);
  g_free (play_briefly (self->desktop));
  assert_matches (hp_fake_portal_take_calls (), "", NULL);

  hp_fake_portal.failing = NULL;
  hp_fake_portal.stop_key = "Meta+S";
  g_assert_true (open_desktop (self));
  assert_matches (play_briefly (self->desktop), "*Stop key: Meta+S", NULL);
}

static void
test_stop_key_can_be_declined (Fixture *self, gconstpointer data)
{
  hp_fake_portal.refused = "BindShortcuts";
  g_assert_true (open_desktop (self));
  g_free (play_briefly (self->desktop));

  hp_fake_portal.refused = NULL;
  hp_fake_portal.stop_key = "Meta+S";
  g_assert_true (open_desktop (self));
  assert_matches (play_briefly (self->desktop), "*move the mouse*", "key");
  assert_matches (hp_permissions_ask_for_stop_key (NULL, NULL), "Meta+S", NULL);
  assert_matches (play_briefly (self->desktop), "*Stop key: Meta+S", NULL);
}

static void
test_stop_key_needs_no_new_token (Fixture *self, gconstpointer data)
{
  hp_portal_state_save (TOKEN, "granted-to-no-id");
  hp_fake_portal.stop_key = "Meta+S";
  g_assert_true (open_desktop (self));
  assert_matches (play_briefly (self->desktop), "*Stop key: Meta+S", NULL);
  assert_matches (hp_fake_portal_take_calls (), "*Register*BindShortcuts*", NULL);
}

static void
test_stop_key_is_written_plainly (Fixture *self, gconstpointer data)
{
  static const char *const keys[][2] = {
    { "Press <Shift><Control>Escape", "Ctrl+Shift+Escape" },
    { "<Super>q oder <ctrl><alt>Page_Up drücken", "Super+Q, Ctrl+Alt+Page Up" },
    { "Ctrl+Shift+Esc", "Ctrl+Shift+Esc" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      hp_fake_portal.stop_key = keys[i][0];
      assert_matches (hp_permissions_ask_for_stop_key (NULL, NULL), keys[i][1], NULL);
    }
}

static void
test_consent_can_be_forgotten (Fixture *self, gconstpointer data)
{
  g_assert_true (open_desktop (self));
  g_assert_true (hp_permissions_have_screen ());
  hp_permissions_forget_screen ();
  g_assert_false (hp_permissions_have_screen ());
  g_assert_true (open_desktop (self));
  assert_matches (hp_fake_portal_take_calls (), "*Start*Start*", "restore_token");
}

static void
test_plays_without_pointer_reports (Fixture *self, gconstpointer data)
{
  hp_fake_portal.cursor_modes = HP_CURSOR_HIDDEN;
  take_pointer (self);
  assert_matches (hp_desktop_describe_takeover (self->desktop), "*does not stop play*", "move the mouse");
  g_assert_true (hp_view_click (self->view, HP_CLICK_WINDOW, 50, 60, NULL));
  assert_matches (hp_fake_portal_take_calls (), "*50.0, 60.0)\nNotifyPointerButton*272, 1)\n*272, 0)\n", NULL);
}

static void
test_pointer_elsewhere_is_the_persons (Fixture *self, gconstpointer data)
{
  take_pointer (self);
  g_assert_true (hp_view_aim (self->view, 50, 60, NULL));
  hp_portal_frames_set_pointer (hp_fake_portal.frames, HP_PIXEL_ELSEWHERE);
  g_assert_false (hp_view_click (self->view, HP_CLICK_WINDOW, 50, 60, &self->error));
  assert_failure (self, HP_DESKTOP_ERROR_STEPPED_IN, "*mouse*", NULL);
  assert_matches (hp_fake_portal_take_calls (), "NotifyPointerMotionAbsolute*", "Button");
}

static gpointer
show_pointer (gpointer data)
{
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  hp_portal_frames_set_pointer (hp_fake_portal.frames, (HpPixel){ 50, 60 });
  return NULL;
}

static void
test_pointer_may_blink (Fixture *self, gconstpointer data)
{
  take_pointer (self);
  g_assert_true (hp_view_aim (self->view, 50, 60, NULL));
  hp_portal_frames_set_pointer (hp_fake_portal.frames, HP_PIXEL_ELSEWHERE);

  GThread *compositor = g_thread_new ("compositor", show_pointer, NULL);

  g_assert_true (hp_view_click (self->view, HP_CLICK_WINDOW, 50, 60, NULL));
  g_thread_join (compositor);
}

static void
test_begins_with_an_absolute_move (Fixture *self, gconstpointer data)
{
  int x, y;

  g_assert_true (open_desktop (self));
  hp_portal_frames_set_pointer (hp_fake_portal.frames, (HpPixel){ 5, 5 });
  g_assert_true (hp_view_take_pointer (self->view, 0, NULL, NULL));
  g_assert_false (hp_view_get_pointer (self->view, &x, &y));
  g_assert_true (hp_view_move (self->view, 50, 60, NULL));
  assert_matches (hp_fake_portal_take_calls (), "*NotifyPointerMotionAbsolute*", "NotifyPointerMotion ");
  g_assert_true (hp_view_get_pointer (self->view, &x, &y));
  g_assert_true (x == 50 && y == 60);
}

static void
test_sends_letters_both_ways (Fixture *self, gconstpointer data)
{
  take_pointer (self);
  g_assert_true (hp_view_send_key (self->view, 'n', TRUE, NULL));
  assert_matches (hp_fake_portal_take_calls (), "*65507, 1)*110, 1)*110, 0)*65507, 0)\n", "Keycode");

  g_assert_true (hp_view_switch_keys (self->view));
  g_assert_true (hp_view_send_key (self->view, 'n', TRUE, NULL));
  assert_matches (hp_fake_portal_take_calls (), "* 29, 1)* 49, 1)* 49, 0)* 29, 0)\n", "Keysym");
  g_assert_true (hp_view_send_key (self->view, 0xff1b, FALSE, NULL));
  assert_matches (hp_fake_portal_take_calls (), "*65307, 1)*65307, 0)\n", "Keycode");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/portal/consent/gives-its-id-first", test_gives_its_id_first },
    { "/portal/consent/restores-a-token-granted-to-no-id", test_restores_a_token_granted_to_no_id },
    { "/portal/consent/keeps-the-token-if-sharing-fails", test_keeps_the_token_if_sharing_fails },
    { "/portal/consent/finishes-restoring-when-cancelled", test_finishes_restoring_when_cancelled },
    { "/portal/consent/passes-over-a-damaged-token", test_passes_over_a_damaged_token },
    { "/portal/consent/watches-without-devices", test_watches_without_devices },
    { "/portal/consent/watches-if-remote-desktop-fails", test_watches_if_remote_desktop_fails },
    { "/portal/consent/names-the-cause", test_names_the_cause },
    { "/portal/consent/gives-up-on-silence", test_gives_up_on_silence },
    { "/portal/stop-key/stops", test_stop_key },
    { "/portal/stop-key/is-held-only-during-play", test_holds_the_stop_key_only_during_play },
    { "/portal/stop-key/is-asked-for-again-after-a-failure", test_asks_again_after_a_failure },
    { "/portal/stop-key/can-be-declined", test_stop_key_can_be_declined },
    { "/portal/stop-key/needs-no-new-token", test_stop_key_needs_no_new_token },
    { "/portal/stop-key/is-written-plainly", test_stop_key_is_written_plainly },
    { "/portal/consent/can-be-forgotten", test_consent_can_be_forgotten },
    { "/portal/input/plays-without-pointer-reports", test_plays_without_pointer_reports },
    { "/portal/input/pointer-elsewhere-is-the-persons", test_pointer_elsewhere_is_the_persons },
    { "/portal/input/pointer-may-blink", test_pointer_may_blink },
    { "/portal/input/begins-with-an-absolute-move", test_begins_with_an_absolute_move },
    { "/portal/input/sends-letters-both-ways", test_sends_letters_both_ways },
  };

  /* G_TEST_OPTION_ISOLATE_DIRS would leak. */
  g_autofree char *state = g_dir_make_tmp ("portal-XXXXXX", NULL);

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_setenv ("WAYLAND_DISPLAY", "none", TRUE);
  g_setenv ("XDG_CURRENT_DESKTOP", "KDE", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);

  hp_fake_portal_start ();
  int status = g_test_run ();
  hp_fake_portal_stop ();
  forget_state ();
  g_rmdir (state);
  return status;
}
