#pragma once

#include "hp-search.h"

#include <gtk/gtk.h>

/* How much of its time a slow search has used, and the offer of a faster algorithm. Empty for a quick one. */
#define HP_TYPE_SEARCH_PROGRESS (hp_search_progress_get_type ())
G_DECLARE_FINAL_TYPE (HpSearchProgress, hp_search_progress, HP, SEARCH_PROGRESS, GtkBox)

/* @search: (nullable) */
void hp_search_progress_set_search (HpSearchProgress *self, HpSearch *search);
