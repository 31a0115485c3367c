"""A private GNOME Wayland desktop with the real portals and PipeWire, and a person who sits at it."""

import contextlib
import json
import math
import os
import shutil
import signal
import subprocess
import tempfile
import threading
from pathlib import Path

from gi.repository import Gio, GLib
from players import Bot, Game
from stage import PASSED_ON
from waiting import PATIENCE, at_rest, wait_for
from window import APP_ID, Accessibles

SCREEN = (1280, 800)  # at scale 1; the monitor grows with the scale
SERVICES = ["org.a11y.Bus", "org.freedesktop.impl.portal.PermissionStore", "org.freedesktop.impl.portal.desktop.gnome",
            "org.freedesktop.portal.Desktop"]
PORTAL = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
DISPLAYS = ("org.gnome.Mutter.DisplayConfig", "/org/gnome/Mutter/DisplayConfig")
SHORTCUTS_PROVIDER = "org.gnome.Settings.GlobalShortcutsProvider"
STATE_CHECKED, STATE_PRESSED, STATE_SENSITIVE = 1 << 4, 1 << 20, 1 << 24
WINDOWS = """global.display.get_tab_list(Meta.TabList.NORMAL_ALL, null)
    .filter(window => !window.is_hidden() && window.get_compositor_private()?.visible)"""
OVERLAY = "global.get_window_actors().filter(actor => actor.meta_window.title == 'hitori-pilot-overlay')"
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={socket}</listen><servicedir>{services}</servicedir>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""
SETTINGS = """[org/gnome/shell]
welcome-dialog-last-shown-version='999'
[org/gnome/mutter]
center-new-windows=true
experimental-features={features}
[org/gnome/desktop/interface]
enable-hot-corners=false
[org/gnome/desktop/input-sources]
sources={sources}
[org/gnome/desktop/notifications]
show-banners=false
[org/gnome/desktop/background]
picture-options='none'
primary-color='#406080'
[org/gnome/hitori]
board-size='6'
"""
# Without a mouse and a keyboard of its own, the seat would gain and lose them with each portal session.
SEAT = """const {Clutter} = imports.gi;
const seat = (global.stage.context?.get_backend() ?? Clutter.get_default_backend()).get_default_seat();
global.mouse = seat.create_virtual_device(Clutter.InputDeviceType.POINTER_DEVICE);
global.keyboard = seat.create_virtual_device(Clutter.InputDeviceType.KEYBOARD_DEVICE);
global.strays = 0;
global.stage.connect('captured-event', (stage, event) => {
    const inWindow = () => global.get_window_actors().some(actor => actor.contains(stage.get_event_actor(event)));
    global.strays += event.type() == Clutter.EventType.BUTTON_PRESS && !inWindow();
})"""


def until(probe, what):
    """The first true value that probe returns. A service that is not there yet counts as false."""
    def tolerant():
        with contextlib.suppress(GLib.Error):
            return probe()

    value = wait_for(tolerant)
    assert value, f"waited in vain for {what}"
    return value


class Bus:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self._connection = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

    def call(self, name, path, method, signature="", *arguments):
        interface, _, member = method.rpartition(".")
        parameters = GLib.Variant(f"({signature})", arguments)
        return self._connection.call_sync(name, path, interface or name, member, parameters, None, 0,
                                          PATIENCE * 1000).unpack()

    def get(self, name, path, interface, attribute):
        return self.call(name, path, "org.freedesktop.DBus.Properties.Get", "ss", interface, attribute)[0]


