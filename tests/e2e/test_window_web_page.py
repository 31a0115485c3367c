"""A web page played through the window, in a real Chromium."""

import time

import pytest
from pages import DISCS, LEFT, TITLE
from waiting import at_rest, wait_for
from Xlib import X

pytestmark = [pytest.mark.second_tier, pytest.mark.xdist_group("browser")]

BUTTON_BLUE = (0x1C, 0x5F, 0xB8)
LINE_GREY = (0x44, 0x44, 0x44)


def find_next_button(stage, dialog):
    """The right one of the page's two buttons, in the dialog's picture of it."""
    left, top, width, height = stage.box(dialog)
    picture = stage.screenshot((left, top, width, height))
    blue = [(x, y) for y in range(height) for x in range(width) if picture.getpixel((x, y)) == BUTTON_BLUE]
    if not blue:
        return None
    across, down = zip(*blue)
    return left + max(across) - (max(across) - min(across)) // 3, top + (min(down) + max(down)) // 2


def test_page_is_hinted_and_played_once_agreed(stage, open_page, open_window):
    page = open_page(stage)
    window = open_window(stage, settings="pointer-speed='instant'")
    window.press("Detect$")
    window.find(f"{TITLE} · 5×5")
    window.ask_for_move()

    window.press("Auto-Play$")
    dialog = window.await_question()
    button = at_rest(lambda: find_next_button(stage, dialog))
    assert page.pressed_cells() == []
    stage.click(*button)
    stage.type("Alt_L+p")
    assert wait_for(lambda: page.wins() >= 1) and wait_for(lambda: page.wins() >= 2)
    window.find(r"\d+ filled")
    window.activate("Stop$")
    window.find("Solve & Click$")
    assert page.strays() == stage.stray_clicks() == 0


def test_person_shows_a_move(stage, open_page, open_window):
    page = open_page(stage, {LEFT: "kept", "shift": "painted"}, DISCS)
    window = open_window(stage, settings="pointer-speed='instant'")
    window.press("Detect$")
    window.find(f"{TITLE} · 5×5")
    # Before the overlay lies on the lines.
    left, top, width, height = stage.box(page.window)
    picture = stage.screenshot((left, top, width, height))
    x, y = next((x, y) for y in range(60, height) for x in range(20, 60) if picture.getpixel((x, y)) == LINE_GREY)
    window.press("Solve & Click$")
    window.await_question()
    stage.type("Alt_L+b")
    window.find(".*Paint one cell yourself")

    stage.hold(X.KeyPress, "Shift_L")
    stage.click(left + x + 20, top + y + 20)
    time.sleep(0.1)
    stage.hold(X.KeyRelease, "Shift_L")
    assert wait_for(lambda: page.wins() == 1)
    assert page.strays() == stage.stray_clicks() == 0
