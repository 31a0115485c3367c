/* A signature alone proves nothing, since a title may start with the same letters: “BM”, “GIF8”, “P1”. So a picture
 * must also have a start that no text about boards has. */

#include "hp-sniff.h"

#include "hp-board.h"

#include <string.h>

/* A binary format has its signature and a zero byte within this much. */
#define ENOUGH_BYTES 32
#define PDF_SIGNATURE "%PDF-"

/* The header of a Netpbm picture is text, and so may its pixels be. What tells it from a title above a size line is a
 * size that no board has. */
static HpContent
judge_netpbm (const char *start, gsize length)
{
  g_autoptr (GRegex) header = g_regex_new ("^P[1-6](?:\\s|#.*\\n)+(\\d+)\\s+(\\d+)(?: +255| +65535)? *\\r?\\n",
                                           G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (header, start, length, 0, G_REGEX_MATCH_PARTIAL, &match, NULL))
    return g_match_info_is_partial_match (match) ? HP_CONTENT_UNKNOWN : HP_CONTENT_TEXT;

  g_autofree char *width = g_match_info_fetch (match, 1);
  g_autofree char *height = g_match_info_fetch (match, 2);
  return g_ascii_strtoull (width, NULL, 10) > HP_MAX_SIDE || g_ascii_strtoull (height, NULL, 10) > HP_MAX_SIDE
             ? HP_CONTENT_PICTURE
             : HP_CONTENT_TEXT;
}

/* The system's own rule looks at too few bytes to see past a long comment. */
static HpContent
judge_svg (const char *start, gsize length)
{
  g_autoptr (GRegex) prolog = g_regex_new ("^(?:\\xef\\xbb\\xbf)?(?>\\s+|<\\?.*?\\?>|<!--.*?-->)*+<(?:!DOCTYPE )?svg",
                                           G_REGEX_RAW | G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match_full (prolog, start, length, 0, G_REGEX_MATCH_PARTIAL, &match, NULL))
    return HP_CONTENT_PICTURE;
  return g_match_info_is_partial_match (match) ? HP_CONTENT_UNKNOWN : HP_CONTENT_TEXT;
}

char *
hp_sniff_type (const char *start, gsize length)
{
  if (judge_svg (start, length) == HP_CONTENT_PICTURE)
    return g_strdup ("image/svg+xml");

  g_autofree char *type = g_content_type_guess (NULL, (const guchar *) start, length, NULL);
  /* No loader lists the name of an animated one. */
  return g_content_type_is_a (type, "image/png") ? g_strdup ("image/png") : g_steal_pointer (&type);
}

static gboolean
has_picture_type (const char *start, gsize length)
{
  g_autofree char *type = hp_sniff_type (start, length);

  return g_str_has_prefix (type, "image/");
}

static HpContent
judge (const char *start, gsize length)
{
  gsize at = 0;

  /* A web server may put a byte order mark or a line end first. */
  while (at < length && (g_ascii_isspace (start[at]) || (at < 3 && start[at] == "\xef\xbb\xbf"[at])))
    at++;
  if (at == length && length < ENOUGH_BYTES)
    return HP_CONTENT_UNKNOWN;
  if (length - at >= strlen (PDF_SIGNATURE) && memcmp (start + at, PDF_SIGNATURE, strlen (PDF_SIGNATURE)) == 0)
    return HP_CONTENT_PDF;
  if (memchr (start, 0, length) != NULL && has_picture_type (start, length))
    return HP_CONTENT_PICTURE;
  if (start[0] == 'P')
    return judge_netpbm (start, length);
  if (start[0] == '<' || (length >= ENOUGH_BYTES && memchr (start, '<', ENOUGH_BYTES) != NULL))
    return judge_svg (start, length);
  if (length >= ENOUGH_BYTES || (g_utf8_validate_len (start, length, NULL) && strchr ("\r\n]}", start[length - 1])))
    return HP_CONTENT_TEXT;
  return HP_CONTENT_UNKNOWN;
}

HpContent
hp_sniff (GBufferedInputStream *input, GCancellable *cancellable, GError **error)
{
  HpContent content = HP_CONTENT_UNKNOWN;

  while (content == HP_CONTENT_UNKNOWN)
    {
      gssize added = g_buffered_input_stream_fill (input, -1, cancellable, error);
      gsize length;
      const char *start = g_buffered_input_stream_peek_buffer (input, &length);

      if (added < 0)
        break;
      content = added > 0 ? judge (start, length) : HP_CONTENT_TEXT;
    }
  return content;
}
