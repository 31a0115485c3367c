#pragma once

#include "hp-exit.h"

/* A verb adds its options to @context, which already has its usage and summary, and calls hp_cli_parse_options(). */
typedef HpExit HpVerbFunc (GOptionContext *context, char **argv);

HpVerbFunc hp_cli_read;
HpVerbFunc hp_cli_solve;
HpVerbFunc hp_cli_play;
HpVerbFunc hp_cli_generate;
HpVerbFunc hp_cli_compare;
HpVerbFunc hp_cli_export;
HpVerbFunc hp_cli_doctor;
