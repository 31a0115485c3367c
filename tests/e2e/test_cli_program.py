"""What all the verbs share: usage, locales, signals and pipes."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import builds
import cli
import pytest
from waiting import wait_for


def test_version():
    outcome = cli.run("--version")
    name, version = outcome.stdout.split()
    assert (outcome.returncode, name, version.count(".")) == (cli.DONE, cli.PROGRAM, 2)


@pytest.mark.parametrize("arguments, cause", [
    ([], "verb"),
    (["dance"], "dance"),
    ([b"\xff"], "verb"),
    (["solve"], "file"),
    (["compare"], "file"),
    (["solve", "--bogus", "-"], "--bogus"),
    (["solve", "--algorithm", "magic", "-"], "magic"),
    (["solve", "--algorithm", "fast", "--solver-command", "cat", "-"], "one"),
    (["solve", "--timeout", "-1", "-"], "--timeout"),
    (["solve", "--timeout", "nan", "-"], "--timeout"),
    (["solve", "--timeout", "soon", "-"], "soon"),
    (["play", "--games", "0"], "--games"),
    (["play", "--games", "2", "--loop"], "--games"),
    (["play", "--speed", "fast"], "--speed"),
    (["play", "--resume-after", "-1"], "--resume-after"),
    (["play", "board.txt"], "board.txt"),
])
def test_bad_usage(arguments, cause):
    outcome = cli.run(*arguments)
    assert (outcome.returncode, outcome.stdout) == (cli.BAD_INPUT, "")
    assert cause in outcome.stderr and "--help" in outcome.stderr


@pytest.mark.parametrize("verb", ["play", "read", "doctor"])
def test_no_display(verb):
    outcome = cli.run(verb)
    assert outcome.returncode == cli.UNUSABLE and "no display" in outcome.stdout + outcome.stderr


def test_board_is_legible_in_latin_1():
    outcome = cli.run("solve", "3x1:111", env=builds.locale("de_DE", "ISO-8859-1"), encoding="latin-1")
    assert "1 | # 1 # |" in outcome.stdout and "?" not in outcome.stdout


def test_messages_keep_their_letters_with_no_locale():
    assert "“süß”" in cli.run("solve", "-", input="1 süß 3\n", env={"LC_ALL": "C"}).stderr


def test_odd_file_name(tmp_path):
    path = cli.save(tmp_path / os.fsdecode(b'-a"\\\n\xff%s.txt'), cli.UNIQUE)
    outcome = cli.run("solve", "--json", "--", path.name, cwd=tmp_path)
    assert [line["source"] for line in outcome.lines] == ['-a"\\\n\ufffd%s.txt']


@pytest.mark.parametrize("verb", ["solve", "compare"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_signal_ends_the_solver_command_and_its_child(tmp_path, verb, number):
    note = tmp_path / "pids"
    command = "sh -c 'sleep 600 & echo $$ $! > new; mv new pids; wait'"
    with cli.start(verb, "--solver-command", command, "3x1:111", cwd=tmp_path,
                   preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
        assert wait_for(note.exists)
        process.send_signal(number)
        assert (process.wait(cli.PATIENCE), process.stderr.read()) == (cli.STOPPED, "")
    assert wait_for(lambda: not any(map(cli.is_running, note.read_text().split())))


@pytest.mark.parametrize("next_input", ["", cli.as_text(cli.ENDLESS_FOR_NAIVE)], ids=["waiting", "searching"])
def test_interrupt(next_input):
    with cli.start("solve", "--json", "--algorithm", "naive", "--timeout", "0", "-") as process:
        print(cli.as_text(cli.UNIQUE), next_input, file=process.stdin, flush=True)
        assert "solved" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(cli.PATIENCE), process.stdout.read()) == (cli.STOPPED, "")


def test_closed_pipe_ends_quietly(tmp_path):
    with cli.start("solve", "--json", cli.save(tmp_path / "many.txt", *[cli.EXAMPLE] * 5000)) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(cli.PATIENCE), process.stderr.read()) == (cli.CLOSED_PIPE, "")


def test_full_disk_is_reported():
    with open("/dev/full", "w") as full:
        outcome = cli.run("solve", "3x1:111", stdout=full)
    assert outcome.returncode == cli.BAD_INPUT and "No space left" in outcome.stderr


def test_text_loads_no_library_for_pictures():
    """They would take ten times as long as the rest of a short run."""
    with cli.start("solve", "--json", "-") as process:
        print("3x1:111", file=process.stdin, flush=True)
        assert "solved" in process.stdout.readline()
        loaded = Path(f"/proc/{process.pid}/maps").read_text()
    heavy = ("cairo", "tesseract", "poppler", "gdk_pixbuf", "libX11", "libicu")
    assert [name for name in heavy if name in loaded] == []


def test_a_slow_board_holds_back_no_earlier_answer(tmp_path):
    path = cli.save(tmp_path / "boards.txt", *[cli.EXAMPLE] * 3, cli.ENDLESS_FOR_NAIVE)
    with cli.start("solve", "--json", "--algorithm", "naive", "--timeout", "0", path) as process:
        assert all("solved" in process.stdout.readline() for _ in range(3)) and process.poll() is None


def test_a_missing_module_is_named(tmp_path):
    copy = shutil.copy(shutil.which(cli.PROGRAM), tmp_path)
    (tmp_path / "libcli-graphics.so").touch()
    outcome = subprocess.run([copy, "doctor"], capture_output=True, text=True, env=cli.environment())
    assert outcome.returncode == cli.UNUSABLE and "libcli-graphics.so" in outcome.stderr
