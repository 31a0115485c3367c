#include "hp-fake-game.h"

#include "hp-rules.h"
#include "hp-sketch.h"
#include "hp-test-tint.h"

#include <math.h>

#define MILLISECOND G_TIME_SPAN_MILLISECOND
#define LAG (4 * MILLISECOND)
#define ANIMATION (250 * MILLISECOND)
#define WINDOW_SIDE 280
#define DIALOG_WIDTH 220
#define DIALOG_HEIGHT 84

static const char first_board[] = "4224113234411234441451432";

static const HpLook *
get_look (const HpFakeGame *self)
{
  static const HpLook page_look = { "DejaVu Sans", 36, 0.55, 1, 0xffffff, 0xffffff, 0x555555, 0x111111 };

  if (self->page != NULL)
    return &page_look;
  return self->is_singles ? &hp_look_like_singles : &hp_look_like_hitori;
}

/* Each deal mirrors the last and renames its numbers. */
static guint16
get_number (const HpFakeGame *self, int cell)
{
  int deal = self->state.deal;
  int source = deal % 2 == 0 ? cell : cell % HP_FAKE_SIDE * HP_FAKE_SIDE + cell / HP_FAKE_SIDE;

  return (guint16) ((first_board[source] - '1' + deal) % HP_FAKE_SIDE + 1);
}

static gboolean
is_solved (const HpFakeGame *self)
{
  g_autoptr (HpBoard) board = hp_board_new (HP_FAKE_SIDE, HP_FAKE_SIDE, NULL);
  guint8 painted[HP_FAKE_CELLS];

  for (int cell = 0; cell < HP_FAKE_CELLS; cell++)
    {
      board->values[cell] = get_number (self, cell);
      painted[cell] = self->state.marks[cell] == HP_CELL_PAINTED;
    }
  return hp_rules_are_met (board, painted, NULL);
}

static guint32
parse_mark (char mark)
{
  return mark == '#' ? HP_CELL_PAINTED : mark == 'o' ? HP_CELL_CIRCLED : 0;
}

void
hp_fake_game_init (HpFakeGame *self, gboolean is_singles, const char *marks)
{
  *self = (HpFakeGame){ is_singles, { "Quit", "Play Again" }, .state = { .x = 30, .y = 30 }, .now = G_TIME_SPAN_HOUR };
  for (int cell = 0; marks != NULL && cell < HP_FAKE_CELLS; cell++)
    self->state.marks[cell] = parse_mark (marks[cell]);
  if (is_solved (self))
    self->won_at = 1;
}

void
hp_fake_game_deal (HpFakeGame *self)
{
  self->state = (HpFakeState){ self->state.deal + 1, self->state.x, self->state.y, .smudge = self->state.smudge };
  self->won_at = 0;
  self->n_queued = 0;
}

/* Returns: the cell at that point, or -1. */
static int
find_cell (const HpFakeGame *self, int x, int y)
{
  int row = (int) floor ((y - self->state.y) / get_look (self)->pitch);
  int col = (int) floor ((x - self->state.x) / get_look (self)->pitch);

  return MIN (row, col) >= 0 && MAX (row, col) < HP_FAKE_SIDE ? row * HP_FAKE_SIDE + col : -1;
}

static void
take_press_on_page (HpFakeGame *self, int x, int y, const char *effects)
{
  cairo_rectangle_int_t button = HP_FAKE_BUTTON;
  int cell = find_cell (self, x, y);

  if (self->won_at != 0 && !self->state.is_veiled && x >= button.x && x < button.x + button.width && y >= button.y
      && y < button.y + button.height)
    {
      hp_fake_game_deal (self);
      return;
    }
  if (cell < 0 || self->won_at != 0 || self->state.is_veiled)
    {
      self->stray_presses += cell < 0 || self->page->win != HP_FAKE_IS_SILENT;
      return;
    }

  guint32 *mark = &self->state.marks[cell];
  self->pressed_cells |= 1U << cell;
  if (effects != NULL)
    *mark = parse_mark (effects[*mark == HP_CELL_PAINTED ? 2 : *mark == HP_CELL_CIRCLED]);
  self->state.selected = self->page->cursor != 0 ? cell + 1 : 0;
  for (int other = 0; self->page->needs_every_cell && other < HP_FAKE_CELLS; other++)
    if (self->state.marks[other] == 0)
      return;
  if (!is_solved (self))
    return;

  self->won_at = self->now;
  self->wins++;
  self->state.is_won = TRUE;
  self->state.has_dialog = self->page->win == HP_FAKE_PRAISES;
  self->state.y += self->page->win == HP_FAKE_MOVES_BOARD ? 23 : 0;
  if (self->page->win == HP_FAKE_DEALS)
    hp_fake_game_deal (self);
}

