#include "hp-ocr.h"

#include "hp-leptonica.h"
#include "hp-vision-error.h"

#include <dlfcn.h>
#include <glib/gi18n.h>
#include <tesseract/capi.h>

#define MAX_VALUE 99
/* Tesseract places the symbols of a longer line less exactly. */
#define MAX_LINE_LENGTH 16
/* Tesseract reads a lone digit badly. */
#define MIN_LINE_LENGTH 4
/* The glyphs with sure values that join a line of open ones, to show Tesseract that it is reading digits. */
#define CONTEXT_GLYPHS 3
/* One reading may slip, but two layouts seldom slip alike. */
#define WINNING_LEAD 2
/* Tesseract gives a clear digit about 99. */
#define MIN_CONFIDENCE 96
/* Two digits that touch are wider than this share of their height. */
#define MIN_PAIR_WIDTH 0.6
/* After so many votes, Western digits never have this share spoilt. */
#define VOTES_TO_GIVE_UP 8
#define HOPELESS_SHARE 0.75
/* Pixels between two glyphs of a line that their rims take. */
#define RIMS 2
/* The height at which Tesseract's network reads. Its time goes with the width, so small digits are quickest. */
#define LINE_HEIGHT 36
#define MARGIN 4
/* Tesseract would otherwise guess one, and says so. */
#define RESOLUTION 300

struct _HpOcr
{
  TessBaseAPI *api;
};

/* How a line is laid out. Each way has slips of its own, which the others outvote. */
typedef struct
{
  double gap; /* as a share of the height */
  int height;
  int stride; /* takes every so many glyphs, so that each gets new neighbours */
} Layout;

static const Layout layouts[] = {
  { 0.15, 13, 1 }, { 0.3, 17, 1 }, { 0.5, 22, 2 }, { 0.4, 15, 2 }, { 0.3, 25, 3 }, { 0.2, 20, 3 }, { 0.5, 18, 4 },
};

typedef struct
{
  const HpGlyph *glyph;
  int votes[MAX_VALUE + 1]; /* those for 0 are spoilt */
  int n_votes;
  HpOcrResult result;
  /* In the line being read: */
  int left;
  int right;
  char text[8];
} Ballot;

static gboolean
start_engine (HpOcr *self, const char *folder)
{
  return TessBaseAPIInit2 (self->api, folder, "eng", OEM_LSTM_ONLY) == 0;
}

static gboolean
start_engine_under (HpOcr *self, const char *data_dir)
{
  static const char *const folders[] = { "tessdata", "tesseract-ocr/5/tessdata", "tesseract/tessdata" };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = g_build_filename (data_dir, folders[i], NULL);

      if (g_file_test (folder, G_FILE_TEST_IS_DIR) && start_engine (self, folder))
        return TRUE;
    }
  return FALSE;
}

/* Tesseract has no fallback of its own when TESSDATA_PREFIX is stale. */
static gboolean
start_engine_anywhere (HpOcr *self)
{
  if (start_engine (self, NULL) || start_engine_under (self, HP_DATADIR))
    return TRUE;
  for (const char *const *dir = g_get_system_data_dirs (); *dir != NULL; dir++)
    if (start_engine_under (self, *dir))
      return TRUE;
  return start_engine_under (self, "/app/share") || start_engine_under (self, "/usr/share");
}

/* Where Tesseract is built with OpenMP, its threads cost five times the work on lines this short. The setting holds
 * for the calling thread. */
static void
disable_openmp (void)
{
  void (*set_max_active_levels) (int) = dlsym (RTLD_DEFAULT, "omp_set_max_active_levels");

  if (set_max_active_levels != NULL)
    set_max_active_levels (0);
}

HpOcr *
hp_ocr_new (GError **error)
{
  HpOcr *self = g_new0 (HpOcr, 1);

  hp_leptonica_hush ();
  self->api = TessBaseAPICreate ();
  TessBaseAPISetVariable (self->api, "debug_file", "/dev/null");
  if (!start_engine_anywhere (self))
    {
      g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_DATA,
                           _ ("Tesseract’s English data was not found. Install the package tesseract-ocr-eng, or set "
                              "TESSDATA_PREFIX to the folder that holds eng.traineddata."));
      hp_ocr_free (self);
      return NULL;
    }

  TessBaseAPISetVariable (self->api, "tessedit_do_invert", "0");
  return self;
}

void
hp_ocr_free (HpOcr *self)
{
  TessBaseAPIDelete (self->api);
  g_free (self);
}

const char *
hp_ocr_get_version (void)
{
  return TessVersion ();
}

/* What makes the strokes of @glyph, without its rim, @height pixels high. */
static float
get_scale (const HpGlyph *glyph, int height)
{
  return (float) height / (glyph->height - 2);
}

