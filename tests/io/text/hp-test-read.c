#include "hp-test-read.h"

#include <string.h>

#define LARGEST_IN_A_LINK 1295

G_DECLARE_FINAL_TYPE (HpTestStream, hp_test_stream, HP, TEST_STREAM, GInputStream)

struct _HpTestStream
{
  GInputStream parent;
  const char *text;
  gsize length;
  gsize step;
  gsize position;
  gsize end;
};

G_DEFINE_FINAL_TYPE (HpTestStream, hp_test_stream, G_TYPE_INPUT_STREAM)

static gssize
hp_test_stream_read (GInputStream *stream, void *buffer, gsize most, GCancellable *cancellable, GError **error)
{
  HpTestStream *self = HP_TEST_STREAM (stream);
  gsize count = MIN (MIN (most, self->step), self->end - self->position);

  for (gsize done = 0; done < count;)
    {
      gsize offset = (self->position + done) % self->length;
      gsize piece = MIN (count - done, self->length - offset);

      memcpy ((char *) buffer + done, self->text + offset, piece);
      done += piece;
    }
  self->position += count;
  return count;
}

static void
hp_test_stream_class_init (HpTestStreamClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = hp_test_stream_read;
}

static void
hp_test_stream_init (HpTestStream *self)
{
}

GInputStream *
hp_test_stream_new (const char *text, gsize length, guint times, gsize step)
{
  HpTestStream *self = g_object_new (hp_test_stream_get_type (), NULL);

  self->text = text;
  self->length = length;
  self->step = step;
  self->end = length * times;
  return G_INPUT_STREAM (self);
}

gsize
hp_test_stream_tell (GInputStream *stream)
{
  return HP_TEST_STREAM (stream)->position;
}

static void
describe_board (GString *text, const HpBoard *board, const guint8 *given)
{
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      g_string_append (text, text->len == 0 ? "" : cell == 0 ? "|" : cell % board->cols == 0 ? "/" : " ");
      if (given != NULL && given[cell] == HP_MARK_PAINTED)
        g_string_append_c (text, '#');
      if (board->values[cell] != HP_BLANK)
        g_string_append_printf (text, "%d", board->values[cell]);
      else if (given == NULL || given[cell] == HP_MARK_OPEN)
        g_string_append_c (text, '.');
    }
}

/* Takes @input. */
static char *
describe_boards (GInputStream *input, GError **error)
{
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);
  GString *boards = g_string_new (NULL);
  guint8 *given;

  g_object_unref (input);
  for (HpBoard *board; (board = hp_board_stream_next (stream, &given, NULL, error)) != NULL;)
    {
      describe_board (boards, board, given);
      hp_board_unref (board);
      g_free (given);
    }
  return g_string_free (boards, FALSE);
}

static char *
read_file (const char *text, gsize length, GError **error)
{
  return describe_boards (g_memory_input_stream_new_from_data (text, (gssize) length, NULL), error);
}

char *
hp_test_read (const char *text, gsize length, GError **error)
{
  g_autoptr (GError) piped_error = NULL;
  g_autofree char *piped = describe_boards (hp_test_stream_new (text, length, 1, 1), &piped_error);
  char *boards = read_file (text, length, error);

  g_assert_cmpstr (boards, ==, *error == NULL ? piped : "");
  g_assert_cmpstr (*error ? (*error)->message : NULL, ==, piped_error ? piped_error->message : NULL);
  return boards;
}

static void
assert_reads_as (const char *text, const HpBoard *board, const guint8 *given)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *boards = read_file (text, strlen (text), &error);

  describe_board (expected, board, given);
  g_assert_no_error (error);
  g_assert_cmpstr (boards, ==, expected->str);
}

void
hp_test_round_trip (const HpBoard *board, const guint8 *given)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = hp_board_to_text (board, given);
  g_autofree char *link = hp_board_to_link (board, given, &error);
  int largest = 0;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    largest = MAX (largest, board->values[cell]);
  g_assert_cmpint (largest, <=, HP_MAX_NUMBER);

  assert_reads_as (text, board, given);
  if (largest > LARGEST_IN_A_LINK || given != NULL)
    {
      g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_LIMIT);
      return;
    }
  g_assert_no_error (error);
  g_assert_true (hp_text_is_link_or_id (link));
  assert_reads_as (link, board, NULL);
}
