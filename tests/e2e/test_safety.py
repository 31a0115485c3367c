"""No press reaches another window, and the person always gets the mouse back."""

import shlex
import signal
import time

import chaos
import pytest
from cli import NOT_FOUND, STOPPED, UNSOLVED, UNUSABLE
from players import assert_no_harm
from waiting import wait_for
from Xlib import X


def looping(stage, speed, *options, size=6):
    game = stage.hitori(size)
    bot = stage.play("--loop", "--speed", speed, *options)
    assert bot.wins_more_than(0) and bot.is_running(), bot.complaint()
    return game, bot


def travelling(stage, size=7):
    """The pointer is on its way to the first press."""
    game = stage.hitori(size)
    stage.point_at(1500, 900)
    bot = stage.play()
    assert wait_for(lambda: stage.pointer() != (1500, 900))
    return game, bot


def assert_wins_once(stage, game, bot):
    assert bot.wait() == 0, bot.complaint()
    assert bot.wins() == game.wins() == 1
    assert_no_harm(stage, game)


STOPS = {
    "mouse": lambda stage, bot: stage.nudge(),
    "slow-mouse": lambda stage, bot: stage.nudge(30, 1, 0),
    "remote-mouse": lambda stage, bot: stage.point_at(1400, 900),
    "escape": lambda stage, bot: stage.type("Escape"),
    "typing": lambda stage, bot: stage.type("z"),
    "interrupt": lambda stage, bot: bot.process.send_signal(signal.SIGINT),
    "terminate": lambda stage, bot: bot.process.terminate(),
}


@pytest.mark.parametrize("how, speed", [(how, "instant") for how in STOPS if how != "remote-mouse"]
                         + [("mouse", "smooth"), ("escape", "smooth")])
def test_stops(stage, how, speed):
    game, bot = looping(stage, speed, size=5)
    STOPS[how](stage, bot)
    assert bot.wait() == STOPPED, bot.complaint()
    assert bot.wins() <= game.wins()
    assert_no_harm(stage, game)


@pytest.mark.parametrize("how", ["mouse", "remote-mouse", "escape", "interrupt"])
def test_stops_while_solving(stage, how):
    game = stage.hitori(5)
    began = stage.folder / "began"
    bot = stage.play("--timeout", 0, "--solver-command", shlex.join(["sh", "-c", f"touch {began}; sleep 600"]))
    assert wait_for(began.exists)
    STOPS[how](stage, bot)
    assert bot.wait() == STOPPED, bot.complaint()
    assert bot.results() == ["stopped"]
    assert_no_harm(stage, game)


def test_a_tremor_does_not_stop_it(stage):
    game, bot = travelling(stage, 5)
    stage.nudge(2, 1, 1)
    assert_wins_once(stage, game, bot)


def test_waits_for_the_mouse_to_rest(stage):
    """A bot that began too soon would be stopped by the moves that follow."""
    game = stage.hitori(5)
    bot = stage.play("--speed", "instant")
    stage.glide((1000 + 20 * (step % 2), 800) for step in range(150))
    assert game.wins() == 0
    assert_wins_once(stage, game, bot)


def test_resumes_on_another_size(stage):
    game, bot = looping(stage, "smooth", "--resume-after", 2, size=5)
    stage.nudge()
    assert bot.has_said("Paused")
    for dialog in stage.windows_of(game.process)[1:]:
        stage.close(dialog)
    game.activate("new-game").wait()
    game.activate("board-size", "[<'7'>]").wait()
    assert wait_for(lambda: bot.games()[-1]["rows"] == 7 and bot.results()[-1] == "won"), bot.complaint()
    assert_no_harm(stage, game)


def test_resumes_after_a_size_is_chosen_in_the_menu(stage):
    """The game leaves that menu open over its board."""
    game, bot = looping(stage, "smooth", "--resume-after", 2, size=5)
    stage.nudge()
    assert bot.has_said("Paused")
    for dialog in stage.windows_of(game.process)[1:]:
        stage.close(dialog)
    game.activate("new-game").wait()
    stage.activate(game.window)
    stage.type("F10")
    game.activate("board-size", "[<'7'>]").wait()
    assert wait_for(lambda: stage.nudge(1) or stage.run("hitori-pilot-cli", "read").returncode == NOT_FOUND)
    assert wait_for(lambda: bot.games()[-1]["rows"] == 7 and bot.results()[-1] == "won"), bot.complaint()
    assert_no_harm(stage, game)


