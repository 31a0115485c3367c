import csv
import os
import pty
import re
import signal
import time
from xml.etree import ElementTree

import pytest

import cli
from waiting import wait_for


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
    assert rows[0] == ["Solver", "Solved", "Gave up", "Wrong", "Timed out", "Total", "Median", "Slowest", "Guesses",
                       "Undos"]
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


def test_by_size():
    boards = [cli.EXAMPLE, cli.UNSOLVABLE, cli.EXAMPLE]
    lines = compare("--json", "--by-size", "--algorithm", "fast", boards=boards).lines
    assert [(line["rows"], line["cols"], line["boards"]) for line in lines] == [(2, 2, 1), (5, 5, 2)]


def test_names_stay_text(tmp_path):
    source, command = '=1+1,"a".txt', "sh -c 'echo \\#.#' '<b>&\x01'"
    cli.save(tmp_path / source, cli.UNIQUE, cli.EXAMPLE)
    cli.run("compare", "--solver-command", command, "--csv", "out.csv", "--plot", "out.svg", source, cwd=tmp_path)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [(row["solver"], row["source"], row["board"], row["result"], row["guesses"]) for row in rows] == [
        (command, "'" + source, "1", "solved", ""), (command, "'" + source, "2", "wrong", "")]
    assert "<b>&" in ElementTree.parse(tmp_path / "out.svg").find("{*}desc").text


def test_failed_boards_read_back(tmp_path):
    boards = [cli.EXAMPLE, [[1, 2, 3], [3, None, 1]], [[1, 2, 3, 4]], [[12], [34]], [[12]],
              [[1, 2], [2, 1]], [[2, 3], [3, 2]]]
    cli.run("compare", "--solver-command", "echo '#.#'", "--save-failed", tmp_path / "failed.txt", "-",
            input=repr([cli.UNIQUE, *boards]))
    assert [line["values"] for line in cli.run("solve", "--json", tmp_path / "failed.txt").lines] == boards


def test_loses_no_file(tmp_path):
    path = cli.save(tmp_path / "boards.txt", cli.EXAMPLE)
    for arguments in (["--csv", path, path], ["--csv", path, "--plot", tmp_path / "new.svg", "missing.txt"]):
        assert cli.run("compare", *arguments).returncode == cli.BAD_INPUT
        assert (list(tmp_path.iterdir()), path.read_text()) == ([path], cli.as_text(cli.EXAMPLE))


def test_steps_are_counted_in_an_untimed_run():
    program = ("import os\nif 'HITORI_PILOT_STEPS' in os.environ: print('guess 0 1\\nundo 0 1\\nguess 0 0')\n"
               "print('#.#')")
    [line] = compare("--json", "--solver-command", cli.python_solver(program), boards=[cli.UNIQUE] * 2).lines
    assert (counts(line), line["guesses"], line["undos"]) == ([2, 2, 0, 0], 4, 2)


def test_shows_the_whole_log_of_the_first_failure_only():
    program = "import sys; print('ready', flush=True); print('seen', input(), file=sys.stderr); 1 / 0"
    outcome = compare("--json", "--solver-session", cli.python_solver(program), boards=[cli.UNIQUE, cli.EXAMPLE])
    assert counts(outcome.lines[0]) == [2, 0, 2, 0]
    assert outcome.stderr.startswith("seen 1 1 1\nTraceback") and outcome.stderr.count("Traceback") == 1


# It succeeds on odd seeds, and counts the boards that this process has had.
RANDOMISED = """
import os, sys
print("ready", flush=True)
seed = int(os.environ["HITORI_PILOT_SEED"])
for count, _ in enumerate(filter(str.isspace, sys.stdin), 1):
    print(f"stat seen 0\\nstat seen {count}\\nstat time -0.5", "#.#" if seed % 2 else "unknown", sep="\\n", flush=True)
"""


