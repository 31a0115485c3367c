#pragma once

#include "hp-cell-image.h"

/* How a cell differs from the plain ones. Depth is the change of the fill, as a share of the plain ink's contrast. */
typedef enum
{
  HP_SHADE_PLAIN,
  HP_SHADE_DARK,        /* grey or dull, and deep */
  HP_SHADE_GREY,        /* as deep as pencil */
  HP_SHADE_LIGHT_GREY,  /* as deep as the lightest paint, or the heaviest highlight */
  HP_SHADE_SHADOWED,    /* as deep as pencil, but like a shadow or a stain */
  HP_SHADE_TINT,        /* a light colour, or a hint of grey */
  HP_SHADE_DEEP_COLOUR, /* vivid and deep */
  HP_SHADE_RED,
  HP_SHADE_GREEN,
  HP_SHADE_WHITER, /* lighter than a light board */
  HP_SHADE_FADED,  /* a lighter fill with a small, pale or red number, as GNOME Hitori paints */
  HP_SHADE_PALE,   /* only the number is pale */
  HP_SHADE_PEN,    /* struck out or scribbled over */
} HpShadeKind;

/* The cells of a board that share a look. */
typedef struct
{
  HpShadeKind kind;
  guint32 fill_rgb;
  double depth;
  int size;
} HpShade;

typedef struct
{
  GArray *shades; /* of HpShade; the first is the plain one */
  guint *of_cell; /* each cell's index among them */
  gboolean has_red_ink;
  gboolean is_unevenly_lit;
} HpShades;

/* Returns: (transfer full): the cells, which come row by row, sorted by their looks. */
HpShades *hp_shades_new (const HpCellImage *const *cells, int rows, int cols);
void hp_shades_free (HpShades *self);

static inline const HpShade *
hp_shades_get (const HpShades *self, guint index)
{
  return &g_array_index (self->shades, HpShade, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpShades, hp_shades_free)
