"""The window on GNOME Wayland, where its own picture of the board is on the shared screen too."""

import pytest
from cli import STOPPED
from pages import LEFT, RIGHT
from waiting import wait_for
from wayland import Desktop, Window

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
    window.find("Stopped: the screen is no longer shared")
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
    window.act("detect")
    window.find("No Hitori board was found")


def test_stop_key_goes_to_whichever_program_plays():
    with Desktop() as desktop:
        is_offered = desktop.portal_version("GlobalShortcuts") > 0
        game = desktop.hitori()
        window = Window(desktop)
        window.act("detect")
        window.find("Row 1, column 1")
        # This request fails, since nothing stands in for GNOME Settings yet.
        first = desktop.play("--speed", "instant")
        assert first.wait() == 0 and "Stop key" not in first.complaint()

        desktop.person.agree_to_shortcuts("<Shift><Control>Escape")
        window.act("auto-play")
        window.find("Playing.*Stop key: Ctrl.Shift.Escape" if is_offered else "Playing")
        if is_offered:
            desktop.person.chord(0xFFE3, 0xFFE1, 0xFF1B)
        else:
            window.act("auto-play")
        assert wait_for(lambda: not window.search("Playing"))

        game.activate("new-game").wait()
        bot = desktop.play("--loop", "--speed", "instant")
        assert bot.wins_more_than(0), bot.complaint()
        assert ("Stop key: Ctrl+Shift+Escape" in bot.complaint()) == is_offered
        if is_offered:
            desktop.person.chord(0xFFE3, 0xFFE1, 0xFF1B)
            assert bot.wait() == STOPPED and "Stopped by the stop key" in bot.complaint()


def test_preferences_ask_for_the_stop_key_and_forget_the_screen():
    with Desktop() as desktop:
        desktop.person.agree_to_shortcuts("<Shift><Control>Escape")
        token = desktop.folder / ".local/state/hitori-pilot/remote-desktop-token"
        token.parent.mkdir(parents=True)
        token.write_text("granted")
        window = Window(desktop)
        window.act("preferences")
        window.activate("Ask Now")
        window.find("Ctrl.Shift.Escape" if desktop.portal_version("GlobalShortcuts") else ".*offers no stop key")
        window.activate("Forget")
        window.find("The desktop will ask at the next start")
        assert not token.exists()
