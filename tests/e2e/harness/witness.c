/* Preloaded into a game. Appends a line to $WITNESS_LOG whenever the game itself declares a win, a button of
 * its dialog is pressed, or its flash ends.
 * With $WITNESS_DEAF set to a number N, the game also loses every Nth click; with 1, all of them. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum
{
  GTK_MESSAGE_INFO = 0,
  GTK_RESPONSE_DELETE_EVENT = -4,
  GDK_BUTTON_RELEASE = 7,
  SINGLES_FLASH_INTERVAL = 20,
};

typedef void (*EventFunc) (int *event, void *data);

int gtk_dialog_run (void *dialog);
unsigned g_timeout_add (unsigned interval, void *function, void *data);
int g_source_remove (unsigned source);
unsigned gtk_widget_add_tick_callback (void *widget, void *function, void *data, void *destroy);
void gtk_widget_remove_tick_callback (void *widget, unsigned id);
void gdk_event_handler_set (EventFunc func, void *data, void *destroy);

static EventFunc deliver;
static unsigned flash_timer;

static void
record (const char *line)
{
  const char *path = getenv ("WITNESS_LOG");
  int log = path != NULL ? open (path, O_WRONLY | O_APPEND | O_CREAT, 0600) : -1;

  if (log < 0 || write (log, line, strlen (line)) < 0)
    abort ();
  close (log);
}

static int
is_singles (void)
{
  return strstr (program_invocation_name, "singles") != NULL;
}

/* GNOME Hitori's only informational dialog announces a win. */
int
gtk_dialog_run (void *dialog)
{
  int (*run) (void *) = dlsym (RTLD_NEXT, "gtk_dialog_run");
  void (*get) (void *, const char *, ...) = dlsym (RTLD_NEXT, "g_object_get");
  int type = -1;

  get (dialog, "message-type", &type, NULL);
  if (type == GTK_MESSAGE_INFO)
    record ("win\n");

  int response = run (dialog);
  if (response != GTK_RESPONSE_DELETE_EVENT)
    record ("button\n");
  return response;
}

/* Singles starts its animation timer only for the flash that marks a win. */
unsigned
g_timeout_add (unsigned interval, void *function, void *data)
{
  unsigned (*add) (unsigned, void *, void *) = dlsym (RTLD_NEXT, "g_timeout_add");
  unsigned source = add (interval, function, data);

  if (interval == SINGLES_FLASH_INTERVAL && is_singles ())
    {
      flash_timer = source;
      record ("win\n");
    }
  return source;
}

int
g_source_remove (unsigned source)
{
  int (*remove_source) (unsigned) = dlsym (RTLD_NEXT, "g_source_remove");

  if (source == flash_timer)
    record ("rest\n");
  return remove_source (source);
}

/* Newer versions of Singles animate on the frame clock instead. GTK's own calls do not come through here. */
unsigned
gtk_widget_add_tick_callback (void *widget, void *function, void *data, void *destroy)
{
  unsigned (*add) (void *, void *, void *, void *) = dlsym (RTLD_NEXT, "gtk_widget_add_tick_callback");

  if (is_singles ())
    record ("win\n");
  return add (widget, function, data, destroy);
}

void
gtk_widget_remove_tick_callback (void *widget, unsigned id)
{
  void (*remove_callback) (void *, unsigned) = dlsym (RTLD_NEXT, "gtk_widget_remove_tick_callback");

  if (is_singles ())
    record ("rest\n");
  remove_callback (widget, id);
}

static void
lose_clicks (int *event, void *data)
{
  static long releases;
  const char *period = getenv ("WITNESS_DEAF");

  if (period == NULL || *event != GDK_BUTTON_RELEASE || ++releases % strtol (period, NULL, 10) != 0)
    deliver (event, data);
}

void
gdk_event_handler_set (EventFunc func, void *data, void *destroy)
{
  void (*set) (EventFunc, void *, void *) = dlsym (RTLD_NEXT, "gdk_event_handler_set");

  deliver = func;
  set (lose_clicks, data, destroy);
}
