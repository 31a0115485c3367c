"""The hitori-pilot window, seen through the accessibility bus and used with the mouse and the keyboard."""

import re
import time

from gi.repository import Gio, GLib
from stage import wait_for

ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
SETTINGS = "[io/github/hitori_pilot/HitoriPilot]\n"
SENSITIVE, CHECKED = 24, 4
CELL = re.compile(r"Row (\d+), column (\d+): (\d+|no number)(.*)")


class Accessibles:
    """What a screen reader could learn."""

    def __init__(self, address):
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self._bus = Gio.DBusConnection.new_for_address_sync(address, flags)

    def ask(self, node, interface, method, arguments=None):
        try:
            return self._bus.call_sync(*node, interface, method, arguments, None, 0, 5000).unpack()
        except GLib.Error:
            return None

    def name(self, node):
        name = self.ask(node, "org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
        return name[0].replace("_", "") if name else ""

    def walk(self, node=ROOT):
        yield node, self.name(node)
        for child in (self.ask(node, ACCESSIBLE, "GetChildren") or [[]])[0]:
            yield from self.walk(child)

    def search(self, pattern):
        return next((node for node, name in self.walk() if re.match(pattern, name)), None)

    def find(self, pattern):
        node = wait_for(lambda: self.search(pattern))
        assert node, f"nothing is named {pattern!r} among {[name for _, name in self.walk() if name]}"
        return node

    def has_state(self, pattern, state):
        return bool(self.ask(self.find(pattern), ACCESSIBLE, "GetState")[0][0] >> state & 1)

    def extents(self, pattern):
        in_window = GLib.Variant("(u)", (1,))
        return self.ask(self.find(pattern), "org.a11y.atspi.Component", "GetExtents", in_window)[0]

    def cells(self, state=""):
        """The number of each cell whose name has that state, by (row, column) from 0."""
        names = (CELL.match(name) for _, name in self.walk())
        return {(int(name[1]) - 1, int(name[2]) - 1): name[3] for name in names if name and state in name[4]}


class Window(Accessibles):
    def __init__(self, stage, *arguments, env=None, settings="", command=("hitori-pilot",), x=660):
        self._stage = stage
        address = stage.start_bus()
        stage.start(["/usr/libexec/at-spi2-registryd"], {"AT_SPI_BUS_ADDRESS": address})
        super().__init__(address)
        assert wait_for(lambda: self.ask(ROOT, ACCESSIBLE, "GetChildren"))
        if settings:
            stage.add_settings(SETTINGS + settings + "\n")
        self._log = stage.folder / f"window-{time.monotonic_ns()}"
        env = {"AT_SPI_BUS_ADDRESS": address, "GTK_A11Y": "atspi", "G_DEBUG": "fatal-criticals"} | (env or {})
        with self._log.open("w") as log:
            self.process = stage.start([*command, *map(str, arguments)], env, stderr=log)
        self.window = stage.window_of(self.process)
        stage.place(self.window, x=x, y=60)

    def complaints(self):
        return self._log.read_text()

    def point(self, pattern, across=0.5):
        x, y, width, height = self.extents(pattern)
        left, top, *_ = self._stage.box(self.window)
        return left + x + width * across, top + y + height / 2

    def press(self, pattern):
        # A banner may be sliding in or out.
        assert wait_for(lambda: (before := self.point(pattern), time.sleep(0.1)) and before == self.point(pattern))
        self._stage.click(*self.point(pattern))

    def type(self, *chords):
        self._stage.activate(self.window)
        assert wait_for(lambda: self._stage.x.get_input_focus().focus != 0)
        time.sleep(0.2)
        self._stage.type(*chords)

    def screenshot(self):
        return self._stage.screenshot(self._stage.box(self.window))

    def close(self):
        """Returns the exit status."""
        self._stage.close(self.window)
        return self.process.wait(30)
