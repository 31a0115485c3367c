#pragma once

#include "hp-document.h"
#include "hp-puzzle-tasks.h"

#include <adwaita.h>

/* Asks what to print, makes it, and hands it to the system's print dialog. */
#define HP_TYPE_PRINT_WINDOW (hp_print_window_get_type ())
G_DECLARE_FINAL_TYPE (HpPrintWindow, hp_print_window, HP, PRINT_WINDOW, AdwWindow)

/* @document: (nullable): the one that is shown. @kind: of new puzzles. @timeout: seconds, for a solution. */
void hp_show_print_window (GtkWindow *parent, HpDocument *document, HpPuzzleKind kind, double timeout);
