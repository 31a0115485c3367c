#pragma once

#include "hp-glyph.h"
#include "hp-image.h"

/* Tesseract, set up to read numbers. */
typedef struct _HpOcr HpOcr;

typedef struct
{
  int value;        /* the likeliest number; 0 if it was never read as one */
  float confidence; /* the share of readings that gave it */
  gboolean is_sure;
} HpOcrResult;

/* Returns: (transfer full): the engine, or NULL with HP_VISION_ERROR_NO_DATA. */
HpOcr *hp_ocr_new (GError **error);
void hp_ocr_free (HpOcr *self);

/* Reads the glyphs several times over, in different context and sizes, and counts the votes.
 * @n_asked: only the first so many need values; the others serve as context.
 * @results: (out): one for each glyph that was asked about. */
void hp_ocr_read_numbers (HpOcr *self, const HpGlyph *const *glyphs, int n_glyphs, int n_asked, HpOcrResult *ocr_cache);

/* Returns: (transfer full): the one line of text that @image shows, light on dark or dark on light. */
char *hp_ocr_read_label (HpOcr *self, const HpImage *image);

const char *hp_ocr_get_version (void);
