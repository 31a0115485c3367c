#include "hp-print-reading.h"

#include "hp-json.h"
#include "hp-output.h"
#include "hp-print-board.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

GArray *
hp_cli_list_uncertain (const HpReading *reading)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    if (reading->cells[cell].flags & HP_CELL_UNCERTAIN)
      g_array_append_val (cells, cell);
  return cells;
}

void
hp_cli_print_reading (const HpReading *reading)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *hidden = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  g_autoptr (GArray) uncertain = hp_cli_list_uncertain (reading);

  hp_cli_print_board (board, hidden, uncertain);
}

void
hp_cli_warn_of_doubts (const char *source, const HpReading *reading)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autoptr (GArray) uncertain = hp_cli_list_uncertain (reading);
  g_autofree char *cells = hp_cli_describe_cells (board, uncertain);

  if (uncertain->len > 0)
    hp_cli_warn (source, ngettext ("%u cell may be misread: %s", "%u cells may be misread: %s", uncertain->len),
                 uncertain->len, cells);
}

static GString *
begin_line (const char *source)
{
  GString *line = hp_json_begin ();

  if (source != NULL)
    hp_json_add_text (line, "source", source);
  return line;
}

static void
emit_reading (const HpPuzzle *puzzle, const HpOrigin *origin, guint n_boards)
{
  const HpGrid *grid = &puzzle->reading->grid;
  const double box[] = { grid->x, grid->y, grid->width, grid->height };
  g_autoptr (GString) line = begin_line (origin->source);
  g_autoptr (GArray) uncertain = hp_cli_list_uncertain (puzzle->reading);

  if (origin->page > 0)
    hp_json_add_integer (line, "page", origin->page);
  if (n_boards > 0)
    hp_json_add_integer (line, "boards", n_boards);
  hp_json_add_board (line, puzzle->board);
  hp_json_add_flagged (line, "painted", puzzle->reading, HP_CELL_PAINTED);
  hp_json_add_flagged (line, "kept", puzzle->reading, HP_CELL_KEPT);
  hp_json_add_cells (line, "uncertain", puzzle->board, (const int *) uncertain->data, uncertain->len);
  hp_json_open (line, "box", '[');
  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    hp_json_add_integer (line, NULL, llround (box[i] / puzzle->scale));
  hp_json_close (line, ']');
  hp_cli_emit (line);
}

static void
print_report (const HpPuzzle *puzzle, const HpOrigin *origin, guint n_boards)
{
  const HpReading *reading = puzzle->reading;
  g_autofree char *title = hp_origin_dup_title (origin);
  int n_painted = hp_reading_count_flagged (reading, HP_CELL_PAINTED);

  hp_cli_print ("%s: %d×%d\n", title != NULL ? title : _ ("Screen"), reading->grid.cols, reading->grid.rows);
  hp_cli_print_reading (reading);
  if (n_painted > hp_reading_count_flagged (reading, HP_CELL_HIDDEN))
    {
      g_autofree guint8 *painted = hp_reading_dup_painting (reading);

      hp_cli_print (ngettext ("%d cell is painted:\n", "%d cells are painted:\n", n_painted), n_painted);
      hp_cli_print_board (puzzle->board, painted, NULL);
    }
  hp_cli_warn_of_doubts (title, reading);
  if (n_boards > 1)
    hp_cli_warn (origin->source,
                 ngettext ("There is %u more board; --all prints it too",
                           "There are %u more boards; --all prints them too", n_boards - 1),
                 n_boards - 1);
  hp_cli_print ("\n");
}

void
hp_cli_report_reading (const HpPuzzle *puzzle, const HpOrigin *origin, guint n_boards, gboolean json)
{
  if (json)
    emit_reading (puzzle, origin, n_boards);
  else
    print_report (puzzle, origin, n_boards);
}

HpExit
hp_cli_report_no_reading (const char *source, const GError *error, gboolean json)
{
  if (json && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autoptr (GString) line = begin_line (source);

      hp_json_add_text (line, "error", error->message);
      hp_cli_emit (line);
    }
  return hp_cli_fail (source, error);
}
