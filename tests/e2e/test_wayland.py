"""The command line on GNOME Wayland, through the real portals."""

import signal

import pytest
from cli import NOT_FOUND, STOPPED, UNUSABLE
from waiting import wait_for
from wayland import WINDOWS, Desktop

# One busy shell at a time is as much as a small machine can draw without a GPU.
pytestmark = [pytest.mark.second_tier, pytest.mark.xdist_group("wayland")]


def assert_tidy(desktop, game):
    assert game.is_running()
    assert desktop.person.stray_clicks() == 0
    assert wait_for(lambda: not desktop.person.anything_held())


def assert_wins(desktop, game, games, speed="instant"):
    desktop.forget_consent()
    asked, won = desktop.asked, game.wins()
    bot = desktop.play("--games", games, "--speed", speed)
    assert bot.wait() == 0, bot.complaint()
    assert bot.results() == ["won"] * games
    assert wait_for(lambda: game.wins() == won + games)
    assert desktop.asked == asked + 1
    assert_tidy(desktop, game)


def assert_fails(bot, status, words):
    assert bot.wait() == status, bot.complaint()
    assert words in bot.complaint()


def start_looping(desktop, *options):
    game = desktop.hitori()
    bot = desktop.play("--loop", *options)
    assert bot.wins_more_than(0) and bot.is_running(), bot.complaint()
    return game, bot


def click_cells(desktop, game, cells):
    reading = game.read()
    x, y, width, height = reading["box"]
    for row, col in cells:
        desktop.person.click(x + (col + 0.5) * width / reading["cols"], y + (row + 0.5) * height / reading["rows"])


@pytest.mark.parametrize("xwayland", [False, True], ids=["native", "xwayland"])
def test_wins_hitori(desktop, xwayland):
    assert_wins(desktop, desktop.hitori(xwayland), 2)


@pytest.mark.parametrize("xwayland", [False, True], ids=["native", "xwayland"])
def test_wins_singles(desktop, xwayland):
    assert_wins(desktop, desktop.singles("6x6de", xwayland), 2)


@pytest.mark.parametrize("scale, logical, speed", [(1.5, True, "smooth"), (2, False, "smooth"), (2, True, "instant")])
def test_wins_on_a_scaled_screen(scale, logical, speed):
    with Desktop(scale, logical) as desktop:
        assert_wins(desktop, desktop.hitori(), 1, speed)


@pytest.mark.parametrize("brightness", ["-0.05, -0.05, -0.05", "-0.1, -0.3, -0.55"], ids=["dimmed", "night"])
@pytest.mark.parametrize("name", ["hitori", "singles"])
def test_wins_a_tinted_game(desktop, name, brightness):
    game = desktop.hitori() if name == "hitori" else desktop.singles("6x6de")
    # GNOME 48 garbles a group with an effect when it redraws only a part of it.
    flags = "imports.gi.Clutter.DrawDebugFlag"
    whole = f"(0, {flags}.DISABLE_CLIPPED_REDRAWS | {flags}.DISABLE_CULLING, 0)"
    desktop.person.evaluate(f"""{{
        (imports.gi.Clutter.add_debug_flags ?? Meta.add_clutter_debug_flags){whole};
        const effect = new imports.gi.Clutter.BrightnessContrastEffect();
        effect.set_brightness_full({brightness});
        global.window_group.add_effect_with_name("tint", effect);
    }}""")
    try:
        assert_wins(desktop, game, 2)
    finally:
        desktop.person.evaluate("global.window_group.remove_effect_by_name('tint')")
        desktop.person.evaluate(f"(imports.gi.Clutter.remove_debug_flags ?? Meta.remove_clutter_debug_flags){whole}")


def test_xwayland_is_no_x11_desktop(desktop):
    desktop.hitori()
    unset = ("env", "-u", "WAYLAND_DISPLAY", "hitori-pilot-cli")
    assert "on Wayland" in desktop.run(*unset, "doctor").stdout
    assert desktop.run(*unset, "play", "--dry-run").returncode == 0


@pytest.mark.parametrize("layout", ["ru", "us+dvorak,us", "us,us+dvorak"])
def test_starts_the_next_game_under_another_layout(layout):
    with Desktop(layout=layout) as desktop:
        with desktop.visit():
            assert_wins(desktop, desktop.hitori(), 2)
        with desktop.visit():
            game = desktop.singles("5x5de")
            assert_wins(desktop, game, 2)
            # Up here its menu opens downwards, under the pointer.
            desktop.place(game.window, 100, 60)
            desktop.wait_until_drawn(game.window)
            assert_wins(desktop, game, 2)


def test_wins_while_dialogs_fade(desktop):
    with desktop.animations():
        assert_wins(desktop, desktop.hitori(), 3)


@pytest.mark.parametrize("start", [lambda desktop: desktop.hitori(), lambda desktop: desktop.singles("6x6de")],
                         ids=["hitori", "singles"])
def test_finishes_a_half_played_game(desktop, start):
    game = start(desktop)
    click_cells(desktop, game, [(0, 0), (0, 1), (3, 3)])
    assert wait_for(lambda: sum(map(sum, game.read()["painted"])) == 3)
    assert_wins(desktop, game, 1)


def test_says_that_there_is_no_game(desktop):
    bot = desktop.play()
    assert bot.wait() == NOT_FOUND
    assert bot.complaint()
    assert desktop.person.stray_clicks() == 0


@pytest.mark.parametrize("consent, words", [("deny", "refused"), ("no-input", "allow remote interaction")])
def test_names_the_missing_permission(desktop, consent, words):
    game = desktop.hitori()
    desktop.consent = consent
    assert_fails(desktop.play(), UNUSABLE, words)
    assert game.wins() == 0
    assert wait_for(lambda: desktop.asked == 1)


