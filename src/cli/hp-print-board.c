#include "hp-print-board.h"

#include "hp-digits.h"
#include "hp-marks.h"
#include "hp-output.h"

#include <glib/gi18n.h>

#define MOST_CELLS_NAMED 8

typedef struct
{
  GString *text;
  const char *block;
  int label_width;
  int number_width;
  gboolean has_signs; /* each cell then leaves room for one */
} Drawing;

static void
repeat (GString *text, const char *piece, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
}

static void
draw_edge (const Drawing *drawing, int cols, const char *left, const char *right)
{
  repeat (drawing->text, " ", drawing->label_width + 1);
  g_string_append (drawing->text, left);
  repeat (drawing->text, "─", cols * (1 + drawing->number_width + drawing->has_signs) + 1);
  g_string_append (drawing->text, right);
  g_string_append_c (drawing->text, '\n');
}

static void
draw_cell (const Drawing *drawing, int value, gboolean painted, char sign)
{
  g_string_append_c (drawing->text, ' ');
  if (painted)
    repeat (drawing->text, drawing->block, drawing->number_width);
  else if (value == HP_BLANK)
    g_string_append_printf (drawing->text, "%*s", drawing->number_width, ".");
  else
    hp_append_number (drawing->text, value, drawing->number_width);
  if (drawing->has_signs)
    g_string_append_c (drawing->text, sign != '\0' ? sign : ' ');
}

/* @signs: for each cell, a character to follow it, or 0. */
static char *
draw_board (const HpBoard *board, const guint8 *painted, const char *signs)
{
  GString *text = g_string_sized_new (512);
  Drawing drawing = { text, g_get_charset (NULL) ? "█" : "#", hp_count_digits (board->rows),
                      hp_count_digits (board->cols) };

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      drawing.number_width = MAX (drawing.number_width, hp_count_digits (board->values[cell]));
      drawing.has_signs |= signs[cell] != '\0';
    }

  repeat (text, " ", drawing.label_width + 2);
  for (int col = 0; col < board->cols; col++)
    hp_append_number (text, col + 1, 1 + drawing.number_width + (col > 0 && drawing.has_signs));
  g_string_append_c (text, '\n');

  draw_edge (&drawing, board->cols, "┌", "┐");
  for (int row = 0; row < board->rows; row++)
    {
      hp_append_number (text, row + 1, drawing.label_width);
      g_string_append (text, " │");
      for (int cell = row * board->cols; cell < (row + 1) * board->cols; cell++)
        draw_cell (&drawing, board->values[cell], painted != NULL && painted[cell], signs[cell]);
      g_string_append (text, " │\n");
    }
  draw_edge (&drawing, board->cols, "└", "┘");
  return g_string_free (text, FALSE);
}

void
hp_cli_print_board (const HpBoard *board, const guint8 *painted, const GArray *doubted)
{
  g_autofree char *signs = g_malloc0 (hp_board_count_cells (board));
  g_autofree char *text = NULL;

  for (guint i = 0; doubted != NULL && i < doubted->len; i++)
    signs[g_array_index (doubted, int, i)] = '?';
  text = draw_board (board, painted, signs);
  hp_cli_print_text (text);
}

void
hp_cli_warn_of_wrong_answer (const HpBoard *board, const guint8 *painted)
{
  g_autofree char *signs = NULL;
  g_autofree char *text = NULL;

  if (painted == NULL)
    return;
  signs = (char *) hp_painting_dup_breaches (board, painted);
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    signs[cell] = signs[cell] ? '!' : '\0';
  text = draw_board (board, painted, signs);
  g_printerr ("%s\n%s", _ ("Its answer, with “!” after each cell that breaks a rule:"), text);
}

char *
hp_cli_describe_cells (const HpBoard *board, const GArray *cells)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (cells->len, MOST_CELLS_NAMED); i++)
    {
      int cell = g_array_index (cells, int, i);

      if (i > 0)
        g_string_append (text, "; ");
      g_string_append_printf (text, _ ("row %d, column %d"), cell / board->cols + 1, cell % board->cols + 1);
    }
  if (cells->len > MOST_CELLS_NAMED)
    g_string_append (text, "; …");
  return g_string_free (text, FALSE);
}