/* Returns: (transfer full): the glyph in black on white, with its strokes @height pixels high. */
static PIX *
draw_glyph (const HpGlyph *glyph, int height)
{
  g_autoptr (PIX) pix = pixCreate (glyph->width + 1, glyph->height + 1, 8);
  float scale = get_scale (glyph, height);

  pixSetAll (pix);
  for (int y = 0; y < glyph->height; y++)
    for (int x = 0; x < glyph->width; x++)
      pixSetPixel (pix, x, y, 255 - glyph->ink[y * glyph->width + x]);
  return pixScaleGeneral (pix, scale, scale, 0, 0);
}

static PIX *
draw_line (Ballot **line, int length, const Layout *layout)
{
  g_autoptr (GPtrArray) drawings = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_pix_free);
  int border = (LINE_HEIGHT - layout->height) / 2, x = MARGIN;
  PIX *pix;

  for (int i = 0; i < length; i++)
    {
      const HpGlyph *glyph = line[i]->glyph;

      g_ptr_array_add (drawings, draw_glyph (glyph, layout->height));
      line[i]->left = x;
      line[i]->right = x + (int) ((glyph->width - 2) * get_scale (glyph, layout->height));
      x = line[i]->right + RIMS + (int) (layout->gap * layout->height);
    }

  pix = pixCreate (line[length - 1]->right + MARGIN, LINE_HEIGHT, 8);
  pixSetAll (pix);
  pixSetResolution (pix, RESOLUTION, RESOLUTION);
  for (int i = 0; i < length; i++)
    {
      PIX *drawing = drawings->pdata[i];
      int rim = (int) get_scale (line[i]->glyph, layout->height);

      pixRasterop (pix, line[i]->left - rim, border - rim, pixGetWidth (drawing), pixGetHeight (drawing),
                   PIX_SRC & PIX_DST, drawing, 0, 0);
    }
  return pix;
}

/* Tesseract drops spaces, so a symbol goes to the glyph that it lies nearest. */
static void
assign_symbol (TessResultIterator *symbol, Ballot **line, int length)
{
  char *text = TessResultIteratorGetUTF8Text (symbol, RIL_SYMBOL);
  int left, top, right, bottom, nearest = 0;

  if (text == NULL)
    return;

  TessPageIteratorBoundingBox (TessResultIteratorGetPageIterator (symbol), RIL_SYMBOL, &left, &top, &right, &bottom);
  while (nearest + 1 < length && left + right > line[nearest]->right + line[nearest + 1]->left)
    nearest++;
  g_strlcat (line[nearest]->text, TessResultIteratorConfidence (symbol, RIL_SYMBOL) < MIN_CONFIDENCE ? "?" : text,
             sizeof line[nearest]->text);
  TessDeleteText (text);
}

static void
cast_vote (Ballot *ballot)
{
  guint64 value = 0;
  int digits = strlen (ballot->text);

  if (digits == 2)
    g_strdelimit (g_strdelimit (ballot->text, "lI|", '1'), "Oo", '0');
  /* The commonest slips are 11 read as 1, and the reverse. */
  if (ballot->text[0] != '0' && digits >= ballot->glyph->pieces
      && (digits == 1 || ballot->glyph->width - 2 > MIN_PAIR_WIDTH * (ballot->glyph->height - 2)
          || ballot->glyph->pieces > 1))
    g_ascii_string_to_unsigned (ballot->text, 10, 1, MAX_VALUE, &value, NULL);
  ballot->votes[value]++;
  ballot->n_votes++;
  ballot->text[0] = '\0';
}

static void
read_line (HpOcr *self, Ballot **line, int length, const Layout *layout)
{
  g_autoptr (PIX) pix = draw_line (line, length, layout);
  TessResultIterator *symbol = NULL;

  TessBaseAPISetPageSegMode (self->api, PSM_RAW_LINE);
  TessBaseAPISetImage2 (self->api, pix);
  if (TessBaseAPIRecognize (self->api, NULL) == 0)
    symbol = TessBaseAPIGetIterator (self->api);
  if (symbol != NULL)
    {
      do
        assign_symbol (symbol, line, length);
      while (TessResultIteratorNext (symbol, RIL_SYMBOL));
      TessResultIteratorDelete (symbol);
    }
  TessBaseAPIClear (self->api);

  for (int i = 0; i < length; i++)
    cast_vote (line[i]);
}

static HpOcrResult
count_votes (const Ballot *ballot)
{
  int winner = 0, most = 0, second = 0;

  for (int value = 1; value <= MAX_VALUE; value++)
    {
      second = MAX (second, MIN (most, ballot->votes[value]));
      if (ballot->votes[value] > most)
        {
          winner = value;
          most = ballot->votes[value];
        }
    }
  return (HpOcrResult){ winner, (float) most / MAX (ballot->n_votes, 1),
                        most - second >= WINNING_LEAD + (second > 0) && most >= ballot->votes[0] };
}

