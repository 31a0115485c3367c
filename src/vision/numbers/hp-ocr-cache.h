#pragma once

#include "hp-ocr.h"

/* Reads glyphs with Tesseract, and remembers a bounded number of its answers. */
typedef struct _HpOcrCache HpOcrCache;

/* @ocr: must outlive it. */
HpOcrCache *hp_ocr_cache_new (HpOcr *ocr);
void hp_ocr_cache_free (HpOcrCache *self);

/* @glyphs: the different glyphs of one board.
 * @weights: how much each counts in judging the script.
 * @results: (out): one for each. In a script that Tesseract does not know, all are zero. */
void hp_ocr_cache_look_up (HpOcrCache *self, const HpGlyph *const *glyphs, const int *weights, int count,
                           HpOcrResult *ocr_cache);

/* Drops the remembered values that were learnt on other boards than this. Returns: whether there were any. */
gboolean hp_ocr_cache_forget (HpOcrCache *self, const HpGlyph *const *glyphs, int count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpOcrCache, hp_ocr_cache_free)
