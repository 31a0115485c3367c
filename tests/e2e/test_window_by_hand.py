"""Playing in the window itself: marks, checks, hints, new boards, and work that is never lost."""

import json

import pytest
from builds import ROOT
from PIL import Image
from players import SINGLES, SINGLES_BOARD
from waiting import at_rest, wait_for
from window import FOCUSED

FIRST_CELL = "Row 1, column 1: "
STORE = ".local/share/hitori-pilot/unfinished"


def cell_name(row, col):
    return f"Row {row + 1}, column {col + 1}: "


@pytest.fixture
def puzzle(stage):
    (stage.folder / "board.txt").write_text(SINGLES)
    return stage.folder / "board.txt"


def test_marks_are_checked_undone_and_solve_the_board(stage, open_window, puzzle):
    answer = json.loads(stage.run("hitori-pilot-cli", "solve", "--json", puzzle).stdout)["painted"]
    first, *others = [(row, col) for row in range(5) for col in range(5) if answer[row][col]]
    window = open_window(stage, puzzle, finds_leaks=True)
    window.press("Play by Hand$")
    place = window.extents(FIRST_CELL)

    stage.click(*window.point(cell_name(*first)), 3)
    window.press("Check$")
    window.find(r"1 mistake\. ")
    assert not window.cells("in conflict")
    window.press("Check$")
    assert wait_for(lambda: list(window.cells("in conflict")) == [first])
    window.press("Undo$")
    assert wait_for(lambda: not window.cells("kept"))

    for cell in others:
        window.press(cell_name(*cell))
    window.press("Check$")
    window.find("No mistakes so far")
    assert not window.search("Solve|Detect|Auto-Play|Algorithm")
    assert window.extents(FIRST_CELL) == place
    window.press(cell_name(*first))
    window.find("Solved")


def test_keyboard_marks_and_broken_rules_show(stage, open_window, puzzle):
    window = open_window(stage, puzzle)
    assert wait_for(lambda: window.has_state(FIRST_CELL, FOCUSED))
    window.type("Control_L+e", "space", "Right", "space")
    assert wait_for(lambda: set(window.cells("breaks a rule")) == {(0, 0), (0, 1)})
    window.find("Two painted cells touch")
    window.type("Shift_L+space", "Escape")
    window.find("Row 1, column 2: 3, kept$")
    window.type("Control_L+z", "Control_L+z", "Control_L+Shift_L+z")
    assert wait_for(lambda: len(window.cells("painted")) == 2)


def test_half_played_board_comes_back_after_a_kill(stage, open_window):
    window = open_window(stage, settings="puzzle-width=6\npuzzle-height=5")
    window.press("New Puzzle$")
    window.find("Medium · 6×5")
    window.press(cell_name(1, 1))
    stage.click(*window.point(cell_name(3, 4)), 3)
    numbers = at_rest(window.cells)
    assert wait_for(lambda: any("+" in path.read_text() for path in (stage.folder / STORE).glob("*.txt")))
    window.kill()

    window = open_window(stage)
    assert wait_for(lambda: window.cells() == numbers)
    window.type("F9")
    window.find("Medium, one solution")
    assert (list(window.cells("painted")), list(window.cells("kept"))) == ([(1, 1)], [(3, 4)])

    window.type("Control_L+s")
    window.choose_file(stage.folder / "saved.txt")
    window.find("Board saved")
    window.press("New Puzzle$")
    assert wait_for(lambda: window.cells() and not window.cells("painted"))
    window.press("Undo$")
    assert wait_for(lambda: list(window.cells("painted")) == [(1, 1)])

    assert stage.run("hitori-pilot", stage.folder / "saved.txt").returncode == 0
    window.find("saved.txt · 6×5")
    assert wait_for(lambda: list(window.cells("kept")) == [(3, 4)])


def test_deleted_board_comes_back_by_undo(stage, open_window, puzzle):
    window = open_window(stage, puzzle)
    window.press("Play by Hand$")
    window.press(FIRST_CELL)
    assert wait_for(lambda: list((stage.folder / STORE).glob("*.txt")))
    window.run_action("delete-board")
    window.find("Board deleted")
    assert wait_for(lambda: not list((stage.folder / STORE).iterdir()))
    window.type("Control_L+z")
    window.find(FIRST_CELL + "3, painted")