class Accessibility(Bus):
    """The widgets of all programs. A node is a bus name and a path."""

    def ask(self, node, method):
        return self.call(*node, f"org.a11y.atspi.Accessible.{method}")[0]

    def name(self, node):
        return self.get(*node, "org.a11y.atspi.Accessible", "Name")

    def windows_of(self, program):
        programs = self.ask(("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"), "GetChildren")
        return [window for node in programs if self.name(node) == program for window in self.ask(node, "GetChildren")]

    def find(self, node, role, label):
        """The last and innermost widget with this role, and this label in its name: a switch's row has both too."""
        for child in reversed(self.ask(node, "GetChildren")):
            if found := self.find(child, role, label):
                return found
        return node if self.ask(node, "GetRoleName").endswith(role) and label in self.name(node).lower() else None

    def press(self, node):
        return node is not None and self.call(*node, "org.a11y.atspi.Action.DoAction", "i", 0)[0]

    def has_state(self, node, state):
        return bool(self.ask(node, "GetState")[0] & state)

    def turn_on(self, node):
        def is_on():
            return self.has_state(node, STATE_CHECKED | STATE_PRESSED)

        return node is not None and (is_on() or self.press(node) and wait_for(is_on, 10))


class Person(Bus):
    """Sees and does what only the person can, through the shell's debugging interface and in its coordinates."""

    def evaluate(self, script):
        worked, result = self.call("org.gnome.Shell", "/org/gnome/Shell", "Eval", "s", script)
        assert worked, result
        return json.loads(result or "null")

    def screenshot(self, file):
        self.call("org.gnome.Shell.Screenshot", "/org/gnome/Shell/Screenshot", "Screenshot", "bbs",
                  False, False, os.path.abspath(file))

    def windows(self, process):
        """The process's visible windows, without their dialogs and tooltips."""
        return self.evaluate(WINDOWS + """
          .filter(window => window.get_pid() == %d && !window.get_transient_for())
          .map(window => {
            const {x, y, width, height} = window.get_frame_rect();
            return {xwayland: window.get_client_type() == Meta.WindowClientType.X11, x, y, width, height};
        }).filter(window => window.width)""" % process.pid)

    def sees_window(self, title):
        return self.evaluate(f"{WINDOWS}.some(window => window.title == {json.dumps(title)})")

    def move_window(self, process, x, y):
        self.evaluate(f"{WINDOWS}.find(window => window.get_pid() == {process.pid}).move_frame(true, {x}, {y})")

    def pointer(self):
        return self.evaluate("global.get_pointer()")[:2]

    def move_mouse(self, x, y):
        self._use("mouse.notify_absolute_motion", x, y)

    def nudge_mouse(self, dx, dy):
        self._use("mouse.notify_relative_motion", dx, dy)

    def click(self, x, y, button=1):
        self.move_mouse(x, y)
        assert wait_for(lambda: math.dist(self.pointer(), (x, y)) < 2), f"the pointer did not reach {x, y}"
        for down in (1, 0):
            self._use("mouse.notify_button", button, down)

    def type(self, *keysyms):
        for keysym in keysyms:
            for down in (1, 0):
                self._use("keyboard.notify_keyval", keysym, down)

    def chord(self, *keysyms):
        for down, keys in ((1, keysyms), (0, reversed(keysyms))):
            for keysym in keys:
                self._use("keyboard.notify_keyval", keysym, down)

    def agree_to_shortcuts(self, accelerator):
        """Stands in for GNOME Settings, which would show a dialog. Returns the ids of the programs that ask."""
        def answer(connection, message, incoming):
            if not incoming or message.get_member() != "BindShortcuts":
                return message
            program, _, shortcuts = message.get_body().unpack()
            askers.append(program)
            reply = message.new_method_reply()
            reply.set_body(GLib.Variant("(a(sa{sv}))", (
                [(name, {"shortcuts": GLib.Variant("as", [accelerator])}) for name, _ in shortcuts],)))
            connection.send_message(reply, Gio.DBusSendMessageFlags.NONE)
            return None

        askers = []
        self._connection.add_filter(answer)
        self.call("org.freedesktop.DBus", "/", "RequestName", "su", SHORTCUTS_PROVIDER, 0)
        return askers

    def stop_sharing(self):
        self.evaluate("Main.panel.statusArea.screenSharing._stopSharing()")

    def anything_held(self):
        """Whether a button or a modifier key is down."""
        return self.evaluate("global.get_pointer()[2]") != 0

    def stray_clicks(self):
        """How many presses have landed on no window."""
        return self.evaluate("global.strays")

    def _use(self, method, first, second):
        self.evaluate(f"global.{method}(GLib.get_monotonic_time(), {first}, {second})")


