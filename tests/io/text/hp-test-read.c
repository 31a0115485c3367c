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

static GPtrArray *
read_in_steps (const char *text, gsize length, gsize step, GError **error)
{
  g_autoptr (GInputStream) input = hp_test_stream_new (text, length, 1, step);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_board_unref);

  for (HpBoard *board; (board = hp_board_stream_next (stream, NULL, NULL, error)) != NULL;)
    g_ptr_array_add (boards, board);
  return boards;
}

GPtrArray *
hp_test_read (const char *text, gsize length, GError **error)
{
  g_autoptr (GError) trickle_error = NULL;
  g_autoptr (GPtrArray) trickled = read_in_steps (text, length, 1, &trickle_error);
  GPtrArray *boards = read_in_steps (text, length, G_MAXSIZE, error);

  g_assert_cmpstr (*error ? (*error)->message : NULL, ==, trickle_error ? trickle_error->message : NULL);
  g_assert_cmpuint (boards->len, ==, trickled->len);
  for (guint i = 0; i < boards->len; i++)
    g_assert_true (hp_board_equal (boards->pdata[i], trickled->pdata[i]));
  return boards;
}

static void
assert_reads_as (const char *text, const HpBoard *board)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) boards = read_in_steps (text, strlen (text), G_MAXSIZE, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (boards->len, ==, 1);
  g_assert_true (hp_board_equal (boards->pdata[0], board));
}

void
hp_test_round_trip (const HpBoard *board)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = hp_board_to_text (board, NULL);
  g_autofree char *link = hp_board_to_link (board, NULL, &error);
  int largest = 0;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    largest = MAX (largest, board->values[cell]);
  g_assert_cmpint (largest, <=, HP_MAX_NUMBER);

  assert_reads_as (text, board);
  if (largest > LARGEST_IN_A_LINK)
    {
      g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_LIMIT);
      return;
    }
  g_assert_no_error (error);
  g_assert_true (hp_text_is_link_or_id (link));
  assert_reads_as (link, board);
}
