import itertools
import random
import subprocess

import cli
import pytest


def has_model(formula, painted=()):
    """With the cells fixed as in `painted`, if that is given."""
    units = "".join(f"{cell if is_painted else -cell} 0\n" for cell, is_painted in enumerate(painted, 1))
    status = subprocess.run(["cadical", "-q", "-f"], input=formula + units, text=True, stdout=subprocess.DEVNULL)
    return {10: True, 20: False}[status.returncode]


def formula_of(text):
    outcome = cli.run("export", "--format", "dimacs", "-", input=text)
    assert (outcome.returncode, outcome.stderr) == (cli.DONE, "")
    return outcome.stdout


def assert_agrees(board, paintings):
    formula, cols = formula_of(cli.as_text(board)), len(board[0])
    for painted in paintings:
        rows = [painted[start:start + cols] for start in range(0, len(painted), cols)]
        assert has_model(formula, painted) == cli.obeys_rules(board, rows), rows


@pytest.mark.parametrize("board", [[[1, 2, 1, 3]], [[1], [2], [3]], [[1, 1, 2], [3, 4, 2]]])
def test_models_are_the_solutions_of_a_small_board(board):
    assert_agrees(board, [cells for cells in itertools.product((0, 1), repeat=len(board) * len(board[0]))
                          if not all(cells)])


def test_models_keep_the_cells_connected():
    side, chance = 7, random.Random(1)
    cells = list(itertools.product(range(side), repeat=2))
    ring = [abs(row - 3) + abs(col - 3) == 2 for row, col in cells]
    open_ring = [is_painted and cell != (1, 3) for is_painted, cell in zip(ring, cells)]
    scattered = [[(row + col) % 2 == 0 and chance.random() < 0.4 for row, col in cells] for _ in range(60)]
    assert_agrees([[row * side + col + 1 for col in range(side)] for row in range(side)], [ring, open_ring, *scattered])


def test_hidden_number_is_painted():
    formula = formula_of("3x1\n█ 1 2\n")
    assert has_model(formula) and not has_model(formula, [0])


def test_pdf_reads_back_and_names_a_board_with_no_solution(tmp_path):
    with (tmp_path / "sheet.pdf").open("w") as sheet:
        outcome = cli.run("export", "--format", "pdf", "--solutions", "-", stdout=sheet,
                          input=cli.as_text(cli.EXAMPLE, cli.UNSOLVABLE))
    assert outcome.returncode == cli.UNSOLVED and "board 2" in outcome.stderr
    puzzle, *_, solution = cli.run("read", "--json", "--all", tmp_path / "sheet.pdf").lines
    assert puzzle["values"] == cli.EXAMPLE and cli.obeys_rules(cli.EXAMPLE, solution["painted"])


@pytest.mark.parametrize("arguments, cause", [
    (["1:1"], "--format"), (["--format", "dimacs", "1:1", "1:1"], "one board"),
    (["--format", "dimacs", "--solutions", "1:1"], "--format pdf"), (["--format", "pdf", "missing"], "missing"),
    (["--format", "pdf", "--per-page", "7", "1:1"], "1 to 6")])
def test_refuses(arguments, cause):
    outcome = cli.run("export", *arguments)
    assert (outcome.returncode, outcome.stdout) == (cli.BAD_INPUT, "") and cause in outcome.stderr
