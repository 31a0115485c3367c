#include "hp-test-read.h"

#include <string.h>

#define ENDLESS G_MAXUINT

typedef struct
{
  const char *name, *text;
} Sample;

static const Sample boards[] = {
  { "rows", "1 2\n2 1\n\n" },
  { "id", "2x2:1221\n" },
  { "link", "https://puzz.link/p?hitori/2/2/1221\n" },
  { "json-lines", "{\"values\": [[1, 2], [2, 1]]}\n" },
  { "wide", "1 2 3 4\n3 1 2 4\n4 4 1 2\n\n# next\n" },
  { "sized", "3x2\n1 2 3\n3 1 2\n\n" },
  { "list", "[[1, 2],\n [2, 1]]\n" },
  { "object", "{\n\"values\": [[1]]\n}\n" },
  { "pzprv3", "pzprv3\nhitori\n2\n2\n1 2\n2 1\n. .\n. .\n" },
};

static const struct Flood
{
  const char *name, *text, *cause;
  gsize most_read;
  HpFormatError code;
} floods[] = {
  { "rows", "1 2 3\n", "100×100", 1 << 20, HP_FORMAT_ERROR_LIMIT },
  { "columns", "1 ", "64 MiB", 65 << 20, HP_FORMAT_ERROR_LIMIT },
  { "brackets", "[\n", "limit of 8", 1 << 20, HP_FORMAT_ERROR_LIMIT },
  { "titles", "yes\n", "“yes”", 1 << 20, HP_FORMAT_ERROR_MALFORMED },
  { "comments", "# This line is only here to take up room in the stream.\n", "64 MiB", 65 << 20,
    HP_FORMAT_ERROR_LIMIT },
};

/* A board comes as soon as its last byte has, so nothing piles up, and a writer may wait for each answer. */
static void
test_reads_no_further (gconstpointer data)
{
  const Sample *sample = data;
  gsize length = strlen (sample->text);
  g_autoptr (GInputStream) input = hp_test_stream_new (sample->text, length, ENDLESS, length);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);

  for (gsize count = 1; count <= 1000; count++)
    {
      g_autoptr (HpBoard) board = hp_board_stream_next (stream, NULL, NULL, NULL);

      g_assert_nonnull (board);
      g_assert_cmpuint (hp_test_stream_tell (input), <=, count * length);
    }
}

static void
test_refuses_flood (gconstpointer data)
{
  const struct Flood *flood = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) input = hp_test_stream_new (flood->text, strlen (flood->text), ENDLESS, G_MAXSIZE);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);
  g_autoptr (HpBoard) board = hp_board_stream_next (stream, NULL, NULL, &error);

  g_assert_null (board);
  g_assert_error (error, HP_FORMAT_ERROR, (int) flood->code);
  g_assert_nonnull (strstr (error->message, flood->cause));
  g_assert_cmpuint (hp_test_stream_tell (input), <=, flood->most_read);
}

/* @shape: what starts the board, starts a row, is a cell, ends a row and ends the board. */
static void
assert_size_limit (const char *const shape[5], int rows, int cols)
{
  g_autoptr (GString) text = g_string_new (shape[0]);
  g_autoptr (GError) error = NULL;
  g_autofree char *read = NULL;

  for (int cell = 0; cell < rows * cols; cell++)
    g_string_append_printf (text, "%s%s%s", cell % cols == 0 ? shape[1] : "", shape[2],
                            cell % cols == cols - 1 ? shape[3] : "");
  g_string_append (text, shape[4]);

  read = hp_test_read (text->str, text->len, &error);
  if (rows > HP_MAX_SIDE || cols > HP_MAX_SIDE)
    g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_LIMIT);
  else
    g_assert_true (error == NULL && strlen (read) + 1 == rows * cols * (strspn (shape[2], "19") + 1));
}

static void
test_size_limit (void)
{
  static const char *const shapes[][5] = {
    { "", "", "1 ", "\n", "" },
    { "", "", "1", "\n", "" },
    { "100\n", "", "9999,", "\n", "" },
    { "[", "[", "1,", "],", "]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      assert_size_limit (shapes[i], HP_MAX_SIDE, HP_MAX_SIDE);
      assert_size_limit (shapes[i], HP_MAX_SIDE + 1, HP_MAX_SIDE);
      assert_size_limit (shapes[i], HP_MAX_SIDE, HP_MAX_SIDE + 1);
    }
}

static void
test_line_limit (void)
{
  g_autofree char *padding = g_strnfill (1 << 20, ' ');
  g_autofree char *row = g_strconcat ("1", padding, "2\n", NULL);
  g_autofree char *list = g_strconcat ("[[1,", padding, "2]]\n", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *read = hp_test_read (list, strlen (list), &error);

  g_assert_cmpstr (read, ==, "1 2");
  g_free (hp_test_read (row, strlen (row), &error));
  g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_LIMIT);
}

/* However slowly the rest comes, a board that may be a piece waits for it. */
static void
test_cut_board_in_a_pipe (gconstpointer text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) input = hp_test_stream_new (text, strlen (text), 1, 1);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);

  g_assert_null (hp_board_stream_next (stream, NULL, NULL, &error));
  g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_MALFORMED);
}

static void
test_cancels (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GInputStream) input = hp_test_stream_new ("1:1\n", 4, ENDLESS, G_MAXSIZE);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);
  g_autoptr (HpBoard) board = hp_board_stream_next (stream, NULL, cancellable, NULL);

  g_assert_nonnull (board);
  g_cancellable_cancel (cancellable);
  g_assert_null (hp_board_stream_next (stream, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autofree char *path = g_strconcat ("/streaming/reads-no-further/", boards[i].name, NULL);

      g_test_add_data_func (path, &boards[i], test_reads_no_further);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (floods); i++)
    {
      g_autofree char *path = g_strconcat ("/streaming/refuses-endless/", floods[i].name, NULL);

      g_test_add_data_func (path, &floods[i], test_refuses_flood);
    }
  g_test_add_func ("/streaming/size-limit", test_size_limit);
  g_test_add_func ("/streaming/line-limit", test_line_limit);
  g_test_add_data_func ("/streaming/cut-board/unevenly", "1 2 3\n\n2 3 1\n3 1 2", test_cut_board_in_a_pipe);
  g_test_add_data_func ("/streaming/cut-board/in-half", "1 2 3 4\n2 3 4 1\n\n3 4 1 2\n4 1 2 3\n",
                        test_cut_board_in_a_pipe);
  g_test_add_data_func ("/streaming/cut-board/near-its-end", "1 2 3 4\n2 3 4 1\n3 4 1 2\n\n4 1 2 3\n",
                        test_cut_board_in_a_pipe);
  g_test_add_func ("/streaming/cancels", test_cancels);
  return g_test_run ();
}