void
hp_fake_game_hover (HpFakeGame *self, int x, int y)
{
  if (self->page != NULL && self->page->hover != 0)
    self->state.hovered = find_cell (self, x, y) + 1;
}

static void
take_press (HpFakeGame *self, int x, int y)
{
  int row = (int) floor ((y - self->state.y) / get_look (self)->pitch);
  int col = (int) floor ((x - self->state.x) / get_look (self)->pitch);
  int first_col = self->is_singles ? -1 : 0;

  if (self->won_at != 0 || self->state.has_dialog || row < 0 || row >= HP_FAKE_SIDE || col < first_col
      || col >= HP_FAKE_SIDE)
    self->stray_presses++;
  else if (col == -1)
    self->state.reveals_numbers = !self->state.reveals_numbers;
  else
    {
      guint32 *mark = &self->state.marks[row * HP_FAKE_SIDE + col];

      *mark = *mark == 0 ? HP_CELL_PAINTED : 0;
      if (is_solved (self))
        {
          self->won_at = self->now;
          self->wins++;
          self->pile++;
          self->highest_pile = MAX (self->highest_pile, self->pile);
        }
    }
}

void
hp_fake_game_press (HpFakeGame *self, int x, int y, HpPress press)
{
  if (self->page != NULL && self->page->polls && !press.is_held)
    return;
  g_assert_cmpuint (self->n_queued, <, HP_FAKE_MAX_QUEUED);
  if (self->now - self->last_press > ANIMATION)
    self->pile = 0;
  self->last_press = self->now;
  self->queue[self->n_queued].x = x;
  self->queue[self->n_queued].y = y;
  self->queue[self->n_queued].button = press.modifiers != 0 ? 2 : press.button == HP_BUTTON_RIGHT;
  self->queue[self->n_queued++].due = self->now + LAG + (self->page != NULL ? self->page->lag * MILLISECOND : 0);
}

void
hp_fake_game_tick (HpFakeGame *self, gboolean stalled)
{
  self->now += MILLISECOND;
  while (!stalled && self->n_queued > 0 && self->queue[0].due <= self->now)
    {
      int x = self->queue[0].x, y = self->queue[0].y;
      int button = self->queue[0].button;

      memmove (self->queue, self->queue + 1, --self->n_queued * sizeof *self->queue);
      if (self->page != NULL)
        take_press_on_page (self, x, y, self->page->buttons[button]);
      else if (button != 0)
        self->stray_presses++;
      else
        take_press (self, x, y);
    }

  gint64 since_win = self->won_at != 0 && !self->shows_no_win ? (self->now - self->won_at) / MILLISECOND : 0;
  if (self->page != NULL)
    {
      if (self->page->deals_after > 0 && since_win == self->page->deals_after)
        hp_fake_game_deal (self);
    }
  else if (self->is_singles)
    self->state.flashes = (since_win >= 144 && since_win < 283) || (since_win >= 425 && since_win < 566);
  else if (since_win == 10)
    self->state.has_dialog = TRUE;
}

static cairo_rectangle_int_t
locate_dialog (const HpFakeGame *self)
{
  int middle = (int) (HP_FAKE_SIDE * get_look (self)->pitch / 2);

  return (cairo_rectangle_int_t){ self->state.x + middle - DIALOG_WIDTH / 2, self->state.y + middle - DIALOG_HEIGHT / 2,
                                  DIALOG_WIDTH, DIALOG_HEIGHT };
}

