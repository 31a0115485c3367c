"""The window as it is to someone who uses a screen reader or only the keyboard, and its Help."""

import re

import pytest
from players import SINGLES
from screen_reader import Orca
from waiting import wait_for
from window import ACCESSIBLE, FOCUSED

FOCUSABLE = 11
FIRST_CELL = "Row 1, column 1: "
TYPE_NAME = re.compile(r"\b(Gtk|Adw|Hp)[A-Z]")
# The focus passes through these to what they hold.
CONTAINERS = ("group", "generic", "scroll pane", "panel", "filler", "list")


@pytest.fixture
def board(stage):
    path = stage.folder / "board.txt"
    path.write_text(SINGLES + "\n")
    return path


def role(window, node):
    return window.ask(node, ACCESSIBLE, "GetRoleName")[0]


def has_state(window, node, state):
    states = window.ask(node, ACCESSIBLE, "GetState")
    return states and states[0][0] >> state & 1


def focus(window):
    """The name of what has the focus, the innermost if there are several."""
    return next((name for node, name in reversed(window.walk()) if has_state(window, node, FOCUSED)), None)


def start_orca(stage, window):
    assert wait_for(lambda: (focus(window) or "").startswith(FIRST_CELL))
    orca = Orca(stage, window.address)
    # GTK 4.8 lists a hidden widget in its neighbour's place, so a late Orca may miss the focus until it moves.
    stage.type("Right")
    orca.hear("Row 1, column 2: ")
    stage.type("Left")
    orca.hear(FIRST_CELL)
    return orca


def badly_named(window):
    """The controls in view with no name, or with that of their type."""
    # A walk can lose an answer, so a missing name is asked for again.
    names = [(node, name or window.name(node) or window.label_text(node)) for node, name in window.walk()]
    return [(role(window, node), name) for node, name in names
            if (not name or TYPE_NAME.search(name)) and has_state(window, node, FOCUSABLE)
            and window.extents(node)[2] > 0 and role(window, node) not in CONTAINERS]


def test_every_control_has_a_name(stage, open_window):
    window = open_window(stage)
    assert not badly_named(window)
    window.press("Try an Example")
    window.find(FIRST_CELL)
    window.press("Solve$")
    window.find(r"\d+ (Paint|Keep) r\d+ c\d+ \w+")
    assert not badly_named(window)

    algorithm = window.find_role("Algorithm", "combo box")
    for control, *content in (("Animation Speed$", "Very Quick", "menu item"), (algorithm, "Naive", "label"),
                              ("Main Menu$", "Help", "menu item")):
        window.press(control)
        window.find_role(*content)
        # A widget that goes while the tree is being read has no name.
        assert wait_for(lambda: not badly_named(window)), (control, badly_named(window))
        stage.type("Escape")

    window.press("Compare$")
    window.type(*["Control_L+h"] * 3)
    window.find("About “")
    assert not badly_named(window)
    window.type("Control_L+n")
    window.press("Size and Difficulty$")
    window.find_role("Difficulty", "label")
    assert wait_for(lambda: not badly_named(window)), badly_named(window)
    window.type("Escape", "Control_L+comma")
    window.find("Time Limit")
    stage.wait_until_drawn(stage.dialog_of(window.process))
    assert not badly_named(window)


def test_tab_goes_round_and_stops_once_in_the_steps(stage, open_window, board):
    window = open_window(stage, board)
    window.find(FIRST_CELL)
    window.type("Control_L+Return")
    window.find(r"\d+ (Paint|Keep) ")
    window.type("Alt_L+End")
    window.find("Solved in ")

    stops = []
    while len(stops) < 50 and not (stops and stops[-1].startswith(FIRST_CELL)):
        stage.type("Tab")
        stops.append(focus(window))
    step = r"\d+ (Paint|Keep|Undo) "
    assert all(stops) and sum(bool(re.match(step, stop)) for stop in stops) == 1, stops
    order = ["To the Start", "Algorithm", step, "Solve", "Hint", "Play by Hand", "Side Panel", "Main Menu", FIRST_CELL]
    assert re.search(".*".join(order), " ".join(stops)), stops


