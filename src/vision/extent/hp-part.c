#include "hp-part.h"

#include "hp-lines.h"
#include "hp-median.h"
#include "hp-top.h"

/* Lengths are in cells. */
static const struct
{
  double frame;        /* by how much it may be wider than the lines */
  double most_of_cell; /* enough to show its number */
  double past_square;  /* the share of the lines that must run on from a square; rejects buttons flush against it */
  double margin;       /* where the surround is looked at; a browser leaves a little more beside a board */
  int fill;            /* of 255: between two surrounds that are one, on a screen */
  double shade;        /* the same as a ratio, on paper */
} limits = { 0.05, 0.75, 0.74, 0.11, 8, 1.35 };

/* The evidence on one side. */
typedef struct
{
  double room;         /* to the picture's edge */
  double reach;        /* of the lines that meet the side, past it */
  double gap;          /* the widest in those lines */
  double frame;        /* its ridge */
  guint32 surround[2]; /* near, and twice as far */
  gboolean has_lines;
  gboolean is_walled;      /* with no lines to go by: all that lies beyond is unlike the cells */
  gboolean is_graph_paper; /* the lines go on round cells that are empty */
} Side;

/* Follows the lines from within the second row outward. They may have gaps as wide as those on the way. */
static void
measure_reach (const HpTop *self, Side *side)
{
  double step = MAX ((self->mesh->rows == self->mesh->cols ? 1 : 0.5) / hp_mesh_get_pitch (self->mesh), 0.01),
         reach = -1.25, gap = step;
  int least[HP_MAX_SIDE];

  /* Beside paint a line seems stronger than it is, so the weaker of two rows counts. */
  for (int i = 0; i < self->n_lines; i++)
    {
      int outer = hp_line_probe (&self->context->picture, self->mesh, 0, self->lines[i]).contrast;
      int inner = hp_line_probe (&self->context->picture, self->mesh, 1, self->lines[i]).contrast;

      least[i] = MAX (MIN (outer, inner) / 4, 4);
    }
  for (int i = 0; reach < limits.most_of_cell; i++)
    {
      double depth = i * step - 1.25;
      int count = 0;

      if (depth > -0.5 && depth > MIN (MAX (reach + gap, MIN (-reach, HP_STUB)) + limits.frame, side->room))
        break;
      for (int line = 0; line < self->n_lines; line++)
        count += hp_line_get_contrast (&self->context->picture, self->mesh, -depth, self->lines[line])
                 >= MAX (least[line], depth > 0 ? self->least : 0);
      if (count > (depth > 0 && self->mesh->rows == self->mesh->cols ? limits.past_square : 0.5) * self->n_lines)
        {
          gap = depth < -0.5 ? MAX (gap, depth - reach) : gap;
          reach = depth;
        }
    }
  side->reach = reach;
  side->gap = gap;
}

static guint32
get_surround (const HpTop *self, double depth)
{
  double channels[3][HP_MAX_SIDE];
  guint32 rgb = 0;

  for (int col = 0; col < self->mesh->cols; col++)
    {
      HpPoint at = hp_mesh_locate (self->mesh, -depth, col + 0.25);

      for (int channel = 0; channel < 3; channel++)
        channels[channel][col] =
            hp_rgb_get_channel (hp_image_interpolate (&self->context->picture, at.x, at.y), channel);
    }
  for (int channel = 0; channel < 3; channel++)
    rgb = rgb << 8 | (guint32) hp_median (channels[channel], self->mesh->cols);
  return rgb;
}

static Side
measure_side (const HpTop *self)
{
  g_autoptr (HpMesh) across = hp_mesh_dup_part (self->mesh, 0, 0, 1, self->mesh->cols);
  double ridges[HP_MAX_SIDE];
  int cols = self->mesh->cols;
  Side side = { hp_top_measure_room (self),
                .surround = { get_surround (self, limits.margin), get_surround (self, 2 * limits.margin) },
                .has_lines = self->n_lines > 0 };

  hp_mesh_transpose (across);
  for (int col = 0; col < cols; col++)
    ridges[col] = hp_line_probe (&self->context->picture, across, col, 0).ridge;
  side.frame = hp_median (ridges, cols);
  side.reach = MIN (side.room, 0);
  if (side.has_lines)
    measure_reach (self, &side);
  else if (side.room > 1)
    side.is_walled = hp_top_look_at_row (self, -1).n_filled == cols;
  if (side.reach >= limits.most_of_cell)
    {
      HpRow seen = hp_top_look_at_row (self, -1);

      side.is_graph_paper = seen.n_empty == cols || (self->mesh->is_aligned && seen.n_glyphs == 0 && seen.n_empty > 0);
    }
  return side;
}

