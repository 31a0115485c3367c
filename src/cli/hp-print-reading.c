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
emit_reading (const char *source, const HpReading *reading)
{
  const HpGrid *grid = &reading->grid;
  g_autoptr (json_t) line = begin_line (source);
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *painted = hp_reading_dup_painting (reading);
  g_autoptr (GArray) uncertain = hp_cli_list_uncertain (reading);

  hp_json_set_board (line, board);
  json_object_set_new (line, "painted", hp_json_new_painting (board, painted));
  json_object_set_new (line, "uncertain", hp_json_new_cells (board, (const int *) uncertain->data, uncertain->len));
  json_object_set_new (
      line, "box",
      json_pack ("[IIII]", llround (grid->x), llround (grid->y), llround (grid->width), llround (grid->height)));
  hp_cli_emit (line);
}

static void
print_report (const char *source, const HpReading *reading)
{
  int n_painted = hp_reading_count_flagged (reading, HP_CELL_PAINTED);

  hp_cli_print ("%s: %d×%d\n", source != NULL ? source : _ ("Screen"), reading->grid.cols, reading->grid.rows);
  hp_cli_print_reading (reading);
  if (n_painted > hp_reading_count_flagged (reading, HP_CELL_HIDDEN))
    {
      g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
      g_autofree guint8 *painted = hp_reading_dup_painting (reading);

      hp_cli_print (ngettext ("%d cell is painted:\n", "%d cells are painted:\n", n_painted), n_painted);
      hp_cli_print_board (board, painted, NULL);
    }
  hp_cli_warn_of_doubts (source, reading);
  hp_cli_print ("\n");
}

HpExit
hp_cli_report_reading (const char *source, const HpReading *reading, const GError *error, gboolean json)
{
  if (reading == NULL)
    {
      if (json && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        {
          g_autoptr (json_t) line = begin_line (source);

          json_object_set_new (line, "error", hp_json_new_text (error->message));
          hp_cli_emit (line);
        }
      return hp_cli_fail (source, error);
    }

  if (json)
    emit_reading (source, reading);
  else
    print_report (source, reading);
  return HP_EXIT_DONE;
}