def test_quitting_with_unsaved_work_asks(stage, open_window, puzzle):
    (stage.folder / STORE).parent.mkdir(parents=True)
    (stage.folder / STORE).symlink_to("missing/folder")
    window = open_window(stage, puzzle)
    window.press("Play by Hand$")
    window.press(FIRST_CELL)
    window.find(".* could not be saved: No such file")
    window.type("Control_L+q")
    stage.activate(window.await_question())
    window.find("Quit Without Saving")
    stage.type("Escape")
    (stage.folder / STORE).unlink()
    assert wait_for(lambda: not window.search(".* could not be saved"))
    assert list((stage.folder / STORE).glob("*.txt"))


def test_every_file_given_is_opened(stage, open_window, puzzle):
    window = open_window(stage, puzzle, ROOT / "data/example.png")
    window.find("Board 1 of 2")


def test_blank_board_is_typed_in(stage, open_window, puzzle):
    window = open_window(stage, puzzle, settings="puzzle-width=5\npuzzle-height=5")
    window.find(FIRST_CELL)
    window.run_action("blank-board")
    window.find(FIRST_CELL + "no number")
    window.type(*SINGLES_BOARD)
    assert wait_for(lambda: "".join(number for _, number in sorted(window.cells().items())) == SINGLES_BOARD)
    assert not window.cells("corrected")


def test_hints_alone_solve_a_generated_hard_board(stage, open_window):
    puzzle = stage.folder / "hard.txt"
    puzzle.write_text(stage.run("hitori-pilot-cli", "generate", "--size=5", "--difficulty=hard", "--seed=1").stdout)
    window = open_window(stage, puzzle)
    window.press("Play by Hand$")
    n_chains = 0
    while not window.search("Solved"):
        cell = window.ask_for_move(follows_chain=False)
        if window.search("About “What-if”"):
            n_chains += 1
            window.find("Suppose that this")
            assert wait_for(lambda: list(window.cells("supposed")) == [cell])
            window.activate("Previous Link$")  # GTK 4.18 misreports where it is
            assert wait_for(lambda: window.cells("breaks a rule") and window.cells("to "))
        stage.click(*window.point(cell_name(*cell)), 1 if cell in window.cells("to paint") else 3)
        window.find("That is the move|Solved")
    assert n_chains


def test_slow_search_offers_fast(stage, open_window):
    puzzle = stage.folder / "large.txt"
    puzzle.write_text(stage.run("hitori-pilot-cli", "generate", "--size=20", "--seed=1").stdout)
    window = open_window(stage, puzzle, settings="algorithm='naive'\ntime-limit=uint32 3600")
    window.press("Solve$")
    window.press("Switch to Fast$")
    window.find(r"\d+ / [1-9]\d*$")


def test_photograph_is_corrected_where_its_cells_lie(stage, open_window):
    photograph = stage.folder / "tilted.png"
    upright = Image.open(ROOT / "data/example.png").convert("RGB")
    upright.rotate(100, Image.BICUBIC, True, fillcolor="white").save(photograph)
    window = open_window(stage, photograph)
    window.find("tilted.png · 7×7")
    assert window.point(FIRST_CELL + "4")[0] < window.point(cell_name(0, 6))[0]
    window.press(cell_name(6, 5))
    stage.type("9", "Return")
    window.find(cell_name(6, 5) + "9, corrected")


def test_corners_are_offered_where_no_grid_is_found(stage, open_window):
    Image.new("RGB", (300, 300), "white").save(stage.folder / "blank.png")
    window = open_window(stage, stage.folder / "blank.png")
    window.find("No board was found. If there is one, drag")
    x, y = at_rest(lambda: window.extents("Top left corner")[2] and window.point("Top left corner"))
    stage.drag((x, y), (x + 40, y + 30))
    assert wait_for(lambda: abs(window.point("Top left corner")[0] - x - 40) <= 8)


def test_drag_keeps_cells_and_a_trial_is_dropped(stage, open_window, puzzle):
    window = open_window(stage, puzzle, settings="keep-neighbours=true")
    window.press("Play by Hand$")
    window.press(cell_name(0, 0))
    assert wait_for(lambda: set(window.cells("kept")) == {(0, 1), (1, 0)})
    window.press("Try Something Out$")
    stage.drag(window.point(cell_name(3, 0)), window.point(cell_name(3, 3)))
    assert wait_for(lambda: set(window.cells("on trial")) == {(3, col) for col in range(4)})
    window.press("Drop Trial$")
    assert wait_for(lambda: list(window.cells("painted")) == [(0, 0)])