/* Returns: (transfer full): the ballots that are still open and enough others for context, in this pass's order. */
static GPtrArray *
line_up (Ballot *ballots, int count, int n_asked, int pass)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  GPtrArray *order = g_ptr_array_new ();
  int stride = layouts[pass].stride, wanted;

  for (int i = 0; i < n_asked; i++)
    if (!ballots[i].result.is_sure)
      g_ptr_array_add (chosen, &ballots[i]);

  wanted = chosen->len == 0 ? 0 : MAX (MIN_LINE_LENGTH, pass < WINNING_LEAD ? 0 : (int) chosen->len + CONTEXT_GLYPHS);
  for (int i = 0; i < count && (int) chosen->len < wanted; i++)
    {
      Ballot *context = &ballots[(i + CONTEXT_GLYPHS * pass) % count];

      if (!g_ptr_array_find (chosen, context, NULL))
        g_ptr_array_insert (chosen, chosen->len % 2 ? 0 : -1, context);
    }

  for (int start = 0; start < stride; start++)
    for (guint i = start; i < chosen->len; i += stride)
      g_ptr_array_insert (order, pass % 2 ? 0 : -1, chosen->pdata[i]);
  return order;
}

/* Other scripts, and things that are no writing at all, will not improve with more passes. */
static gboolean
is_hopeless (const Ballot *ballots, int count)
{
  int spoilt = 0, total = 0;

  for (int i = 0; i < count; i++)
    {
      spoilt += ballots[i].votes[0];
      total += ballots[i].n_votes;
    }
  return total >= VOTES_TO_GIVE_UP && spoilt > HOPELESS_SHARE * total;
}

/* Whether no other glyph has its value, or else one that looks like it does. */
static gboolean
fits_its_value (const Ballot *ballots, int count, const Ballot *ballot)
{
  gboolean is_alone = TRUE;

  for (const Ballot *other = ballots; other < ballots + count; other++)
    if (other != ballot && other->result.value == ballot->result.value)
      {
        if (hp_shape_get_distance (&other->glyph->shape, &ballot->glyph->shape) < HP_SHAPE_ALIKE)
          return TRUE;
        is_alone = FALSE;
      }
  return is_alone;
}

/* One vote is enough for the values that run from 1 without a gap: a slip would have made a gap or a clash.
 * @is_hopeful: whether glyphs that have no value yet are taken to fill gaps. */
static void
count_all_votes (Ballot *ballots, int count, gboolean is_hopeful)
{
  int n_holders[MAX_VALUE + 1] = { 0 }, highest = 0;

  for (int i = 0; i < count; i++)
    n_holders[(ballots[i].result = count_votes (&ballots[i])).value]++;
  for (int n_gaps = is_hopeful ? n_holders[0] : 0; highest < MAX_VALUE && (n_holders[highest + 1] > 0 || n_gaps-- > 0);)
    highest++;
  for (Ballot *ballot = ballots; ballot < ballots + count && highest >= MIN_LINE_LENGTH; ballot++)
    {
      int value = ballot->result.value, votes = ballot->votes[value];

      if (value > 0 && value <= highest && votes + ballot->votes[0] == ballot->n_votes && votes >= ballot->votes[0])
        ballot->result.is_sure |= fits_its_value (ballots, count, ballot);
    }
}

void
hp_ocr_read_numbers (HpOcr *self, const HpGlyph *const *glyphs, int n_glyphs, int n_asked, HpOcrResult *ocr_cache)
{
  g_autofree Ballot *ballots = g_new0 (Ballot, n_glyphs);

  disable_openmp ();
  for (int i = 0; i < n_glyphs; i++)
    ballots[i].glyph = glyphs[i];

  for (int pass = 0; pass < (int) G_N_ELEMENTS (layouts) && !is_hopeless (ballots, n_glyphs); pass++)
    {
      g_autoptr (GPtrArray) order = line_up (ballots, n_glyphs, n_asked, pass);
      int n_lines = (order->len + MAX_LINE_LENGTH - 1) / MAX_LINE_LENGTH;

      for (int line = 0; line < n_lines; line++)
        {
          int first = order->len * line / n_lines, end = order->len * (line + 1) / n_lines;

          read_line (self, (Ballot **) order->pdata + first, end - first, &layouts[pass]);
        }
      count_all_votes (ballots, n_glyphs, pass == 0);
    }

  count_all_votes (ballots, n_glyphs, FALSE);
  for (int i = 0; i < n_asked; i++)
    ocr_cache[i] = ballots[i].result;
}

char *
hp_ocr_read_label (HpOcr *self, const HpImage *image)
{
  g_autoptr (PIX) grey = pixCreate (image->width, image->height, 8);
  int paper = hp_rgb_get_grey (hp_image_get_rgb (image, 0, 0));

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      pixSetPixel (grey, x, y, 255 - ABS (hp_rgb_get_grey (hp_image_get_rgb (image, x, y)) - paper));

  g_autoptr (PIX) large = pixScaleGray2xLI (grey);
  disable_openmp ();
  TessBaseAPISetPageSegMode (self->api, PSM_SINGLE_LINE);
  TessBaseAPISetImage2 (self->api, large);

  char *text = TessBaseAPIGetUTF8Text (self->api);
  char *line = g_strdup (text != NULL ? text : "");
  TessDeleteText (text);
  TessBaseAPIClear (self->api);
  return line;
}
