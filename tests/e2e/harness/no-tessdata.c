/* Preloaded into the product. Wherever Tesseract is told to look for its data, it looks in a folder that has none. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>

int TessBaseAPIInit2 (void *api, const char *folder, const char *language, int engine);

int
TessBaseAPIInit2 (void *api, const char *folder, const char *language, int engine)
{
  int (*init) (void *, const char *, const char *, int) = dlsym (RTLD_NEXT, "TessBaseAPIInit2");

  return init (api, "/dev", language, engine);
}
