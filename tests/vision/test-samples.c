/* Screenshots of the real games. Their truth is what the games were given or asked to draw. */

#include "hp-samples.h"
#include "hp-sketch.h"

static void
test_sample (gconstpointer data)
{
  const HpSample *sample = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (cairo_surface_t) picture = hp_sample_decode (sample, &error);
  g_autoptr (HpReading) reading = NULL;

  g_assert_no_error (error);
  reading = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
  g_assert_cmpint (hp_sample_score (sample, reading), ==, HP_SCORE_EXACT);
  if (reading != NULL)
    g_assert_cmpint (hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) samples = hp_samples_load (HP_PICTURES, &error);

  g_test_init (&argc, &argv, NULL);
  g_assert_no_error (error);
  for (guint i = 0; i < samples->len; i++)
    {
      const HpSample *sample = samples->pdata[i];
      g_autofree char *path = g_strconcat ("/samples", strrchr (sample->path, '/'), NULL);

      g_test_add_data_func (path, sample, test_sample);
    }
  return g_test_run ();
}
