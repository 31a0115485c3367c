#pragma once

#include "hp-sketch.h"

/* A board that is drawn flat, in a look chosen at random. */
typedef struct
{
  cairo_surface_t *surface;
  HpReading *board; /* its box on the surface, its values and its paint */
  char *description;
} HpPage;

HpPage *hp_page_new (GRand *rand);
void hp_page_free (HpPage *self);

/* Lays something plain over a part of the board, which hides at least one number. */
void hp_page_cover (HpPage *self, GRand *rand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPage, hp_page_free)