def test_waits_for_a_cover_to_go(stage):
    game = stage.hitori(5)
    popup = stage.bystander(*game.point(0, 0.3), 400, 200)
    bot = stage.play("--speed", "instant")
    assert bot.has_said("covers the game")
    popup.destroy()
    stage.x.sync()
    assert_wins_once(stage, game, bot)


def test_gives_up_under_a_lasting_cover(stage):
    game = stage.hitori(5)
    stage.bystander(*game.point(0, 0), 400, 500)
    bot = stage.play("--speed", "instant")
    assert bot.wait() == NOT_FOUND
    assert bot.results() == ["not-won"] and "Gave up" in bot.complaint()
    assert_no_harm(stage, game)


def test_waits_while_another_program_holds_the_pointer(stage):
    game = stage.hitori(5)
    menu = stage.bystander(1200, 0, 50, 50)
    assert menu.grab_pointer(False, X.ButtonPressMask, X.GrabModeAsync, X.GrabModeAsync, 0, 0, 0) == X.GrabSuccess
    bot = stage.play("--speed", "instant")
    assert bot.has_said("holds the pointer")
    stage.x.ungrab_pointer(0)
    stage.x.sync()
    assert_wins_once(stage, game, bot)


def test_waits_for_a_press_that_is_held_back(new_stage):
    """A grab on the root gets each press first, and its replay lands wherever the pointer is by then."""
    stage = new_stage(window_manager=None)
    game = stage.hitori(5)
    stage.root.grab_button(1, X.AnyModifier, False, X.ButtonPressMask, X.GrabModeSync, X.GrabModeAsync, 0, 0)
    stage.x.sync()
    bot = stage.play("--speed", "instant")
    held = 0
    while wait_for(lambda: stage.x.pending_events() or not bot.is_running()) and bot.is_running():
        if stage.x.next_event().type == X.ButtonPress:
            time.sleep(0.05)  # the disturbance: a manager that is slow to let go
            stage.x.allow_events(X.ReplayPointer, X.CurrentTime)
            stage.x.sync()
            held += 1
    assert_wins_once(stage, game, bot)
    assert held == len(bot.games()[0]["clicks"])


def test_stops_after_one_swallowed_press(stage):
    game = stage.hitori(7)
    stage.root.grab_button(1, X.AnyModifier, False, X.ButtonPressMask, X.GrabModeAsync, X.GrabModeAsync, 0, 0)
    stage.x.sync()
    bot = stage.play("--loop", "--speed", "instant")
    assert bot.wait() == UNSOLVED
    assert bot.results() == ["not-won"] and "intercepts" in bot.complaint()
    assert stage.stray_clicks() == 1 and game.wins() == 0


def test_waits_while_a_modifier_is_held(stage):
    game = stage.hitori(5)
    stage.hold(X.KeyPress, "Shift_L")
    bot = stage.play("--speed", "instant")
    assert bot.has_said("held down")
    stage.hold(X.KeyRelease, "Shift_L")
    assert_wins_once(stage, game, bot)


def test_waits_for_a_minimised_game(stage):
    game, bot = travelling(stage)
    stage.minimise(game.window)
    assert bot.has_said("minimised")
    stage.activate(game.window)
    assert_wins_once(stage, game, bot)


def test_waits_for_a_game_off_the_screen(new_stage):
    stage = new_stage(window_manager=None)
    game = stage.hitori(5)
    stage.place(game.window, x=-250)
    bot = stage.play("--speed", "instant")
    assert bot.has_said("off the screen")
    stage.place(game.window, x=100)
    assert_wins_once(stage, game, bot)


@pytest.mark.parametrize("geometry", [{"x": 900, "y": 300}, {"width": 900, "height": 800}], ids=["moves", "grows"])
def test_follows_the_game(stage, geometry):
    game, bot = travelling(stage)
    stage.place(game.window, **geometry)
    assert_wins_once(stage, game, bot)


def test_waits_for_a_stalled_game(stage):
    game, bot = travelling(stage, 5)
    game.process.send_signal(signal.SIGSTOP)
    noticed = bot.has_said("does not respond")
    game.process.send_signal(signal.SIGCONT)
    assert noticed
    assert_wins_once(stage, game, bot)


