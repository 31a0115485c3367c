/* Preloaded into GNOME Hitori for the ideal player. Appends to $TELL_LOG "new" for each board that the game makes, and
 * then each number that it draws. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void pango_layout_set_text (void *layout, const char *text, int length);

static void
tell (const char *word, void *caller)
{
  static int log;
  const char *path = getenv ("TELL_LOG");
  Dl_info found;

  if (log == 0 && path != NULL)
    log = open (path, O_WRONLY | O_APPEND);
  if (dladdr (caller, &found) && strstr (found.dli_fname, "games/hitori") != NULL)
    dprintf (log, "%s ", word);
}

void
srand (unsigned seed)
{
  tell ("new", __builtin_return_address (0));
  srandom (seed);
}

void
pango_layout_set_text (void *layout, const char *text, int length)
{
  static void (*set_text) (void *, const char *, int);

  if (set_text == NULL)
    set_text = dlsym (RTLD_NEXT, "pango_layout_set_text");
  tell (text, __builtin_return_address (0));
  set_text (layout, text, length);
}
