#include "hp-trace-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* On a large board one wall can be thousands of cells long, so the number of steps alone does not bound memory. */
#define MAX_CAUSES (40 * HP_TRACE_MAX_STEPS)

typedef struct
{
  HpTraceEntry move;
  guint first_cause;
  int n_causes;
  const char *words; /* (nullable) */
} Entry;

struct _HpTrace
{
  HpBoard *board;
  GArray *entries;
  GArray *causes;         /* of int, for all the steps */
  GByteArray *techniques; /* for each cause, how a what-if comes to it; HP_TECHNIQUE_GIVEN if it is no such move */
  GStringChunk *words;    /* (nullable) */
  gboolean truncated;
};

HpTrace *
hp_trace_new (const HpBoard *board)
{
  HpTrace *self = g_atomic_rc_box_new0 (HpTrace);

  self->board = hp_board_ref (board);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->causes = g_array_sized_new (FALSE, FALSE, sizeof (int), 1);
  self->techniques = g_byte_array_new ();
  return self;
}

static void
clear_trace (gpointer data)
{
  HpTrace *self = data;

  hp_board_unref (self->board);
  g_array_unref (self->entries);
  g_array_unref (self->causes);
  g_byte_array_unref (self->techniques);
  g_clear_pointer (&self->words, g_string_chunk_free);
}

