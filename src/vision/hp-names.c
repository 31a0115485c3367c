#include "hp-names.h"

#include <string.h>

#define CAPACITY 256
/* Of 255. Far tighter than within one board, since the next board may be in another font. */
#define SAME_GLYPH 40

typedef struct
{
  HpShape shape;
  HpName name;
  guint board; /* a digest of the board that it was learnt on */
  gboolean is_foreign;
} Memory;

struct _HpNames
{
  HpOcr *ocr;
  GQueue memories; /* the one last used comes first */
};

HpNames *
hp_names_new (GError **error)
{
  HpOcr *ocr = hp_ocr_new (error);
  HpNames *self;

  if (ocr == NULL)
    return NULL;

  self = g_new0 (HpNames, 1);
  self->ocr = ocr;
  return self;
}

void
hp_names_free (HpNames *self)
{
  g_queue_clear_full (&self->memories, g_free);
  hp_ocr_free (self->ocr);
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

/* A name that Tesseract was unsure of holds only for the board that it was learnt on. */
static GList *
recall (HpNames *self, const HpGlyph *glyph, guint board, gboolean foreign)
{
  for (GList *link = self->memories.head; link != NULL; link = link->next)
    {
      const Memory *memory = link->data;

      if (memory->is_foreign == foreign && (foreign || memory->name.is_sure || memory->board == board)
          && hp_shape_matches (&memory->shape, &glyph->shape, SAME_GLYPH))
        {
          g_queue_unlink (&self->memories, link);
          g_queue_push_head_link (&self->memories, link);
          return link;
        }
    }
  return NULL;
}

static void
remember (HpNames *self, const HpGlyph *glyph, HpName name, guint board, gboolean foreign)
{
  Memory memory = { glyph->shape, name, board, foreign };

  g_queue_push_head (&self->memories, g_memdup2 (&memory, sizeof memory));
  if (self->memories.length > CAPACITY)
    g_free (g_queue_pop_tail (&self->memories));
}

static gboolean
is_known_as_foreign (HpNames *self, const HpGlyph *const *glyphs, int count)
{
  int known = 0;

  for (int i = 0; i < count; i++)
    known += recall (self, glyphs[i], 0, TRUE) != NULL;
  return 2 * known > count;
}

/* Tesseract takes a few glyphs of any script for digits, but never most of them. */
static gboolean
is_foreign (const HpName *names, int count)
{
  double legible = 0;

  for (int i = 0; i < count; i++)
    legible += names[i].is_sure ? names[i].confidence : 0;
  return 2 * legible <= count;
}

void
hp_names_look_up (HpNames *self, const HpGlyph *const *glyphs, int count, HpName *names)
{
  g_autofree const HpGlyph **queue = g_new (const HpGlyph *, count);
  g_autofree int *asked = g_new (int, count);
  g_autofree HpName *answers = g_new0 (HpName, count);
  guint board = hash_board (glyphs, count);
  int n_asked = 0, n_known = 0;

  memset (names, 0, sizeof (HpName) * count);
  for (int i = 0; i < count; i++)
    {
      GList *link = recall (self, glyphs[i], board, FALSE);

      if (link == NULL)
        asked[n_asked++] = i;
      else
        names[i] = ((Memory *) link->data)->name;
      queue[link == NULL ? n_asked - 1 : count - ++n_known] = glyphs[i];
    }
  if (n_asked == 0)
    return;

  if (!is_known_as_foreign (self, glyphs, count))
    hp_ocr_name (self->ocr, queue, count, n_asked, answers);
  for (int i = 0; i < n_asked; i++)
    names[asked[i]] = answers[i];

  if (!is_foreign (names, count))
    {
      for (int i = 0; i < n_asked; i++)
        remember (self, queue[i], answers[i], board, FALSE);
      return;
    }

  memset (names, 0, sizeof (HpName) * count);
  for (int i = 0; i < n_asked; i++)
    if (recall (self, queue[i], 0, TRUE) == NULL)
      remember (self, queue[i], names[0], board, TRUE);
}

gboolean
hp_names_forget (HpNames *self, const HpGlyph *const *glyphs, int count)
{
  guint board = hash_board (glyphs, count), before = self->memories.length;

  for (int i = 0; i < count; i++)
    {
      GList *link;

      while ((link = recall (self, glyphs[i], board, FALSE)) != NULL && ((Memory *) link->data)->board != board)
        g_free (g_queue_pop_head (&self->memories));
    }
  return self->memories.length < before;
}
