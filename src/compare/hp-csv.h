#pragma once

#include "hp-trial.h"

#define HP_CSV_HEADER "solver,source,board,rows,cols,result,microseconds,guesses,undos\n"

/* Adds a row, the same in every locale. @number: of @board in its @source, from 1. */
void hp_csv_append_trial (GString *csv, const char *solver, const char *source, guint number, const HpBoard *board,
                          const HpTrial *trial);
