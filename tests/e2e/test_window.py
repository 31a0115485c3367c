"""The window, used with the mouse and the keyboard beside a real game."""

import json
import re

import pytest
from builds import HERE, ROOT
from players import SINGLES, SINGLES_BOARD, assert_no_harm
from waiting import PATIENCE, at_rest, wait_for
from window import CHECKED, FOCUSED, SENSITIVE

FIRST_CELL = "Row 1, column 1: "
INSTANT = "pointer-speed='instant'"


def digits(window):
    cells = window.cells()
    return "".join(cells[cell] for cell in sorted(cells))


def counter(window):
    position, total = window.name(window.find(r"\d+ / \d+$")).split(" / ")
    return int(position), int(total)


def solve_to_the_end(window):
    window.press("Solve$")
    assert counter(window)[1]
    window.type("Alt_L+End")
    window.find("Solved in ")


def read_clipboard(stage):
    return stage.run("xclip", "-selection", "clipboard", "-o").stdout


@pytest.fixture
def beside_singles(stage, open_window):
    game = stage.singles(SINGLES)
    window = open_window(stage)
    window.find(FIRST_CELL + "3")
    return game, window


def test_solve_animates_and_then_one_game_is_won(stage, open_window):
    game = stage.hitori(7)
    window = open_window(stage, finds_leaks=True)
    window.press("Detect$")
    window.find(FIRST_CELL)
    window.press("Solve$")
    pictures = set()
    assert wait_for(lambda: pictures.add(window.screenshot().tobytes()) or len(pictures) > 5)
    assert game.wins() == 0

    window.press("Solve & Click$")
    window.find("1 won")
    window.find("Solve & Click$")
    assert (game.wins(), stage.stray_clicks()) == (1, 0)


@pytest.mark.parametrize("stop, settings",
                         [(lambda stage: stage.nudge(), ""), (lambda stage: stage.type("Escape"), INSTANT)],
                         ids=["mouse", "escape"])
def test_auto_play_until_stopped(stage, open_window, stop, settings):
    game = stage.hitori(5)
    window = open_window(stage, settings=settings)
    window.press("Auto-Play$")
    assert wait_for(lambda: game.wins() >= 2)
    assert window.has_state("Auto-Play$", CHECKED)
    stop(stage)
    stage.settle()
    wins = game.wins()
    assert wait_for(lambda: not window.has_state("Auto-Play$", CHECKED))
    window.find("Solve & Click$")
    window.quit()
    stage.settle()
    # The game may still have had a winning click to deal with.
    assert game.wins() - wins in (0, 1)
    assert_no_harm(stage, game)


def test_stop_button_and_closing_end_play(stage, open_window):
    game = stage.hitori(5)
    window = open_window(stage, settings=INSTANT)
    window.type("Control_L+Shift_L+p")
    assert wait_for(lambda: game.wins() >= 5)
    window.activate("Stop$")
    window.find("Solve & Click$")

    wins = game.wins()
    # A press that follows Stop at once is taken for its repeat.
    assert wait_for(lambda: window.press("Auto-Play$") or wait_for(lambda: window.has_state("Auto-Play$", CHECKED), 2))
    assert wait_for(lambda: game.wins() > wins + 3)
    stage.close(window.window)
    assert window.process.wait(PATIENCE) == 0
    assert_no_harm(stage, game)


def test_resumes_if_preferred(stage, open_window):
    game = stage.hitori(5)
    window = open_window(stage, settings=INSTANT + "\nresume=true\nresume-after=3.0")
    window.press("Auto-Play$")
    assert wait_for(game.wins)
    assert wait_for(lambda: stage.nudge() or window.search("Paused"))
    wins = game.wins()
    assert wait_for(lambda: game.wins() > wins)


