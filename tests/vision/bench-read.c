/* bench-read FOLDER: the reader's time and accuracy on the pictures of FOLDER/truth.json, beside Tesseract on the whole
 * board; then its time on the frames of a run of games. All times are CPU time. */

#include "hp-leptonica.h"
#include "hp-samples.h"
#include "hp-sketch.h"

#include <locale.h>
#include <tesseract/capi.h>
#include <time.h>

#define N_GAMES 200

typedef struct
{
  int scores[HP_N_SCORES];
  int right_numbers;
  int numbers;
  double milliseconds;
} Tally;

static double
get_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
count_reading (Tally *tally, const HpSample *sample, const HpReading *reading)
{
  const HpReading *truth = sample->truth;
  int count = truth == NULL ? 0 : hp_reading_count_cells (truth);

  tally->scores[hp_sample_score (sample, reading)]++;
  for (int i = 0; i < count; i++)
    if (truth->cells[i].value != HP_BLANK)
      {
        tally->numbers++;
        tally->right_numbers += reading != NULL && hp_reading_count_cells (reading) == count
                                && reading->cells[i].value == truth->cells[i].value;
      }
}

/* Returns: (transfer full): the board in black on white, with its lines erased. */
static PIX *
clean_board (cairo_surface_t *picture, const HpGrid *grid)
{
  const guint8 *data = cairo_image_surface_get_data (picture);
  int stride = cairo_image_surface_get_stride (picture), pitch = (int) (grid->width / grid->cols), ink = 0;
  g_autoptr (PIX) grey = pixCreate ((int) grid->width, (int) grid->height, 8);
  g_autoptr (PIX) level = NULL;
  g_autoptr (PIX) upright = NULL;
  PIX *binary = NULL;

  for (int y = 0; y < pixGetHeight (grey); y++)
    for (int x = 0; x < pixGetWidth (grey); x++)
      pixSetPixel (grey, x, y,
                   ((const guint32 *) (data + ((int) grid->y + y) * stride))[(int) grid->x + x] >> 8 & 0xff);
  pixOtsuAdaptiveThreshold (grey, pixGetWidth (grey), pixGetHeight (grey), 0, 0, 0, NULL, &binary);
  pixCountPixels (binary, &ink, NULL);
  if (ink > grid->width * grid->height / 2)
    pixInvert (binary, binary);

  level = pixOpenBrick (NULL, binary, pitch * 9 / 10, 1);
  upright = pixOpenBrick (NULL, binary, 1, pitch * 9 / 10);
  return pixSubtract (binary, binary, pixOr (level, level, upright));
}

static void
place_symbol (HpReading *reading, TessResultIterator *symbol)
{
  char *text = TessResultIteratorGetUTF8Text (symbol, RIL_SYMBOL);
  const HpGrid *grid = &reading->grid;
  int left, top, right, bottom, row, col;

  if (text != NULL && g_ascii_isdigit (text[0]))
    {
      HpReadCell *cell;

      TessPageIteratorBoundingBox (TessResultIteratorGetPageIterator (symbol), RIL_SYMBOL, &left, &top, &right,
                                   &bottom);
      row = (int) ((top + bottom) / 2.0 * grid->rows / grid->height);
      col = (int) ((left + right) / 2.0 * grid->cols / grid->width);
      cell = &reading->cells[MIN (row, grid->rows - 1) * grid->cols + MIN (col, grid->cols - 1)];
      cell->value = cell->value * 10 + g_ascii_digit_value (text[0]);
    }
  TessDeleteText (text);
}

/* The peer is told where the board is, its size and its paint. */
static HpReading *
read_with_peer (TessBaseAPI *api, cairo_surface_t *picture, const HpReading *truth)
{
  g_autoptr (PIX) pix = clean_board (picture, &truth->grid);
  HpReading *reading = hp_reading_copy (truth);
  TessResultIterator *symbol;

  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    reading->cells[i].value = HP_BLANK;
  TessBaseAPISetImage2 (api, pix);
  TessBaseAPIRecognize (api, NULL);
  symbol = TessBaseAPIGetIterator (api);
  if (symbol == NULL)
    return reading;

  do
    place_symbol (reading, symbol);
  while (TessResultIteratorNext (symbol, RIL_SYMBOL));
  TessResultIteratorDelete (symbol);
  return reading;
}

