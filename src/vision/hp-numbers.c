#include "hp-numbers.h"

#include <math.h>

/* Of 255. A split costs only time, but a merge is a silent error. */
#define SAME_GLYPH 80
#define MAX_GROUPS 400

/* Distances between shapes: surely one number, and surely not, even when drawn in different ways. */
#define NEAR 0.2
#define FAR 0.5

/* Cells that show one shape. Noise, paint and error colours may split a number into several groups. */
typedef struct
{
  const HpCell *first;
  const HpCell *clearest;
  int size;
  int style;  /* the flags that change how a number is drawn */
  int number; /* the index of the group that stands for its number */
  HpName name;
  guint doubts;
} Group;

typedef struct
{
  Group groups[MAX_GROUPS];
  int count;
  int max_value; /* the highest number to expect on a board of this size */
} Groups;

static int
get_style (const HpReadCell *cell)
{
  return cell->flags & HP_CELL_PAINTED ? cell->flags & (HP_CELL_PAINTED | HP_CELL_IN_ERROR) : 0;
}

static double
get_clarity (const HpCell *cell)
{
  return cell->height * cell->contrast / (cell->is_circled || cell->is_tagged ? 2 : 1);
}

/* Sets each cell's glyph to its group's index plus one. */
static gboolean
sort_into_groups (Groups *self, HpReading *reading, const HpCell *const *cells)
{
  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      Group *group = self->groups, *end = self->groups + self->count;
      int style = get_style (&reading->cells[i]);

      if (reading->cells[i].flags & HP_CELL_HIDDEN)
        continue;

      while (group < end
             && !(group->style == style
                  && hp_shape_matches (&group->first->glyph->shape, &cells[i]->glyph->shape, SAME_GLYPH)))
        group++;
      if (group == self->groups + MAX_GROUPS)
        return FALSE;
      if (group == end)
        self->groups[self->count++] = (Group){ .first = cells[i], .clearest = cells[i], .style = style };

      if (get_clarity (cells[i]) > get_clarity (group->clearest))
        group->clearest = cells[i];
      group->size++;
      reading->cells[i].glyph = group - self->groups + 1;
    }
  return TRUE;
}

static double
get_distance (const Group *a, const Group *b)
{
  return hp_shape_get_distance (&a->clearest->glyph->shape, &b->clearest->glyph->shape);
}

/* Groups with sure names come first, then plain ones, then large ones: the others are judged against those. */
static int
compare_trust (gconstpointer a, gconstpointer b)
{
  const Group *x = *(Group *const *) a, *y = *(Group *const *) b;

  if (x->name.is_sure != y->name.is_sure)
    return y->name.is_sure - x->name.is_sure;
  return x->style != y->style ? x->style - y->style : y->size - x->size;
}

/* The group, of those already judged, that is most like another. */
typedef struct
{
  Group *group;
  double distance;
} Match;

static Match
find_nearest (Group *const *judged, int count, const Group *group, int number, gboolean is_that_number)
{
  Match match = { NULL, 1 };

  for (int i = 0; i < count; i++)
    if ((judged[i]->number == number) == is_that_number)
      {
        double distance = get_distance (group, judged[i]);

        if (distance < match.distance)
          match = (Match){ judged[i], distance };
      }
  return match;
}

/* A name is believed unless the shapes say otherwise. */
static void
judge_named (Group *const *judged, int count, Group *group)
{
  Match twin, rival;

  for (int i = 0; i < count; i++)
    if (judged[i]->name.value == group->name.value)
      group->number = judged[i]->number;

  twin = find_nearest (judged, count, group, group->number, TRUE);
  rival = find_nearest (judged, count, group, group->number, FALSE);
  if (twin.group != NULL && twin.distance > (twin.group->style == group->style ? FAR : 1))
    twin.group->doubts = group->doubts = HP_CELL_AMBIGUOUS;
  else if (rival.distance < (twin.group != NULL ? 0.8 * twin.distance : NEAR / 2))
    group->doubts = HP_CELL_AMBIGUOUS;
}

/* Without a name, a group is the number that it clearly looks like, or else a number of its own. */
static void
judge_unnamed (Group *const *judged, int count, Group *group)
{
  Match twin = find_nearest (judged, count, group, -1, FALSE), rival;
  gboolean same_style;

  group->doubts = HP_CELL_UNNAMED;
  if (twin.group == NULL)
    return;

  rival = find_nearest (judged, count, group, twin.group->number, FALSE);
  same_style = twin.group->style == group->style;
  if (twin.distance > (same_style ? NEAR * 1.25 : FAR)
      && !(group->name.value != 0 && group->name.value == twin.group->name.value))
    return;

  group->number = twin.group->number;
  group->doubts = twin.group->doubts;
  if (twin.distance > 0.85 * rival.distance)
    group->doubts |= HP_CELL_AMBIGUOUS;
  else if (group->name.value != twin.group->name.value && twin.distance > NEAR)
    group->doubts |= HP_CELL_UNNAMED;
}

