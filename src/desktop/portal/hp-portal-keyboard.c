#include "hp-portal-keyboard.h"

#include <linux/input-event-codes.h>

#define KEYSYM_CONTROL 0xffe3
/* GNOME 48 lets a menu open only while its key is still down. A longer hold would make the key repeat. */
#define MNEMONIC_HOLD (350 * G_TIME_SPAN_MILLISECOND)

static const guint letter_codes[] = { KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I,
                                      KEY_J, KEY_K, KEY_L, KEY_M, KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R,
                                      KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z };

/* Releases even if pressing failed, since a call that timed out may still take effect. */
static gboolean
send_chord (HpPortalSession *session, HpKeyKind kind, const guint *keys, int count, gulong hold, GError **error)
{
  gboolean sent = TRUE;
  int down = 0;

  while (sent && down < count)
    sent = hp_portal_session_set_key (session, kind, keys[down++], TRUE, error);
  g_usleep (hold);
  while (down > 0)
    sent = hp_portal_session_set_key (session, kind, keys[--down], FALSE, sent ? error : NULL) && sent;
  return sent;
}

gboolean
hp_portal_keyboard_send (HpPortalSession *session, guint keysym, gboolean control, gboolean by_position, GError **error)
{
  gboolean as_code = by_position && keysym >= 'a' && keysym <= 'z';
  const guint chord[] = { as_code ? KEY_LEFTCTRL : KEYSYM_CONTROL, as_code ? letter_codes[keysym - 'a'] : keysym };

  return send_chord (session, as_code ? HP_KEY_CODE : HP_KEY_SYMBOL, control ? chord : chord + 1, control ? 2 : 1, 0,
                     error);
}

gboolean
hp_portal_keyboard_send_mnemonic (HpPortalSession *session, char letter, GError **error)
{
  g_return_val_if_fail (g_ascii_islower (letter), FALSE);

  return send_chord (session, HP_KEY_CODE, (const guint[]){ KEY_LEFTALT, letter_codes[letter - 'a'] }, 2, MNEMONIC_HOLD,
                     error);
}
