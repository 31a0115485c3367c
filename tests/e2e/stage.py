"""A private X desktop with real games on it, and witnesses that do not rely on the product."""

import contextlib
import functools
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image
from Xlib import XK, X, Xatom, display, error, protocol
from Xlib.ext import xtest
from Xlib.protocol import event, request

HERE = Path(__file__).resolve().parent
PASSED_ON = ("PATH", "XDG_DATA_DIRS", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS")
ANY_BUTTON = 0x1F00
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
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
BUILDS = tempfile.TemporaryDirectory(prefix="hitori-helpers-")


def wait_for(probe, seconds=30):
    """The first true value that probe returns, or None once the time is up."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := probe():
            return value
        time.sleep(0.01)
    return None


@functools.cache
def build(source, *flags):
    output = Path(BUILDS.name) / Path(source).stem
    subprocess.run(["cc", "-o", output, HERE / source, *flags], check=True)
    return str(output)


def build_witness():
    return build("witness.c", "-shared", "-fPIC")


class Stage:
    """Xvfb, a window manager and a session bus. A backdrop counts every click that misses the game."""

    def __init__(self, window_manager="openbox", bus=True, compositor=False, size=(1600, 1000), depth=24, server=(),
                 backdrop=0x406080):
        self._folder = tempfile.TemporaryDirectory(prefix="stage-")
        self.folder = Path(self._folder.name)
        self._processes = []
        self._strays = 0
        self.env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LANG="C.UTF-8", NO_AT_BRIDGE="1",
                        GTK_A11Y="none", GSETTINGS_BACKEND="keyfile", DBUS_SESSION_BUS_ADDRESS="disabled:")
        self.server = self.start(["Xvfb", "-screen", "0", "%dx%dx%d" % (*size, depth), "-nolisten", "tcp", "-noreset",
                                  "-displayfd", "1", *server], stdout=subprocess.PIPE)
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().strip()
        # python-xlib keeps one table of events for all servers, though each numbers its extensions differently.
        protocol.display.Display.event_classes = event.event_class.copy()
        self.x = display.Display(self.env["DISPLAY"])
        self.root = self.x.screen().root
        if bus:
            self.env["DBUS_SESSION_BUS_ADDRESS"] = self.start_bus()
        if window_manager == "fluxbox":
            # Else it opens a complaint that nothing can set its wallpaper.
            (self.folder / ".fluxbox").mkdir()
            (self.folder / ".fluxbox/overlay").write_text("background: unset\n")
        if window_manager:
            self.start(MANAGERS[window_manager])
            assert wait_for(self._is_managed, 60), f"{window_manager} did not start"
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
                                         override_redirect=not is_managed, event_mask=X.ButtonPressMask)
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
        self._folder.cleanup()

    def start(self, command, env=None, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        """The process ends with the tests, even if they fail or are killed before they can end it."""
        process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *command], env=self.env | (env or {}),
                                   stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, text=True)
        self._processes.append(process)
        return process

    def run(self, *command, env=None):
        return subprocess.run(command, env=self.env | (env or {}), capture_output=True, text=True, timeout=60)

    def start_bus(self):
        """The address of a new bus that starts no services."""
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        daemon = self.start(["dbus-daemon", f"--config-file={config}", "--print-address"], stdout=subprocess.PIPE)
        return daemon.stdout.readline().strip()

    def locale(self, name):
        """The environment for a locale such as he_IL, compiled on the spot."""
        subprocess.run(["localedef", "-i", name, "-f", "UTF-8", self.folder / f"{name}.UTF-8"], check=True)
        return {"LOCPATH": str(self.folder), "LANG": f"{name}.UTF-8"}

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

    def stray_clicks(self):
        self.x.sync()
        while self.x.pending_events():
            self._strays += self.x.next_event().type == X.ButtonPress
        return self._strays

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
        found = wait_for(lambda: self.windows_of(process), 60)
        assert found, f"{process.args} opened no window"
        return found[0]

    def tell_manager(self, window, kind, *data):
        message = event.ClientMessage(window=window, client_type=self.x.get_atom(kind),
                                      data=(32, [*data, 0, 0, 0, 0, 0][:5]))
        self.root.send_event(message, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.x.sync()

    def close(self, window):
        self.tell_manager(window, "_NET_CLOSE_WINDOW")

    def minimise(self, window):
        self.tell_manager(window, "WM_CHANGE_STATE", 3)

    def activate(self, window):
        self.tell_manager(window, "_NET_ACTIVE_WINDOW", 2)

    def box(self, window):
        geometry, origin = window.get_geometry(), self.root.translate_coords(window, 0, 0)
        return origin.x, origin.y, geometry.width, geometry.height

    def shadow(self, window):
        """How far the shadow that a window draws round itself reaches to the left and upward."""
        extents = window.get_full_property(self.x.get_atom("_GTK_FRAME_EXTENTS"), X.AnyPropertyType)
        return (extents.value[0], extents.value[2]) if extents else (0, 0)

    def place(self, window, **geometry):
        window.configure(**geometry)
        self.x.sync()
        time.sleep(0.3)

    def screenshot(self, box=None):
        box = box or self.box(self.root)
        return Image.frombytes("RGB", box[2:], self.root.get_image(*box, X.ZPixmap, 0xFFFFFFFF).data, "raw", "BGRX")

    def pointer(self):
        pointer = self.root.query_pointer()
        return pointer.root_x, pointer.root_y

    def button_is_down(self):
        return bool(self.root.query_pointer().mask & ANY_BUTTON)

    def hold(self, kind, *keys):
        for key in keys:
            xtest.fake_input(self.x, kind, self.x.keysym_to_keycode(XK.string_to_keysym(key)))
        self.x.sync()

    def point_at(self, x, y):
        xtest.fake_input(self.x, X.MotionNotify, x=int(x), y=int(y))
        self.x.sync()

    def click(self, x, y, button=1, holding=()):
        self.point_at(x, y)
        self.hold(X.KeyPress, *holding)
        for kind in (X.ButtonPress, X.ButtonRelease):
            xtest.fake_input(self.x, kind, button)
        self.hold(X.KeyRelease, *holding)
        time.sleep(0.15)

    def type(self, *chords):
        """Each chord is a key such as Return, or several such as Control_L+o."""
        for chord in chords:
            self.hold(X.KeyPress, *chord.split("+"))
            self.hold(X.KeyRelease, *reversed(chord.split("+")))
            time.sleep(0.1)

    def write(self, text):
        """Types ASCII text into a window that has just opened."""
        time.sleep(1)
        for character in text:
            keysym = XK.XK_Return if character == "\n" else ord(character)
            code, level = next(iter(self.x.keysym_to_keycodes(keysym)))
            shift = ["Shift_L"] if level else []
            time.sleep(0.7 if character == "\n" else 0.02)
            self.hold(X.KeyPress, *shift)
            for kind in (X.KeyPress, X.KeyRelease):
                xtest.fake_input(self.x, kind, code)
            self.hold(X.KeyRelease, *shift)

    def drag(self, start, end):
        self.point_at(*start)
        xtest.fake_input(self.x, X.ButtonPress, 1)
        for step in range(1, 21):
            self.point_at(*(a + (b - a) * step / 20 for a, b in zip(start, end)))
            time.sleep(0.1)
        xtest.fake_input(self.x, X.ButtonRelease, 1)
        self.x.sync()

    def nudge(self, steps=8, across=6, down=4):
        """Moves the mouse as a person would."""
        self.run(build("hand.c", "-lXtst", "-lXi", "-lX11"), str(steps), str(across), str(down)).check_returncode()

    def hitori(self, size, env=None, seed=None):
        self.add_settings(f"[org/gnome/hitori]\nboard-size='{size}'\n")
        return Game(self, ["/usr/games/hitori", *(["--seed", str(seed)] if seed else [])], env)

    def singles(self, parameters, env=None):
        return Game(self, ["/usr/games/sgt-singles", parameters], env)

    def play(self, *options):
        return Bot(self, options)


class Game:
    """A running game whose wins are counted from inside its own process."""

    def __init__(self, stage, command, env):
        self._stage = stage
        self._log = stage.folder / f"wins-{time.monotonic_ns()}"
        self._log.touch()
        witness = {"LD_PRELOAD": build_witness(), "WITNESS_LOG": str(self._log)}
        self.process = stage.start(command, witness | (env or {}))
        self.window = stage.window_of(self.process)
        stage.place(self.window, x=60, y=90)

    def wins(self):
        return self._log.read_text().count("win")

    def buttons_pressed(self):
        return self._log.read_text().count("button")

    def is_running(self):
        return self.process.poll() is None

    def point(self, across, down):
        """The screen position at these fractions of the window."""
        x, y, width, height = self._stage.box(self.window)
        return x + across * width, y + down * height

    def read(self):
        """The board as the product reads it, for tests that are about something else."""
        return json.loads(self._stage.run("hitori-pilot-cli", "read", "--json").stdout)

    def cell(self, reading, row, col):
        left, top = self.point(0, 0)
        x, y, width, height = reading["box"]
        return left + x + (col + 0.5) * width / reading["cols"], top + y + (row + 0.5) * height / reading["rows"]

    def activate(self, action, parameters="[]"):
        """Chooses from GNOME Hitori's menu, without waiting for a dialog that it may open."""
        return self._stage.start(["gdbus", "call", "-e", "-d", "org.gnome.Hitori", "-o", "/org/gnome/Hitori",
                                  "-m", "org.gtk.Actions.Activate", action, parameters, "{}"])


class Bot:
    """hitori-pilot-cli play, running."""

    def __init__(self, stage, options):
        self._out, self._err = (stage.folder / f"{name}-{time.monotonic_ns()}" for name in ("out", "err"))
        with self._out.open("w") as out, self._err.open("w") as err:
            self.process = stage.start(["hitori-pilot-cli", "play", "--json", *map(str, options)], None, out, err)

    def wait(self, seconds=90):
        return self.process.wait(seconds)

    def is_running(self):
        return self.process.poll() is None

    def games(self):
        return [json.loads(line) for line in self._out.read_text().splitlines(True) if line.endswith("\n")]

    def results(self):
        return [game["result"] for game in self.games()]

    def wins(self):
        return self.results().count("won")

    def complaint(self):
        return self._err.read_text()