def test_reads_a_screen_shared_without_input(desktop):
    game = desktop.hitori()
    desktop.consent = "no-input"
    reading = game.read()
    assert (reading["rows"], reading["cols"], reading["uncertain"]) == (6, 6, [])


def test_ctrl_c_takes_the_question_back(desktop, monkeypatch):
    # GLib may leak a GCancellableSource that is dropped while another thread cancels it (glib#2309).
    monkeypatch.setitem(desktop.env, "ASAN_OPTIONS", "detect_leaks=0")
    desktop.consent = "ignore"
    bot = desktop.play()
    assert wait_for(desktop.consent_dialogs)
    bot.process.send_signal(signal.SIGINT)
    assert bot.wait() == STOPPED, bot.complaint()
    assert wait_for(lambda: not desktop.consent_dialogs())


@pytest.mark.parametrize("speed", ["smooth", "instant"])
def test_the_mouse_stops_play(desktop, speed):
    game, bot = start_looping(desktop, "--speed", speed)
    # A single nudge can be overwritten before a frame shows it.
    assert wait_for(lambda: desktop.person.nudge_mouse(-3, -2) or not bot.is_running())
    assert_fails(bot, STOPPED, "mouse was moved")
    assert game.is_running()
    assert not desktop.person.anything_held()


def test_the_mouse_on_another_monitor_stops_play():
    with Desktop(monitors=2) as desktop:
        game, bot = start_looping(desktop, "--speed", "instant")
        assert "To take over, move the mouse" in bot.complaint()
        assert wait_for(lambda: desktop.person.move_mouse(100, 400) or not bot.is_running())
        assert_fails(bot, STOPPED, "mouse was moved")
        assert game.is_running()


def test_input_goes_through_libei_wherever_it_can(desktop):
    start_looping(desktop, "--speed", "instant")
    takes_ei = desktop.portal_version("RemoteDesktop") >= 2
    assert bool(desktop.hears_call("NotifyPointerButton")) != takes_ei


def test_a_stop_key_is_named_if_and_only_if_it_works():
    with Desktop() as desktop:
        askers = desktop.person.agree_to_shortcuts("<Shift><Control>Escape")
        _, bot = start_looping(desktop, "--speed", "instant")
        is_offered = desktop.portal_version("GlobalShortcuts") > 0
        assert ("Stop key: Ctrl+Shift+Escape" in bot.complaint()) == is_offered
        if is_offered:
            assert askers == ["io.github.hitori_pilot.HitoriPilot"]
            desktop.person.chord(0xFFE3, 0xFFE1, 0xFF1B)
            assert_fails(bot, STOPPED, "Stopped by the stop key")


def test_the_sharing_indicator_stops_play(desktop):
    game, bot = start_looping(desktop, "--speed", "instant")
    desktop.person.stop_sharing()
    assert_fails(bot, STOPPED, "no longer shared")
    assert_tidy(desktop, game)
    assert desktop.run("hitori-pilot-cli", "read").returncode != UNUSABLE


def test_pipewire_ends_in_mid_game():
    with Desktop() as desktop:
        game, bot = start_looping(desktop, "--speed", "instant")
        desktop.pipewire.terminate()
        assert_fails(bot, UNUSABLE, "PipeWire")
        assert_tidy(desktop, game)
        assert "is not running" in desktop.run("hitori-pilot-cli", "doctor").stdout


@pytest.mark.parametrize("verb", ["play", "doctor"])
def test_says_how_to_get_a_missing_portal(desktop, verb):
    empty_bus = desktop.env["DBUS_SYSTEM_BUS_ADDRESS"]
    result = desktop.run("hitori-pilot-cli", verb, env={"DBUS_SESSION_BUS_ADDRESS": empty_bus})
    assert result.returncode == UNUSABLE
    assert "Install xdg-desktop-portal" in result.stdout + result.stderr


def test_only_watches_without_remote_desktop_and_remembers_consent():
    with Desktop(lacking="RemoteDesktop") as desktop:
        game = desktop.hitori()
        assert game.read()["rows"] == 6
        assert_fails(desktop.play(), UNUSABLE, "RemoteDesktop")
        assert (desktop.asked, game.wins()) == (1, 0)


def test_doctor_reports_the_portals_without_asking(desktop):
    result = desktop.run("hitori-pilot-cli", "doctor")
    assert result.returncode == 0
    for words in ("GNOME on Wayland", "ScreenCast portal, version", "RemoteDesktop portal, version"):
        assert words in result.stdout
    assert desktop.asked == 0


@pytest.mark.parametrize("start", [lambda desktop: desktop.hitori(), lambda desktop: desktop.singles("6x6de")],
                         ids=["hitori", "singles"])
def test_resumes_after_a_pause_between_a_win_and_the_next_deal(desktop, start):
    other = desktop.window_of(desktop.start(["/usr/games/sgt-solo"]))
    desktop.place(other, 20, 60)
    game = start(desktop)
    bot = desktop.play("--loop", "--resume-after", 1)
    for pauses in (1, 2):
        wins = game.wins()
        assert wait_for(lambda: game.wins() > wins), bot.complaint()
        assert wait_for(lambda: desktop.person.nudge_mouse(-3, -2) or bot.complaint().count("Paused") == pauses)
        desktop.person.evaluate(f"{WINDOWS}.find(window => window.get_pid() == {other.pid}).activate(0)")
    wins = game.wins()
    assert wait_for(lambda: game.wins() > wins or not bot.is_running()) and bot.is_running(), bot.complaint()
    assert desktop.person.stray_clicks() == 0 and game.is_running()