HpTrace *
hp_trace_ref (HpTrace *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
hp_trace_unref (HpTrace *self)
{
  g_atomic_rc_box_release_full (self, clear_trace);
}

static Entry *
get_entry (const HpTrace *self, int index)
{
  g_assert (index >= 0 && index < hp_trace_get_length (self));

  return &g_array_index (self->entries, Entry, index);
}

void
hp_trace_add (HpTrace *self, HpTraceEntry move)
{
  Entry entry = { move, self->causes->len };

  self->truncated = self->entries->len == HP_TRACE_MAX_STEPS || self->causes->len >= MAX_CAUSES;
  if (!self->truncated)
    g_array_append_val (self->entries, entry);
}

void
hp_trace_add_worded (HpTrace *self, HpTraceEntry move, const char *words)
{
  hp_trace_add (self, move);
  if (self->truncated || *words == '\0')
    return;
  if (self->words == NULL)
    self->words = g_string_chunk_new (4096);
  get_entry (self, hp_trace_get_length (self) - 1)->words = g_string_chunk_insert (self->words, words);
}

void
hp_trace_add_supposed (HpTrace *self, int cell, HpTechnique technique)
{
  guint8 byte = technique;

  if (self->truncated)
    return;
  g_array_append_val (self->causes, cell);
  g_byte_array_append (self->techniques, &byte, 1);
  get_entry (self, hp_trace_get_length (self) - 1)->n_causes++;
}

void
hp_trace_add_cause (HpTrace *self, int cell)
{
  hp_trace_add_supposed (self, cell, HP_TECHNIQUE_GIVEN);
}

void
hp_trace_add_given (HpTrace *self, const guint8 *given)
{
  for (int cell = 0; given != NULL && cell < hp_board_count_cells (self->board); cell++)
    if (given[cell] != HP_MARK_OPEN)
      hp_trace_add (self, (HpTraceEntry){ hp_action_from_mark (given[cell]), cell, HP_TECHNIQUE_GIVEN });
}

int
hp_trace_get_length (const HpTrace *self)
{
  return self->entries->len;
}

gboolean
hp_trace_is_truncated (const HpTrace *self)
{
  return self->truncated;
}

const HpTraceEntry *
hp_trace_get_move (const HpTrace *self, int index)
{
  return &get_entry (self, index)->move;
}

HpTechnique
hp_trace_get_supposed (const HpTrace *self, int index, int nth)
{
  return self->techniques->data[get_entry (self, index)->first_cause + nth];
}

HpStep
hp_trace_get_step (const HpTrace *self, int index)
{
  const Entry *entry = get_entry (self, index);

  return (HpStep){
    .action = entry->move.action,
    .cell = entry->move.cell,
    .technique = hp_technique_get_wording (entry->move.technique)->id,
    .conflict = entry->move.conflict,
    .because = &g_array_index (self->causes, int, entry->first_cause),
    .n_because = entry->n_causes,
    .words = entry->words,
  };
}

void
hp_trace_replay (const HpTrace *self, int n_steps, guint8 *marks)
{
  static const guint8 outcomes[] = {
    [HP_ACTION_PAINT] = HP_MARK_PAINTED, [HP_ACTION_KEEP] = HP_MARK_KEPT, [HP_ACTION_UNDO] = HP_MARK_OPEN
  };

  memset (marks, HP_MARK_OPEN, hp_board_count_cells (self->board));
  for (int index = 0; index < MIN (n_steps, hp_trace_get_length (self)); index++)
    {
      const HpTraceEntry *move = hp_trace_get_move (self, index);

      marks[move->cell] = outcomes[move->action];
    }
}

const char *
hp_trace_get_step_title (const HpTrace *self, int index)
{
  static const char *const rules[] = {
    /* Translators: this and the next two say which rule made a search take a move back. */
    [HP_BREACH_REPEAT] = N_ ("A number repeats"),
    [HP_BREACH_TOUCHING] = N_ ("Paint touches"),
    [HP_BREACH_SPLIT] = N_ ("The board splits"),
  };
  const HpTraceEntry *move = hp_trace_get_move (self, index);

  if (move->action == HP_ACTION_UNDO && move->breach.kind != HP_BREACH_NONE)
    return _ (rules[move->breach.kind]);
  return _ (hp_technique_get_wording (move->technique)->title);
}

void
hp_name_cell (GString *sentence, const char *placeholder, const HpBoard *board, int cell)
{
  /* Translators: this stands for {cell} or {other} in the middle of a sentence. */
  g_autofree char *name = g_strdup_printf (_ ("row %d, column %d"), cell / board->cols + 1, cell % board->cols + 1);

  g_string_replace (sentence, placeholder, name, 0);
}

static void
name_chain (const HpTrace *self, const Entry *entry, GString *sentence)
{
  static const char *const moves[] = {
    /* Translators: the moves of {chain}, which follows "you would have to". */
    [HP_TECHNIQUE_TWIN] = N_ ("paint the twin at {cell}"),
    [HP_TECHNIQUE_BESIDE_PAINT] = N_ ("keep {cell} beside paint"),
    [HP_TECHNIQUE_NO_SPLIT] = N_ ("keep {cell} as a way through"),
  };
  g_autoptr (GString) chain = g_string_new (NULL);

  for (guint i = entry->first_cause; i < entry->first_cause + entry->n_causes; i++)
    if (self->techniques->data[i] != HP_TECHNIQUE_GIVEN)
      {
        if (chain->len > 0)
          /* Translators: this joins the moves of {chain}. */
          g_string_append (chain, _ (", then "));
        g_string_append (chain, _ (moves[self->techniques->data[i]]));
        hp_name_cell (chain, "{cell}", self->board, g_array_index (self->causes, int, i));
      }
  g_string_replace (sentence, "{chain}", chain->str, 0);
}

static void
fill_in (const HpBoard *board, GString *sentence, int cell, int other)
{
  g_autofree char *number = g_strdup_printf ("%d", board->values[other]);

  hp_name_cell (sentence, "{cell}", board, cell);
  hp_name_cell (sentence, "{other}", board, other);
  g_string_replace (sentence, "{number}", number, 0);
}

char *
hp_describe_broken_rule (const HpBoard *board, HpBreach breach)
{
  static const char *const sentences[] = {
    [HP_BREACH_NONE] = N_ ("That is a dead end that was met before."),
    [HP_BREACH_REPEAT] = N_ ("The number {number} stays both at {cell} and at {other}."),
    [HP_BREACH_TOUCHING] = N_ ("The paint at {cell} touches the paint at {other}."),
    [HP_BREACH_SPLIT] = N_ ("Paint cuts the board in two."),
  };
  GString *text = g_string_new (_ (sentences[breach.kind]));

  fill_in (board, text, breach.cell, breach.other);
  return g_string_free (text, FALSE);
}

char *
hp_trace_describe_move (const HpTrace *self, int index)
{
  const HpTraceEntry *move = hp_trace_get_move (self, index);
  const HpWording *wording = hp_technique_get_wording (move->technique);
  gboolean paints = move->action == HP_ACTION_PAINT;
  GString *text = g_string_new (_ (paints ? wording->paint : wording->keep));

  if (move->technique == HP_TECHNIQUE_WHAT_IF)
    g_string_assign (text, paints
                               ? _ ("Paint {cell}: if it stayed, the moves that it forces would break a rule.")
                               : _ ("Keep {cell}: if it were painted, the moves that it forces would break a rule."));
  fill_in (self->board, text, move->cell, move->other);
  return g_string_free (text, FALSE);
}

char *
hp_trace_describe_step (const HpTrace *self, int index)
{
  static const char *const breaches[] = {
    [HP_BREACH_NONE] = N_ ("That is a dead end that was met before."),
    [HP_BREACH_REPEAT] = N_ ("That leaves the number {number} both at {cell} and at {other}."),
    [HP_BREACH_TOUCHING] = N_ ("That makes the paint at {cell} touch the paint at {other}."),
    [HP_BREACH_SPLIT] = N_ ("That makes the paint at {cell} cut the board in two."),
  };
  static const char *const worded[] = {
    /* Translators: {reason} is what a person's own solver has printed. */
    [HP_ACTION_PAINT] = N_ ("Paint {cell}: {reason}"),
    [HP_ACTION_KEEP] = N_ ("Keep {cell}: {reason}"),
    [HP_ACTION_UNDO] = N_ ("Take back {cell}: {reason}"),
  };
  const Entry *entry = get_entry (self, index);
  const HpTraceEntry *move = &entry->move;
  const HpWording *wording = hp_technique_get_wording (move->technique);
  GString *text = g_string_new (_ (move->action == HP_ACTION_PAINT ? wording->paint : wording->keep));

  if (move->action == HP_ACTION_UNDO && (move->conflict || move->breach.kind != HP_BREACH_NONE))
    g_string_assign (text, _ ("Take back {cell}: it has led to a dead end."));
  if (entry->words != NULL)
    g_string_assign (text, _ (worded[move->action]));
  fill_in (self->board, text, move->cell, move->other);
  /* Last, so that braces in the words stay as they are. */
  if (entry->words != NULL)
    {
      g_string_replace (text, "{reason}", entry->words, 1);
      return g_string_free (text, FALSE);
    }
  name_chain (self, entry, text);
  if (move->action == HP_ACTION_UNDO && move->breach.kind != HP_BREACH_NONE)
    {
      g_autofree char *rule = hp_describe_broken_rule (self->board, move->breach);

      g_string_append_printf (text, " %s", rule);
    }
  else if (move->action != HP_ACTION_UNDO && (move->conflict || move->breach.kind != HP_BREACH_NONE))
    {
      g_string_append_printf (text, " %s", _ (breaches[move->breach.kind]));
      fill_in (self->board, text, move->breach.cell, move->breach.other);
    }
  return g_string_free (text, FALSE);
}