def test_new_puzzle_is_timed_paused_and_ended(stage, open_window):
    window = open_window(stage, settings="puzzle-width=4\npuzzle-height=4")
    window.press("New Puzzle$")
    window.find("0:0[1-9]$")
    numbers = at_rest(window.cells)
    window.type("9", "Right", "Control_L+m")
    assert wait_for(lambda: window.search("The timer is paused") and not window.cells())
    window.press("Resume$")
    assert wait_for(lambda: window.cells() == numbers)

    window.type("Control_L+Return")
    stage.activate(window.await_question())
    window.find("Show the Solution")
    stage.type("Escape")
    assert wait_for(lambda: len(stage.windows_of(window.process)) == 1) and not window.cells("to paint")

    text = "".join(number + " \n"[col == 3] for (_, col), number in sorted(numbers.items()))
    (stage.folder / "new.txt").write_text(text)
    answer = json.loads(stage.run("hitori-pilot-cli", "solve", "--json", stage.folder / "new.txt").stdout)["painted"]
    for cell in (cell for cell in numbers if answer[cell[0]][cell[1]]):
        window.press(cell_name(*cell))
    window.find(r"Time (\S+) · No hints · Best time \1$")
    window.press("Next Puzzle$")
    assert wait_for(lambda: window.cells() and not window.cells("painted"))


def test_thumbnail_opens_its_board(stage, open_window, puzzle):
    window = open_window(stage, puzzle)
    window.press("Play by Hand$")
    window.press(FIRST_CELL)
    window.press("Close This Board$")
    window.press("Continue “board.txt”")
    window.find(FIRST_CELL + "3, painted")


def test_technique_is_practised_from_help(stage, open_window, puzzle):
    window = open_window(stage, puzzle)
    window.find(FIRST_CELL)
    window.type("Control_L+h", "Control_L+h")
    window.activate("About “")
    window.activate("Practise “Triple”")
    window.find("Triple · 6×6")
    window.type("Control_L+h", "Control_L+h")
    window.find("About “Triple”")


def test_zoom_makes_the_cells_larger(stage, open_window, puzzle):
    puzzle.write_text(stage.run("hitori-pilot-cli", "generate", "--size=20", "--seed=1").stdout)
    window = open_window(stage, puzzle)
    side = at_rest(lambda: window.extents(FIRST_CELL)[2])
    window.type("Control_L+equal", "Control_L+equal", "End", "Next")
    assert wait_for(lambda: window.extents(FIRST_CELL)[2] > 1.4 * side and window.fits(cell_name(19, 19)))
    window.type(*["Control_L+h"] * 3)
    [cell] = at_rest(lambda: window.cells("this move"))
    assert wait_for(lambda: window.extents(cell_name(*cell))[1] >= window.extents("Board$")[1])
    window.type("Control_L+0")
    assert wait_for(lambda: window.extents(FIRST_CELL)[2] == side)


def test_print_key_leaves_a_live_game_alone(stage, open_window):
    game = stage.singles(SINGLES)
    window = open_window(stage)
    window.find(FIRST_CELL)
    window.type("Control_L+p")
    window.find("On Each Page")
    stage.settle()
    assert game.buttons_pressed() == 0


def test_keys_go_to_the_board_after_a_control_or_submenu_has_gone(stage, open_window, puzzle):
    window = open_window(stage, puzzle)
    window.press("Play by Hand$")
    assert wait_for(lambda: window.has_state(FIRST_CELL, FOCUSED))
    stage.type("space")
    window.find(FIRST_CELL + "3, painted")
    window.press("Main Menu$")
    window.activate("Board", role="menu item")
    window.activate("Clear Marks", role="menu item")
    assert wait_for(lambda: not window.cells("painted"))
    stage.type("Control_L+z")
    window.find(FIRST_CELL + "3, painted")


def test_time_is_stored_on_quitting(stage, open_window, puzzle):
    window = open_window(stage, puzzle)
    window.press("Play by Hand$")
    window.press(FIRST_CELL)
    assert wait_for(lambda: list((stage.folder / STORE).glob("*.txt")))
    [stored] = (stage.folder / STORE).glob("*.txt")
    at_move = stored.read_text()
    for _ in range(2):
        shown = window.name(window.find(r"\d+:\d\d$"))
        assert wait_for(lambda: not window.search(shown + "$"))
    window.quit()
    assert stored.read_text() != at_move
