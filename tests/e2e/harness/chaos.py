"""Seeded disturbances of a game that is being played. Each passes, as a person's or a program's would."""

import math
import random
import signal
import time

from cli import STOPPED
from players import assert_no_harm


def cover(stage, game, chance):
    popup = stage.bystander(*game.point(chance.uniform(-0.2, 0.7), chance.uniform(0, 0.7)), 200, 200)
    time.sleep(chance.uniform(0.01, 0.2))
    popup.destroy()


def move(stage, game, chance):
    game.window.configure(x=chance.randrange(0, 900), y=chance.randrange(30, 350))


def resize(stage, game, chance):
    game.window.configure(width=chance.randrange(380, 640), height=chance.randrange(450, 620))


def leave_screen(stage, game, chance):
    game.window.configure(x=-150)
    stage.x.sync()
    time.sleep(chance.uniform(0.01, 0.2))
    move(stage, game, chance)


def hide(stage, game, chance):
    game.window.unmap()
    stage.x.sync()
    time.sleep(chance.uniform(0.01, 0.2))
    game.window.map()


def stall(stage, game, chance):
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(chance.choice([0.05, 0.3, 1.5]))
    game.process.send_signal(signal.SIGCONT)


def disturb(stage, game, bot, seed, kinds, limit=math.inf):
    """Disturbs the game so often, or until the bot exits, and returns how often.

    After every third time the bot is left to win a game, so that a slow machine is disturbed no more densely.
    """
    chance = random.Random(seed)
    count = 0
    while bot.is_running() and count < limit:
        wins = bot.wins()
        for _ in range(3):
            time.sleep(chance.uniform(0.02, 0.2))
            chance.choice(kinds)(stage, game, chance)
            stage.x.sync()
            count += 1
        assert bot.wins_more_than(wins) or not bot.is_running()
    return count


def assert_withstands(stage, game, kinds, times, seed=1):
    bot = stage.play("--loop", "--speed", "instant")
    assert bot.wins_more_than(0), bot.complaint()
    disturb(stage, game, bot, seed, kinds, times)
    assert bot.wins_more_than(bot.wins()), bot.complaint()
    bot.process.send_signal(signal.SIGINT)
    assert bot.wait() == STOPPED, bot.complaint()
    assert set(bot.results()) <= {"won", "stopped"}
    # The signal may come between a win and its report.
    assert game.wins() - bot.wins() in (0, 1)
    assert_no_harm(stage, game)