def test_steps_scrubbing_and_picking(stage, beside_singles):
    _, window = beside_singles
    solve_to_the_end(window)
    total = counter(window)[1]
    assert len(window.cells("to paint")) >= 5

    window.press("To the Start$")
    assert wait_for(lambda: counter(window) == (0, total))
    assert not window.cells("to paint")
    window.press("Step Forward$")
    window.type("Alt_L+Right", "Alt_L+Right", "Alt_L+Left")
    assert wait_for(lambda: counter(window) == (2, total))
    assert len(window.cells("this move")) == 1

    stage.click(*window.point("Step$", 0.6))
    assert wait_for(lambda: total * 0.4 < counter(window)[0] < total * 0.8)

    window.type("Alt_L+Home")
    assert wait_for(lambda: counter(window)[0] == 0)
    moves = at_rest(lambda: [name for _, name in window.walk() if re.match(r"(Paint|Keep) r\d+ c", name)])
    window.press(moves[3] + "$")
    assert wait_for(lambda: counter(window)[0] == 4)
    [(row, col)] = window.cells("this move")
    assert moves[3].endswith(f"r{row + 1} c{col + 1}")


def test_pauses_the_steps(stage, open_window):
    """The slow search of the example lasts long enough for any machine to pause it."""
    window = open_window(stage, settings="animation-speed='slow'\nalgorithm='naive'")
    window.press("Try an Example$")
    window.find(FIRST_CELL)
    window.press("Solve$")
    window.press("Pause$")
    window.find("Play Steps$")
    paused, total = counter(window)
    window.press("Step Forward$")
    assert at_rest(lambda: counter(window)) == (paused + 1, total)
    window.press("Play Steps$")
    assert wait_for(lambda: counter(window)[0] > paused + 2)


def test_reduced_motion_shows_the_solution_at_once(stage, open_window):
    config = stage.folder / ".config/gtk-4.0/settings.ini"
    config.parent.mkdir(parents=True)
    config.write_text("[Settings]\ngtk-enable-animations=false\n")
    stage.singles(SINGLES)
    window = open_window(stage, settings="animation-speed='slow'")
    window.find(FIRST_CELL)
    window.press("Solve$")
    assert wait_for(lambda: counter(window)[1])
    assert counter(window)[0] == counter(window)[1]


def test_correction_changes_the_solution_and_can_be_taken_back(stage, beside_singles):
    game, window = beside_singles
    solve_to_the_end(window)
    before = window.cells("to paint")
    row, col = min(before)
    name = f"Row {row + 1}, column {col + 1}: "

    window.press(name)
    stage.type("9", "Return")
    window.find(name + "9, corrected")
    assert wait_for(lambda: (after := window.cells("to paint")) and (row, col) not in after)

    window.press(name)
    stage.type(before[row, col], "Return")
    assert wait_for(lambda: window.cells("to paint") == before and not window.cells("corrected"))
    window.press("Solve & Click$")
    assert wait_for(game.wins)


def test_keyboard_alone_corrects_and_the_toast_corrects_the_rest(stage, beside_singles):
    _, window = beside_singles
    for _ in range(12):
        if window.has_state(FIRST_CELL, FOCUSED):
            break
        window.type("Tab")
    window.type("Down", "Right", "1", "2", "3", "BackSpace", "Return")
    window.find("Row 2, column 2: 12, corrected")
    window.type("Left", "7", "Escape", "Return")
    window.find("Row 2, column 1: 3$")
    window.type("7", "Control_L+b")
    window.find("Row 2, column 1: 7, corrected")
    window.type("Control_L+z")
    window.find("Row 2, column 1: 3$")

    window.type("Right", "8", "Return")
    window.find(f"Correct {SINGLES_BOARD.count('5') - 1} similar cells")
    window.press("Correct All")
    assert wait_for(lambda: digits(window) == SINGLES_BOARD.replace("5", "8"))


def test_correction_lasts_until_the_board_changes(stage, beside_singles):
    game, window = beside_singles
    window.press(FIRST_CELL)
    stage.type("9", "Return")
    window.find(FIRST_CELL + "9")
    game.paint((2, 2))
    window.find("Row 3, column 3: 2, painted")
    window.press("Detect$")
    game.paint((4, 4))
    window.find("Row 5, column 5: 3, painted")
    window.find(FIRST_CELL + "9")

    stage.activate(game.window)
    stage.type("n")
    assert wait_for(lambda: not window.cells("corrected") and digits(window) != SINGLES_BOARD)


