#!/usr/bin/env python3
"""A randomised Hitori solver: simulated annealing. It may give up, and works as a command and as a session."""

import math
import os
import random
import sys
from itertools import chain

Cell = tuple[int, int]  # row and column, from 0
Board = dict[Cell, int]

ITERATIONS = 2000
HOT, COLD = 0.6, 0.15


def around(cell: Cell) -> set[Cell]:
    row, col = cell
    return {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}


def count_faults(board: Board, painted: set[Cell]) -> int:
    """The repeats among the kept cells, and their regions beyond the first."""
    kept = board.keys() - painted
    faults = sum(len(kept) - len({(cell[axis], board[cell]) for cell in kept}) for axis in (0, 1))
    while kept:
        frontier = [kept.pop()]
        while frontier:
            found = around(frontier.pop()) & kept
            kept -= found
            frontier += found
        faults += bool(kept)
    return faults


def anneal(board: Board) -> tuple[set[Cell] | None, int]:
    """The cells to paint, or None if it gives up; and the iterations that it took."""
    repeated = [a for a in board if any(board[a] == board[b] and (a[0] == b[0]) != (a[1] == b[1]) for b in board)]
    painted: set[Cell] = set()
    faults = count_faults(board, painted)
    for iteration in range(ITERATIONS):
        if faults == 0:
            return painted, iteration
        # Flip one cell, and clear its neighbours, so that painted cells never touch.
        cell = random.choice(repeated)
        changed = (painted ^ {cell}) - around(cell)
        rise = count_faults(board, changed) - faults
        temperature = HOT * (COLD / HOT) ** (iteration / ITERATIONS)
        if rise <= 0 or random.random() < math.exp(-rise / temperature):
            painted, faults = changed, faults + rise
    return painted if faults == 0 else None, ITERATIONS


def answer(rows: list[list[int]]) -> str:
    # Seeding for each board makes its run the same, whichever boards came before.
    random.seed(os.environ.get("HITORI_PILOT_SEED"))
    painted, iterations = anneal({(row, col): value for row, line in enumerate(rows) for col, value in enumerate(line)})
    print("stat iterations", iterations)
    if painted is None:
        return "unknown"
    return "\n".join("".join("#" if (row, col) in painted else "." for col in range(len(line)))
                     for row, line in enumerate(rows))


def main() -> None:
    print("ready", flush=True)
    rows = []
    for line in chain(sys.stdin, [""]):
        if line.strip():
            rows.append([int(number) for number in line.split()])
        elif rows:
            print(answer(rows), flush=True)
            rows = []


if __name__ == "__main__":
    main()
