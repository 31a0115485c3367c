"""The window on GNOME Wayland, where its own picture of the board is on the shared screen too."""

import pytest
from pages import LEFT, RIGHT
from waiting import wait_for
from wayland import Window

# One busy shell at a time is as much as a small machine can draw without a GPU.
pytestmark = [pytest.mark.second_tier, pytest.mark.xdist_group("wayland")]


def test_detects_corrects_hints_and_plays(desktop):
    game = desktop.hitori()
    window = Window(desktop)
    window.find(".*You will be asked to share the screen")
    assert desktop.asked == 0

    window.press("Detect$")
    window.find("GNOME Hitori · 6×6")
    first = window.cells()[0, 0]
    for number, state in (("9", ", corrected"), (first, "$")):
        window.press("Row 1, column 1: ")
        desktop.person.type(ord(number), 0xFF0D)
        window.find(f"Row 1, column 1: {number}{state}")

    window.press("Hint$")
    assert wait_for(lambda: window.cells("look here"))
    window.press("Solve$")
    assert wait_for(lambda: len(window.cells("to paint")) > 1)
    window.press("Solve & Click$")
    window.find("1 won")
    window.find("Solve & Click$")
    assert game.wins() == 1

    window.press("Auto-Play$")
    assert wait_for(lambda: game.wins() >= 3)
    desktop.person.stop_sharing()
    window.find("Solve & Click$")
    assert desktop.asked == 1 and desktop.person.stray_clicks() == 0
    assert game.is_running() and window.process.poll() is None


def test_web_page_is_played_once_agreed(desktop, open_page):
    page = open_page(desktop, {LEFT: "kept", RIGHT: "painted"}, flags=["--ozone-platform=wayland"])
    desktop.place(page.window, 700, 60)
    window = Window(desktop, 640)
    window.press("Detect$")
    window.find("Board on Screen · 5×5")
    window.press("Solve & Click$")
    window.find("Click in “Board on Screen”")
    assert page.pressed_cells() == []

    window.activate("Click This Board")
    window.find("Filled in ")
    assert wait_for(page.wins) and page.strays() == desktop.person.stray_clicks() == 0


def test_own_picture_is_not_taken_for_the_game(desktop):
    window = Window(desktop)
    window.press("Try an Example$")
    window.find("Example · 7×7")
    window.press("Solve & Click$")
    window.find("This board is not a game on the screen")
    window.press("Detect$")
    window.find("No Hitori board was found")
