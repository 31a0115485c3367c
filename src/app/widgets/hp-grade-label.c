#include "hp-grade-label.h"

#include "hp-lab-tasks.h"

#include <glib/gi18n.h>

#define TIMEOUT 5.0

struct _HpGradeLabel
{
  AdwBin parent_instance;

  HpPosition *position;      /* the one that is graded, or being graded */
  GCancellable *cancellable; /* while it is being graded */
};

G_DEFINE_FINAL_TYPE (HpGradeLabel, hp_grade_label, ADW_TYPE_BIN)

static void
show (HpGradeLabel *self, const char *text)
{
  gtk_label_set_label (GTK_LABEL (adw_bin_get_child (ADW_BIN (self))), text);
}

static char *
describe (const HpGrade *grade)
{
  if (grade->verdict == HP_VERDICT_NONE)
    return g_strdup (_ ("Has no solution"));
  if (grade->verdict == HP_VERDICT_TIMEOUT)
    return g_strdup (_ ("Too hard to grade"));
  /* Choosing between solutions is not hard, though the solver counts it as a guess. */
  if (grade->verdict != HP_VERDICT_UNIQUE && grade->difficulty == HP_DIFFICULTY_SEARCH)
    return g_strdup (_ ("Has several solutions"));
  /* Translators: %s is a difficulty, such as "Medium". */
  return g_strdup_printf (grade->verdict == HP_VERDICT_UNIQUE ? _ ("%s, one solution") : _ ("%s, several solutions"),
                          grade->difficulty == HP_DIFFICULTY_SEARCH ? _ ("Needs a guess")
                                                                    : hp_difficulty_get_title (grade->difficulty));
}

static void
graded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree HpGrade *grade = hp_grade_finish (result, NULL);
  g_autofree char *text = NULL;
  HpGradeLabel *self = data;

  if (grade == NULL)
    return;
  g_clear_object (&self->cancellable);
  text = describe (grade);
  show (self, text);
}

static gboolean
is_same_puzzle (const HpPosition *position, const HpPosition *other)
{
  if (position == NULL || other == NULL || !hp_board_equal (position->board, other->board))
    return FALSE;
  if (position->given == NULL || other->given == NULL)
    return position->given == other->given;
  return memcmp (position->given, other->given, hp_board_count_cells (position->board)) == 0;
}

static void
forget (HpGradeLabel *self)
{
  hp_cancel (&self->cancellable);
  g_clear_pointer (&self->position, hp_position_unref);
}

void
hp_grade_label_set_position (HpGradeLabel *self, const HpPosition *position, gboolean may_work)
{
  if (is_same_puzzle (position, self->position) && (may_work || self->cancellable == NULL))
    return;

  forget (self);
  show (self, position == NULL ? "–" : may_work ? _ ("Grading…") : _ ("Not graded during play"));
  if (position == NULL || !may_work)
    return;
  self->position = hp_position_ref (position);
  hp_grade_async (position, TIMEOUT, hp_cancel_and_renew (&self->cancellable), graded_cb, self);
}

static void
hp_grade_label_dispose (GObject *object)
{
  forget (HP_GRADE_LABEL (object));
  G_OBJECT_CLASS (hp_grade_label_parent_class)->dispose (object);
}

static void
hp_grade_label_class_init (HpGradeLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hp_grade_label_dispose;
}

static void
hp_grade_label_init (HpGradeLabel *self)
{
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "wrap", TRUE, "justify", GTK_JUSTIFY_RIGHT, NULL));
}
