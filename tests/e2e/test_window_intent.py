"""The window does what the person meant, and nothing else."""

from pathlib import Path

import builds
import pytest
from players import SINGLES, assert_no_harm
from waiting import wait_for
from window import CHECKED, SENSITIVE

FIRST_CELL = "Row 1, column 1: "


def assert_is_not_playing(stage, window, game):
    stage.settle()
    window.find("Solve & Click$")
    assert not window.has_state("Auto-Play$", CHECKED)
    assert_no_harm(stage, game)


@pytest.mark.parametrize("control", ["Solve & Click$", "Auto-Play$"])
def test_reaching_for_a_control_does_not_change_its_meaning(stage, open_window, control):
    game = stage.hitori(10)
    window = open_window(stage)
    window.find(FIRST_CELL)
    window.press(control)
    window.find("Clicking the solution|Paint|Keep")
    spot = window.point("Stop$" if control.startswith("Solve") else control)

    # Each nudge is over the controls, and so counts as still reaching.
    stage.point_at(spot[0] - 12, spot[1])
    assert wait_for(lambda: stage.nudge(2, 1, 0) or stage.point_at(*spot) or window.search("Stopped"))
    stage.click(*spot)
    assert_is_not_playing(stage, window, game)
    assert game.wins() == 0


@pytest.mark.parametrize(("control", "state"), [("Solve$", "to paint"), ("Hint$", "look here")])
def test_press_during_the_first_reading_waits_for_it(stage, open_window, control, state):
    stage.singles(SINGLES)
    hold = stage.folder / "hold"
    hold.touch()
    window = open_window(stage, env={"LD_PRELOAD": builds.program("held-ocr.c", "-shared", "-fPIC"),
                                     "OCR_HOLD": str(hold), "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0"})
    try:
        window.find("Singles$")
        assert window.has_state(control, SENSITIVE)
        window.press(control)
        window.find("Reading the board")
    finally:
        hold.unlink()
    assert wait_for(lambda: window.cells(state))


def test_only_the_board_on_show_is_played(stage, open_window):
    game = stage.hitori(6)
    puzzle = stage.folder / "board.txt"
    puzzle.write_text(SINGLES)
    window = open_window(stage, puzzle, settings="pointer-speed='instant'")
    window.find("board.txt · 5×5")
    window.type("Control_L+Shift_L+Return")
    window.find("This board is not a game on the screen")
    window.type("Control_L+Shift_L+p")
    stage.settle()
    assert_no_harm(stage, game)
    assert window.search("board.txt · 5×5") and game.wins() == 0

    window.press("Back to the Game$")
    window.find("GNOME Hitori · 6×6")
    window.press("Solve & Click$")
    assert wait_for(game.wins)


def test_start_page_comes_back_and_starts_a_game_without_our_variables(stage, open_window):
    window = open_window(stage)
    window.press("Try an Example$")
    window.find("Example · 7×7")
    window.press("Close This Board$")
    assert wait_for(lambda: not window.cells())
    window.press("Start Singles$")
    window.find("Singles · 5×5")

    [game] = [client for client in stage.clients() if client != window.window]
    [pid] = game.get_full_property(stage.x.get_atom("_NET_WM_PID"), 0).value
    variables = Path(f"/proc/{pid}/environ").read_bytes().split(b"\0")
    stage.close(game)
    assert not [variable for variable in variables if variable.startswith((b"GSK_RENDERER=", b"GDK_D"))]
    window.find("The game was closed")
    assert not window.cells()


def test_broken_second_board_is_reported(stage, open_window):
    puzzle = stage.folder / "two.txt"
    puzzle.write_text(f"{SINGLES}\n3x3:11\n")
    open_window(stage, puzzle).find("two.txt.*2")


def test_typed_text_is_not_blamed_on_a_misreading(stage, open_window):
    puzzle = stage.folder / "board.txt"
    puzzle.write_text("4x4:1111234134124123\n")
    window = open_window(stage, puzzle)
    window.find(FIRST_CELL)
    window.press("Hint$")
    window.find(r"This board has no solution\.$")
