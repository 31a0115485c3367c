"""Runs the installed hitori-pilot-cli, and makes boards and pictures for it."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from waiting import PATIENCE

PROGRAM = "hitori-pilot-cli"
DONE, UNSOLVED, BAD_INPUT, NOT_FOUND, UNUSABLE, STOPPED, CLOSED_PIPE = 0, 1, 2, 3, 4, 130, 141

EXAMPLE = [[6, 2, 5, 6, 5], [1, 3, 5, 2, 6], [5, 6, 2, 3, 6], [4, 1, 3, 5, 2], [3, 4, 1, 4, 3]]
UNIQUE = [[1, 1, 1]]
AMBIGUOUS = [[1, 2, 1]]
UNSOLVABLE = [[1, 1], [1, 1]]
# Its repeats never settle, and there are too many of them for `naive` to run out.
ENDLESS_FOR_NAIVE = [[(row + col) % 5 + 1 for col in range(20)] for row in range(20)]

CELL, MARGIN = 60, 40


def prefix():
    """Where the programs under test are installed."""
    return Path(shutil.which(PROGRAM)).resolve().parents[1]


def environment(changes=None):
    """In English, and with no way to the desktop of whoever runs the tests."""
    inherited = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return inherited | {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "DBUS_SESSION_BUS_ADDRESS": "disabled:"} | (changes or {})


def run(*arguments, env=None, **options):
    """The outcome has `lines`, the JSON objects, if --json is among the arguments."""
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    options.setdefault("stdout", subprocess.PIPE)
    options.setdefault("encoding", "utf-8")
    outcome = subprocess.run([PROGRAM, *arguments], stderr=subprocess.PIPE, timeout=PATIENCE, env=environment(env),
                             **options)
    if "--json" in arguments and outcome.stdout is not None:
        outcome.lines = [json.loads(line) for line in outcome.stdout.splitlines()]
    return outcome


@contextmanager
def start(*arguments, **options):
    """The process is killed once patience has run out, so that reading from it cannot hang."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([PROGRAM, *arguments], encoding="utf-8", env=environment(), **pipes | options) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.terminate()


def as_text(*boards):
    def size(board):
        return "" if len(board) == len(board[0]) > 2 else f"{len(board[0])}x{len(board)}\n"

    return "".join(size(board) + "".join(" ".join(map(str, row)) + "\n" for row in board) + "\n" for board in boards)


def save(path, *boards):
    path.write_text(as_text(*boards))
    return path


def obeys_rules(board, painted):
    cells = {(row, col) for row in range(len(board)) for col in range(len(board[0]))}
    kept = {(row, col) for row, col in cells if not painted[row][col]}

    def neighbours(row, col):
        return {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)} & cells

    reached, frontier = set(), {min(kept)}
    while frontier:
        reached |= frontier
        frontier = {other for cell in frontier for other in neighbours(*cell) & kept} - reached
    return (reached == kept and all(neighbours(*cell) <= kept for cell in cells - kept)
            and len({(row, board[row][col]) for row, col in kept}) == len(kept)
            and len({(col, board[row][col]) for row, col in kept}) == len(kept))


def python_solver(program):
    return shlex.join([sys.executable, "-c", program])


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def draw(path, board):
    """A printed board, with a black square for each None."""
    width, height = CELL * len(board[0]) + 2 * MARGIN, CELL * len(board) + 2 * MARGIN
    shapes = []
    for row, values in enumerate(board):
        for col, value in enumerate(values):
            x, y = MARGIN + col * CELL, MARGIN + row * CELL
            shapes.append(f"stroke black fill {'white' if value else 'black'} rectangle {x},{y} {x + CELL},{y + CELL}")
            if value:
                shapes.append(f"stroke none fill black text {x + 20},{y + 42} '{value}'")
    subprocess.run(["convert", "-size", f"{width}x{height}", "xc:white", "-font", "DejaVu-Sans", "-pointsize", "32",
                    "-draw", " ".join(shapes), "-depth", "8", path], check=True)
    return path
