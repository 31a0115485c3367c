#pragma once

#include "hp-page.h"

/* How a page is seen. Lengths on the page are shares of half the board's longer side, from its middle. */
typedef struct
{
  const HpGrid *grid;
  HpPoint middle; /* where that of the board lies in the picture */
  int width;
  int height;
  double angle;
  HpPoint slant; /* how much nearer the page comes, along each axis */
  double bend;
  double fold;
  double fold_place;
  gboolean is_photograph;
} HpCamera;

/* Sees the whole board, square on or as a hand holds a phone. @page must outlive the result. */
HpCamera hp_camera_aim (const HpPage *page, gboolean is_photograph, GRand *rand);

/* Moves one or two of the picture's edges into the board, so that at least one number is lost. */
void hp_camera_cut (HpCamera *self, GRand *rand);

/* Returns: the place on the board, counted in cells, that a @point of the picture shows. */
HpPoint hp_camera_trace (const HpCamera *self, HpPoint point);

/* Returns: (transfer full): the picture; a photograph has uneven light, a shadow, a colour cast and noise. */
cairo_surface_t *hp_camera_take (const HpCamera *self, const HpPage *page, GRand *rand);
