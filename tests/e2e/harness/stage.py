"""A private X desktop with real games on it, and witnesses that do not rely on the product."""

import contextlib
import itertools
import os
import subprocess
import tempfile
from pathlib import Path

import builds
from builds import HERE
from PIL import Image
from players import Bot, Game
from waiting import PATIENCE, wait_for
from Xlib import XK, X, Xatom, Xutil, display, error, protocol
from Xlib.ext import xtest
from Xlib.protocol import event, request

PASSED_ON = ("PATH", "XDG_DATA_DIRS", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS")
ANY_BUTTON = 0x1F00
# The limit is that of a real desktop. By default the bus would refuse most questions about a window that is busy.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<limit name="max_replies_per_connection">50000</limit>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""
MANAGERS = {
    "openbox": ["openbox"],
    "mutter": ["mutter", "--x11", "--sm-disable"],
    "kwin": ["kwin_x11"],
    "xfwm4": ["xfwm4", "--sm-client-disable"],
    "marco": ["marco", "--sm-disable"],
    "metacity": ["metacity", "--sm-disable"],
    "icewm": ["icewm"],
    "fluxbox": ["fluxbox", "-no-toolbar"],
    "i3": ["i3", "-c", "/dev/null"],
    "dwm": ["dwm"],
    "twm": ["twm", "-f", HERE / "twmrc"],
}
# These keep their windows below all that they do not manage.
LAYERING = ("mutter", "kwin", "marco", "metacity")
COMPOSITING = ("mutter", "kwin")


class Stage:
    """Xvfb, a window manager and a session bus. A backdrop counts every click that misses the game."""

    def __init__(self, window_manager="openbox", bus=True, compositor=False, size=(1600, 1000), depth=24, server=(),
                 backdrop=0x406080):
        self._folder = tempfile.TemporaryDirectory(prefix="stage-")
        self.folder = Path(self._folder.name)
        self._processes = []
        self._strays = 0
        self.trail = set()  # where the pointer has been over the backdrop
        self._mouse = builds.program("mouse.c", "-lXtst", "-lXi", "-lX11")
        self._serials = itertools.count(1)
        self.env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LANG="C.UTF-8", NO_AT_BRIDGE="1",
                        GTK_A11Y="none", GSETTINGS_BACKEND="keyfile", DBUS_SESSION_BUS_ADDRESS="disabled:")
        if window_manager not in COMPOSITING:
            # Else the server and each game would load a software OpenGL that they never use.
            server = [*server, "-extension", "GLX"]
        self.server = self.start(["Xvfb", "-screen", "0", "%dx%dx%d" % (*size, depth), "-nolisten", "tcp", "-noreset",
                                  "-displayfd", "1", *server], stdout=subprocess.PIPE)
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().strip()
        # python-xlib keeps one table of events for all servers, though each numbers its extensions differently.
        protocol.display.Display.event_classes = event.event_class.copy()
        self.x = display.Display(self.env["DISPLAY"])
        self.root = self.x.screen().root
        self._probe = self.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        if bus:
            self.env["DBUS_SESSION_BUS_ADDRESS"] = self.start_bus()
        if window_manager == "fluxbox":
            # Else it opens a complaint that nothing can set its wallpaper.
            (self.folder / ".fluxbox").mkdir()
            (self.folder / ".fluxbox/overlay").write_text("background: unset\n")
        if window_manager:
            self.start(MANAGERS[window_manager])
            assert wait_for(self._is_managed), f"{window_manager} did not start"
        if compositor:
            self.start(["xcompmgr"])
            assert wait_for(lambda: self.x.get_selection_owner(self.x.get_atom("_NET_WM_CM_S0")))
        self._add_backdrop(size, backdrop, is_managed=window_manager in LAYERING)

    def _is_managed(self):
        """A manager announces itself before it is ready, and may miss a window that opens in between."""
        probe = self.root.create_window(0, 0, 50, 50, 0, X.CopyFromParent)
        probe.map()
        managed = wait_for(lambda: probe.get_wm_state(), 0.3)
        # Window.destroy() would hand the id to the next window, while the manager is still busy with this one.
        request.DestroyWindow(display=self.x.display, window=probe.id)
        return managed

    def _add_backdrop(self, size, colour, is_managed):
        # Xfwm would draw nothing else behind a window that fills the screen.
        window = self.root.create_window(int(not is_managed), 0, *size, 0, X.CopyFromParent, background_pixel=colour,
                                         override_redirect=not is_managed,
                                         event_mask=X.ButtonPressMask | X.PointerMotionMask)
        window.change_property(self.x.get_atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32,
                               [self.x.get_atom("_NET_WM_WINDOW_TYPE_DESKTOP")])
        window.map()
        window.configure(stack_mode=X.Below)
        assert wait_for(lambda: window.get_attributes().map_state == X.IsViewable)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with contextlib.suppress(error.ConnectionClosedError):
            self.x.close()
        for process in reversed(self._processes):
            process.terminate()
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
        self._folder.cleanup()

    def start(self, command, env=None, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        """The process ends with the tests, even if they fail or are killed before they can end it."""
        process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *command], env=self.env | (env or {}),
                                   stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, text=True)
        self._processes.append(process)
        return process

    def run(self, *command, env=None):
        return subprocess.run(command, env=self.env | (env or {}), capture_output=True, text=True, timeout=PATIENCE)

    def start_bus(self):
        """The address of a new bus that starts no services."""
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        daemon = self.start(["dbus-daemon", f"--config-file={config}", "--print-address"], stdout=subprocess.PIPE)
        return daemon.stdout.readline().strip()

    @property
    def settings(self):
        path = self.folder / ".config/glib-2.0/settings/keyfile"
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def add_settings(self, text):
        with self.settings.open("a") as settings:
            settings.write(text)

    def bystander(self, x, y, width, height, colour=0x406080):
        """Somebody else's window, on top of all that is there now."""
        window = self.root.create_window(int(x), int(y), width, height, 0, X.CopyFromParent, override_redirect=True,
                                         background_pixel=colour, event_mask=X.ButtonPressMask)
        window.map()
        self.x.sync()
        return window

    def _read_events(self):
        self.x.sync()
        events = [self.x.next_event() for _ in range(self.x.pending_events())]
        self._strays += sum(seen.type == X.ButtonPress for seen in events)
        self.trail |= {(seen.root_x, seen.root_y) for seen in events if seen.type == X.MotionNotify}
        return events

    def stray_clicks(self):
        self.settle_manager()
        self._read_events()
        return self._strays

    def settle_manager(self):
        """Returns once the manager has dealt with all that it was sent, such as a press that it holds back."""
        width = next(self._serials) % 1000 + 2
        self._probe.configure(width=width)
        assert wait_for(lambda: self._probe.get_geometry().width == width), "the window manager does not respond"

    def settle(self):
        """Returns once the manager, and then each program with a window in view, has dealt with all it was sent."""
        self.settle_manager()
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)  # the answers go to the root
        for window in self.clients():
            with contextlib.suppress(error.XError):
                self._ping(window)
        self.root.change_attributes(event_mask=0)

    def _ping(self, window):
        ping = self.x.get_atom("_NET_WM_PING")
        if ping not in window.get_wm_protocols():
            return
        data = [ping, next(self._serials), window.id, 0, 0]
        window.send_event(event.ClientMessage(window=window, client_type=self.x.get_atom("WM_PROTOCOLS"),
                                              data=(32, data)), onerror=error.CatchError())
        assert wait_for(lambda: any(seen.type == X.ClientMessage and list(seen.data[1]) == data
                                    for seen in self._read_events())
                        or window.get_attributes().map_state != X.IsViewable), "a window does not respond"

    def clients(self):
        listed = self.root.get_full_property(self.x.get_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        if listed:
            return [self.x.create_resource_object("window", xid) for xid in listed.value]
        windows = self.root.query_tree().children
        for frame in list(windows):
            with contextlib.suppress(error.XError):
                windows += frame.query_tree().children
        return windows

    def active_window(self):
        return self.root.get_full_property(self.x.get_atom("_NET_ACTIVE_WINDOW"), X.AnyPropertyType).value[0]

    def windows_of(self, process):
        """The process's visible top-level windows, oldest first."""
        found = []
        for window in self.clients():
            with contextlib.suppress(error.XError):
                pid = window.get_full_property(self.x.get_atom("_NET_WM_PID"), X.AnyPropertyType)
                if pid and pid.value[0] == process.pid and window.get_attributes().map_state == X.IsViewable:
                    found.append(window)
        return found

    def window_of(self, process):
        found = wait_for(lambda: self.windows_of(process))
        assert found, f"{process.args} opened no window"
        return found[0]

    def dialog_of(self, process):
        found = wait_for(lambda: self.windows_of(process)[1:])
        assert found, f"{process.args} opened no dialog"
        return found[0]

    def wait_until_drawn(self, window):
        _, _, width, height = self.box(window)
        middle = (width // 8, height // 8, width * 3 // 4, height * 3 // 4)
        assert wait_for(lambda: len(set(window.get_image(*middle, X.ZPixmap, 0xFFFFFFFF).data)) > 8)

    def tell_manager(self, window, kind, *data):
        message = event.ClientMessage(window=window, client_type=self.x.get_atom(kind),
                                      data=(32, [*data, 0, 0, 0, 0, 0][:5]))
        self.root.send_event(message, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.x.sync()

    def close(self, window):
        self.tell_manager(window, "_NET_CLOSE_WINDOW")

    def minimise(self, window):
        self.tell_manager(window, "WM_CHANGE_STATE", Xutil.IconicState)
        assert wait_for(lambda: window.get_wm_state().state == Xutil.IconicState and self.active_window() != window.id)

    def activate(self, window):
        self.tell_manager(window, "_NET_ACTIVE_WINDOW", 2)
        assert wait_for(lambda: self.active_window() == window.id), "the window did not get the focus"
        self.settle()

    def box(self, window):
        geometry, origin = window.get_geometry(), self.root.translate_coords(window, 0, 0)
        return origin.x, origin.y, geometry.width, geometry.height

    def shadow(self, window):
        """How far the shadow that a window draws round itself reaches to the left and upward."""
        extents = window.get_full_property(self.x.get_atom("_GTK_FRAME_EXTENTS"), X.AnyPropertyType)
        return (extents.value[0], extents.value[2]) if extents else (0, 0)

    def place(self, window, **geometry):
        window.configure(**geometry)
        self.settle()

    def screenshot(self, box=None):
        box = box or self.box(self.root)
        return Image.frombytes("RGB", box[2:], self.root.get_image(*box, X.ZPixmap, 0xFFFFFFFF).data, "raw", "BGRX")

    def pointer(self):
        pointer = self.root.query_pointer()
        return pointer.root_x, pointer.root_y

    def button_is_down(self):
        return bool(self.root.query_pointer().mask & ANY_BUTTON)

    def _keycode(self, key):
        return self.x.keysym_to_keycode(XK.string_to_keysym(key))

    def hold(self, kind, *keys):
        for key in keys:
            xtest.fake_input(self.x, kind, self._keycode(key))
        self.x.sync()

    def _strike(self, *keycodes):
        """In one batch of requests, so that a stall of the tests cannot make a key repeat."""
        for kind, order in ((X.KeyPress, keycodes), (X.KeyRelease, reversed(keycodes))):
            for keycode in order:
                xtest.fake_input(self.x, kind, keycode)
        self.settle()

    def point_at(self, x, y):
        xtest.fake_input(self.x, X.MotionNotify, x=int(x), y=int(y))
        self.x.sync()

    def click(self, x, y, button=1, holding=()):
        self.point_at(x, y)
        self.hold(X.KeyPress, *holding)
        for kind in (X.ButtonPress, X.ButtonRelease):
            xtest.fake_input(self.x, kind, button)
        self.hold(X.KeyRelease, *holding)
        self.settle()

    def type(self, *chords):
        """Each chord is a key such as Return, or several such as Control_L+o."""
        for chord in chords:
            self._strike(*map(self._keycode, chord.split("+")))

    def write(self, text):
        """Types ASCII text."""
        for character in text:
            keysym = XK.XK_Return if character == "\n" else ord(character)
            keycode, level = next(iter(self.x.keysym_to_keycodes(keysym)))
            self._strike(*[self._keycode("Shift_L")] * bool(level), keycode)

    def copy(self, path, kind="UTF8_STRING"):
        """Puts the file's content on the clipboard."""
        self.start(["xclip", "-quiet", "-selection", "clipboard", "-t", kind, "-i", path])
        assert wait_for(lambda: self.x.get_selection_owner(self.x.get_atom("CLIPBOARD")))

    def glide(self, points, milliseconds=20):
        """The server paces the moves, so a stall of the tests leaves no gap between them."""
        for x, y in points:
            xtest.fake_input(self.x, X.MotionNotify, x=int(x), y=int(y), time=milliseconds)
        self.x.sync()

    def drag(self, start, end):
        self.point_at(*start)
        xtest.fake_input(self.x, X.ButtonPress, 1)
        for step in range(1, 41):
            self.settle()
            self.glide([[a + (b - a) * step / 40 for a, b in zip(start, end)]])
        self.settle()
        xtest.fake_input(self.x, X.ButtonRelease, 1)
        self.x.sync()

    def nudge(self, steps=8, across=6, down=4):
        """Moves the mouse as a person would."""
        self.run(self._mouse, str(steps), str(across), str(down)).check_returncode()

    def hitori(self, size, env=None, seed=None):
        self.add_settings(f"[org/gnome/hitori]\nboard-size='{size}'\n")
        return Game(self, ["/usr/games/hitori", *(["--seed", str(seed)] if seed else [])], env)

    def singles(self, parameters, env=None):
        return Game(self, ["/usr/games/sgt-singles", parameters], env)

    def play(self, *options):
        return Bot(self, options)