def test_unsolvable_reading_points_at_suspects(stage, open_window):
    puzzle = stage.folder / "board.txt"
    puzzle.write_text("1 1 1 1\n2 3 4 1\n3 4 1 2\n4 1 2 3\n")
    window = open_window(stage, puzzle)
    window.find(FIRST_CELL)
    window.press("Solve$")
    window.find("This board has no solution")
    assert any(row == 0 for row, _ in window.cells("doubtful"))


def test_example_is_read_and_never_detected(stage, open_window):
    window = open_window(stage, finds_leaks=True)
    window.press("Try an Example$")
    window.find("Example · 7×7")
    assert digits(window).startswith("41125615166847")
    window.type("F5")
    # Its own picture of the board is all that is on the screen.
    window.find("No Hitori board was found")


def test_pastes_and_copies(stage, open_window):
    window = open_window(stage)
    link = "https://puzz.link/p?hitori/5/5/" + SINGLES_BOARD
    (stage.folder / "link").write_text(link)
    stage.copy(stage.folder / "link")
    window.type("Control_L+v")
    assert wait_for(lambda: digits(window) == SINGLES_BOARD)

    window.type("Control_L+c")
    assert wait_for(lambda: read_clipboard(stage).split() == list(SINGLES_BOARD))
    window.type("Control_L+Shift_L+c")
    assert wait_for(lambda: read_clipboard(stage).strip() == link)


def test_pastes_a_picture(stage, open_window):
    game = stage.singles(SINGLES)
    stage.screenshot().save(stage.folder / "screen.png")
    game.process.terminate()
    # First, since GTK takes a moment to learn what the clipboard offers, and shows no sign of it.
    stage.copy(stage.folder / "screen.png", "image/png")
    window = open_window(stage)
    window.type("Control_L+v")
    window.find("Pasted Picture · 5×5")
    assert digits(window) == SINGLES_BOARD


def test_takes_a_dropped_file(stage, open_window):
    puzzle = stage.folder / "dropped.txt"
    puzzle.write_text(SINGLES)
    window = open_window(stage)
    source = stage.window_of(stage.start(["/usr/bin/python3", HERE / "drag_source.py", puzzle]))
    stage.place(source, x=100, y=300)
    stage.wait_until_drawn(source)
    left, top, width, height = stage.box(source)
    stage.drag((left + width / 2, top + height / 2), window.point("Your Hitori Coach"))
    window.find("dropped.txt · 5×5")


def test_open_dialog_and_a_second_launch(stage, open_window):
    first, second = stage.folder / "first.csv", stage.folder / "<b>second & more.txt"
    first.write_text("1,2\n2,1\n")
    second.write_text(f"{SINGLES}\n{SINGLES}\n")
    window = open_window(stage)
    window.type("Control_L+o")
    window.choose_file(first)
    window.find("first.csv · 2×2")

    assert stage.run("hitori-pilot", second).returncode == 0
    window.find("<b>second & more.txt · 5×5")
    window.find("Board 1 of 2")
    window.press("Next Board$")
    window.find("Board 2 of 2")


@pytest.mark.parametrize("content, words",
                         [(b"1 2 3\n1 2\n3 1 2\n", r"bad.*2"), (b"\x89PNG\r\n\x1a\n" + bytes(40), "bad: ")],
                         ids=["text", "picture"])
def test_bad_file_is_explained_and_the_board_stays(stage, beside_singles, content, words):
    _, window = beside_singles
    (stage.folder / "bad").write_bytes(content)
    assert stage.run("hitori-pilot", stage.folder / "bad").returncode == 0
    window.find(words)
    assert digits(window) == SINGLES_BOARD


def test_largest_board_has_cells_near_the_cursor(stage, open_window):
    puzzle = stage.folder / "large.txt"
    puzzle.write_text("\n".join(" ".join(str((row + col) % 100 + 1) for col in range(100)) for row in range(100)))
    window = open_window(stage, puzzle)
    window.press("Row 9, column 9: ")
    stage.type("End", "Next")
    window.find("Row 100, column 100: 99")