def assert_board_has_focus(stage, window):
    stage.activate(window.window)
    assert wait_for(lambda: (focus(window) or "").startswith(FIRST_CELL)), focus(window)


def test_focus_goes_to_an_opened_a_new_and_a_restored_board(stage, open_window, board):
    window = open_window(stage, board)
    assert_board_has_focus(stage, window)
    window.type("Control_L+n")
    window.find("Click a cell to paint")
    assert_board_has_focus(stage, window)
    stage.type("space")
    window.find(FIRST_CELL + r"\d+, painted")
    window.quit()

    window = open_window(stage)
    window.find(FIRST_CELL + r"\d+, painted")
    assert_board_has_focus(stage, window)


def test_focus_goes_to_a_game_found_at_the_start(stage, open_window):
    stage.singles(SINGLES)
    assert_board_has_focus(stage, open_window(stage))


def test_help_opens_at_the_rules_or_at_the_technique_of_a_hint(stage, open_window):
    path = stage.folder / "corner.txt"
    path.write_text("1 1 3 4\n2 2 4 1\n3 4 1 2\n4 3 2 5\n")
    window = open_window(stage, path)
    window.find(FIRST_CELL)
    window.type("F1")
    help_window = stage.dialog_of(window.process)
    stage.place(help_window, x=0, y=0)
    assert wait_for(lambda: has_state(window, window.find("No number twice"), FOCUSED))

    window.type("Control_L+h", "Control_L+h")
    window.activate("About “Corner four”")
    row = window.find("Corner four")
    assert wait_for(lambda: has_state(window, row, FOCUSED))
    assert wait_for(lambda: 0 < window.extents(row)[1] < stage.box(help_window)[3] - window.extents(row)[3])
    assert len(stage.windows_of(window.process)) == 2


@pytest.mark.second_tier
@pytest.mark.xdist_group("orca")
def test_orca_coaches(stage, open_window, board):
    window = open_window(stage, board)
    orca = start_orca(stage, window)
    window.type("Control_L+e")
    orca.hear("Click a cell to paint it")
    stage.type("space", "Right")
    orca.hear("Row 1, column 1: 3, painted")
    stage.type("space")
    orca.hear("are painted and touch")
    stage.type("Control_L+k")
    orca.hear("1 mistake")
    stage.type("Control_L+h")
    orca.hear("Look at ")
    stage.type("Control_L+Shift_L+Return")
    orca.hear("not a game on the screen")

    stage.type("Control_L+e", "Control_L+Return")
    orca.hear("Solved in ")
    assert sum(bool(re.search("(Paint|Keep) row", said)) for said in orca.speech) == 0, orca.speech
    stage.type("Alt_L+Left")
    orca.hear("(Paint|Keep) row")

    stage.type("Escape")
    assert wait_for(lambda: stage.type(*["Control_L+h"] * 4) or window.search("Solved. Well done"))
    orca.hear("Solved. Well done")
    # Orca passes over a control that has lost the focus again by the time it looks.
    assert wait_for(lambda: stage.type("Tab") or window.has_state("Side Panel$", FOCUSED))
    orca.hear("Side Panel")
    assert not list(filter(TYPE_NAME.search, orca.speech))


@pytest.mark.second_tier
@pytest.mark.xdist_group("orca")
def test_orca_follows_play_while_the_game_has_the_focus(stage, open_window):
    game = stage.hitori(5)
    window = open_window(stage, settings="pointer-speed='instant'")
    orca = start_orca(stage, window)
    window.type("Control_L+Shift_L+p")
    stage.tell_manager(game.window, "_NET_ACTIVE_WINDOW", 2)
    assert wait_for(lambda: game.wins() >= 4)
    stage.nudge()
    for words in ("Playing", "Won in ", "games won", "The mouse is yours again"):
        orca.hear(words)
    # A newer libadwaita speaks the toast itself, and sooner.
    assert wait_for(lambda: "the mouse was moved" in " ".join(orca.speech)), orca.speech
    assert sum(bool(re.search("Won in|won", said)) for said in orca.speech) < game.wins(), orca.speech
