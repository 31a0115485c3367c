"""Seeded disturbances of a game that is being played. Each passes, as a person's or a program's would."""

import random
import signal
import time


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


def disturb(stage, game, bot, seed, kinds=(cover, move, resize, leave_screen, hide, stall)):
    """Disturbs the game until the bot exits. Returns how often."""
    chance = random.Random(seed)
    count = 0
    while bot.is_running():
        time.sleep(chance.uniform(0.02, 0.25))
        chance.choice(kinds)(stage, game, chance)
        stage.x.sync()
        count += 1
    return count
