"""Boards that the player does not know, in a real Chromium."""

import sys
import time

import pytest
from builds import HERE
from cli import BAD_INPUT, NOT_FOUND, UNSOLVED
from pages import DISCS, LEFT, NEXT_LABEL, RIGHT, TITLE
from waiting import wait_for

# One browser at a time is enough for a small machine.
pytestmark = [pytest.mark.second_tier, pytest.mark.xdist_group("browser")]

HOVER = "td { transition: background .2s } td.plain:hover { background: #ccc }"


def assert_fills(stage, page, games, *options):
    bot = stage.play("--window", TITLE.lower(), "--games", games, *options)
    assert bot.wait() == 0, bot.complaint()
    assert bot.results() == ["filled"] * games
    assert wait_for(lambda: page.wins() == games)
    assert page.strays() == stage.stray_clicks() == 0
    return bot


def test_loop_with_the_next_button(stage, open_page):
    assert_fills(stage, open_page(stage), 2, "--speed", "instant", "--next-button", NEXT_LABEL)


def test_other_button_and_hover(stage, open_page):
    assert_fills(stage, open_page(stage, {LEFT: "kept", RIGHT: "painted"}, HOVER), 1)


@pytest.mark.parametrize("style", [
    "table { border-spacing: 4px } td { border-color: #cbd5e1; background: #f1f5f9 } button { font: 16px monospace }",
    "table { border-spacing: 8px } td { border: 0; background: white; box-shadow: 0 2px 4px #0005 } "
    "body { background: #f3f4f6 }",
    "table { border-spacing: 6px } td { border: 0; background: white; box-shadow: 0 1px 3px #0003 } "
    "body { background: #fafafa } #next::before { content: '↻ ' }",
    "table { border-spacing: 4px } td { border: 0; background: #334155 } "
    "body { background: #0f172a; color: #e2e8f0 } td.painted { background: none; color: #475569 }",
], ids=["outlined", "shadowed", "near-white", "paint-like-the-page"])
def test_tiles(stage, open_page, style):
    tiles = "table { border-collapse: separate } td { width: 54px; height: 54px; border-radius: 6px } "
    assert_fills(stage, open_page(stage, style=tiles + style), 2, "--speed", "instant", "--next-button", NEXT_LABEL)


def test_oblong_cells(stage, open_page):
    assert_fills(stage, open_page(stage, style="td { width: 70px }"), 1, "--speed", "instant")


def test_zoom_that_drops_lines(stage, open_page):
    style = ("tbody { display: grid; gap: 1px; padding: 2px; background: #444; grid: none / repeat(5, auto) } "
             "tr { display: contents } td { display: grid; place-items: center; border: 0; background: white }")
    page = open_page(stage, style=style, flags=["--force-device-scale-factor=0.75"])
    assert_fills(stage, page, 2, "--speed", "instant", "--next-button", NEXT_LABEL)


def test_dialog_at_the_win(stage, open_page):
    """It opens in the middle of the window, where it hides the upper rows."""
    style = (".won::after { content: ''; position: fixed; inset: 0; margin: auto; width: 480px; height: 280px; "
             "background: white; outline: 999px solid #0008 } table { margin-top: 250px } button { display: none }")
    assert_fills(stage, open_page(stage, style=style), 1, "--speed", "instant")


def test_board_that_goes_at_the_win_does_not_end_play(stage, open_page):
    page = open_page(stage, style=".won table { visibility: hidden }")
    bot = assert_fills(stage, page, 2, "--speed", "instant", "--next-button", NEXT_LABEL)
    assert bot.complaint().count("hidden at the last press") == 2


@pytest.mark.parametrize("style", [
    "td.painted { color: inherit; background: linear-gradient(135deg, #0000 48%, #00c 48% 52%, #0000 52%) }",
    "td.painted { background: none; color: #aaa; text-decoration: line-through }",
    ".won p { padding: 40px; background: #cfc }",
], ids=["slash", "struck-out", "banner"])
def test_looks(stage, open_page, style):
    assert_fills(stage, open_page(stage, style=style), 1, "--speed", "instant")


