"""The hitori-pilot window, seen through the accessibility bus and used with the mouse and the keyboard."""

import contextlib
import re
import time

from gi.repository import Gio, GLib
from waiting import PATIENCE, at_rest, wait_for

ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
NAME = ("org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
APP_ID = "io.github.hitori_pilot.HitoriPilot"
SETTINGS = "[io/github/hitori_pilot/HitoriPilot]\n"
CHECKED, FOCUSED, SENSITIVE = 4, 12, 24
LABELLED_BY = 2
WARNING = "CRITICAL|(Gtk|Adwaita|GObject|hitori-pilot)-WARNING"
TIMEOUT_MS = PATIENCE * 1000
MID_CHAIN = re.compile(r"(\d+) / (?!\1$)\d+$")
CELL = re.compile(r"Row (\d+), column (\d+): (\d+|no number)(.*)")


class Accessibles:
    """What a screen reader could learn."""

    def __init__(self, address):
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self._bus = Gio.DBusConnection.new_for_address_sync(address, flags)

    def ask(self, node, interface, method, arguments=None):
        try:
            return self._bus.call_sync(*node, interface, method, arguments, None, 0, TIMEOUT_MS).unpack()
        except GLib.Error:
            return None

    def name(self, node):
        name = self.ask(node, *NAME)
        return name[0].replace("_", "") if name else ""

    def walk(self):
        """Every node with its name, depth first. The questions go out together, since a round trip each is slow."""
        names, children, waiting = {}, {}, []
        context = GLib.MainContext()

        def answered(bus, result, table, node):
            with contextlib.suppress(GLib.Error):
                table[node] = bus.call_finish(result).unpack()[0]
            waiting.pop()
            for child in children.get(node, []) if table is children else []:
                visit(child)

        def visit(node):
            for table, question in ((names, NAME), (children, (ACCESSIBLE, "GetChildren", None))):
                waiting.append(node)
                self._bus.call(*node, *question, None, 0, TIMEOUT_MS, None, answered, table, node)

        def flatten(node):
            yield node, names.get(node, "").replace("_", "")
            for child in children.get(node, []):
                yield from flatten(child)

        context.push_thread_default()
        visit(ROOT)
        while waiting:
            context.iteration(True)
        context.pop_thread_default()
        return list(flatten(ROOT))

    def search(self, pattern):
        return next((node for node, name in self.walk() if re.match(pattern, name)), None)

    def find(self, pattern):
        """Waits for a node whose name starts so. A node stands for itself."""
        node = pattern if isinstance(pattern, tuple) else wait_for(lambda: self.search(pattern))
        assert node, f"nothing is named {pattern!r} among {[name for _, name in self.walk() if name]}"
        return node

    def find_enabled(self, pattern):
        node = self.find(pattern)
        assert wait_for(lambda: self.has_state(node, SENSITIVE)), f"{pattern!r} stays disabled"
        return node

    def label_text(self, node):
        """GTK 4.18 gives a menu item no name, only a label."""
        [relations] = self.ask(node, ACCESSIBLE, "GetRelationSet") or [[]]
        texts = (self.ask(label, "org.a11y.atspi.Text", "GetText", GLib.Variant("(ii)", (0, -1)))
                 for label in dict(relations).get(LABELLED_BY, []))
        return "".join(text[0] for text in texts if text)

    def find_role(self, pattern, role):
        def matches(node, name):
            return ((self.ask(node, ACCESSIBLE, "GetRoleName") or [""])[0].startswith(role)
                    and re.match(pattern, name or self.label_text(node)))

        node = wait_for(lambda: next((node for node, name in self.walk()
                                      if (not name or re.match(pattern, name)) and matches(node, name)), None))
        assert node, f"no {role} is named {pattern!r}"
        return node

    def activate(self, pattern, role="button"):
        """As a screen reader would, without the mouse."""
        node = self.find_role(pattern, role)
        assert self.ask(node, "org.a11y.atspi.Action", "DoAction", GLib.Variant("(i)", (0,))) == (True,)

    def has_state(self, pattern, state):
        return bool(self.ask(self.find(pattern), ACCESSIBLE, "GetState")[0][0] >> state & 1)

    def extents(self, pattern):
        in_window = GLib.Variant("(u)", (1,))
        return self.ask(self.find(pattern), "org.a11y.atspi.Component", "GetExtents", in_window)[0]

    def cells(self, state=""):
        """The number of each cell whose name has that state, by (row, column) from 0."""
        names = (CELL.match(name) for _, name in self.walk())
        return {(int(name[1]) - 1, int(name[2]) - 1): name[3] for name in names if name and state in name[4]}

    def ask_for_move(self, follows_chain=True):
        """Presses Hint three times, or to the end of a chain, and returns the cell that it then names."""
        for prompt in (".*Press Hint again (for the technique|to see which)", ".*Press Hint again for the move"):
            self.press("Hint$")
            self.find(prompt)
            assert not self.cells("this move")
        self.press("Hint$")
        # The names of the cells are asked for one by one, so they are believed only once they have stopped changing.
        at_rest(lambda: self.cells("this move"))
        while follows_chain and (counter := next((name for _, name in self.walk() if MID_CHAIN.match(name)), None)):
            self.press("Hint$")
            assert wait_for(lambda: not self.search(counter + "$"))
        [cell] = at_rest(lambda: self.cells("this move"))
        return cell


class Window(Accessibles):
    def __init__(self, stage, *arguments, env=None, settings="", x=660, finds_leaks=False):
        """GTK's dialogs and input methods leak, so LeakSanitizer is on only where a test asks for it."""
        self._stage = stage
        self._was_killed = False
        self._excused = ["Screen coordinates"]  # GTK 4.8 warns when Orca asks for them
        self.address = address = stage.start_bus()
        stage.start(["/usr/libexec/at-spi2-registryd"], {"AT_SPI_BUS_ADDRESS": address})
        super().__init__(address)
        assert wait_for(lambda: self.ask(ROOT, ACCESSIBLE, "GetChildren"))
        if settings:
            stage.add_settings(SETTINGS + settings + "\n")
        self._log = stage.folder / f"window-{time.monotonic_ns()}"
        env = {"AT_SPI_BUS_ADDRESS": address, "GTK_A11Y": "atspi", "G_DEBUG": "fatal-criticals",
               "ASAN_OPTIONS": f"detect_leaks={finds_leaks:d}"} | (env or {})
        with self._log.open("w") as log:
            self.process = stage.start(["hitori-pilot", *map(str, arguments)], env, stderr=log)
        self.window = stage.window_of(self.process)
        stage.place(self.window, x=x, y=60)
        stage.wait_until_drawn(self.window)
        self._border = -super().extents("Hitori Pilot$")[0]

    def extents(self, pattern):
        """GTK 4.18 leaves out the border of each widget above. The window's can be made up for."""
        x, y, width, height = super().extents(pattern)
        return x + 2 * self._border, y + 2 * self._border, width, height

    def resize(self, width, height):
        """In steps, as a drag would: GTK 4.18 gives a least size that depends on the window's present shape."""
        assert wait_for(lambda: self._stage.place(self.window, width=width, height=height)
                        or self._stage.box(self.window)[2] == width), self._stage.box(self.window)

    def complaints(self):
        return self._log.read_text()

    def point(self, pattern, across=0.5):
        x, y, width, height = self.extents(pattern)
        left, top = map(sum, zip(self._stage.box(self.window), self._stage.shadow(self.window)))
        return left + x + width * across, top + y + height / 2

    def press(self, pattern):
        node = self.find_enabled(pattern)
        # A new widget has no size until the next frame, and a banner may be sliding in or out.
        self._stage.click(*at_rest(lambda: self.extents(node)[2] and self.point(node)))

    def type(self, *chords):
        self._stage.activate(self.window)
        self._stage.type(*chords)

    def await_question(self):
        """The message dialog that is opening. In libadwaita 1.7, any with a long text warns of its own heading."""
        self._excused.append("Trying to measure GtkLabel")
        return self._stage.dialog_of(self.process)

    def choose_file(self, path):
        """Answers the file chooser that is opening."""
        dialog = self._stage.dialog_of(self.process)
        self._stage.wait_until_drawn(dialog)
        self._stage.activate(dialog)
        # It is pasted, since the chooser's completion garbles fast typing.
        text = self._stage.folder / "clipboard"
        text.write_text(str(path))
        self._stage.copy(text)
        self._stage.type("Control_L+l", "Control_L+a", "Control_L+v")
        # The chooser ignores Return until it has looked at the name, and shows no sign of having done so.
        assert wait_for(lambda: self._stage.type("Return")
                        or wait_for(lambda: dialog not in self._stage.windows_of(self.process), 2))

    def fits(self, pattern):
        """Whether the widget lies wholly within the window."""
        x, y, width, height = self.extents(pattern)
        _, _, right, bottom = self._stage.box(self.window)
        return 0 <= x < x + width <= right and y + height <= bottom

    def screenshot(self):
        return self._stage.screenshot(self._stage.box(self.window))

    def run_action(self, name):
        self._stage.run("gdbus", "call", "--session", "-d", APP_ID, "-o", f"/{APP_ID.replace('.', '/')}/window/1",
                        "-m", "org.gtk.Actions.Activate", name, "[]", "{}").check_returncode()

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)
        self._was_killed = True

    def quit(self):
        """Ends the program, which must have had nothing to warn of, its sanitizers included."""
        if self._was_killed:
            return
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.complaints()
        warnings = [line for line in self.complaints().splitlines() if re.search(WARNING, line)]
        assert all(any(words in line for words in self._excused) for line in warnings), self.complaints()