void
hp_fake_game_press_dialog (HpFakeGame *self, int x, int y)
{
  cairo_rectangle_int_t dialog = locate_dialog (self);
  int across = x - dialog.x, down = y - dialog.y;

  if (!self->state.has_dialog || across < 0 || across >= dialog.width || down < dialog.height * 2 / 3
      || down >= dialog.height
      || g_strv_contains ((const char *[]){ "Quit", "Beenden", NULL }, self->buttons[across >= dialog.width / 2]))
    self->stray_presses++;
  else
    {
      self->button_presses++;
      hp_fake_game_deal (self);
    }
}

cairo_surface_t *
hp_fake_game_draw_dialog (const HpFakeGame *self, int *x, int *y)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, DIALOG_WIDTH, DIALOG_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  cairo_set_source_rgb (cr, 0.98, 0.98, 0.98);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_select_font_face (cr, hp_look_like_hitori.font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 15);
  for (int half = 0; half < 2; half++)
    {
      cairo_move_to (cr, 20 + half * DIALOG_WIDTH / 2.0, DIALOG_HEIGHT - 13);
      cairo_show_text (cr, self->buttons[half]);
    }
  *x = locate_dialog (self).x;
  *y = locate_dialog (self).y;
  return picture;
}

static void
tint_cell (const HpFakeGame *self, cairo_t *cr, int cell, guint32 colour)
{
  double pitch = get_look (self)->pitch;
  int row = cell / HP_FAKE_SIDE, col = cell % HP_FAKE_SIDE;

  hp_sketch_set_colour (cr, colour);
  cairo_rectangle (cr, self->state.x + col * pitch, self->state.y + row * pitch, pitch, pitch);
  cairo_fill (cr);
}

static void
paint_cell (const HpFakeGame *self, cairo_t *cr, int cell)
{
  double pitch = get_look (self)->pitch, reach = 0.4 * pitch;
  int row = cell / HP_FAKE_SIDE;
  double x = self->state.x + (cell % HP_FAKE_SIDE + 0.5) * pitch, y = self->state.y + (row + 0.5) * pitch;

  hp_sketch_set_colour (cr, self->page->paint);
  for (int way = -1; self->page->style == HP_FAKE_CROSSES && way <= 1; way += 2)
    {
      cairo_move_to (cr, x - reach, y - way * reach);
      cairo_line_to (cr, x + reach, y + way * reach);
      cairo_stroke (cr);
    }
  if (self->page->style == HP_FAKE_DISCS)
    cairo_arc (cr, x, y, 0.45 * pitch, 0, 2 * G_PI);
  cairo_fill (cr);
  if (self->page->style == HP_FAKE_FILLS)
    tint_cell (self, cr, cell, self->page->paint);
}

static gboolean
is_repeated (const HpFakeGame *self, int cell)
{
  for (int other = 0; other < HP_FAKE_CELLS; other++)
    if (other != cell && (other / HP_FAKE_SIDE == cell / HP_FAKE_SIDE || other % HP_FAKE_SIDE == cell % HP_FAKE_SIDE)
        && self->state.marks[other] != HP_CELL_PAINTED && get_number (self, other) == get_number (self, cell))
      return TRUE;
  return FALSE;
}

static void
draw_gaps (const HpFakeGame *self, cairo_t *cr)
{
  double pitch = get_look (self)->pitch, radius = 0.22 * pitch, inset = 0.06 * pitch + radius;

  cairo_rectangle (cr, 0, 0, WINDOW_SIDE, WINDOW_SIDE);
  for (int cell = 0; cell < HP_FAKE_CELLS; cell++)
    {
      int row = cell / HP_FAKE_SIDE, col = cell % HP_FAKE_SIDE;

      cairo_new_sub_path (cr);
      for (int corner = 0; corner < 4; corner++)
        cairo_arc (cr, self->state.x + col * pitch + (corner % 3 == 0 ? pitch - inset : inset),
                   self->state.y + row * pitch + (corner < 2 ? pitch - inset : inset), radius, corner * G_PI / 2,
                   (corner + 1) * G_PI / 2);
    }
  hp_sketch_set_colour (cr, 0x1d2230);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
}

