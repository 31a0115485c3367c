import contextlib
import json
import os
import re
from pathlib import Path

import cli
import pytest
from waiting import wait_for

ALGORITHMS = ["naive", "backtrack", "deduce", "fast"]


def solve(*arguments, boards):
    return cli.run("solve", "--json", *arguments, "-", input=cli.as_text(*boards))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_steps_lead_to_a_solution(algorithm):
    outcome = solve("--explain", "--algorithm", algorithm, boards=[cli.EXAMPLE])
    [line] = outcome.lines
    assert (outcome.returncode, line["verdict"], line["values"]) == (cli.DONE, "solved", cli.EXAMPLE)
    assert cli.obeys_rules(cli.EXAMPLE, line["painted"])
    assert line["microseconds"] > 0 and line["truncated"] is False

    replayed = [[0] * 5 for _ in range(5)]
    for step in line["steps"]:
        assert step.keys() >= {"action", "cell", "technique", "because", "text"}
        replayed[step["cell"][0]][step["cell"][1]] = int(step["action"] == "paint")
    assert replayed == line["painted"]


def test_verdicts():
    outcome = solve("--unique", boards=[cli.UNIQUE, cli.UNSOLVABLE, cli.AMBIGUOUS])
    assert outcome.returncode == cli.UNSOLVED
    assert [line["verdict"] for line in outcome.lines] == ["unique", "none", "multiple"]
    assert [line["painted"] for line in outcome.lines[:2]] == [[[1, 0, 1]], None]


@pytest.mark.parametrize("text, hidden, verdict", [("█ .\n", [[1, 0]], "solved"), ("1 █ 2\n", [[0, 1, 0]], "none")])
def test_hidden_numbers_read_back(text, hidden, verdict):
    first = cli.run("solve", "--json", "-", input=text)
    [line] = cli.run("solve", "--json", "-", input=first.stdout).lines
    assert (line["hidden"], line["verdict"]) == (hidden, verdict)


def test_timeout_is_for_each_board():
    outcome = solve("--algorithm", "naive", "--timeout", "0.5", boards=[cli.ENDLESS_FOR_NAIVE, cli.UNIQUE])
    assert (outcome.returncode, [line["verdict"] for line in outcome.lines]) == (cli.UNSOLVED, ["timeout", "solved"])


def test_output_for_people():
    outcome = cli.run("solve", "--unique", "3x1:ccc")
    assert re.sub(r"\(.*\)", "(time)", outcome.stdout).splitlines() == [
        "3x1:ccc: 3×1",
        "     1  2  3",
        "  ┌──────────┐",
        "1 │ 12 12 12 │",
        "  └──────────┘",
        "The only solution (time):",
        "     1  2  3",
        "  ┌──────────┐",
        "1 │ ██ 12 ██ │",
        "  └──────────┘",
        "",
    ]


def test_explains_to_people():
    arguments = "--explain", "--algorithm", "deduce"
    printed = cli.run("solve", *arguments, "-", input=cli.as_text(cli.EXAMPLE)).stdout
    sentences = [step["text"] for step in solve(*arguments, boards=[cli.EXAMPLE]).lines[0]["steps"]]
    assert sentences and re.findall(r"^ *\d+\. [^:]+: (.*)$", printed, re.MULTILINE) == sentences


def test_links_and_ids_as_arguments():
    arguments = ["3x1:121", "https://puzz.link/p?hitori/3/1/1.1"]
    outcome = cli.run("solve", "--json", *arguments)
    assert [line["source"] for line in outcome.lines] == arguments
    assert [line["values"] for line in outcome.lines] == [[[1, 2, 1]], [[1, None, 1]]]


def test_a_file_wins_over_an_id_of_its_name(tmp_path):
    cli.save(tmp_path / "1:1", cli.EXAMPLE)
    assert cli.run("solve", "--json", "1:1", cwd=tmp_path).lines[0]["values"] == cli.EXAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_reads_text_with_a_byte_order_mark(tmp_path, encoding):
    path = tmp_path / "board.txt"
    path.write_text("\ufeff" + cli.as_text(cli.EXAMPLE), encoding)
    assert [line["values"] for line in cli.run("solve", "--json", path).lines] == [cli.EXAMPLE]


def test_reads_its_own_output():
    boards = [cli.EXAMPLE, cli.UNSOLVABLE, [[11], [12], [10]]]
    again = cli.run("solve", "--json", "-", input=solve("--explain", boards=boards).stdout)
    assert [line["values"] for line in again.lines] == boards


