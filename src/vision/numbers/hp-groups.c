#include "hp-groups.h"

/* Of 255. A split costs only time, but a merge is a silent error. */
#define SAME_GLYPH 64
/* Blur leaves less to tell small glyphs apart, so the tolerance is at most this for each pixel of their height. */
#define SAME_GLYPH_PER_PIXEL 7
/* More than a noisy board of 25 by 25 has cells. */
#define MAX_GROUPS 640
/* A shape that so many cells share is no accident. */
#define COMMON 3
/* Noise gives a board more than so many plain groups for each number. */
#define NOISY_GROUPS 2

/* Shares of the usual distance. Two values within the first cannot both be right. A common shape of a clean picture
 * stays within the second. */
#define TOO_ALIKE 0.5
#define CLEAN_LIMIT 1.15

/* The distance to one number, as a share of that to another, at which the first puts a value in doubt; and at which it
 * overrules the value. */
#define FAIR_LEAD 0.85
#define CLEAR_LEAD 0.7
/* Without a value, the lead that a group needs over the next number, and that another needs to take its match. */
#define UNRECOGNISED_LEAD 0.87
#define CLAIM_LEAD 0.9
/* The share of votes from which a value that did not win is more than a slip. */
#define LEANING 0.4

/* A clean picture draws a number in one size. One below this share of its match's height may be another that is partly
 * hidden: without its foot, a 2 is a 7. */
#define SAME_HEIGHT 0.9

/* How far apart two drawings of one number are. Size and paleness add to it, and hp_shape_embolden() blurs it away. */
typedef struct
{
  double usual;
  double most;    /* beyond this they are two numbers, unless Tesseract says otherwise */
  double extreme; /* beyond this Tesseract is not believed */
} Likeness;

static const Likeness same_style = { 0.16, HP_SHAPE_ALIKE, 0.52 };
static const Likeness same_weight = { 0.33, 0.37, 0.52 };
static const Likeness other_weight = { 0.21, 0.25, 0.4 };

/* JPEG keeps little of a number that differs from its fill mainly in hue. */
static const Likeness on_red = { 0.14, 0.22, 0.14 };

typedef struct
{
  HpGroup *group;
  double distance;
} Match;

static guint
get_style (const HpReadCell *cell)
{
  return cell->flags & HP_CELL_PAINTED ? cell->flags & (HP_CELL_PAINTED | HP_CELL_IN_ERROR) : 0;
}

static double
get_clarity (const HpCellImage *cell)
{
  return cell->height * cell->contrast / (cell->is_circled || cell->is_tagged ? 2 : 1);
}

/* Returns: the group's index, after making it if need be. */
static guint
join_group (GPtrArray *groups, const HpCellImage *cell, guint style)
{
  int tolerance = MIN (SAME_GLYPH, SAME_GLYPH_PER_PIXEL * (int) cell->glyph->body_height);
  HpGroup *group;

  for (guint i = 0; i < groups->len; i++)
    {
      group = groups->pdata[i];
      if (group->style != style || !hp_shape_matches (&group->first->glyph->shape, &cell->glyph->shape, tolerance))
        continue;
      if (get_clarity (cell) > get_clarity (group->clearest))
        group->clearest = cell;
      group->size++;
      return i;
    }

  group = g_new (HpGroup, 1);
  *group = (HpGroup){ .first = cell, .clearest = cell, .size = 1, .style = style };
  g_ptr_array_add (groups, group);
  return groups->len - 1;
}

/* A game may draw a painted number in bold when it is in error. */
static gboolean
is_bold (const HpGroup *group)
{
  return group->style != 0 && group->clearest->has_red_ink;
}

static double
get_distance (const HpGroup *a, const HpGroup *b)
{
  if (is_bold (a) != is_bold (b))
    return hp_shape_get_distance (&a->bold, &b->bold);
  return hp_shape_get_distance (&a->clearest->glyph->shape, &b->model);
}

static const Likeness *
get_likeness (const HpGroup *a, const HpGroup *b)
{
  if (a->clearest->has_red_fill || b->clearest->has_red_fill)
    return &on_red;
  if (a->style == b->style)
    return &same_style;
  return is_bold (a) == is_bold (b) ? &same_weight : &other_weight;
}

static const HpGroup *
find_original (GPtrArray *groups, const HpGroup *group)
{
  Match best = { NULL, HP_SHAPE_COPY };
  gboolean is_before = TRUE;

  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *other = groups->pdata[i];

      is_before &= other != group;
      if (other->original != NULL || (other->style == group->style ? !is_before : other->style != 0 || is_bold (group)))
        continue;

      double distance = get_distance (group, other);
      if (distance < best.distance)
        best = (Match){ other, distance };
    }
  return best.group;
}

