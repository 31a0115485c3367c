import os
import pty
import re
import signal

import pytest

import cli


def compare(*arguments, boards):
    return cli.run("compare", *arguments, "-", input=cli.as_text(*boards))


def counts(line):
    return [line[key] for key in ("boards", "solved", "wrong", "timeouts")]


def test_all_algorithms_by_default():
    outcome = compare("--json", boards=[cli.EXAMPLE, cli.UNIQUE, cli.UNSOLVABLE])
    assert (outcome.returncode, outcome.stderr) == (cli.DONE, "")
    assert [line["solver"] for line in outcome.lines] == ["naive", "backtrack", "deduce", "fast"]
    for line in outcome.lines:
        assert (counts(line), line["unsolvable"]) == ([3, 3, 0, 0], 1)
        assert 0 < line["median_microseconds"] <= line["slowest_microseconds"] < line["microseconds"]
    assert outcome.lines[0]["guesses"] >= outcome.lines[0]["undos"] > 0


def test_median_of_two_is_their_mean():
    [line] = compare("--json", "--algorithm", "naive", boards=[cli.EXAMPLE, cli.UNIQUE]).lines
    assert line["median_microseconds"] == pytest.approx(line["microseconds"] / 2, rel=0.01)


def test_counts_wrong_answers():
    outcome = compare("--json", "--algorithm", "naive", "--solver-command", "echo '#.#'",
                      boards=[cli.UNIQUE, cli.EXAMPLE, cli.EXAMPLE])
    assert outcome.returncode == cli.UNSOLVED
    assert {line["solver"]: counts(line) for line in outcome.lines} == {
        "naive": [3, 3, 0, 0], "echo '#.#'": [3, 1, 2, 0]}
    assert len(outcome.stderr.splitlines()) == 1 and "board 2" in outcome.stderr


def test_counts_timeouts():
    [line] = compare("--json", "--timeout", "0.1", "--algorithm", "naive", boards=[cli.ENDLESS_FOR_NAIVE] * 2).lines
    assert counts(line) == [2, 0, 0, 2]


def test_table():
    lines = compare("--algorithm", "fast", "--algorithm", "backtrack", boards=[cli.EXAMPLE] * 2).stdout.splitlines()
    rows = [re.split(r"  +", line) for line in lines]
    assert rows[0] == ["Solver", "Solved", "Wrong", "Timed out", "Total", "Median", "Slowest", "Guesses", "Undos"]
    assert [row[:4] for row in rows[1:]] == [["fast", "2/2", "0", "0"], ["backtrack", "2/2", "0", "0"]]
    assert len({len(line) for line in lines}) == 1


def test_shows_progress_on_a_terminal_and_the_table_when_stopped(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = pty.openpty()
    slow = cli.python_solver("import time; len(input()) > 5 and time.sleep(600); print('#.#')")
    path = cli.save(tmp_path / "boards.txt", cli.UNIQUE, cli.EXAMPLE)
    with cli.start("compare", "--timeout", "0", "--solver-command", slow, path, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"Board 2 of" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        assert process.wait(cli.PATIENCE) == cli.STOPPED
        assert " 1/1 " in process.stdout.read()
    os.close(ours)
