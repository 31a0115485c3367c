#include "hp-consent-dialog.h"

#include "hp-play-task.h"
#include "hp-point-picker.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* In pixels: enough of a button to know it again. */
#define BUTTON_WIDTH 40
#define BUTTON_HEIGHT 16

typedef struct
{
  HpSession *session;
  HpTarget *target;
  HpPlayOptions *options;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_object_unref (question->session);
  hp_target_unref (question->target);
  hp_play_options_free (question->options);
  g_free (question);
}

static void
response_cb (AdwMessageDialog *dialog, const char *response, gpointer data)
{
  const Question *question = data;
  HpDocument *document = hp_session_get_document (question->session);
  HpPlayOptions options = *question->options;

  /* The answer was for the target that it named, and another may be shown by now. */
  if (g_str_equal (response, "cancel") || document == NULL || hp_document_get_target (document) != question->target)
    return;

  if (g_str_equal (response, "button"))
    {
      HpPoint point = hp_point_picker_get_point (HP_POINT_PICKER (adw_message_dialog_get_extra_child (dialog)));

      options.next_button = (cairo_rectangle_int_t){ (int) point.x - BUTTON_WIDTH / 2,
                                                     (int) point.y - BUTTON_HEIGHT / 2, BUTTON_WIDTH, BUTTON_HEIGHT };
    }
  hp_session_allow (question->session, question->target);
  hp_session_play (question->session, &options);
}

static void
picked_cb (AdwMessageDialog *dialog)
{
  adw_message_dialog_set_response_enabled (dialog, "button", TRUE);
}

static void
add_picker (AdwMessageDialog *dialog, cairo_surface_t *frame)
{
  GtkWidget *picker = hp_point_picker_new (frame);

  adw_message_dialog_set_extra_child (dialog, picker);
  adw_message_dialog_add_responses (dialog, "play", _ ("_Wait for Me"), "button", _ ("_Press This Button"), NULL);
  adw_message_dialog_set_response_enabled (dialog, "button", FALSE);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (picked_cb), dialog);
}

void
hp_ask_and_play (GtkWindow *parent, HpSession *session, const HpPlayOptions *options)
{
  HpDocument *document = hp_session_get_document (session);
  gboolean loops = options->games != 1;
  HpPlayOptions with_frame = *options;
  g_autofree char *heading = g_strdup_printf (_ ("Click in “%s”?"), hp_document_get_title (document));
  g_autofree char *body = g_strjoin (
      "\n\n",
      _ ("Hitori Pilot does not know this game. It tries one cell to learn how the board takes clicks, and then fills "
         "it "
         "in. Sites with rankings may forbid bots."),
      loops ? _ ("Point out the button that brings up the next puzzle, or have it wait for you to bring one up.")
            : NULL,
      NULL);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  Question *question = g_new (Question, 1);

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  if (loops)
    {
      with_frame.next_button_frame = hp_document_get_picture (document);
      add_picker (dialog, with_frame.next_button_frame);
    }
  else
    adw_message_dialog_add_response (dialog, "play", _ ("Click This _Board"));
  adw_message_dialog_set_response_appearance (dialog, loops ? "button" : "play", ADW_RESPONSE_SUGGESTED);

  *question = (Question){ g_object_ref (session), hp_target_ref (hp_document_get_target (document)),
                          hp_play_options_copy (&with_frame) };
  g_signal_connect_data (dialog, "response", G_CALLBACK (response_cb), question, question_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