def test_repeats_with_seeds_and_a_session_for_each(tmp_path):
    outcome = compare("--json", "--repeat", "3", "--name", "Coin", "--solver-session", cli.python_solver(RANDOMISED),
                      "--algorithm", "fast", "--csv", tmp_path / "runs.csv", "--save-failed", tmp_path / "failed.txt",
                      boards=[cli.UNIQUE] * 2)
    fast, coin = outcome.lines
    assert (outcome.returncode, outcome.stderr, fast["solver"]) == (cli.UNSOLVED, "", "fast")
    assert [coin[key] for key in ("solver", "boards", "runs", "solved", "gave_up", "wrong")] == ["Coin", 2, 6, 4, 2, 0]
    assert coin["stats"]["seen"] == {"runs": 6, "total": 9, "median": 1.5}

    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))
    assert {(row["seen"], row["own_time"]) for row in rows if row["solver"] == "fast"} == {("", "")}
    assert [(row["seed"], row["seen"], row["own_time"], row["result"]) for row in rows if row["solver"] == "Coin"] == [
        (seed, seen, "-0.5", "gave-up" if seed == "2" else "solved") for seed in "123" for seen in "12"]
    assert (tmp_path / "failed.txt").read_text().count("3x1") == 2


def test_table_says_what_its_figures_cover():
    table = compare("--repeat", "3", "--name", "Coin", "--solver-session", cli.python_solver(RANDOMISED),
                    boards=[cli.UNIQUE]).stdout
    row = dict(zip(*(re.split(r"  +", line) for line in table.splitlines()[:2]), strict=True))
    assert (row["Solved"], row["Gave up"], row["Guesses"], row["Median seen"]) == ("2/3", "1", "-", "1")
    assert row["Median"].endswith("s (2)") and "in brackets" in table


@pytest.mark.parametrize("measure, words", [
    ("time", "Median time per run: "), ("solved", "Share of runs solved: 50%"), ("seen", "Median seen per run: 1."),
    ("own_time", "per run: -0.5."), ("guesses", "Median guesses per run, against")])
def test_plots_any_measure(tmp_path, measure, words):
    compare("--repeat", "2", "--solver-session", cli.python_solver(RANDOMISED), "--plot", tmp_path / "plot.svg",
            "--measure", measure, boards=[cli.UNIQUE])
    assert words in ElementTree.parse(tmp_path / "plot.svg").find("{*}desc").text


def test_unknown_measure_costs_only_the_plot(tmp_path):
    outcome = compare("--plot", tmp_path / "plot.svg", "--measure", "luck", "--csv", tmp_path / "runs.csv",
                      boards=[cli.UNIQUE])
    assert outcome.returncode == cli.BAD_INPUT and "time, solved, guesses, undos" in outcome.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["runs.csv"]


@pytest.mark.parametrize("line", ["stat", "stat n", "stat n nan", "stat n 1 2", "stat =A1 1", 'stat a"b 1'])
def test_malformed_figure(line):
    outcome = compare("--json", "--solver-command", cli.python_solver(f"print({line!r}); print('#.#')"),
                      boards=[cli.UNIQUE])
    assert counts(outcome.lines[0]) == [1, 0, 1, 0] and "one word and one number" in outcome.stderr


@pytest.mark.parametrize("options", [["--name", "a"], ["--name", "a", "--name", "b", "--algorithm", "fast"],
                                     ["--repeat", "0"], ["--measure", "solved"]])
def test_bad_options(options):
    outcome = compare(*options, boards=[cli.UNIQUE])
    assert (outcome.returncode, outcome.stdout) == (cli.BAD_INPUT, "") and options[0] in outcome.stderr


def test_time_spent_suspended_is_no_timeout(tmp_path):
    began = tmp_path / "began"
    solver = f"sh -c 'test -e {began} || {{ touch {began}; sleep 600; }}; echo \\#.#'"
    with cli.start("compare", "--json", "--timeout", "3", "--solver-command", solver, "3x1:111") as process:
        assert wait_for(began.exists)
        process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        process.send_signal(signal.SIGCONT)
        assert '"solved":1' in process.stdout.read()