def test_leaves_the_games_question_to_the_person(stage):
    game = stage.hitori(5)
    stage.click(*game.point(0.5, 0.2))
    game.activate("board-size", "[<'7'>]")
    question = stage.dialog_of(game.process)
    bot = stage.play("--speed", "instant")
    assert bot.has_said("shows a dialog")
    assert question in stage.windows_of(game.process) and not bot.games()
    stage.close(question)
    assert_wins_once(stage, game, bot)
    assert bot.games()[0]["rows"] == 5


def test_suspending_is_refused(stage):
    _, bot = looping(stage, "instant")
    bot.process.send_signal(signal.SIGTSTP)
    wins = bot.wins()
    assert bot.wins_more_than(wins + 3)


def test_game_closes(stage):
    game, bot = travelling(stage)
    game.process.terminate()
    assert bot.wait() == NOT_FOUND
    assert "closed" in bot.complaint()
    assert stage.stray_clicks() == 0


def test_server_goes_away(stage):
    _, bot = travelling(stage)
    stage.server.kill()
    assert bot.wait() == UNUSABLE
    assert "X server went away" in bot.complaint()


def test_repeats_a_lost_click(stage):
    game = stage.hitori(6, {"WITNESS_DEAF": "3"})
    bot = stage.play("--speed", "instant")
    assert_wins_once(stage, game, bot)
    assert bot.games()[0]["stages"]["confirm"] > 0


def test_stops_when_no_click_is_taken(stage):
    game = stage.hitori(5, {"WITNESS_DEAF": "1"})
    bot = stage.play("--loop", "--speed", "instant")
    assert bot.wait() == UNSOLVED
    assert bot.results() == ["not-won"] and "did not take the clicks" in bot.complaint()
    assert_no_harm(stage, game)


def test_claims_no_win_that_the_game_did_not_show(stage):
    """Singles flashes only once a game."""
    game = stage.singles("5x5de")
    first = stage.play("--speed", "instant")
    assert first.wait() == 0
    row, col = first.games()[0]["clicks"][0]
    assert wait_for(lambda: not game.is_flashing())
    stage.click(*game.cell(game.read(), row, col))
    assert wait_for(lambda: not game.read()["painted"][row][col])
    bot = stage.play("--speed", "instant")
    assert bot.wait() == UNSOLVED
    assert bot.results() == ["not-won"] and "showed no win" in bot.complaint()


def test_clicks_nothing_on_an_unsolvable_board(stage):
    game = stage.singles("4x4:1111234134124123")
    before = stage.pointer()
    bot = stage.play()
    assert bot.wait() == UNSOLVED
    assert bot.results() == ["unsolved"] and "no solution" in bot.complaint()
    assert stage.pointer() == before and game.wins() == 0


def test_clicks_nothing_for_a_wrong_answer(stage):
    stage.hitori(5)
    before = stage.pointer()
    bot = stage.play("--solver-command", shlex.join(["echo", "\n".join(["##..."] * 5)]))
    assert bot.wait() == UNSOLVED
    assert bot.results() == ["unsolved"]
    assert stage.pointer() == before


def test_dry_run(stage):
    game = stage.hitori(5)
    before = stage.pointer()
    bot = stage.play("--dry-run", "--loop")
    assert bot.wait() == 0
    assert bot.results() == ["dry-run"] and bot.games()[0]["clicks"]
    assert stage.pointer() == before
    assert not any(map(any, game.read()["painted"]))


def test_another_puzzle_is_no_game(stage):
    stage.window_of(stage.start(["/usr/games/sgt-solo"]))
    bot = stage.play()
    assert bot.wait() == NOT_FOUND
    assert "No game was found" in bot.complaint()


def test_chaos_hitori(new_stage):
    """With no window manager, each disturbance takes effect at once."""
    stage = new_stage(window_manager=None)
    kinds = (chaos.cover, chaos.move, chaos.resize, chaos.leave_screen, chaos.hide, chaos.stall)
    chaos.assert_withstands(stage, stage.hitori(7), kinds, 45)


def test_chaos_singles(new_stage):
    """A Singles that is hidden or stalled can let its flash pass unseen, and the win then rightly goes unclaimed."""
    stage = new_stage(window_manager=None)
    kinds = (chaos.cover, chaos.move, chaos.resize, chaos.leave_screen)
    chaos.assert_withstands(stage, stage.singles("6x6de"), kinds, 30)
