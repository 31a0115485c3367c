#pragma once

#include "hp-desktop.h"
#include "hp-fake-game.h"

/* A desktop with one window, which the test's main thread changes while the workers look on. The player never gets as
 * far as clicking: it waits for the pointer until hp_scripted_desktop_fail_taking(). */
#define HP_TYPE_SCRIPTED_DESKTOP (hp_scripted_desktop_get_type ())
G_DECLARE_FINAL_TYPE (HpScriptedDesktop, hp_scripted_desktop, HP, SCRIPTED_DESKTOP, HpDesktop)

HpScriptedDesktop *hp_scripted_desktop_new (const char *class_name, const HpFakeGame *game);

/* @game: (nullable): NULL closes the window. */
void hp_scripted_desktop_show (HpScriptedDesktop *self, const HpFakeGame *game);
/* The next wait for the pointer ends so. */
void hp_scripted_desktop_fail_taking (HpScriptedDesktop *self, HpDesktopError code);
/* How often the pointer has been asked for. */
guint hp_scripted_desktop_count_takes (HpScriptedDesktop *self);
