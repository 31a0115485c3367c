#!/usr/bin/env python3
"""A Hitori solver to start from: hitori-pilot-cli play --solver-command examples/solver.py"""

import sys
from itertools import combinations

Cell = tuple[int, int]

board = [[int(number) for number in line.split()] for line in sys.stdin]
cells = {(row, col) for row in range(len(board)) for col in range(len(board[0]))}
twins = [(a, b) for a, b in combinations(sorted(cells), 2)
         if (a[0] == b[0] or a[1] == b[1]) and board[a[0]][a[1]] == board[b[0]][b[1]]]


def around(cell: Cell) -> set[Cell]:
    row, col = cell
    return {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)} & cells


def is_connected(painted: set[Cell]) -> bool:
    unreached = cells - painted
    frontier = [unreached.pop()]
    while frontier:
        found = around(frontier.pop()) & unreached
        unreached -= found
        frontier += found
    return not unreached


def solve(painted: set[Cell]) -> set[Cell] | None:
    """One of two twins must be painted. Branch on the two that leave the least choice."""
    choices = [[cell for cell in pair if not around(cell) & painted] for pair in twins if painted.isdisjoint(pair)]
    if not choices:
        return painted
    for cell in min(choices, key=len):
        if is_connected(painted | {cell}) and (solution := solve(painted | {cell})):
            return solution
    return None


answer = solve(set())
if answer is None:
    print("none")
else:
    for row, line in enumerate(board):
        print("".join("#" if (row, col) in answer else "." for col in range(len(line))))