GPtrArray *
hp_groups_gather (HpReading *reading, const HpCellImage *const *cells)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (g_free);
  gboolean has_bold = FALSE;

  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      if (!(reading->cells[i].flags & HP_CELL_HIDDEN) && cells[i]->glyph != NULL)
        reading->cells[i].glyph = 1 + join_group (groups, cells[i], get_style (&reading->cells[i]));
      if (groups->len > MAX_GROUPS)
        return NULL;
    }

  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];

      group->model = group->clearest->glyph->shape;
      has_bold |= is_bold (group);
    }
  for (guint i = 0; has_bold && i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];

      hp_shape_embolden (&group->clearest->glyph->shape, &group->bold);
    }
  /* The plain ones go first, so that a painted one copies no copy. */
  for (guint i = 0; i < 2 * groups->len; i++)
    {
      HpGroup *group = groups->pdata[i % groups->len];

      if ((group->style == 0) == (i < groups->len))
        group->original = find_original (groups, group);
    }
  return g_steal_pointer (&groups);
}

gboolean
hp_groups_have_repeats (GPtrArray *groups)
{
  int n_cells = 0, n_repeated = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *group = groups->pdata[i];
      gboolean is_repeated = group->size > 1 || group->original != NULL;

      for (guint j = 0; j < groups->len && !is_repeated; j++)
        is_repeated = i != j && get_distance (group, groups->pdata[j]) < same_weight.usual;
      n_cells += group->size;
      n_repeated += is_repeated ? group->size : 0;
    }
  return n_cells < 4 || 3 * n_repeated >= 2 * n_cells - 2;
}

/* Looks among the groups that have a leader already and are not in doubt about it: among those of @leader, or among all
 * the others. */
static Match
find_nearest (GPtrArray *groups, const HpGroup *group, const HpGroup *leader, gboolean has_that_leader)
{
  Match best = { NULL, 1 };

  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *other = groups->pdata[i];
      double distance;

      if (other == group || other->leader == NULL || (other->doubts & HP_CELL_AMBIGUOUS && other->leader != other)
          || (other->leader == leader) != has_that_leader)
        continue;
      distance = get_distance (group, other);
      if (distance < best.distance)
        best = (Match){ other, distance };
    }
  return best;
}

/* Noise scatters each number over several groups. */
static gboolean
is_noisy (GPtrArray *groups)
{
  int plain = 0, highest = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *group = groups->pdata[i];

      plain += group->style == 0;
      highest = MAX (highest, group->result.is_sure ? group->result.value : 0);
    }
  return plain > NOISY_GROUPS * highest;
}

static gboolean
is_too_far (GPtrArray *groups, const HpGroup *group, const Match *nearest)
{
  const Likeness *likeness = get_likeness (group, nearest->group);

  /* Hinting moves two digits a pixel together or apart from one cell to the next. */
  if (likeness == &same_style && group->size >= COMMON && !is_noisy (groups))
    return nearest->distance > (group->clearest->glyph->pieces > 1 ? likeness->most : CLEAN_LIMIT * likeness->usual);
  return nearest->distance > likeness->extreme;
}

static gboolean
is_cut_short (GPtrArray *groups, const HpGroup *group, const HpGroup *nearest)
{
  double height = group->clearest->height, other = nearest->clearest->height;

  return group->style == 0 && nearest->style == 0 && MIN (height, other) < SAME_HEIGHT * MAX (height, other)
         && !is_noisy (groups);
}

/* A value is believed unless the shapes say otherwise. */
static void
judge_recognised (GPtrArray *groups, HpGroup *group)
{
  HpGroup *leader = group;
  Match nearest, rival;
  int n_cells = 0; /* with this value */

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *other = groups->pdata[i];

      n_cells += other->result.value == group->result.value ? other->size : 0;
      if (other->leader != NULL && other->leader->result.value == group->result.value)
        leader = other->leader;
    }
  group->leader = leader;

  nearest = find_nearest (groups, group, leader, TRUE);
  rival = find_nearest (groups, group, leader, FALSE);
  if (nearest.group != NULL && (is_too_far (groups, group, &nearest) || is_cut_short (groups, group, nearest.group)))
    {
      group->doubts = HP_CELL_AMBIGUOUS;
      if (nearest.group->style == group->style && nearest.group->size <= 2 * group->size)
        nearest.group->doubts = HP_CELL_AMBIGUOUS;
    }
  /* Paint is put on repeats, so a painted number that no other cell shows is likelier to be one that they do. */
  else if (nearest.group == NULL && rival.group != NULL && group->style != 0 && n_cells == 1
           && rival.distance < same_style.most)
    {
      group->doubts = HP_CELL_AMBIGUOUS;
      group->leader = rival.group->leader;
    }
  else if (nearest.group == NULL ? rival.distance < TOO_ALIKE * same_style.usual
                                 : rival.distance < nearest.distance * FAIR_LEAD)
    group->doubts = HP_CELL_AMBIGUOUS;

  /* Between a value and a shape that contradict each other, the shape is the better guess. */
  if (group->doubts != 0 && nearest.group != NULL && rival.distance < CLEAR_LEAD * nearest.distance)
    group->leader = rival.group->leader;
}

