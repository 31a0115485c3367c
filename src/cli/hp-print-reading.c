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

static json_t *
begin_line (const char *source)
{
  return json_pack ("{so*}", "source", source != NULL ? hp_json_new_text (source) : NULL);
}

static void
emit_reading (const HpPuzzle *puzzle, const HpOrigin *origin, guint n_boards)
{
  const HpGrid *grid = &puzzle->reading->grid;
  g_autoptr (json_t) line = begin_line (origin->source);
  g_autoptr (GArray) uncertain = hp_cli_list_uncertain (puzzle->reading);

  if (origin->page > 0)
    json_object_set_new (line, "page", json_integer (origin->page));
  if (n_boards > 0)
    json_object_set_new (line, "boards", json_integer (n_boards));
  hp_json_set_board (line, puzzle->board);
  json_object_set_new (line, "painted", hp_json_new_flagged (puzzle->reading, HP_CELL_PAINTED));
  json_object_set_new (line, "kept", hp_json_new_flagged (puzzle->reading, HP_CELL_KEPT));
  json_object_set_new (line, "uncertain",
                       hp_json_new_cells (puzzle->board, (const int *) uncertain->data, uncertain->len));
  json_object_set_new (line, "box",
                       json_pack ("[IIII]", llround (grid->x / puzzle->scale), llround (grid->y / puzzle->scale),
                                  llround (grid->width / puzzle->scale), llround (grid->height / puzzle->scale)));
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
      g_autoptr (json_t) line = begin_line (source);

      json_object_set_new (line, "error", hp_json_new_text (error->message));
      hp_cli_emit (line);
    }
  return hp_cli_fail (source, error);
}
