#include "hp-ocr-cache.h"

#include <string.h>

/* Several boards' worth of shapes, and few enough to search for every frame. */
#define CAPACITY 256
/* Of 255. Far tighter than within one board, since the next board may be in another font. */
#define SAME_GLYPH 40
/* On so many boards an answer must come up before it carries over. An unsure one may yet improve beside other glyphs.
 */
#define SURE_STREAK 2
#define UNSURE_STREAK 5

typedef struct
{
  HpShape shape;
  HpOcrResult result;
  guint board; /* a digest of the board that it was last learnt on */
  int streak;  /* on how many boards in a row Tesseract gave this answer */
  gboolean is_foreign;
} Memory;

struct _HpOcrCache
{
  HpOcr *ocr;
  GQueue memories; /* the one last used comes first */
};

HpOcrCache *
hp_ocr_cache_new (HpOcr *ocr)
{
  HpOcrCache *self = g_new0 (HpOcrCache, 1);

  self->ocr = ocr;
  return self;
}

void
hp_ocr_cache_free (HpOcrCache *self)
{
  g_queue_clear_full (&self->memories, g_free);
  g_free (self);
}

static guint
hash_board (const HpGlyph *const *glyphs, int count)
{
  guint hash = 0;

  for (int i = 0; i < count; i++)
    for (int pixel = 0; pixel < HP_SHAPE_SIZE; pixel += 7)
      hash = hash * 33 + glyphs[i]->shape.ink[pixel];
  return hash;
}

/* Moves the memory of @glyph, if there is one, to the head of the queue. */
static Memory *
recall (HpOcrCache *self, const HpGlyph *glyph, gboolean foreign)
{
  for (GList *link = self->memories.head; link != NULL; link = link->next)
    {
      Memory *memory = link->data;

      if (memory->is_foreign == foreign && hp_shape_matches (&memory->shape, &glyph->shape, SAME_GLYPH))
        {
          g_queue_unlink (&self->memories, link);
          g_queue_push_head_link (&self->memories, link);
          return memory;
        }
    }
  return NULL;
}

/* An answer carries over to other boards only once it has come up again, so that a slip does not stick. */
static gboolean
holds_for (const Memory *memory, guint board)
{
  return memory != NULL
         && (memory->board == board || memory->streak >= (memory->result.is_sure ? SURE_STREAK : UNSURE_STREAK));
}

static void
remember (HpOcrCache *self, const HpGlyph *glyph, HpOcrResult result, guint board, gboolean foreign)
{
  Memory *memory = recall (self, glyph, foreign);

  if (memory == NULL)
    {
      memory = g_new0 (Memory, 1);
      memory->shape = glyph->shape;
      memory->is_foreign = foreign;
      g_queue_push_head (&self->memories, memory);
    }

  if (result.is_sure != memory->result.is_sure || (result.is_sure && result.value != memory->result.value))
    memory->streak = 0;
  memory->streak += memory->board != board;
  memory->result = result;
  memory->board = board;

  if (self->memories.length > CAPACITY)
    g_free (g_queue_pop_tail (&self->memories));
}

static gboolean
is_known_as_foreign (HpOcrCache *self, const HpGlyph *const *glyphs, int count, guint board)
{
  int known = 0;

  for (int i = 0; i < count; i++)
    {
      const Memory *memory = recall (self, glyphs[i], TRUE);

      known += memory != NULL && (memory->board == board || memory->streak >= SURE_STREAK);
    }
  return 2 * known > count;
}

/* Tesseract takes a few glyphs of any script for digits, but never most of them. */
static gboolean
is_foreign (const HpOcrResult *ocr_cache, const int *weights, int count)
{
  double legible = 0, total = 0;

  for (int i = 0; i < count; i++)
    {
      legible += ocr_cache[i].is_sure ? weights[i] * ocr_cache[i].confidence : 0;
      total += weights[i];
    }
  return 2 * legible <= total;
}

void
hp_ocr_cache_look_up (HpOcrCache *self, const HpGlyph *const *glyphs, const int *weights, int count,
                      HpOcrResult *ocr_cache)
{
  g_autofree const HpGlyph **queue = g_new (const HpGlyph *, count);
  g_autofree int *asked = g_new (int, count);
  g_autofree HpOcrResult *answers = g_new0 (HpOcrResult, count);
  guint board = hash_board (glyphs, count);
  int n_asked = 0, n_known = 0;

  memset (ocr_cache, 0, sizeof (HpOcrResult) * count);
  for (int i = 0; i < count; i++)
    {
      const Memory *memory = recall (self, glyphs[i], FALSE);

      if (holds_for (memory, board))
        {
          ocr_cache[i] = memory->result;
          queue[count - ++n_known] = glyphs[i];
        }
      else
        {
          asked[n_asked] = i;
          queue[n_asked++] = glyphs[i];
        }
    }

  if (n_asked > 0 && !is_known_as_foreign (self, glyphs, count, board))
    hp_ocr_read_numbers (self->ocr, queue, count, n_asked, answers);
  for (int i = 0; i < n_asked; i++)
    ocr_cache[asked[i]] = answers[i];

  if (!is_foreign (ocr_cache, weights, count))
    {
      for (int i = 0; i < n_asked; i++)
        remember (self, queue[i], answers[i], board, FALSE);
      return;
    }

  memset (ocr_cache, 0, sizeof (HpOcrResult) * count);
  for (int i = 0; i < n_asked; i++)
    remember (self, queue[i], ocr_cache[0], board, TRUE);
}

gboolean
hp_ocr_cache_forget (HpOcrCache *self, const HpGlyph *const *glyphs, int count)
{
  guint board = hash_board (glyphs, count), before = self->memories.length;

  for (int i = 0; i < count; i++)
    {
      const Memory *memory = recall (self, glyphs[i], FALSE);

      if (memory != NULL && memory->board != board)
        g_free (g_queue_pop_head (&self->memories));
    }
  return self->memories.length < before;
}