/* Whether a different shape in the style of @group has the better claim to be the number of @nearest. */
static gboolean
is_claimed (GPtrArray *groups, const HpGroup *group, const Match *nearest)
{
  for (guint i = 0; group->style != nearest->group->style && i < groups->len; i++)
    {
      const HpGroup *other = groups->pdata[i];

      if (other->style == group->style && get_distance (other, nearest->group) < CLAIM_LEAD * nearest->distance
          && get_distance (other, group) > same_style.usual)
        return TRUE;
    }
  return FALSE;
}

/* Without a value, a group is the number that it clearly looks like, or else a number of its own. */
static void
judge_unrecognised (GPtrArray *groups, HpGroup *group)
{
  Match nearest = find_nearest (groups, group, NULL, FALSE), rival;
  const Likeness *likeness;
  gboolean is_backed;

  group->leader = group;
  group->doubts = HP_CELL_UNRECOGNISED;
  if (nearest.group == NULL)
    return;

  likeness = get_likeness (group, nearest.group);
  is_backed = group->result.value != 0 && group->result.value == nearest.group->leader->result.value;
  /* In noise, lying much nearer to one recognised number than to any other is as good as a vote. */
  rival = find_nearest (groups, group, nearest.group->leader, FALSE);
  is_backed |= nearest.group->leader->result.is_sure
               && nearest.distance < MIN (CLEAR_LEAD * rival.distance, same_weight.usual) && is_noisy (groups);
  if (is_backed ? is_too_far (groups, group, &nearest) : nearest.distance > likeness->most)
    {
      /* Among numbers that have values, one without may be a blot as well as a new number. */
      if (nearest.group->leader->result.is_sure
          && (group->size == 1 || group->style != 0 || nearest.distance < same_weight.most))
        group->doubts |= HP_CELL_AMBIGUOUS;
      /* The best guess at a blot is the number that it looks most like. */
      if (nearest.group->leader->result.is_sure && group->size == 1 && group->result.confidence <= LEANING)
        group->leader = nearest.group->leader;
      return;
    }

  /* A shape that several cells share, and that Tesseract tends to call something else, is a number of its own. */
  if (!is_backed && group->size >= COMMON && group->result.confidence > LEANING && nearest.distance > same_style.usual
      && likeness == &same_style)
    return;

  group->leader = nearest.group->leader;
  group->doubts = nearest.group->doubts;
  if (nearest.distance > UNRECOGNISED_LEAD * rival.distance
      || (!is_backed && (nearest.distance > likeness->usual || is_claimed (groups, group, &nearest))))
    group->doubts |= HP_CELL_AMBIGUOUS;
}

/* The mean of all the plain cells with one value has far less noise than any of them. */
static void
average_model (GPtrArray *groups, HpGroup *group)
{
  int sums[HP_SHAPE_SIZE] = { 0 }, count = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *other = groups->pdata[i];

      if (other->style != 0 || !other->result.is_sure || other->result.value != group->result.value)
        continue;
      count += other->size;
      for (int pixel = 0; pixel < HP_SHAPE_SIZE; pixel++)
        sums[pixel] += other->size * other->clearest->glyph->shape.ink[pixel];
    }
  for (int pixel = 0; count > 0 && pixel < HP_SHAPE_SIZE; pixel++)
    group->model.ink[pixel] = sums[pixel] / count;
}

/* Groups with sure values come first, then plain ones, then large ones: the others are judged against those. */
static int
compare_trust (gconstpointer a, gconstpointer b)
{
  const HpGroup *x = *(HpGroup *const *) a, *y = *(HpGroup *const *) b;

  if (x->result.is_sure != y->result.is_sure)
    return y->result.is_sure - x->result.is_sure;
  return x->style != y->style ? (int) x->style - (int) y->style : y->size - x->size;
}

gboolean
hp_groups_unite (GPtrArray *groups)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  gboolean has_noise = is_noisy (groups);
  guint doubts = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];

      if (has_noise && group->style == 0 && group->result.is_sure)
        average_model (groups, group);
      group->leader = NULL;
      group->doubts = 0;
      g_ptr_array_add (order, group);
    }
  g_ptr_array_sort (order, compare_trust);

  for (guint i = 0; i < order->len; i++)
    {
      HpGroup *group = order->pdata[i];

      if (group->result.is_sure)
        judge_recognised (order, group);
      else
        judge_unrecognised (order, group);
      doubts |= group->doubts;
    }
  return !(doubts & HP_CELL_AMBIGUOUS);
}
