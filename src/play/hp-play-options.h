#pragma once

#include "hp-corrections.h"
#include "hp-solver.h"

typedef struct
{
  HpSolver solver;
  guint games; /* 0 plays on until stopped */
  gboolean instant;
  gboolean dry_run;           /* plans one game and touches nothing */
  double resume_after;        /* seconds of rest after which a moved mouse is taken again; 0 stops instead */
  double show_time;           /* seconds between solving and clicking, for the person to watch the search */
  HpCorrections *corrections; /* (nullable) */
} HpPlayOptions;