def test_picks_between_games_and_keeps_to_it(stage, open_window):
    singles = stage.singles(SINGLES)
    stage.place(singles.window, x=100, y=650)
    hitori = stage.hitori(6)
    window = open_window(stage, settings=INSTANT)
    window.find("GNOME Hitori · 6×6")
    window.press("Choose a Window$")
    window.activate("Singles", role="menu item")
    window.find("Singles · 5×5")
    window.press("Detect$")
    window.press("Solve & Click$")
    assert wait_for(singles.wins)
    assert hitori.wins() == 0


def test_board_in_another_window_is_solved_and_not_clicked(stage, open_window):
    page = stage.singles(SINGLES)
    page.window.set_wm_class("browser", "Browser")
    stage.x.sync()
    window = open_window(stage, settings=INSTANT)
    window.press("Detect$")
    window.find("This is no game that Hitori Pilot knows")
    solve_to_the_end(window)
    window.press("Solve & Click$")
    window.find("Click in “Singles”")
    stage.activate(window.await_question())
    stage.type("Escape")
    assert wait_for(lambda: not window.search("Click in"))
    window.find("Solve & Click$")
    assert not window.cells("painted")


def test_switches_algorithm_and_compares(stage, beside_singles):
    _, window = beside_singles
    solve_to_the_end(window)
    window.type("Alt_L+Home")
    window.find("Guess$")
    window.press(window.find_role("Algorithm", "combo box"))
    window.find("Your Own")
    stage.type("Home", "Down", "Down", "Return")
    assert wait_for(lambda: stage.settings.exists() and "algorithm='deduce'" in stage.settings.read_text())
    assert wait_for(lambda: window.search("Twin of a kept cell$") and not window.search("Guess$"))

    window.press("Compare$")
    assert wait_for(lambda: sum("taken back" in name for _, name in window.walk()) == 4)


def test_own_solver_is_checked(stage, open_window):
    game = stage.singles(SINGLES)
    (stage.folder / "answer").write_text(".....\n" * 5)
    window = open_window(stage, settings=f"algorithm='command'\nsolver-command='cat {stage.folder}/answer'")
    window.find(FIRST_CELL)
    window.press("Solve & Click$")
    window.find(".*keep the same number")
    assert not window.cells("painted")

    window.press("Solver command")
    stage.type("Control_L+a")
    stage.write(f"/usr/bin/python3 {ROOT}/examples/solver.py\n")
    window.find("Paint r")
    window.press("Solve & Click$")
    assert wait_for(game.wins)


def test_saves_a_report(stage, beside_singles):
    _, window = beside_singles
    folder = stage.folder / "reports"
    folder.mkdir()
    window.type("Control_L+Shift_L+s")
    window.choose_file(folder)
    window.find("Saved as")

    [report] = folder.iterdir()
    saved = json.loads((report / "reading.json").read_text())
    again = json.loads(stage.run("hitori-pilot-cli", "read", "--json", report / "capture.png").stdout)
    assert saved["values"] == again["values"] and saved["values"][0] == [3, 3, 1, 1, 2]


def test_dialogs_open(stage, open_window):
    window = open_window(stage)
    window.press("Main Menu$")
    window.activate("About Hitori Pilot", role="menu item")
    for opener, name in ((None, "The Hitori Pilot contributors"), ("Control_L+comma", "Pointer Speed"),
                         ("Control_L+Shift_L+slash", "Move Between Cells")):
        if opener:
            window.type(opener)
        window.find(name)
        stage.close(stage.dialog_of(window.process))
        assert wait_for(lambda: len(stage.windows_of(window.process)) == 1)


def test_narrow_layout_and_remembered_size(stage, open_window):
    stage.singles(SINGLES)
    window = open_window(stage)
    assert stage.box(window.window)[2] <= 1000
    solve_to_the_end(window)
    window.resize(370, 700)
    for name in ("Detect$", "Solve & Click$", "Auto-Play$", "Row 5, column 5", "Show on Game", "Animation Speed"):
        assert wait_for(lambda: window.fits(name)), name
    assert wait_for(lambda: not window.search("Algorithm") and window.extents("Board$")[2] > 340)
    assert window.has_state("Solve$", SENSITIVE)

    size = at_rest(lambda: stage.box(window.window)[2:])
    window.quit()
    assert stage.box(open_window(stage).window)[2:] == size
