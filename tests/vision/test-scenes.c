/* Reads boards that are drawn, tilted, bent, lit and cut at random. None may be wrong without a doubt.
 * HP_SCENES=COUNT and HP_FIRST_SCENE=SEED choose the scenes of each kind, and HP_KEEP_SCENES=FOLDER saves the pictures
 * of those that are not exact. */

#include "hp-camera.h"
#include "hp-samples.h"

#define N_QUICK_SCENES 8

typedef enum
{
  DAMAGE_NONE,
  DAMAGE_CUT,
  DAMAGE_COVER,
} Damage;

static const struct Kind
{
  const char *name;
  gboolean is_photograph;
  Damage damage;
} kinds[] = {
  { "screenshots", FALSE, DAMAGE_NONE },          { "photographs", TRUE, DAMAGE_NONE },
  { "cut-screenshots", FALSE, DAMAGE_CUT },       { "cut-photographs", TRUE, DAMAGE_CUT },
  { "covered-screenshots", FALSE, DAMAGE_COVER }, { "covered-photographs", TRUE, DAMAGE_COVER },
};

static const char *const score_names[] = { "exact", "flagged", "missed", "misread" };

static int
get_setting (const char *name, int fallback)
{
  return g_getenv (name) != NULL ? (int) g_ascii_strtoll (g_getenv (name), NULL, 10) : fallback;
}

static gboolean
lies_on_board (const HpReading *reading, const HpCamera *camera)
{
  for (int row = 0; row <= reading->grid.rows; row++)
    for (int col = 0; col <= reading->grid.cols; col++)
      if (hp_point_get_distance (hp_camera_trace (camera, hp_reading_locate (reading, row, col)), (HpPoint){ col, row })
          > 0.3)
        return FALSE;
  return TRUE;
}

static HpScore
score_reading (const HpReading *reading, const HpPage *page, const HpCamera *camera)
{
  g_autoptr (HpReading) truth = hp_reading_copy (page->board);

  if (reading == NULL)
    return HP_SCORE_MISSED;
  if (reading->grid.rows != truth->grid.rows || reading->grid.cols != truth->grid.cols)
    return HP_SCORE_MISREAD;
  /* A board that is the wrong way up must be doubted throughout. */
  if (!lies_on_board (reading, camera))
    return hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN) == hp_reading_count_cells (reading) ? HP_SCORE_FLAGGED
                                                                                                     : HP_SCORE_MISREAD;
  truth->grid = reading->grid;
  return hp_sample_score (&(HpSample){ .truth = truth }, reading);
}

static HpScore
read_scene (const struct Kind *kind, int seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed * G_N_ELEMENTS (kinds) + (kind - kinds));
  g_autoptr (HpPage) page = hp_page_new (rand);
  HpCamera camera = hp_camera_aim (page, kind->is_photograph, rand);
  g_autoptr (cairo_surface_t) picture = NULL;
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (HpReading) live = NULL;
  g_autoptr (GError) error = NULL;
  HpScore score;

  if (kind->damage == DAMAGE_CUT)
    hp_camera_cut (&camera, rand);
  if (kind->damage == DAMAGE_COVER)
    hp_page_cover (page, rand);
  picture = hp_camera_take (&camera, page, rand);

  readings = hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, &error);
  live = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
  score = score_reading (readings != NULL ? readings->pdata[0] : NULL, page, &camera);
  /* A damaged board is to be refused, on the way to a click as well. */
  if (kind->damage != DAMAGE_NONE && score == HP_SCORE_MISSED)
    score = HP_SCORE_EXACT;
  if ((readings != NULL && readings->len > 1)
      || (kind->damage != DAMAGE_NONE && live != NULL && hp_reading_count_flagged (live, HP_CELL_AMBIGUOUS) == 0))
    score = HP_SCORE_MISREAD;

  if (score != HP_SCORE_EXACT)
    g_test_message ("%s-%d is %s: %s. %s", kind->name, seed, score_names[score], page->description,
                    error != NULL ? error->message : "");
  if (score != HP_SCORE_EXACT && g_getenv ("HP_KEEP_SCENES") != NULL)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s-%d.png", g_getenv ("HP_KEEP_SCENES"), kind->name, seed);

      cairo_surface_write_to_png (picture, path);
    }
  return score;
}

static void
test_scenes (gconstpointer data)
{
  int count = get_setting ("HP_SCENES", N_QUICK_SCENES), first = get_setting ("HP_FIRST_SCENE", 0);
  int scores[HP_N_SCORES] = { 0 };

  for (int seed = first; seed < first + count; seed++)
    scores[read_scene (data, seed)]++;
  g_test_message ("%d exact, %d flagged, %d missed, %d misread", scores[HP_SCORE_EXACT], scores[HP_SCORE_FLAGGED],
                  scores[HP_SCORE_MISSED], scores[HP_SCORE_MISREAD]);
  /* Refusing every board would never be wrong either. */
  if (scores[HP_SCORE_MISREAD] > 0 || scores[HP_SCORE_EXACT] < 0.85 * count)
    g_test_fail ();
}

static void
test_edge_is_doubted (void)
{
  for (int cols = 2; cols <= 4; cols += 2)
    {
      g_autoptr (HpReading) edge = hp_sketch_make_board (&hp_look_like_singles, 2, cols, 0);
      g_autoptr (HpReading) reading = NULL;

      for (int i = 0; i < 2 * cols; i++)
        edge->cells[i].value = i == 2 ? 4 : 2;
      reading = hp_sketch_read (hp_test_get_reader (), &hp_look_like_singles, edge);
      g_assert_true (reading->cells[2].flags & HP_CELL_AMBIGUOUS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *path = g_strconcat ("/scenes/", kinds[i].name, NULL);

      g_test_add_data_func (path, &kinds[i], test_scenes);
    }
  g_test_add_func ("/scenes/edge-is-doubted", test_edge_is_doubted);
  return g_test_run ();
}
