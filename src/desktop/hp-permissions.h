#pragma once

#include <gio/gio.h>

/* What the person has told a desktop that asks for permission, as it is stored for later runs. */

typedef enum
{
  HP_STOP_KEY_NOT_ANSWERED, /* it is asked for when play begins */
  HP_STOP_KEY_GRANTED,
  HP_STOP_KEY_DECLINED,
} HpStopKeyAnswer;

HpStopKeyAnswer hp_permissions_get_stop_key (void);
void hp_permissions_set_stop_key (HpStopKeyAnswer answer);

/* Blocks while the person is asked, whatever they said before.
 * Returns: (transfer full): the key as people write it, or NULL with @error set. */
char *hp_permissions_ask_for_stop_key (GCancellable *cancellable, GError **error);

/* Whether the screen can be shared without asking. */
gboolean hp_permissions_have_screen (void);
/* A screen that is shared now stays so. */
void hp_permissions_forget_screen (void);
