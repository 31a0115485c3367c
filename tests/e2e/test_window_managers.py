"""Window managers differ in how they list and raise windows, and in where they grab a press to hold it back."""

import chaos
import pytest
from test_play import win
from test_safety import assert_no_harm


@pytest.mark.parametrize("manager", ["mutter", "xfwm4", "fluxbox", "twm"])
@pytest.mark.parametrize("start", [lambda stage: stage.hitori(5), lambda stage: stage.singles("5x5de")],
                         ids=["hitori", "singles"])
def test_wins(new_stage, start, manager):
    """Xfwm leaves a lone window off its stacking list, and twm keeps no list at all."""
    stage = new_stage(window_manager=manager)
    win(stage, start(stage))


@pytest.mark.parametrize("manager", ["openbox", "mutter", "xfwm4", "twm"])
def test_game_behind_another_window_is_raised(new_stage, manager):
    stage = new_stage(window_manager=manager)
    game = stage.hitori(5)
    cover = stage.window_of(stage.start(["/usr/games/sgt-solo"]))
    stage.place(cover, x=40, y=120)
    win(stage, game, 1)


def test_clicks_play_again_under_mutter(new_stage):
    stage = new_stage(window_manager="mutter")
    game = stage.hitori(5)
    win(stage, game, 2, speed="smooth")
    assert game.buttons_pressed() == 1


@pytest.mark.parametrize("manager", ["openbox", "fluxbox", "mutter"])
def test_a_press_is_never_held_back(new_stage, manager):
    """Openbox grabs on the game's window, Fluxbox on its frame, and Mutter with XInput while it lacks the focus."""
    stage = new_stage(window_manager=manager)
    game = stage.hitori(5)
    other = stage.window_of(stage.start(["/usr/games/sgt-solo"]))
    stage.place(other, x=1300, y=650)
    stage.activate(other)
    bot = stage.play("--games", 200, "--speed", "instant")
    assert chaos.disturb(stage, game, bot, 3, (chaos.cover, chaos.move)) > 5
    assert bot.wait() == 0, bot.complaint()
    assert bot.wins() == game.wins() == 200
    assert_no_harm(stage, game)
