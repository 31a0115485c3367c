#pragma once

#include <adwaita.h>

/* What a solver has written to its standard error, as plain text. */
#define HP_TYPE_LOG_VIEW (hp_log_view_get_type ())
G_DECLARE_FINAL_TYPE (HpLogView, hp_log_view, HP, LOG_VIEW, AdwBin)

/* @log: (nullable): valid UTF-8. */
void hp_log_view_set_log (HpLogView *self, const char *log);