class Desktop:
    """Headless GNOME Shell with its own buses, home and runtime folder.

    `consent` is how the person answers the portal's dialog: "allow", "no-input", "deny" or "ignore". `asked` counts
    the dialogs answered. `lacking` names a portal that the desktop does not offer. Of several monitors in a row, the
    last has the game and is shared. Of several layouts, with commas between, the first is in use. With
    `native_xwayland`, Xwayland counts in a multiple of the shell's units, where the shell can do that.
    """

    def __init__(self, scale=1, logical=False, lacking=None, monitors=1, layout="us", native_xwayland=False):
        self._folder = tempfile.TemporaryDirectory(prefix="wayland-")
        self._processes = []
        self._closing = threading.Event()
        self.folder = Path(self._folder.name)
        self._monitors = monitors
        self.pixels_per_unit = scale if logical else 1
        self.shared_x = (monitors - 1) * SCREEN[0] * scale / self.pixels_per_unit
        self.consent = "allow"
        self.asked = 0
        self.env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder / "run"), LANG="C.UTF-8",
                        XDG_SESSION_TYPE="wayland", XDG_CURRENT_DESKTOP="GNOME", WAYLAND_DISPLAY="wayland-0",
                        XDG_DESKTOP_PORTAL_DIR=str(self.folder), GSETTINGS_BACKEND="keyfile", GSK_RENDERER="cairo",
                        NO_AT_BRIDGE="1")
        try:
            self._start_services(lacking)
            self._start_shell(scale, logical, layout, native_xwayland)
            until(lambda: self.person.get(*PORTAL, "org.freedesktop.portal.ScreenCast", "AvailableSourceTypes"),
                  "the portal")
            self.accessibility = Accessibility(self.person.call("org.a11y.Bus", "/org/a11y/bus", "GetAddress")[0])
            threading.Thread(target=self._answer_dialogs, daemon=True).start()
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._end_processes(keep=0)
        self._folder.cleanup()

    @contextlib.contextmanager
    def visit(self):
        """Ends what was started within it, so that tests can share a desktop."""
        running = len(self._processes)
        self.consent, self.asked = "allow", 0
        self.forget_consent()
        self.person.evaluate("global.strays = 0")
        self.person.move_mouse(40, 400)
        try:
            yield self
        finally:
            self._end_processes(keep=running)

    @contextlib.contextmanager
    def animations(self):
        """The shell, and programs with it, animate only where it has a GPU, as on every real desktop."""
        settings = "imports.gi.St.Settings.get()"
        self.person.evaluate(settings + ".uninhibit_animations()")
        try:
            assert self.person.evaluate(settings + ".enable_animations")
            yield
        finally:
            self.person.evaluate(settings + ".inhibit_animations()")

    def forget_consent(self):
        shutil.rmtree(self.folder / ".local/state/hitori-pilot", ignore_errors=True)

    def portal_version(self, name):
        """0 if it is missing."""
        with contextlib.suppress(GLib.Error):
            return self.person.get(*PORTAL, f"org.freedesktop.portal.{name}", "version")
        return 0

    def hears_call(self, method, seconds=3):
        """Whether anyone calls the method on the session bus, from now until the time is up."""
        return method in self.run("timeout", str(seconds), "dbus-monitor", f"member={method}").stdout

    def start(self, command, env=None, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        """Starts a process that ends with the desktop, even if the tests are killed outright."""
        process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *command], env=self.env | (env or {}),
                                   stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, text=True,
                                   start_new_session=True)
        self._processes.append(process)
        return process

    def run(self, *command, env=None):
        process = self.start(command, env, subprocess.PIPE, subprocess.PIPE)
        out, err = process.communicate(timeout=PATIENCE)
        return subprocess.CompletedProcess(command, process.returncode, out, err)

    def window_of(self, process):
        """Waits for the process's window. Windows have no ids here, so the process stands for it."""
        until(lambda: self.person.windows(process), "a window")
        at_rest(lambda: self.person.windows(process))
        return process

    def wait_until_drawn(self, window):
        """The shell shows no window before its first frame, so only a move can still be under way."""
        at_rest(lambda: self.person.windows(window))

    def box(self, window):
        return tuple(self.person.windows(window)[0][key] for key in ("x", "y", "width", "height"))

    def shows_overlay(self):
        return self.person.evaluate(OVERLAY + ".length") > 0

    def place(self, window, x, y):
        self.person.move_window(window, x, y)

    def hitori(self, xwayland=False):
        return self._start_game(["/usr/games/hitori"], xwayland)

    def singles(self, parameters, xwayland=False):
        return self._start_game(["/usr/games/sgt-singles", parameters], xwayland)

    def play(self, *options):
        return Bot(self, options)

    def _start_game(self, command, xwayland):
        """The game goes in the bottom right corner, where a mistake in scaling shows most."""
        game = Game(self, command, {"GDK_BACKEND": "x11" if xwayland else "wayland"})
        [window] = self.person.windows(game.process)
        assert window["xwayland"] == xwayland
        width, height = self.person.evaluate("[global.stage.width, global.stage.height]")
        self.place(game.window, width - window["width"] - 40, height - window["height"] - 40)
        self.wait_until_drawn(game.window)
        return game

    def _end_processes(self, keep):
        """Each process leads a group of its own, which holds whatever it has started in turn."""
        while len(self._processes) > keep:
            process = self._processes.pop()
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(5)
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

    def _start_bus(self, name, services):
        socket, folder, config = (self.folder / "run" / f"{name}{suffix}" for suffix in ("", ".services", ".conf"))
        folder.mkdir()
        for service in services:
            (folder / f"{service}.service").symlink_to(f"/usr/share/dbus-1/services/{service}.service")
        config.write_text(BUS_CONFIG.format(socket=socket, services=folder))
        self.start(["dbus-daemon", f"--config-file={config}"])
        until(socket.exists, "D-Bus")

    def _start_services(self, lacking):
        run = self.folder / "run"
        run.mkdir(mode=0o700)
        offer = Path("/usr/share/xdg-desktop-portal/portals/gnome.portal").read_text()
        if lacking:
            offer = offer.replace(f"org.freedesktop.impl.portal.{lacking};", "")
        (self.folder / "gnome.portal").write_text(offer)
        (self.folder / "portals.conf").write_text("[preferred]\ndefault=gnome\n")
        self.env.update(DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={run}/system",
                        DBUS_SESSION_BUS_ADDRESS=f"unix:path={run}/bus")
        self._start_bus("system", [])
        self._start_bus("bus", SERVICES)
        self.person = until(lambda: Person(self.env["DBUS_SESSION_BUS_ADDRESS"]), "D-Bus")
        self.pipewire = self.start(["pipewire"])
        until((run / "pipewire-0").exists, "PipeWire")
        self.start(["wireplumber"])

    def _start_shell(self, scale, logical, layout, native_xwayland):
        keyfile = self.folder / ".config/glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True, exist_ok=True)
        features = ["scale-monitor-framebuffer"] * logical
        if native_xwayland:
            known = self.run("gsettings", "range", "org.gnome.mutter", "experimental-features").stdout
            features += ["xwayland-native-scaling"] * ("xwayland-native-scaling" in known)
        keyfile.write_text(SETTINGS.format(features=features or "@as []",
                                           sources=[("xkb", name) for name in layout.split(",")]))
        with contextlib.suppress(FileExistsError):  # the shell would make it with a mode that it then refuses
            os.mkdir("/tmp/.X11-unix")
            os.chmod("/tmp/.X11-unix", 0o1777)

        self.start(["gnome-shell", "--headless", "--unsafe-mode", "--wayland-display=wayland-0",
                    *["--virtual-monitor=%dx%d" % (SCREEN[0] * scale, SCREEN[1] * scale)] * self._monitors])
        shell = self.person.evaluate
        until(lambda: shell("Main.layoutManager?._startingUp === false"), "GNOME Shell")
        serial, monitors, *_ = self.person.call(*DISPLAYS, "GetCurrentState")
        width = SCREEN[0] * (1 if logical else scale)
        row = [(index * width, 0, scale, 0, index == 0, [(connector, mode, {})])
               for index, ((connector, *_), [(mode, *_)], _) in enumerate(monitors)]
        self.person.call(*DISPLAYS, "ApplyMonitorsConfig", "uua(iiduba(ssa{sv}))a{sv}", serial, 1, row, {})
        shell(SEAT)
        self.person.move_mouse(40, 400)
        until(lambda: shell("Main.overview.hide(); !Main.overview.visible"), "the overview to close")
        self.env.update({name: shell(f"GLib.getenv('{name}')") for name in ("DISPLAY", "XAUTHORITY")})

    def consent_dialogs(self):
        return self.accessibility.windows_of("xdg-desktop-portal-gnome")

    def _answer_dialogs(self):
        answered = set()
        while not self._closing.wait(0.2):
            with contextlib.suppress(GLib.Error):
                for dialog in set(self.consent_dialogs()) - answered:
                    if self.consent != "ignore" and self._answer(dialog):
                        answered.add(dialog)

    def _answer(self, dialog):
        widgets = self.accessibility
        # Its widgets are listed before they work.
        if not self.person.sees_window(widgets.name(dialog)):
            return False
        # In GNOME 43 a monitor's row has no accessible action, so it is clicked.
        if self._monitors > 1:
            if not (monitor := widgets.find(dialog, "toggle button", "")):
                self.person.click(SCREEN[0] / 2, SCREEN[1] / 2 + 57)
            elif not widgets.turn_on(monitor):
                return False
        if widgets.name(dialog) == "Screen Share":
            self.person.click(SCREEN[0] / 2, SCREEN[1] / 2 + 42)
        elif widgets.name(dialog).lower() == "remote desktop" and self.consent == "allow":
            if not widgets.turn_on(widgets.find(dialog, "switch", "allow remote interaction")):
                return False
        button = widgets.find(dialog, "button", "cancel" if self.consent == "deny" else "share")
        if not (button and widgets.has_state(button, STATE_SENSITIVE)):
            return False
        self.asked += 1
        return widgets.press(button)


