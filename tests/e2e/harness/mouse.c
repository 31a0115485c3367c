/* mouse STEPS DX DY: moves Xvfb's own mouse, so that the motion is a person's and not XTest's. */
#include <X11/extensions/XTest.h>
#include <stdlib.h>
#include <string.h>

int
main (int argc, char **argv)
{
  Display *display = argc == 4 ? XOpenDisplay (NULL) : NULL;
  int count = 0;
  XDeviceInfo *devices = display != NULL ? XListInputDevices (display, &count) : NULL;

  for (int i = 0; i < count; i++)
    if (strcmp (devices[i].name, "Xvfb mouse") == 0)
      {
        XDevice *mouse = XOpenDevice (display, devices[i].id);
        int step[2] = { (int) strtol (argv[2], NULL, 10), (int) strtol (argv[3], NULL, 10) };

        for (long left = strtol (argv[1], NULL, 10); left > 0; left--)
          XTestFakeDeviceMotionEvent (display, mouse, True, 0, step, 2, 4);
        XSync (display, False);
        return 0;
      }
  return 1;
}
