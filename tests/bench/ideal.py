"""The peer for playing speed: it is told GNOME Hitori's numbers, checks nothing, and its thinking is not counted."""

import json
import subprocess
import time
from pathlib import Path

import builds
from stage import Stage
from Xlib import XK, X
from Xlib.ext import xtest
from Xlib.protocol import event


def poll(probe):
    deadline = time.monotonic() + 10
    while not (value := probe()):
        assert time.monotonic() < deadline, "the ideal player lost its way"
        time.sleep(0.001)
    return value


def cells_to_paint(rows):
    """With no needless paint, so that only the last click wins."""
    text = "\n".join(map(" ".join, rows))
    answer = json.loads(subprocess.run(["hitori-pilot-cli", "solve", "--json", "-"], input=text, text=True,
                                       capture_output=True, check=True).stdout)
    cells = [(row, col) for row in range(len(rows)) for col in range(len(rows))]
    painted = {(row, col) for row, col in cells if answer["painted"][row][col]}
    for row, col in sorted(painted):
        if not any(rows[r][c] == rows[row][col] and (r == row or c == col) for r, c in set(cells) - painted):
            painted.remove((row, col))
    return sorted(painted)


def click(stage, x, y):
    xtest.fake_input(stage.x, X.MotionNotify, x=int(x), y=int(y))
    xtest.fake_input(stage.x, X.ButtonPress, 1)
    xtest.fake_input(stage.x, X.ButtonRelease, 1)
    while stage.button_is_down():
        pass


def play_again(stage, game):
    def dialogs():
        return [window for window in stage.clients() if window != game.window]

    [dialog] = poll(dialogs)
    dialog.send_event(event.ClientMessage(window=dialog, client_type=stage.x.get_atom("WM_PROTOCOLS"),
                                          data=(32, [stage.x.get_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])))
    poll(lambda: not dialogs())
    for kind in (event.KeyPress, event.KeyRelease):
        game.window.send_event(kind(time=0, root=stage.root, window=game.window, child=0, same_screen=1, root_x=0,
                                    root_y=0, event_x=1, event_y=1, state=X.ControlMask,
                                    detail=stage.x.keysym_to_keycode(XK.XK_n)))
    stage.x.sync()


def seconds_to_win(size, games):
    with Stage() as stage:
        log = stage.folder / "numbers"
        log.touch()
        tell = builds.program(Path(__file__).with_name("tell.c"), "-shared", "-fPIC")
        game = stage.hitori(size, {"LD_PRELOAD": f"{tell} {builds.witness()}", "TELL_LOG": str(log)})
        reading = game.read()
        points = {(row, col): game.cell(reading, row, col) for row in range(size) for col in range(size)}
        told, board, thinking = "", None, 0

        def new_board():
            nonlocal told
            told = (told + numbers.read()).rpartition("new")[2]
            words = told.split()[:size * size]
            rows = [words[row::size] for row in range(size)]
            return len(words) == size * size and rows != board and rows

        with log.open() as numbers:
            began = time.monotonic()
            for _ in range(games):
                board = poll(new_board)
                thinking -= time.monotonic()
                answer = cells_to_paint(board)
                thinking += time.monotonic()
                for cell in answer:
                    click(stage, *points[cell])
                play_again(stage, game)
        assert game.wins() == games
        return time.monotonic() - began - thinking