static void
print_tally (const char *name, const Tally *tally)
{
  const int *scores = tally->scores;
  int count = scores[HP_SCORE_EXACT] + scores[HP_SCORE_FLAGGED] + scores[HP_SCORE_MISSED] + scores[HP_SCORE_MISREAD];

  g_print ("%-20s %8d %6d %8d %7d %8d %13.1f%% %10.1f\n", name, count, scores[HP_SCORE_EXACT], scores[HP_SCORE_FLAGGED],
           scores[HP_SCORE_MISSED], scores[HP_SCORE_MISREAD], 100.0 * tally->right_numbers / MAX (tally->numbers, 1),
           tally->milliseconds / MAX (count, 1));
}

static void
measure_pictures (GPtrArray *samples)
{
  HpReader *reader = hp_test_get_reader ();
  TessBaseAPI *api = TessBaseAPICreate ();
  Tally ours = { 0 }, peer = { 0 };

  TessBaseAPISetVariable (api, "debug_file", "/dev/null");
  if (TessBaseAPIInit2 (api, NULL, "eng", OEM_LSTM_ONLY) != 0)
    g_error ("Tesseract did not start");
  TessBaseAPISetPageSegMode (api, PSM_SPARSE_TEXT);
  TessBaseAPISetVariable (api, "tessedit_char_whitelist", "0123456789");

  for (guint i = 0; i < samples->len; i++)
    {
      const HpSample *sample = samples->pdata[i];
      g_autoptr (GError) error = NULL;
      double start = get_milliseconds ();
      g_autoptr (cairo_surface_t) picture = hp_sample_decode (sample, &error);
      double decoding = get_milliseconds () - start;
      g_autoptr (GPtrArray) readings = NULL;
      g_autoptr (HpReading) peers_reading = NULL;

      if (picture == NULL)
        g_error ("%s: %s", sample->path, error->message);
      readings = hp_reader_read_picture (reader, picture, NULL, NULL, NULL);
      ours.milliseconds += get_milliseconds () - start;
      count_reading (&ours, sample, readings != NULL ? readings->pdata[0] : NULL);
      if (sample->truth == NULL)
        continue;

      start = get_milliseconds ();
      peers_reading = read_with_peer (api, picture, sample->truth);
      peer.milliseconds += decoding + get_milliseconds () - start;
      count_reading (&peer, sample, peers_reading);
    }
  TessBaseAPIDelete (api);

  g_print ("%-20s pictures  exact  flagged  missed  misread  numbers right  ms a picture\n", "");
  print_tally ("Hitori Pilot", &ours);
  print_tally ("Tesseract, psm 11", &peer);
}

static double
time_frame (HpReader *reader, const HpLook *look, const HpReading *board, gboolean with_search)
{
  g_autoptr (cairo_surface_t) picture = hp_sketch_draw (look, board);
  double start = get_milliseconds (), milliseconds;
  g_autoptr (GPtrArray) all = with_search ? hp_reader_read_all (reader, picture, NULL) : NULL;
  g_autoptr (HpReading) reading = with_search ? NULL : hp_reader_read (reader, picture, NULL, &board->grid, NULL, NULL);

  milliseconds = get_milliseconds () - start;
  hp_assert_reading (with_search ? all->pdata[0] : reading, board);
  return milliseconds;
}

/* Each game is read once fresh and once painted, in a window of GNOME Hitori's size and look. */
static void
measure_games (int side)
{
  g_autoptr (HpReader) reader = hp_reader_new ();
  HpLook look = hp_look_like_hitori;
  double halves[2] = { 0 }, searching = 0;

  look.pitch = 358.0 / side;
  for (int game = 0; game < N_GAMES; game++)
    {
      g_autoptr (HpReading) board = hp_sketch_make_board (&look, side, side, game);
      double *half = &halves[game >= N_GAMES / 2];

      *half += time_frame (reader, &look, board, FALSE);
      hp_sketch_scatter (board, HP_CELL_PAINTED, 0.2, game);
      *half += time_frame (reader, &look, board, FALSE);
      searching += time_frame (reader, &look, board, TRUE);
    }
  g_print ("%2d×%-2d  first %d games: %.0f ms in all; then %.2f ms a frame, or %.2f ms with a search for the grid\n",
           side, side, N_GAMES / 2, halves[0], halves[1] / N_GAMES, searching / N_GAMES);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) samples = argc == 2 ? hp_samples_load (argv[1], &error) : NULL;

  setlocale (LC_CTYPE, "");
  if (samples == NULL)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Usage: bench-read FOLDER");
      return 2;
    }

  measure_pictures (samples);
  measure_games (5);
  measure_games (10);
  return 0;
}