class Window(Accessibles):
    """hitori-pilot, at the left of the desktop."""

    def __init__(self, desktop, width=760, settings="", env=None):
        super().__init__(desktop.person.call("org.a11y.Bus", "/org/a11y/bus", "GetAddress")[0])
        self._path = APP_ID.replace(".", "/")
        keyfile = desktop.folder / ".config/glib-2.0/settings/keyfile"
        stored = GLib.KeyFile()
        stored.load_from_file(str(keyfile), GLib.KeyFileFlags.NONE)
        with contextlib.suppress(GLib.Error):
            stored.remove_group(self._path)
        text = f"{stored.to_data()[0]}[{self._path}]\nwindow-size=({width}, 720)\n{settings}"
        GLib.file_set_contents(str(keyfile), text.encode())
        self._desktop = desktop
        self.process = desktop.window_of(desktop.start(["hitori-pilot"], {"G_DEBUG": "fatal-criticals"} | (env or {})))
        desktop.place(self.process, 20, 60)

    def act(self, action):
        self._desktop.person.call(APP_ID, f"/{self._path}/window/1", "org.gtk.Actions.Activate", "sava{sv}",
                                  action, [], {})

    def press(self, pattern):
        node = self.find_enabled(pattern)
        x, y, width, height = at_rest(lambda: self.extents(node)[2] and self.extents(node))
        left, top, *_ = self._desktop.box(self.process)
        self._desktop.person.click(left + x + width / 2, top + y + height / 2)