static gboolean
have_other_surrounds (const Side *a, const Side *b, const HpMesh *mesh)
{
  for (int i = 0; i < 2; i++)
    {
      double greys[] = { hp_rgb_get_grey (a->surround[i]) + limits.fill,
                         hp_rgb_get_grey (b->surround[i]) + limits.fill };

      if (mesh->is_aligned ? hp_rgb_get_distance (a->surround[i], b->surround[i]) <= limits.fill
                           : MAX (greys[0], greys[1]) < limits.shade * MIN (greys[0], greys[1]))
        return FALSE;
    }
  return TRUE;
}

typedef enum
{
  SIGN_NONE,
  SIGN_SLIGHT, /* enough on the long side of an oblong, since most boards are square */
  SIGN_FAIR,   /* enough on two sides that meet, since a square part has lost both rows and columns */
  SIGN_SURE,
} Sign;

/* What a cover or a crop leaves of a board has one end that is unlike the other. */
static Sign
weigh_side (const Side *side, const Side *opposite, const HpMesh *mesh)
{
  gboolean has_room = MIN (side->room, opposite->room) > limits.margin;
  /* With no lines, only the empty place of the next number shows that an oblong ends. */
  double least_room = !side->has_lines && mesh->rows != mesh->cols   ? 0.5
                      : mesh->is_aligned && mesh->rows == mesh->cols ? limits.margin
                                                                     : HP_STUB;
  gboolean is_at_edge = side->room < least_room && opposite->room > side->room + limits.margin;
  gboolean lacks_frame = has_room && 5 * side->frame + 2 * limits.fill < opposite->frame;
  double shortfall = MIN (opposite->reach, 0) - side->reach - side->gap;
  double overshoot = side->reach - MAX (opposite->reach, 0);

  if (side->is_graph_paper && mesh->rows == mesh->cols)
    return SIGN_NONE;
  if (side->reach > HP_STUB
      || (overshoot > MAX (limits.frame, 1.5 / hp_mesh_get_pitch (mesh)) && side->room < side->reach + limits.frame)
      || side->room < -HP_STUB / (is_at_edge ? 2 : 1) || shortfall > HP_STUB * (lacks_frame ? 0.5 : 1.5))
    return SIGN_SURE;
  /* Only a square screenshot is often cropped to its frame on one side. */
  if (is_at_edge && side->reach > side->room - limits.frame && !(mesh->is_aligned && mesh->rows == mesh->cols))
    return SIGN_SURE;
  if (is_at_edge || (side->is_walled && !opposite->is_walled && opposite->room > 1) || shortfall > HP_STUB)
    return SIGN_FAIR;
  if ((has_room && (2 * side->frame + limits.fill < opposite->frame || have_other_surrounds (side, opposite, mesh)))
      || (mesh->is_aligned && side->gap < limits.margin && overshoot * hp_mesh_get_pitch (mesh) > 1.2))
    return SIGN_SLIGHT;
  return SIGN_NONE;
}

gboolean
hp_extent_is_part (const HpReadContext *context, const HpMesh *mesh, int ridge, gboolean is_placed)
{
  g_autoptr (HpMesh) turned = hp_mesh_dup_turned (mesh, 0);
  Side sides[4];
  Sign signs[2] = { SIGN_NONE }; /* of the top and bottom, and of the other two */

  for (int i = 0; i < 4; i++, hp_mesh_turn (turned))
    {
      HpTop top = hp_top_look_at (context, turned, i, ridge);

      if (!is_placed && hp_top_goes_on_in_part (&top))
        return TRUE;
      sides[i] = measure_side (&top);
      if (mesh->rows == mesh->cols && top.n_lines > 0 && sides[i].reach < HP_STUB)
        continue;
      /* A dialog may lie between, as far as the board could go on and still be a square. */
      for (int row = 1; row <= MAX (turned->cols - turned->rows, 1) && row < sides[i].room + HP_STUB; row++)
        if (hp_top_has_numbers (&top, -row))
          return TRUE;
    }

  for (int i = 0; i < 4 && !is_placed; i++)
    signs[i % 2] = MAX (signs[i % 2], weigh_side (&sides[i], &sides[(i + 2) % 4], mesh));
  return MAX (signs[0], signs[1]) == SIGN_SURE || MIN (signs[0], signs[1]) == SIGN_FAIR
         || (mesh->rows != mesh->cols && signs[mesh->rows > mesh->cols] != SIGN_NONE);
}
