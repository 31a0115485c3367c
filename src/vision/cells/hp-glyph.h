#pragma once

#include <glib.h>

#define HP_SHAPE_WIDTH 40
#define HP_SHAPE_HEIGHT 24
#define HP_SHAPE_SIZE (HP_SHAPE_WIDTH * HP_SHAPE_HEIGHT)

/* A glyph at a standard place, size and blur, so that two can be compared pixel by pixel. */
typedef struct
{
  guint8 ink[HP_SHAPE_SIZE];
} HpShape;

/* The ink of a whole number, however many digits it has. */
typedef struct
{
  HpShape shape;

  double body_height; /* in pixels, judged from how the ink spreads */
  double mass;        /* in pixels of full ink */
  int pieces;         /* runs of inked columns: it has at least as many digits */
  int width;
  int height;
  guint8 ink[]; /* 0 to 255, row by row, with a faint rim of one pixel */
} HpGlyph;

/* Returns: (transfer full) (nullable): the glyph that @ink shows, to be freed with g_free(); NULL if it is blank. */
HpGlyph *hp_glyph_new (const guint8 *ink, int width, int height);

/* Whether no pixel differs by more than @tolerance, of 255. */
gboolean hp_shape_matches (const HpShape *self, const HpShape *other, int tolerance);

/* The distances within which one shape is a copy of another, and may be the same number. */
#define HP_SHAPE_COPY 0.12
#define HP_SHAPE_ALIKE 0.26

/* A looser measure, which forgives noise and a change of size or weight. Returns: 0 for equal shapes, up to 1. */
double hp_shape_get_distance (const HpShape *self, const HpShape *other);

/* Whether it is one solid spot, such as a highlight, and not made of strokes. */
gboolean hp_shape_is_blot (const HpShape *self);

/* Brings a shape to a standard weight and width, so that a bold glyph can be compared with a plain one. */
void hp_shape_embolden (const HpShape *self, HpShape *bold);
