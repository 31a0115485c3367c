"""The two sides of a test: a real game, and the command line that plays it. Both run on a stage of either kind."""

import json
import time

import builds
from waiting import PATIENCE, wait_for

SINGLES_BOARD = "3311235142422541233455323"
SINGLES = "5x5:" + SINGLES_BOARD


class Game:
    """A running game whose wins are counted from inside its own process."""

    def __init__(self, stage, command, env):
        self._stage = stage
        self._log = stage.folder / f"wins-{time.monotonic_ns()}"
        self._log.touch()
        witness = {"LD_PRELOAD": builds.witness(), "WITNESS_LOG": str(self._log)}
        self.process = stage.start(command, witness | (env or {}))
        self.window = stage.window_of(self.process)
        stage.place(self.window, x=60, y=90)
        stage.wait_until_drawn(self.window)

    def wins(self):
        return self._log.read_text().count("win")

    def is_flashing(self):
        """Whether Singles is still showing a win."""
        return self.wins() > self._log.read_text().count("rest")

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
        outcome = self._stage.run("hitori-pilot-cli", "read", "--json")
        assert outcome.returncode == 0, outcome.stderr
        return json.loads(outcome.stdout)

    def paint(self, *cells):
        """Clicks plain cells as a person would, and waits until the paint shows."""
        reading = self.read()
        for cell in cells:
            self._stage.click(*self.cell(reading, *cell))
        assert wait_for(lambda: (shown := self.read()) and all(shown["painted"][row][col] for row, col in cells))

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

    def wait(self, seconds=PATIENCE):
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

    def has_said(self, words):
        """Waits for those words on its standard error, as long as it runs."""
        wait_for(lambda: words in self.complaint() or not self.is_running())
        return words in self.complaint()

    def wins_more_than(self, count):
        """Waits for that, as long as it runs."""
        wait_for(lambda: self.wins() > count or not self.is_running())
        return self.wins() > count


def assert_no_harm(stage, game):
    assert stage.stray_clicks() == 0
    assert not stage.button_is_down()
    assert game.is_running()


def win(stage, game, games=2, *options, speed="instant"):
    """Has so many games won on X11, and returns what the bot says of each."""
    before = game.wins()
    bot = stage.play("--games", games, "--speed", speed, *options)
    assert bot.wait() == 0, bot.complaint()
    assert bot.results() == ["won"] * games
    assert game.wins() - before == games
    assert_no_harm(stage, game)
    return bot.games()