def test_goes_on_past_bad_inputs(tmp_path):
    (tmp_path / "ragged.txt").write_text("1 2 3\n1 2\n")
    (tmp_path / "folder").mkdir()
    outcome = cli.run("solve", "--json", "ragged.txt", "missing.txt", "folder", "5x5de#1", "2:1111", "1:1",
                      cwd=tmp_path)
    assert (outcome.returncode, [line["verdict"] for line in outcome.lines]) == (cli.BAD_INPUT, ["none", "solved"])
    causes = ["ragged.txt, line 2", "missing.txt: No such file", "folder: Is a directory", "seed"]
    assert all(cause in line for cause, line in zip(causes, outcome.stderr.splitlines(), strict=True))


def test_waits_for_the_writer_of_a_named_pipe(tmp_path):
    def open_once_it_is_read():
        with contextlib.suppress(OSError):
            return os.open(tmp_path / "pipe", os.O_WRONLY | os.O_NONBLOCK)

    os.mkfifo(tmp_path / "pipe")
    with cli.start("solve", "--json", tmp_path / "pipe") as process:
        with open(wait_for(open_once_it_is_read), "w") as pipe:
            pipe.write(cli.as_text(cli.EXAMPLE))
        assert json.loads(process.stdout.readline())["values"] == cli.EXAMPLE


def test_refuses_an_oversized_file_before_its_first_board(tmp_path):
    path = cli.save(tmp_path / "huge.txt", cli.EXAMPLE)
    os.truncate(path, (64 << 20) + 1)
    outcome = cli.run("solve", "--json", path)
    assert (outcome.returncode, outcome.lines) == (cli.BAD_INPUT, []) and "64 MiB" in outcome.stderr


@pytest.mark.parametrize("opening, board", [("", cli.as_text(cli.EXAMPLE)), ("[", json.dumps(cli.EXAMPLE) + ",")],
                         ids=["rows", "list"])
def test_answers_as_boards_come_and_in_flat_memory(monkeypatch, opening, board):
    # AddressSanitizer would hold on to what is freed.
    monkeypatch.setenv("ASAN_OPTIONS", os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0")

    def peak_kilobytes_after(batches):
        for _ in range(batches):
            print(opening + board * 100 + "]" * len(opening), file=process.stdin, flush=True)
            assert all('"solved"' in process.stdout.readline() for _ in range(100))
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])

    with cli.start("solve", "--json", "-") as process:
        early = peak_kilobytes_after(30)
        assert peak_kilobytes_after(170) - early < 512


@pytest.mark.parametrize("program, outcome_key", [
    ("print('...')", "error"),
    ("print('none')", "error"),
    ("print('perhaps')", "error"),
    ("raise SystemExit(3)", "error"),
    ("while True: print('#' * 4096)", "error"),
    ("import time; time.sleep(600)", "verdict"),
], ids=["wrong", "gives-up", "babbles", "crashes", "floods", "hangs"])
def test_failing_solver_command(program, outcome_key):
    timeout = "0.2" if outcome_key == "verdict" else "0"
    outcome = solve("--timeout", timeout, "--solver-command", cli.python_solver(program), boards=[cli.UNIQUE] * 2)
    assert outcome.returncode == cli.UNSOLVED and "board 2" in outcome.stderr
    assert [(outcome_key in line, line.get("painted")) for line in outcome.lines] == [(True, None)] * 2


def test_solver_command():
    program = "assert input().split() == ['1', '1', '1']; print('#.#')"
    outcome = solve("--unique", "--solver-command", cli.python_solver(program), boards=[cli.UNIQUE])
    assert [(line["verdict"], line["painted"]) for line in outcome.lines] == [("unique", [[1, 0, 1]])]


def test_wrong_answer_is_shown_after_the_log():
    outcome = solve("--solver-command", "sh -c 'printf aloud >&2; echo \\#..'", boards=[cli.UNIQUE])
    assert outcome.stderr.startswith("aloud\nhitori-pilot-cli: ") and "│ █  1! 1! │" in outcome.stderr
    assert [(line["answer"], line["broken"]) for line in outcome.lines] == [([[1, 0, 0]], [[0, 1, 1]])]


def test_missing_solver_command_is_said_once():
    outcome = solve("--solver-command", "./no-such-solver", boards=[cli.UNIQUE] * 3)
    assert (outcome.returncode, outcome.lines, len(outcome.stderr.splitlines())) == (cli.BAD_INPUT, [], 1)
    assert "no-such-solver" in outcome.stderr


def test_solver_may_give_up():
    outcome = cli.run("solve", "--json", "--solver-command", "printf 'stat tries 1e3\nunknown'", "3x1:111")
    assert outcome.returncode == cli.UNSOLVED and "gave up" in outcome.stderr
    assert [outcome.lines[0][key] for key in ("verdict", "painted", "stats")] == ["unknown", None, {"tries": 1000}]