/* Decides which groups are one number. Returns: whether that went without doubt about equality. */
static gboolean
judge_groups (Groups *self, const HpName *names)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  guint doubts = 0;

  for (int i = 0; i < self->count; i++)
    {
      Group *group = &self->groups[i];

      group->name = names[i];
      group->number = i;
      group->doubts = 0;
      g_ptr_array_add (order, group);
    }
  g_ptr_array_sort (order, compare_trust);

  for (int i = 0; i < self->count; i++)
    {
      Group **groups = (Group **) order->pdata;

      (groups[i]->name.is_sure ? judge_named : judge_unnamed) (groups, i, groups[i]);
      if (groups[i]->name.value > MAX (self->max_value, 9) && groups[i]->number == groups[i] - self->groups)
        groups[i]->doubts |= HP_CELL_UNNAMED;
      doubts |= groups[i]->doubts;
    }
  return !(doubts & HP_CELL_AMBIGUOUS);
}

static void
name_groups (Groups *self, HpNames *memory)
{
  const HpGlyph *glyphs[MAX_GROUPS];
  HpName names[MAX_GROUPS];

  for (int i = 0; i < self->count; i++)
    glyphs[i] = self->groups[i].clearest->glyph;

  hp_names_look_up (memory, glyphs, self->count, names);
  if (judge_groups (self, names) || !hp_names_forget (memory, glyphs, self->count))
    return;

  /* A remembered name may be the wrong one. */
  hp_names_look_up (memory, glyphs, self->count, names);
  judge_groups (self, names);
}

/* A number without a name gets the lowest free value, in reading order: painting a cell then changes no value. */
static void
fill_values (Groups *self, HpReading *reading)
{
  guint16 values[MAX_GROUPS] = { 0 };
  gboolean is_taken[2 * MAX_GROUPS] = { TRUE };

  for (int round = 0; round < 3; round++)
    for (int i = 0; i < self->count; i++)
      {
        int number = self->groups[i].number, value = self->groups[number].name.value;

        if (values[number] != 0 || (round == 0 && !self->groups[number].name.is_sure)
            || (round == 1 && is_taken[value]))
          continue;
        for (value = round == 2 ? 1 : value; round == 2 && is_taken[value];)
          value++;
        values[number] = value;
        is_taken[value] = TRUE;
      }

  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      HpReadCell *cell = &reading->cells[i];

      cell->confidence = 1;
      if (cell->glyph != 0)
        {
          const Group *group = &self->groups[cell->glyph - 1];

          cell->value = values[group->number];
          cell->flags |= group->doubts;
          cell->confidence = (1 + group->name.confidence) / 2;
        }
      if (cell->flags & HP_CELL_UNCERTAIN)
        cell->confidence *= cell->flags & HP_CELL_AMBIGUOUS ? 0.25F : 0.5F;
    }
}

/* Tells a Hitori board from a calendar, a finished Sudoku, a word search or a table of figures. */
static gboolean
is_hitori (const Groups *self, const HpReading *reading)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  int count = hp_reading_count_cells (reading), numbers = 0, too_high = 0, commonest = 0;
  int unnamed = hp_reading_count_flagged (reading, HP_CELL_UNNAMED), sizes[MAX_GROUPS] = { 0 };
  gboolean is_puzzle = hp_reading_count_flagged (reading, HP_CELL_HIDDEN) > 0;

  for (int i = 0; i < self->count; i++)
    {
      const Group *group = &self->groups[i];

      numbers += group->number == i;
      sizes[group->number] += group->size;
      commonest = MAX (commonest, sizes[group->number]);
      if (group->name.is_sure && group->name.value > MAX (self->max_value, 9))
        too_high += group->size;
    }
  for (int cell = 0; cell < count && !is_puzzle; cell++)
    is_puzzle = hp_board_is_repeated (board, cell);

  if (!is_puzzle || 4 * too_high > count || (count > 9 && 5 * commonest > 3 * count))
    return FALSE;
  /* Shapes that nobody can name must look all the more like a puzzle. */
  if (2 * unnamed > count - hp_reading_count_flagged (reading, HP_CELL_HIDDEN))
    return MIN (board->rows, board->cols) >= 4 && numbers <= self->max_value + 2 && numbers >= self->max_value / 2 + 1
           && hp_reading_count_flagged (reading, HP_CELL_HIDDEN) < count / 2;
  return TRUE;
}

gboolean
hp_numbers_read (HpReading *reading, const HpCell *const *cells, HpNames *names)
{
  g_autofree Groups *groups = g_new (Groups, 1);

  groups->count = 0;
  groups->max_value = MAX (reading->grid.rows, reading->grid.cols) + 1;
  if (!sort_into_groups (groups, reading, cells))
    return FALSE;

  name_groups (groups, names);
  fill_values (groups, reading);
  return is_hitori (groups, reading);
}
