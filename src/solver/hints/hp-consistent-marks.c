/* Which of a person's marks to give up: branch and bound over cores, which are sets of marks that no solution agrees
 * with all together. One mark of each core must go. */

#include "hp-consistent-marks.h"

#include "hp-advice.h"

#include <string.h>

/* After this long, the best found so far will do. */
#define MAX_SECONDS 1

typedef struct
{
  HpAttempt attempt;
  guint8 *marks;
  int n_cells;
  guint8 *given; /* the marks that the attempt must agree with */
  guint8 *best;  /* the painting that costs the fewest marks so far */
  int best_loss;
  HpVerdict verdict; /* of the last search */
  gboolean out_of_time;
  int *marked; /* the cells that have a mark which may be given up */
  int n_marked;
} Search;

static void
init_search (Search *self, const HpAttempt *attempt, const guint8 *marks)
{
  int n_cells = hp_board_count_cells (attempt->board);

  *self = (Search){ .marks = g_memdup2 (marks, n_cells), .n_cells = n_cells, .best_loss = G_MAXINT };
  self->given = attempt->given != NULL ? g_memdup2 (attempt->given, n_cells) : g_malloc0 (n_cells);
  self->best = g_malloc0 (n_cells);
  self->marked = g_new0 (int, (guint) n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    {
      if (self->given[cell] != HP_MARK_OPEN)
        self->marks[cell] = self->given[cell];
      else if (marks[cell] != HP_MARK_OPEN)
        self->marked[self->n_marked++] = cell;
      self->best[cell] = self->marks[cell] == HP_MARK_PAINTED;
    }

  /* Each search starts from the best painting so far, and the first from the person's. */
  self->attempt = hp_attempt_branch (attempt, g_malloc (n_cells));
  self->attempt.given = self->given;
  self->attempt.preferred = self->best;
}

/* For work that only improves an answer, and so must not use up the time of what follows. */
static void
shorten_deadline (Search *self)
{
  gint64 now = g_get_monotonic_time ();

  self->attempt.deadline = now + MIN ((self->attempt.deadline - now) / 2, MAX_SECONDS * G_TIME_SPAN_SECOND);
}

static void
clear_search (Search *self)
{
  g_free (self->attempt.painted);
  g_free (self->marks);
  g_free (self->given);
  g_free (self->best);
  g_free (self->marked);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static int
get_weight (HpMark mark)
{
  return mark == HP_MARK_PAINTED ? 2 : 1;
}

static gboolean
agrees (HpMark mark, gboolean painted)
{
  return mark == HP_MARK_OPEN || (mark == HP_MARK_PAINTED) == painted;
}

/* Whether a solution agrees with the given marks and those on @cells. Any that it finds competes to be the best. */
static gboolean
is_solvable_with (Search *self, const int *cells, int count)
{
  int loss = 0;

  for (int i = 0; i < count; i++)
    self->given[cells[i]] = self->marks[cells[i]];
  self->verdict = hp_solve_fast (&self->attempt);
  for (int i = 0; i < count; i++)
    self->given[cells[i]] = HP_MARK_OPEN;
  self->out_of_time = hp_attempt_must_stop (&self->attempt);
  if (self->verdict != HP_VERDICT_SOLVED)
    return FALSE;

  for (int cell = 0; cell < self->n_cells; cell++)
    if (!agrees (self->marks[cell], self->attempt.painted[cell]))
      loss += get_weight (self->marks[cell]);
  if (loss < self->best_loss)
    {
      self->best_loss = loss;
      memcpy (self->best, self->attempt.painted, self->n_cells);
    }
  return TRUE;
}

/* Moves a core with no needless mark to the front of @cells, which must hold one. Returns: its size. */
static int
find_core (Search *self, int *cells, int count)
{
  int size = 0;

  for (; !self->out_of_time && is_solvable_with (self, cells, size); size++)
    {
      int solvable = size;
      int last;

      /* The mark that ends the shortest unsolvable run belongs to a core within that run. */
      while (count - solvable > 1 && !self->out_of_time)
        {
          int middle = (solvable + count) / 2;

          if (is_solvable_with (self, cells, middle))
            solvable = middle;
          else
            count = middle;
        }
      last = cells[count - 1];
      cells[count - 1] = cells[size];
      cells[size] = last;
    }
  return size;
}

/* Tries every way to give up some of the marks on @undecided, with @loss given up already. */
static void
explore (Search *self, const int *undecided, int count, int loss)
{
  g_autofree int *cells = g_memdup2 (undecided, count * sizeof (int));
  int bound = loss;
  int start = 0;
  int smallest = 0;
  int smallest_size = G_MAXINT;

  /* Cores that share no mark each cost at least their lightest. */
  while (bound < self->best_loss && !is_solvable_with (self, cells + start, count - start))
    {
      int size = find_core (self, cells + start, count - start);
      int lightest = G_MAXINT;

      if (size == 0 || self->out_of_time)
        return;
      for (int i = start; i < start + size; i++)
        lightest = MIN (lightest, get_weight (self->marks[cells[i]]));
      if (size < smallest_size)
        {
          smallest = start;
          smallest_size = size;
        }
      bound += lightest;
      start += size;
    }
  if (bound >= self->best_loss)
    return;

  /* Give up each mark of the smallest core in turn, insisting on those before it. */
  for (int i = 0; i < smallest_size; i++)
    {
      int cell = cells[smallest + i];

      cells[smallest + i] = cells[i];
      cells[i] = cell;
      if (bound < self->best_loss && !self->out_of_time)
        explore (self, cells + i + 1, count - i - 1, loss + get_weight (self->marks[cell]));
      self->given[cell] = self->marks[cell];
    }
  for (int i = 0; i < smallest_size; i++)
    self->given[cells[i]] = HP_MARK_OPEN;
}

static void
give_up_fewest (Search *self, int *cells, int count)
{
  int n_possible = 0;
  int loss = 0;

  /* Most wrong marks are wrong by themselves, and need no branching. */
  for (int i = 0; i < count && !self->out_of_time; i++)
    if (agrees (self->marks[cells[i]], self->best[cells[i]]) || is_solvable_with (self, &cells[i], 1))
      cells[n_possible++] = cells[i];
    else
      loss += get_weight (self->marks[cells[i]]);
  if (n_possible > 0 && !self->out_of_time)
    explore (self, cells, n_possible, loss);
}

HpVerdict
hp_choose_consistent_marks (const HpAttempt *attempt, const guint8 *marks, guint8 *consistent)
{
  g_auto (Search) self;

  init_search (&self, attempt, marks);
  if (!is_solvable_with (&self, self.marked, self.n_marked))
    {
      if (self.verdict == HP_VERDICT_TIMEOUT || self.n_marked == 0 || !is_solvable_with (&self, NULL, 0))
        return self.verdict;
      shorten_deadline (&self);
      give_up_fewest (&self, self.marked, self.n_marked);
    }
  if (g_cancellable_is_cancelled (attempt->cancellable))
    return HP_VERDICT_TIMEOUT;

  for (int cell = 0; cell < self.n_cells; cell++)
    consistent[cell] = agrees (self.marks[cell], self.best[cell]) ? self.marks[cell] : HP_MARK_OPEN;
  return HP_VERDICT_SOLVED;
}

HpVerdict
hp_find_consistent_marks (const HpBoard *board, const guint8 *given, const guint8 *marks, double timeout,
                          GCancellable *cancellable, guint8 *consistent)
{
  return hp_choose_consistent_marks (&(HpAttempt){ board, given, hp_deadline_after (timeout), cancellable }, marks,
                                     consistent);
}

gboolean
hp_find_opposing_marks (const HpAttempt *attempt, const guint8 *consistent, int cell, HpMark mark, GArray *cells)
{
  g_auto (Search) self;

  init_search (&self, attempt, consistent);
  shorten_deadline (&self);
  self.given[cell] = mark;
  if (!is_solvable_with (&self, NULL, 0))
    return self.verdict == HP_VERDICT_NONE;
  if (!is_solvable_with (&self, self.marked, self.n_marked))
    g_array_append_vals (cells, self.marked, find_core (&self, self.marked, self.n_marked));
  return FALSE;
}
