"""Show on Game on GNOME Wayland, where the shared screen shows our own drawing too."""

import json

import pytest
from cli import NOT_FOUND
from PIL import Image, ImageChops
from players import SINGLES
from waiting import wait_for
from wayland import SCREEN, Desktop, Window

# One busy shell at a time is as much as a small machine can draw without a GPU.
pytestmark = [pytest.mark.second_tier, pytest.mark.xdist_group("wayland")]

GRID_BLUE, PAINT, FRAME_ORANGE = (0x35, 0x84, 0xE4), (0x3D, 0x38, 0x46), (0xE6, 0x61, 0x00)


class Board:
    """Where a game's board lies, in the shell's units. It is read before anything is drawn on it."""

    def __init__(self, desktop, game):
        self._desktop, self._game = desktop, game
        self.reading = game.read()
        x, y, self.width, self.height = (value / desktop.pixels_per_unit for value in self.reading["box"])
        left, top, *_ = desktop.box(game.window)
        self._offset = (desktop.shared_x + x - left, y - top)

    def corner(self):
        left, top, *_ = self._desktop.box(self._game.window)
        return left + self._offset[0], top + self._offset[1]

    def cell(self, row, col):
        x, y = self.corner()
        return x + (col + 0.5) * self.width / self.reading["cols"], y + (row + 0.5) * self.height / self.reading["rows"]

    def find(self, colour, margin=10):
        """The bounds of that colour on and around the board, from its corner; or None."""
        self._desktop.person.screenshot(file := self._desktop.folder / "screen.png")
        screen = Image.open(file).convert("RGB")
        zoom = screen.width / self._desktop.person.evaluate("global.stage.width")
        x, y = self.corner()
        part = screen.crop([zoom * edge for edge in (x - margin, y - margin, x + self.width + margin,
                                                     y + self.height + margin)])
        bands = [band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 6))
                 for band, wanted in zip(part.split(), colour)]
        bounds = ImageChops.multiply(ImageChops.multiply(*bands[:2]), bands[2]).getbbox()
        return bounds and [edge / zoom - margin for edge in bounds]

    def shows_solution(self):
        grid = self.find(GRID_BLUE)
        return (grid and all(abs(a - b) <= 4 for a, b in zip(grid, (0, 0, self.width, self.height)))
                and self.find(PAINT, -10))

    def is_read_truly_or_not_at_all(self):
        """By the command line, which gets to see the bare game only if its own consent dialog has covered that."""
        outcome = self._desktop.run("hitori-pilot-cli", "read", "--json")
        return outcome.returncode == NOT_FOUND or json.loads(outcome.stdout) == self.reading


def solve(desktop, game, env=None):
    board = Board(desktop, game)
    window = Window(desktop, 600, "overlay=true\n", env)
    window.act("detect")
    window.find("Row 1, column 1")
    assert not desktop.shows_overlay()
    window.act("solve")
    window.find("Solved in")
    return board, window


@pytest.mark.parametrize("options", [
    {"scale": 1.5, "logical": True},
    {"scale": 1.5, "logical": True, "native_xwayland": True},
    {"scale": 2},
    {"scale": 2, "logical": True},
    {"monitors": 2},
], ids=["1.5", "1.5-native", "2", "2-logical", "second-monitor"])
def test_lies_on_the_board_of_any_screen(options):
    with Desktop(**options) as desktop:
        game = desktop.hitori()
        board, window = solve(desktop, game)
        assert wait_for(board.shows_solution)
        assert not window.cells("painted") and not window.search("Nothing is shown")
        assert board.is_read_truly_or_not_at_all()

        window.act("play")
        assert wait_for(game.wins)
        assert desktop.person.stray_clicks() == 0


def test_follows_the_game_and_stays_out_of_the_way(desktop):
    game = desktop.hitori()
    board, window = solve(desktop, game)
    assert wait_for(board.shows_solution)
    assert desktop.person.evaluate("global.display.focus_window.get_pid()") == window.process.pid

    desktop.place(game.window, 680, 80)
    assert wait_for(board.shows_solution)

    cover = desktop.window_of(desktop.start(["/usr/games/sgt-solo"]))
    desktop.place(cover, 800, 250)
    assert wait_for(lambda: not desktop.shows_overlay())
    cover.terminate()
    assert wait_for(board.shows_solution)

    workspace = "global.workspace_manager.get_workspace_by_index(%d).activate(global.get_current_time())"
    desktop.person.evaluate(workspace % 1)
    assert wait_for(lambda: not desktop.shows_overlay())
    desktop.person.evaluate(workspace % 0)
    assert wait_for(board.shows_solution)

    window.act("overlay")
    assert wait_for(lambda: not desktop.shows_overlay())
    window.act("overlay")
    assert wait_for(board.shows_solution)

    # On the drawing itself, beside the cell's number.
    row, col = min(window.cells("to paint"))
    desktop.person.click(*board.cell(row + 0.3, col + 0.3))
    assert wait_for(lambda: list(window.cells("painted")) == [(row, col)])
    assert desktop.person.evaluate("global.display.focus_window.get_pid()") == game.process.pid

    window.act("solve")
    assert wait_for(board.shows_solution)
    game.process.terminate()
    assert wait_for(lambda: not desktop.shows_overlay())


@pytest.mark.parametrize("start", [lambda desktop: desktop.hitori(), lambda desktop: desktop.singles("6x6de")],
                         ids=["hitori", "singles"])
def test_another_process_never_reads_the_drawing(desktop, start):
    board, _ = solve(desktop, start(desktop))
    assert wait_for(board.shows_solution)
    assert board.is_read_truly_or_not_at_all()


def test_hints_alone_win_singles(desktop):
    """Each move must be seen through the hint that lies over its cell."""
    game = desktop.singles(SINGLES)
    board = Board(desktop, game)
    window = Window(desktop, 600, "overlay=true\n")
    window.act("detect")
    window.find("Row 1, column 1")
    for _ in range(25):
        cell = window.ask_for_move()
        is_paint = bool(window.cells("to paint"))
        assert wait_for(lambda: board.find(FRAME_ORANGE, -4))
        desktop.person.click(*board.cell(*cell), button=1 if is_paint else 3)
        window.find("That is the move|Solved")
        if game.wins():
            break
    assert wait_for(game.wins)


def test_auto_play_draws_each_search_and_strays_nowhere(desktop):
    game = desktop.hitori()
    with desktop.animations():
        window = Window(desktop, 600, "overlay=true\n")
        window.act("auto-play")
        for wins in (1, 2, 3):
            assert wait_for(desktop.shows_overlay)
            assert wait_for(lambda: game.wins() >= wins)
    desktop.person.stop_sharing()
    assert wait_for(lambda: not desktop.shows_overlay())
    assert desktop.person.stray_clicks() == 0 and game.is_running()


def test_says_why_nothing_is_drawn_without_xwayland(desktop):
    game = desktop.hitori()
    _, window = solve(desktop, game, {"DISPLAY": ""})
    window.find("Nothing is shown on the game.*Xwayland")
    window.act("play")
    assert wait_for(game.wins)


def test_draws_nothing_where_it_lands_in_the_wrong_place(desktop):
    game = desktop.hitori()
    desktop.person.evaluate(f"global.top_window_group.translation_x = {-SCREEN[0] // 2}")
    try:
        _, window = solve(desktop, game)
        window.find("Nothing is shown on the game.*for certain")
        assert wait_for(lambda: not desktop.shows_overlay())
        assert not window.cells("painted")
    finally:
        desktop.person.evaluate("global.top_window_group.translation_x = 0")
