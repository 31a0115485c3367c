#include "hp-test-read.h"

#include <jansson.h>
#include <string.h>
#include <time.h>

#define FEW 5000
#define MANY (10 * FEW)
#define ROUNDS 5

#define LIST "[[6,2,5,6,5],[1,3,5,2,6],[5,6,2,3,6],[4,1,3,5,2],[3,4,1,4,3]]"

static const struct
{
  const char *name, *text;
} samples[] = {
  { "rows", "6 2 5 6 5\n1 3 5 2 6\n5 6 2 3 6\n4 1 3 5 2\n3 4 1 4 3\n\n" },
  { "csv", "6,2,5,6,5\r\n1,3,5,2,6\r\n5,6,2,3,6\r\n4,1,3,5,2\r\n3,4,1,4,3\r\n\r\n" },
  { "id", "5x5:6256513526562364135234143\n" },
  { "link", "https://puzz.link/p?hitori/5/5/6256513526562364135234143\n" },
  { "list", LIST "\n" },
  { "object", "{\"values\":" LIST "}\n" },
};

static void
read_with_stream (const char *text, guint count)
{
  g_autoptr (GInputStream) input = hp_test_stream_new (text, strlen (text), count, G_MAXSIZE);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (HpBoard) board = hp_board_stream_next (stream, NULL, NULL, NULL);

      g_assert_true (board != NULL && board->values[24] == 3);
    }
}

static void
read_with_jansson (const char *text, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      json_auto_t *rows = json_loads (text, 0, NULL);

      g_assert_nonnull (rows);
    }
}

/* Returns: the least CPU time of a few rounds, in microseconds a board. */
static double
measure (void (*read) (const char *, guint), const char *text, guint count)
{
  double least = G_MAXDOUBLE;

  for (int round = 0; round < ROUNDS; round++)
    {
      clock_t began = clock ();
      double spent;

      read (text, count);
      spent = (double) (clock () - began) * G_USEC_PER_SEC / CLOCKS_PER_SEC;
      least = MIN (least, spent / count);
    }
  return least;
}

/* Reads a 5x5 board over and over in each format, beside Jansson parsing the same board as JSON. */
int
main (void)
{
  double peer = measure (read_with_jansson, LIST, FEW);

  g_print ("Jansson: %.2f us a board\n\n%-6s %12d %12d  times Jansson\n", peer, "boards", FEW, MANY);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      double few = measure (read_with_stream, samples[i].text, FEW);
      double many = measure (read_with_stream, samples[i].text, MANY);

      g_print ("%-6s %9.2f us %9.2f us  %15.1f\n", samples[i].name, few, many, peer / many);
    }
  return 0;
}
