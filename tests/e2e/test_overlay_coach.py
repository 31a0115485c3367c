"""Show on Game and Hint, against the real games."""

import pytest
from PIL import ImageChops
from players import SINGLES
from waiting import wait_for

GRID_BLUE, FRAME_ORANGE = (0x35, 0x84, 0xE4), (0xE6, 0x61, 0x00)


def extent_of(stage, colour, box):
    """The bounds of that colour within a box of the screen, or None."""
    bands = [band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 3))
             for band, wanted in zip(stage.screenshot(box).split(), colour)]
    return ImageChops.multiply(ImageChops.multiply(*bands[:2]), bands[2]).getbbox()


def lies_on_board(stage, game, reading):
    x, y, width, height = reading["box"]
    found = extent_of(stage, GRID_BLUE, stage.box(game.window))
    return found and all(abs(a - b) <= 3 for a, b in zip(found, (x, y, x + width, y + height)))


def frames_cell(stage, game, reading, cell):
    left, top, right, bottom = extent_of(stage, FRAME_ORANGE, stage.box(game.window)) or (0, 0, 0, 0)
    x, y = (a - b for a, b in zip(game.cell(reading, *cell), game.point(0, 0)))
    return left < x < right and top < y < bottom


@pytest.mark.parametrize("options", [
    pytest.param({}, id="plain"),
    pytest.param({"compositor": True}, id="composited"),
    pytest.param({"window_manager": "mutter"}, id="mutter", marks=pytest.mark.second_tier),
])
def test_overlay_follows_the_game_and_stays_out_of_the_way(new_stage, open_window, options):
    stage = new_stage(**options)
    game = stage.hitori(6)
    reading = game.read()
    window = open_window(stage, x=700, settings="overlay=true")
    window.find("Row 1, column 1")
    assert not lies_on_board(stage, game, reading)

    window.press("Solve$")
    window.find("Solved in")
    assert wait_for(lambda: lies_on_board(stage, game, reading))
    window.type("Control_L+g")
    assert wait_for(lambda: not lies_on_board(stage, game, reading))
    window.type("Control_L+g")
    assert wait_for(lambda: lies_on_board(stage, game, reading))
    assert stage.active_window() == window.window.id
    assert game.read() == reading
    # The game shows through: the left side of a cell that is kept is the game's own paper.
    row, col = min(window.cells().keys() - window.cells("to paint").keys())
    x, y = game.cell(reading, row, col - 0.4)
    assert stage.screenshot((int(x), int(y), 1, 1)).getpixel((0, 0)) == (0xED, 0xED, 0xED)

    stage.place(game.window, x=150, y=400)
    assert wait_for(lambda: lies_on_board(stage, game, reading))
    stage.place(game.window, width=500, height=560)
    reading = wait_for(lambda: (grown := game.read())["box"][2] > reading["box"][2] + 50 and grown)
    assert wait_for(lambda: lies_on_board(stage, game, reading))

    cover = stage.window_of(stage.start(["/usr/games/sgt-solo"]))
    stage.place(cover, x=200, y=350)
    assert wait_for(lambda: not extent_of(stage, GRID_BLUE, stage.box(cover)))
    stage.close(cover)
    assert wait_for(lambda: cover not in stage.clients() and lies_on_board(stage, game, reading))

    box = stage.box(game.window)
    stage.minimise(game.window)
    assert wait_for(lambda: not extent_of(stage, GRID_BLUE, box))
    stage.activate(game.window)
    assert wait_for(lambda: lies_on_board(stage, game, reading))

    # On a grid line, where even the cut-down window has pixels.
    stage.click(*game.cell(reading, 2, 2.51))
    assert wait_for(lambda: len(window.cells("painted")) == 1)
    assert stage.active_window() == game.window.id
    window.press("Solve$")
    assert wait_for(lambda: lies_on_board(stage, game, reading))

    window.press("Solve & Click$")
    assert wait_for(game.wins)
    assert stage.stray_clicks() == 0


@pytest.mark.second_tier
def test_overlay_closes_the_hole_that_it_cut_for_a_dialog(new_stage, open_window):
    stage = new_stage(window_manager="mutter")
    game = stage.hitori(6)
    x, y = game.cell(game.read(), 2.5, 2.5)
    middle = (int(x) - 10, int(y) - 10, 20, 20)
    window = open_window(stage, settings="overlay=true")
    window.press("Solve$")
    assert wait_for(lambda: extent_of(stage, GRID_BLUE, middle))

    assert stage.play("--speed", "instant").wait() == 0
    dialog = stage.dialog_of(game.process)
    stage.wait_until_drawn(dialog)
    assert wait_for(lambda: not extent_of(stage, GRID_BLUE, middle))
    stage.close(dialog)
    assert wait_for(lambda: len(stage.windows_of(game.process)) == 1)
    assert wait_for(lambda: extent_of(stage, GRID_BLUE, middle))


def test_hints_alone_win_hitori(stage, open_window):
    game = stage.hitori(5)
    reading = game.read()
    window = open_window(stage, settings="overlay=true")
    window.find("Row 1, column 1")
    for _ in range(25):
        cell = window.ask_for_move()
        assert wait_for(lambda: frames_cell(stage, game, reading, cell))
        # The window remembers a keep, which this person does not mark.
        if not window.cells("to paint"):
            continue

        stage.click(*game.cell(reading, *cell))
        window.find("That is the move|Solved")
        assert not window.cells("to paint")
        if window.search("Solved"):
            break
    assert wait_for(game.wins)


def test_hint_names_its_causes_and_hides_the_solution(stage, open_window):
    stage.singles(SINGLES)
    window = open_window(stage)
    window.press("Solve$")
    assert wait_for(lambda: len(window.cells("to paint")) > 1)
    window.type("Alt_L+End")
    window.find("Solved in")
    cell = window.ask_for_move()
    assert list(window.cells("to paint")) == [cell] and window.cells("a cause")
    window.find("If this 3 stayed.* So it is painted")
    window.type("Escape")
    assert wait_for(lambda: not window.cells("this move"))


def test_hint_takes_back_wrong_paint(stage, open_window):
    game = stage.singles(SINGLES)
    reading = game.read()
    rehearsal = stage.play("--dry-run")
    assert rehearsal.wait() == 0
    row, col = rehearsal.games()[0]["clicks"][0]
    window = open_window(stage)
    window.find("Row 1, column 1")
    for cell in ((row, col), (row + 1, col)):
        stage.click(*game.cell(reading, *cell))
    assert wait_for(lambda: len(window.cells("painted")) == 2)

    assert window.ask_for_move() == (row + 1, col)
    window.find("Two painted cells touch. So take back")
    assert (row + 1, col) in window.cells("in conflict")
    stage.click(*game.cell(reading, row + 1, col))
    window.find("That is the move")
    assert wait_for(lambda: len(window.cells("painted")) == 1)
    assert not window.cells("this move")


def test_hints_add_up_on_a_picture(stage, open_window):
    window = open_window(stage)
    window.press("Try an Example$")
    window.find("Row 1, column 1")
    first = window.ask_for_move()
    second = window.ask_for_move()
    assert second != first
    window.type("Escape")
    assert wait_for(lambda: not window.cells("this move"))
    assert first in window.cells("painted") | window.cells("kept")
    assert second not in window.cells("painted") | window.cells("kept")