static void
draw_curtain (const HpFakeGame *self, cairo_t *cr)
{
  double shown = (HP_FAKE_SIDE - 1) * get_look (self)->pitch + 1;

  hp_sketch_set_colour (cr, get_look (self)->surround);
  cairo_rectangle (cr, self->state.x + shown, 0, WINDOW_SIDE, WINDOW_SIDE);
  cairo_rectangle (cr, 0, self->state.y + shown, WINDOW_SIDE, WINDOW_SIDE);
  cairo_fill (cr);
}

/* Adds all but the numbers and the circles. */
static void
draw_page (const HpFakeGame *self, cairo_t *cr)
{
  const HpFakePage *page = self->page;

  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  for (int cell = 0; cell < HP_FAKE_CELLS; cell++)
    if (self->state.marks[cell] == HP_CELL_PAINTED)
      paint_cell (self, cr, cell);
    else if (page->repeats != 0 && is_repeated (self, cell))
      tint_cell (self, cr, cell, page->repeats);
  if (self->state.selected > 0)
    tint_cell (self, cr, self->state.selected - 1, page->cursor);
  if (self->state.hovered > 0)
    tint_cell (self, cr, self->state.hovered - 1, page->hover);

  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  if (page->has_tiles)
    draw_gaps (self, cr);
  hp_sketch_set_colour (cr, 0x208020);
  if (self->state.is_won && page->win != HP_FAKE_IS_SILENT)
    cairo_rectangle (cr, 0, 0, WINDOW_SIDE, page->win == HP_FAKE_HIDES_BOARD ? HP_FAKE_BUTTON.y - 4 : 10);
  cairo_fill (cr);
  if (self->state.is_curtained)
    draw_curtain (self, cr);
  cairo_select_font_face (cr, get_look (self)->font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 15);
  for (int i = 0; i < 2 && page->labels[i] != NULL; i++)
    {
      cairo_rectangle_int_t button = HP_FAKE_BUTTON;

      button.x += i * (button.width + 12);
      hp_sketch_set_colour (cr, 0x2060c0);
      cairo_rectangle (cr, button.x, button.y, button.width, button.height);
      cairo_fill (cr);
      hp_sketch_set_colour (cr, 0xffffff);
      cairo_move_to (cr, button.x + 16, button.y + 21);
      cairo_show_text (cr, page->labels[i]);
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  hp_sketch_set_colour (cr, self->state.is_veiled ? 0xb0b0b0 : 0xffffff);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DIFFERENCE);
  hp_sketch_set_colour (cr, page->is_inverted ? 0xffffff : 0);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

cairo_surface_t *
hp_fake_game_draw (const HpFakeGame *self, gboolean with_dialog)
{
  const HpFakeState *state = &self->state;
  HpLook look = *get_look (self);
  double side = HP_FAKE_SIDE * look.pitch;
  g_autoptr (HpReading) board =
      hp_reading_new (&(HpGrid){ state->x, state->y, side, side, HP_FAKE_SIDE, HP_FAKE_SIDE });
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WINDOW_SIDE, WINDOW_SIDE);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  for (int cell = 0; cell < HP_FAKE_CELLS; cell++)
    {
      board->cells[cell].value = self->misprints[cell] != 0 ? self->misprints[cell] : get_number (self, cell);
      board->cells[cell].flags = state->marks[cell] & (self->page != NULL ? HP_CELL_CIRCLED : G_MAXUINT);
    }
  if (state->smudge > 0)
    board->cells[self->smudged_cell].value =
        (get_number (self, self->smudged_cell) + state->smudge - 1) % HP_FAKE_SIDE + 1;
  if (state->flashes)
    look.fill = look.line;
  if (state->reveals_numbers)
    look.paint = HP_PAINT_DARKENS;

  cairo_set_source_rgb (cr, 0.9, 0.9, 0.9);
  cairo_paint (cr);
  hp_sketch_draw_on (cr, &look, board);
  if (self->page != NULL)
    draw_page (self, cr);
  if ((with_dialog || self->page != NULL) && state->has_dialog)
    {
      int x, y;
      g_autoptr (cairo_surface_t) dialog = hp_fake_game_draw_dialog (self, &x, &y);

      cairo_set_source_surface (cr, dialog, x, y);
      cairo_paint (cr);
    }
  if (self->tint != 0)
    hp_test_tint (picture, self->tint);
  return picture;
}
