#pragma once

#include <glib.h>

/* Adds HpDiagnosis items about the desktop, its portals and PipeWire. Asks nobody. */
void hp_portal_diagnose (GPtrArray *diagnoses);
