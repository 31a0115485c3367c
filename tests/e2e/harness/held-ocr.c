/* Preloaded into the product. Tesseract reads nothing while the file $OCR_HOLD exists. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

#define POLL_MICROSECONDS 10000

int TessBaseAPIRecognize (void *api, void *monitor);

int
TessBaseAPIRecognize (void *api, void *monitor)
{
  int (*recognize) (void *, void *) = dlsym (RTLD_NEXT, "TessBaseAPIRecognize");
  const char *hold = getenv ("OCR_HOLD");

  while (hold != NULL && access (hold, F_OK) == 0)
    usleep (POLL_MICROSECONDS);
  return recognize (api, monitor);
}
