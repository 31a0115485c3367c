"""`generate`, and `solve --grade`."""

import cli
import pytest


def boards_of(outcome):
    assert outcome.returncode == 0, outcome.stderr
    return [line["values"] for line in outcome.lines]


def test_default_is_a_new_medium_board():
    first, second = (cli.run("generate", "--json").lines for _ in range(2))
    assert [(line["rows"], line["cols"], line["difficulty"]) for line in first] == [(8, 8, "medium")]
    assert first[0]["values"] != second[0]["values"]
    assert cli.run("generate", "--json", f"--seed={first[0]['seed']}", "--count=2").lines[:1] == first


# Two of 8x4 would make a square, and among so many of 5x4 some could have an edge that counts 1, 2, 3, 4.
@pytest.mark.parametrize("size, count", [("12", 3), ("9x7", 3), ("8x4", 2), ("8x4", 3), ("5x4", 300), ("4x5", 300)])
def test_text_reads_back(size, count):
    options = ("generate", f"--size={size}", f"--count={count}", "--difficulty=easy", "--seed=3")
    boards = boards_of(cli.run(*options, "--json"))
    assert len(boards) == count and f"{len(boards[0][0])}x{len(boards[0])}" in (size, f"{size}x{size}")
    assert boards_of(cli.run("solve", "--json", "-", input=cli.run(*options).stdout)) == boards


@pytest.mark.parametrize("options, cause", [
    ("--size=3", "from 4 to 50"), ("--size=8x51", "from 4 to 50"), ("--size=8x", "--size"), ("--size=", "--size"),
    ("--difficulty=evil", "evil"), ("--count=0", "--count"), ("--seed=-1", "--seed"),
    ("--size=7 --difficulty=search", "at least 8"),
])
def test_refuses(options, cause):
    outcome = cli.run("generate", *options.split())
    assert (outcome.returncode, outcome.stdout) == (2, "") and cause in outcome.stderr


def test_grades():
    text = "\n".join(cli.run("generate", f"--difficulty={name}", "--seed=1").stdout for name in ("easy", "hard"))
    lines = cli.run("solve", "--json", "--grade", "-", "2x2:1111", "3x3:112345678", input=text).lines
    assert [(line["verdict"], line["difficulty"]) for line in lines] == [
        ("unique", "easy"), ("unique", "hard"), ("none", None), ("multiple", "search")]
    assert "Difficulty: Hard\n" in cli.run("solve", "--grade", "-", input=text).stdout
