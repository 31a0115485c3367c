"""Window managers differ in how they list and raise windows, and in where they grab a press to hold it back."""

import chaos
import pytest
from players import win


def managers(*others):
    """Openbox, and these in the second tier."""
    return pytest.mark.parametrize("manager", ["openbox", *(pytest.param(name, marks=pytest.mark.second_tier)
                                                            for name in others)])


@pytest.mark.second_tier
@pytest.mark.parametrize("manager", ["mutter", "xfwm4", "fluxbox", "twm"])
def test_wins_both_games(new_stage, manager):
    """Xfwm leaves a lone window off its stacking list, and twm keeps no list at all."""
    stage = new_stage(window_manager=manager)
    singles = stage.singles("5x5de")
    win(stage, singles)
    singles.process.terminate()
    singles.process.wait()
    win(stage, stage.hitori(5))


@managers("mutter", "xfwm4", "twm")
def test_game_behind_another_window_is_raised(new_stage, manager):
    stage = new_stage(window_manager=manager)
    game = stage.hitori(5)
    cover = stage.window_of(stage.start(["/usr/games/sgt-solo"]))
    stage.place(cover, x=40, y=120)
    win(stage, game, 1)


@pytest.mark.second_tier
def test_clicks_play_again_under_mutter(new_stage):
    stage = new_stage(window_manager="mutter")
    game = stage.hitori(5)
    win(stage, game, 2, speed="smooth")
    assert game.buttons_pressed() == 1


@managers("fluxbox", "mutter")
def test_a_press_is_never_held_back(new_stage, manager):
    """Openbox grabs on the game's window, Fluxbox on its frame, and Mutter with XInput while it lacks the focus."""
    stage = new_stage(window_manager=manager)
    game = stage.hitori(5)
    other = stage.window_of(stage.start(["/usr/games/sgt-solo"]))
    stage.place(other, x=1300, y=650)
    stage.activate(other)
    chaos.assert_withstands(stage, game, (chaos.cover, chaos.move), 45, seed=3)
