#!/usr/bin/env python3
"""A Hitori solver to start from: a backtracker that shows its steps. It works as a command and as a session."""

import os
import sys
from itertools import chain, combinations

Cell = tuple[int, int]  # row and column, from 0
Board = dict[Cell, int]

SHOWS_STEPS = "HITORI_PILOT_STEPS" in os.environ


def step(action: str, cell: Cell, reason: str) -> None:
    """The action is paint, keep, guess or undo."""
    if SHOWS_STEPS:
        print(action, *cell, reason)


def around(cell: Cell) -> set[Cell]:
    row, col = cell
    return {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}


def is_connected(kept: set[Cell]) -> bool:
    frontier = [kept.pop()]
    while frontier:
        found = around(frontier.pop()) & kept
        kept -= found
        frontier += found
    return not kept


def search(board: Board, twins: list[tuple[Cell, Cell]], painted: set[Cell]) -> set[Cell] | None:
    """One of two twins must be painted. Branch on the two that leave the least choice."""
    choices = [[cell for cell in pair if not around(cell) & painted] for pair in twins if painted.isdisjoint(pair)]
    if not choices:
        return painted
    cells = [cell for cell in min(choices, key=len) if is_connected(board.keys() - painted - {cell})]
    for cell in cells:
        if cell == cells[-1]:
            step("paint", cell, f"the other {board[cell]} cannot be painted")
        else:
            step("guess", cell, f"one of two {board[cell]}s must go")
        if solution := search(board, twins, painted | {cell}):
            return solution
        step("undo", cell, "it leads to a dead end")
    return None


def solve(board: Board) -> set[Cell] | None:
    """The cells to paint, or None if there is no solution. Put your own algorithm here."""
    twins = [(a, b) for a, b in combinations(board, 2) if (a[0] == b[0] or a[1] == b[1]) and board[a] == board[b]]
    return search(board, twins, set())


def answer(rows: list[list[int]]) -> str:
    painted = solve({(row, col): number for row, line in enumerate(rows) for col, number in enumerate(line)})
    if painted is None:
        return "none"
    return "\n".join("".join("#" if (row, col) in painted else "." for col in range(len(line)))
                     for row, line in enumerate(rows))


def main() -> None:
    """Answers each board as a blank line or the end of the input completes it. Log to sys.stderr."""
    sys.setrecursionlimit(10_000)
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
