#include "hp-phrases.h"

#include "hp-outlines.h"

/* As shares of a line's height: the least space, the most in a monospaced font, and how much more than any space within
 * a phrase ends it. */
#define MIN_SPACE 0.15
#define MAX_SPACE 1.3
#define MIN_BREAK 0.5
/* Spaces that differ by less than this factor are alike. */
#define SPACE_RATIO 1.5
/* Of a line's height. A bullet is lower than a small letter. */
#define MAX_BULLET 0.45
/* Of its own height. A word of two letters is wider than an icon. */
#define MAX_ICON 1.15
/* In pixels. */
#define ROOM 2
#define BORDER 2
#define SMALL_BUTTON 24

typedef cairo_rectangle_int_t Box;

typedef struct
{
  Box box;
  Box button;
  GArray *parts; /* of Box, from left to right: first its outlines, then its words */
} Line;

static void
clear_line (gpointer line)
{
  g_array_unref (((Line *) line)->parts);
}

static Box
span (int left, int top, int right, int bottom)
{
  return (Box){ left, top, right - left, bottom - top };
}

static Box
unite (const Box *box, const Box *other)
{
  return span (MIN (box->x, other->x), MIN (box->y, other->y), MAX (box->x + box->width, other->x + other->width),
               MAX (box->y + box->height, other->y + other->height));
}

static int
get_gap (const Box *box, const Box *next)
{
  return next->x - box->x - box->width;
}

static gboolean
continues (const Line *line, const HpOutline *next)
{
  const Box *box = &line->box;
  int shared = MIN (box->y + box->height, next->box.y + next->box.height) - MAX (box->y, next->box.y);
  int higher = MAX (box->height, next->box.height);

  return line->button.x == next->button.x && 4 * shared > higher && 2 * shared > MIN (box->height, next->box.height)
         && get_gap (box, &next->box) < MAX_SPACE * higher;
}

static void
add_to_lines (GArray *lines, const HpOutline *outline)
{
  guint index = 0;

  while (index < lines->len && !continues (&g_array_index (lines, Line, index), outline))
    index++;
  if (index == lines->len)
    g_array_append_vals (lines, &(Line){ outline->box, outline->button, g_array_new (FALSE, FALSE, sizeof (Box)) }, 1);

  Line *line = &g_array_index (lines, Line, index);

  line->box = unite (&line->box, &outline->box);
  g_array_append_val (line->parts, outline->box);
}

static void
join_letters (Line *line)
{
  Box *parts = (Box *) line->parts->data;
  guint last = 0;

  for (guint i = 1; i < line->parts->len; i++)
    if (get_gap (&parts[last], &parts[i]) < MIN_SPACE * line->box.height)
      parts[last] = unite (&parts[last], &parts[i]);
    else
      parts[++last] = parts[i];
  g_array_set_size (line->parts, last + 1);
}

/* Whether that part of @line is no word: a bar or a bullet between links, or an icon before a button's label.
 * @widest: the widest space in the phrase beside it */
static gboolean
is_sign (const Line *line, int index, int widest)
{
  const Box *box = &g_array_index (line->parts, Box, index);

  if (index == 0)
    return line->button.width > 0 && box->width <= MAX_ICON * box->height;
  if (index + 1 == (int) line->parts->len)
    return FALSE;

  int before = get_gap (box - 1, box), after = get_gap (box, box + 1);

  /* A thin letter may stand free too, but nearer to the rest of its word. */
  return SPACE_RATIO * MIN (before, after) > MAX (MAX (before, after), widest)
         && (2 * box->width <= box->height || MAX (box->width, box->height) <= MAX_BULLET * line->box.height);
}

static gboolean
fills_button (const Line *line)
{
  return line->button.width > 0 && 2 * line->box.width > line->button.width;
}

/* Whether a phrase whose @widest space is so many pixels may end between that word and the next. */
static gboolean
breaks_after (const Line *line, int index, int widest)
{
  const Box *words = (const Box *) line->parts->data;

  if (index < 0 || index + 1 == (int) line->parts->len)
    return TRUE;
  /* That is one label, whatever its spaces. */
  if (fills_button (line))
    return FALSE;
  return get_gap (&words[index], &words[index + 1]) >= widest + MIN_BREAK * line->box.height;
}

static void
add_phrase (GArray *phrases, const Box *text, const HpImage *image)
{
  Box box = span (MAX (text->x - ROOM - 1, 0), MAX (text->y - ROOM - 1, 0),
                  MIN (text->x + text->width + ROOM, image->width), MIN (text->y + text->height + ROOM, image->height));

  g_array_append_val (phrases, box);
}

static void
add_phrases (GArray *phrases, const Line *line, const HpImage *image)
{
  const Box *words = (const Box *) line->parts->data;

  for (int first = 0; first < (int) line->parts->len; first++)
    {
      Box text = words[first];
      int widest = 0;

      for (int last = first; last < (int) line->parts->len; last++)
        {
          widest = MAX (widest, get_gap (&text, &words[last]));
          text = unite (&text, &words[last]);
          if ((breaks_after (line, first - 1, widest) || is_sign (line, first - 1, widest))
              && (breaks_after (line, last, widest) || is_sign (line, last + 1, widest)))
            add_phrase (phrases, &text, image);
        }
    }
}

static void
add_inside (GArray *phrases, const Box *button)
{
  Box inside = { button->x + BORDER, button->y + BORDER, button->width - 2 * BORDER, button->height - 2 * BORDER };

  g_array_append_val (phrases, inside);
}

GArray *
hp_phrases_find (const HpImage *image)
{
  g_autoptr (GArray) outlines = hp_outlines_find (image);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  GArray *phrases = g_array_new (FALSE, FALSE, sizeof (Box));

  g_array_set_clear_func (lines, clear_line);
  for (guint i = 0; i < outlines->len; i++)
    add_to_lines (lines, &g_array_index (outlines, HpOutline, i));
  for (guint i = 0; i < lines->len; i++)
    {
      Line *line = &g_array_index (lines, Line, i);
      gboolean is_in_small_button = line->button.width > 0 && line->button.height <= SMALL_BUTTON;

      join_letters (line);
      /* Letters may run into such a border, and are then lost with it. */
      if (is_in_small_button)
        add_inside (phrases, &line->button);
      if (!is_in_small_button || fills_button (line))
        add_phrases (phrases, line, image);
    }
  return phrases;
}
