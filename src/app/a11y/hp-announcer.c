#include "hp-announcer.h"

#include "hp-announce.h"
#include "hp-caption.h"
#include "hp-cell-widget.h"
#include "hp-duration.h"
#include "hp-marks.h"

#include <glib/gi18n.h>

/* A state that is over sooner, such as a quick search's "Thinking…", goes unspoken. */
#define SETTLE_MILLISECONDS 150
#define SECONDS_BETWEEN_WINS 30

struct _HpAnnouncer
{
  GObject parent_instance;

  GtkWidget *window;
  HpSession *session;
  guint settle_source;

  HpPosition *position; /* (nullable): as it was last looked at, as is the caption */
  char *caption;
  char *instruction;

  gboolean is_playing;
  guint n_wins; /* since play began */
  guint n_wins_told;
  gint64 next_win_time;
};

G_DEFINE_FINAL_TYPE (HpAnnouncer, hp_announcer, G_TYPE_OBJECT)

/* Orca ignores a change to a cell's name, even with the focus on it. */
static void
tell_edit (HpAnnouncer *self, HpDocument *document, const HpPosition *before, const HpPosition *after)
{
  int cell = -1, n_changed = 0;

  for (int i = 0; i < hp_board_count_cells (after->board); i++)
    if (before->marks[i] != after->marks[i] || before->board->values[i] != after->board->values[i])
      {
        cell = i;
        n_changed++;
      }
  if (n_changed != 1)
    return;

  g_autofree HpNote *notes = hp_notes_from_document (document);
  g_autofree char *name =
      hp_describe_cell (cell / after->board->cols, cell % after->board->cols, after->board->values[cell], notes[cell]);
  g_autofree char *sentence = g_strconcat (name, ".", NULL);

  hp_announce (self->window, sentence);
}

/* Whether the caption only says how to go on, as it does again after every hint and check. */
static gboolean
shows_instruction (HpDocument *document)
{
  const HpPosition *position = hp_document_get_position (document);

  return position != NULL && hp_document_get_search (document) == NULL && hp_document_get_hint (document) == NULL
         && hp_document_get_check (document) == NULL && hp_document_get_hint_fate (document) == HP_HINT_FATE_NONE
         && !hp_position_is_solved (position)
         && hp_marks_find_breaches (position->board, position->marks, NULL).kind == HP_BREACH_NONE;
}

/* Returns: whether @text differs. */
static gboolean
remember (char **memory, const char *text)
{
  if (g_strcmp0 (*memory, text) == 0)
    return FALSE;
  g_free (*memory);
  *memory = g_strdup (text);
  return TRUE;
}

static void
tell_caption (HpAnnouncer *self, HpDocument *document)
{
  HpPlayback *playback = hp_document_get_playback (document);
  g_autofree char *caption = hp_caption_for_speech (document);

  if (playback != NULL && hp_playback_is_playing (playback))
    g_clear_pointer (&self->caption, g_free);
  else if (remember (&self->caption, caption)
           && (!shows_instruction (document) || remember (&self->instruction, caption)))
    hp_announce (self->window, caption);
}

static void
settled_cb (gpointer data)
{
  HpAnnouncer *self = data;
  HpDocument *document = hp_session_get_document (self->session);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;
  g_autoptr (HpPosition) before = self->position;

  self->settle_source = 0;
  self->position = position != NULL ? hp_position_ref (position) : NULL;
  /* The player's boards and clicks come too fast to tell. */
  if (document == NULL
      || hp_play_controller_get_state (hp_session_get_play_controller (self->session)) != HP_PLAY_STATE_OFF)
    return;

  if (before != NULL && position != NULL)
    tell_edit (self, document, before, position);
  tell_caption (self, document);
}

static void
document_changed_cb (HpAnnouncer *self)
{
  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, settled_cb, self);
}

static void
another_document_cb (HpAnnouncer *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  const HpPosition *position = document != NULL ? hp_document_get_position (document) : NULL;

  g_clear_pointer (&self->position, hp_position_unref);
  self->position = position != NULL ? hp_position_ref (position) : NULL;
  g_clear_pointer (&self->caption, g_free);
  g_clear_pointer (&self->instruction, g_free);
  document_changed_cb (self);
}

static void
tell_wins (HpAnnouncer *self)
{
  g_autofree char *text = g_strdup_printf (ngettext ("%u game won.", "%u games won.", self->n_wins), self->n_wins);

  hp_announce (self->window, text);
}

static void
game_won_cb (HpAnnouncer *self, double seconds)
{
  g_autofree char *time = hp_format_duration (seconds * G_USEC_PER_SEC);
  g_autofree char *text = g_strdup_printf (_ ("Won in %s."), time);

  if (++self->n_wins == 1)
    hp_announce (self->window, text);
  else if (g_get_monotonic_time () >= self->next_win_time)
    tell_wins (self);
  else
    return;
  self->n_wins_told = self->n_wins;
  self->next_win_time = g_get_monotonic_time () + SECONDS_BETWEEN_WINS * G_TIME_SPAN_SECOND;
  remember (&self->caption, text);
}

static void
play_changed_cb (HpAnnouncer *self, HpPlayController *controller)
{
  gboolean was_playing = self->is_playing;

  self->is_playing =
      hp_play_controller_is_running (controller) && hp_play_controller_get_state (controller) != HP_PLAY_STATE_STARTING;
  if (!was_playing || self->is_playing)
    return;

  if (self->n_wins > self->n_wins_told)
    tell_wins (self);
  hp_announce (self->window, _ ("The mouse is yours again."));
  self->n_wins = self->n_wins_told = 0;
}

HpAnnouncer *
hp_announcer_new (GtkWidget *window, HpSession *session)
{
  HpAnnouncer *self = g_object_new (HP_TYPE_ANNOUNCER, NULL);
  HpPlayController *controller = hp_session_get_play_controller (session);

  self->window = window;
  self->session = session;
  g_signal_connect_object (session, "notify::document", G_CALLBACK (another_document_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "document-changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "game-won", G_CALLBACK (game_won_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (play_changed_cb), self, G_CONNECT_SWAPPED);
  another_document_cb (self);
  return self;
}

static void
hp_announcer_finalize (GObject *object)
{
  HpAnnouncer *self = HP_ANNOUNCER (object);

  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_pointer (&self->position, hp_position_unref);
  g_free (self->caption);
  g_free (self->instruction);
  G_OBJECT_CLASS (hp_announcer_parent_class)->finalize (object);
}

static void
hp_announcer_class_init (HpAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_announcer_finalize;
}

static void
hp_announcer_init (HpAnnouncer *self)
{
}
