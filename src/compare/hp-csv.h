#pragma once

#include "hp-trial.h"

/* A row for each trial, the same in every locale. Each figure that any of them gives has a column. */
typedef struct _HpCsv HpCsv;

HpCsv *hp_csv_new (void);
void hp_csv_free (HpCsv *self);

/* @number: of @board in its @source, from 1. */
void hp_csv_add (HpCsv *self, const char *solver, const char *source, guint number, const HpBoard *board,
                 const HpTrial *trial);
/* Returns: (transfer full) */
char *hp_csv_to_text (const HpCsv *self);
