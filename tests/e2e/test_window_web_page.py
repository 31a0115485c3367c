"""A web page played through the window, in a real Chromium."""

import pytest
from pages import TITLE
from waiting import at_rest, wait_for

pytestmark = [pytest.mark.second_tier, pytest.mark.xdist_group("browser")]

BUTTON_BLUE = (0x1C, 0x5F, 0xB8)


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