@pytest.mark.parametrize("style", [
    "td.kept { background: none; box-shadow: inset 0 0 0 6px #27a }",
    "td.kept { background: #38e }",
    "td.kept { background: radial-gradient(#0000 45%, #c00 47% 53%, #0000 55%); color: #c00 }",
    "td { background: #345; color: white } td.kept { background: white; color: black } "
    "td.painted { background: black }",
], ids=["frame", "blue", "ring-and-colour", "white-on-dark"])
def test_keep_mark_is_not_taken_for_paint(stage, open_page, style):
    assert_fills(stage, open_page(stage, {LEFT: "kept", RIGHT: "painted"}, style), 1, "--speed", "instant")


def test_every_cell(stage, open_page):
    page = open_page(stage, {LEFT: "painted", RIGHT: "kept"}, every_cell=True)
    assert_fills(stage, page, 2, "--speed", "instant", "--next-button", NEXT_LABEL)


def test_disc_is_not_guessed_at(stage, open_page):
    page = open_page(stage, {LEFT: "kept", "shift": "painted"}, DISCS)
    bot = stage.play("--window", TITLE, "--speed", "instant")
    assert bot.wait() == UNSOLVED and "--paint" in bot.complaint()
    assert len(set(page.pressed_cells())) == 1
    assert_fills(stage, page, 1, "--speed", "instant", "--paint", "shift+left")
    assert stage.x.screen().root.query_pointer().mask == 0


def test_menu_is_named(stage, open_page):
    open_page(stage, {}, menu=True)
    bot = stage.play("--window", TITLE, "--speed", "instant")
    assert bot.wait() == UNSOLVED and "opened a menu" in bot.complaint()


def test_menu_does_not_end_play(stage, open_page):
    """With no sign of a win, the right button is tried for a keep mark."""
    page = open_page(stage, style=".won p::after { content: none }", menu=True)
    assert_fills(stage, page, 2, "--speed", "instant", "--next-button", NEXT_LABEL)


@pytest.fixture
def polling_game(stage):
    game = stage.start([sys.executable, HERE / "polling_game.py"])
    stage.wait_until_drawn(stage.window_of(game))
    return game


def test_native_game_that_polls(stage, polling_game):
    bot = stage.play("--window", "Polled", "--speed", "instant")
    assert bot.wait() == 0 and bot.results() == ["filled"], bot.complaint()
    assert polling_game.wait(10) == 0


def test_no_button_stays_down_if_stopped_in_a_hold(stage, polling_game):
    bot = stage.play("--window", "Polled", "--speed", "instant")
    looks = 0
    while looks < 2 and bot.process.poll() is None:
        looks = looks + 1 if stage.button_is_down() else 0
        time.sleep(0.01)
    bot.process.terminate()
    bot.wait()
    assert looks == 2 and wait_for(lambda: not stage.button_is_down())


def test_dead_page(stage, open_page):
    page = open_page(stage, {}, HOVER)
    assert stage.play().wait() == NOT_FOUND
    assert page.pressed_cells() == []

    bot = stage.play("--window", TITLE)
    assert bot.wait() == UNSOLVED
    assert bot.results() == ["not-won"] and "Neither mouse button" in bot.complaint()
    assert len(page.pressed_cells()) <= 4 and len(set(page.pressed_cells())) == 1
    assert page.strays() == stage.stray_clicks() == 0


def test_title_must_name_one_window(stage):
    games = [stage.singles("5x5"), stage.singles("5x5")]
    assert stage.play("--window", TITLE).wait() == NOT_FOUND

    bot = stage.play("--window", "single")
    assert bot.wait() == BAD_INPUT
    assert bot.complaint().count("“Singles”") == len(games)
