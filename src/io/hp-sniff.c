/* A signature alone proves nothing, since a title may start with the same letters: “BM”, “GIF8”, “P1”. So a picture
 * must also have a start that no text about boards has. */

#include "hp-sniff.h"

#include "hp-board.h"

#include <string.h>

/* A binary format has its signature and a zero byte within this much. */
#define ENOUGH_BYTES 32

typedef enum
{
  UNDECIDED,
  TEXT,
  PICTURE,
} Content;

/* The header of a Netpbm picture is text, and so may its pixels be. What tells it from a title above a size line is a
 * size that no board has. */
static Content
judge_netpbm (const char *start, gsize length)
{
  g_autoptr (GRegex) header = g_regex_new ("^P[1-6](?:\\s|#.*\\n)+(\\d+)\\s+(\\d+)(?: +255| +65535)? *\\r?\\n",
                                           G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (header, start, length, 0, G_REGEX_MATCH_PARTIAL, &match, NULL))
    return g_match_info_is_partial_match (match) ? UNDECIDED : TEXT;

  g_autofree char *width = g_match_info_fetch (match, 1);
  g_autofree char *height = g_match_info_fetch (match, 2);
  return g_ascii_strtoull (width, NULL, 10) > HP_MAX_SIDE || g_ascii_strtoull (height, NULL, 10) > HP_MAX_SIDE ? PICTURE
                                                                                                               : TEXT;
}

static gboolean
has_picture_type (const char *start, gsize length)
{
  g_autofree char *type = g_content_type_guess (NULL, (const guchar *) start, length, NULL);

  return g_str_has_prefix (type, "image/");
}

static Content
judge (const char *start, gsize length)
{
  gboolean is_binary_or_svg = memchr (start, 0, length) != NULL || g_strstr_len (start, length, "<svg") != NULL;

  if (is_binary_or_svg && has_picture_type (start, length))
    return PICTURE;
  if (start[0] == 'P')
    return judge_netpbm (start, length);
  if (length >= ENOUGH_BYTES || (g_utf8_validate_len (start, length, NULL) && strchr ("\r\n]}", start[length - 1])))
    return TEXT;
  return UNDECIDED;
}

gboolean
hp_sniff (GBufferedInputStream *input, gboolean *is_picture, GCancellable *cancellable, GError **error)
{
  Content content = UNDECIDED;
  gssize added;

  while (content == UNDECIDED && (added = g_buffered_input_stream_fill (input, -1, cancellable, error)) > 0)
    {
      gsize length;
      const char *start = g_buffered_input_stream_peek_buffer (input, &length);

      content = judge (start, length);
    }
  *is_picture = content == PICTURE;
  return added >= 0;
}
