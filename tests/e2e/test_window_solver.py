"""A person's own solver in the window, the board's grade, and the benchmark."""

import csv
import re
from xml.etree import ElementTree

import cli
from gi.repository import GLib
from waiting import wait_for

OWN = "algorithm='command'\n"


def save_as(stage, window, button, path):
    """The chooser opens with a name in its entry, and only the part before the dot selected."""
    before = len(stage.windows_of(window.process))
    window.activate(button)
    [dialog] = wait_for(lambda: stage.windows_of(window.process)[before:])
    stage.wait_until_drawn(dialog)
    stage.activate(dialog)
    stage.type("Control_L+a")
    stage.write(str(path))
    assert wait_for(lambda: stage.type("Return") or wait_for(path.exists, 2))
    assert wait_for(lambda: dialog not in stage.windows_of(window.process))


def test_template_runs_and_its_figures_agree(stage, open_window):
    board = cli.save(stage.folder / "board.txt", cli.EXAMPLE)
    window = open_window(stage, board, settings=OWN + "solver-session=true")
    window.find(".*several solutions")
    save_as(stage, window, "Template…", stage.folder / "solver.py")
    window.find("one of two .s must go")
    assert wait_for(lambda: "solver-command='python3 ~/solver.py'" in stage.settings.read_text())

    time = re.match(r"Solved in (.*)\.", window.name(window.find("Solved in")))[1]
    window.press("Compare$")
    window.find(rf"The run shown, .* took {re.escape(time)}\. \d+ guess")


def test_wrong_answer_and_log(stage, open_window):
    (stage.folder / "solver").write_text("echo 'see <b>me</b>' >&2; echo 'guess 0 0 a <i>hunch</i>'; echo '#..'")
    window = open_window(stage, cli.save(stage.folder / "board.txt", cli.UNIQUE),
                         settings=OWN + "solver-command='sh ~/solver'")
    window.press("Solve$")
    window.find(".*keep the same number")
    window.find("a <i>hunch</i>")
    assert (window.cells("to paint").keys(), window.cells("rule").keys()) == ({(0, 0)}, {(0, 1), (0, 2)})
    window.press("Log$")
    log = window.ask(window.find("Solver log"), "org.a11y.atspi.Text", "GetText", GLib.Variant("(ii)", (0, -1)))
    assert log == ("see <b>me</b>",)


def test_benchmark_stops_and_saves(stage, open_window):
    # It fails at once on the smallest boards, and never answers on the others.
    (stage.folder / "solver").write_text("test $(wc -l) = 4 && echo oops >&2 && exit 1; exec sleep 600")
    window = open_window(stage, cli.save(stage.folder / "board.txt", cli.EXAMPLE),
                         settings=OWN + "solver-command='sh ~/solver'")
    window.press("Compare$")
    window.activate("Benchmark…")
    window.activate("Start$")
    window.find("sh ~/solver, board 1 of size 4×4: .*oops")
    window.activate("Stop$")
    done = int(re.match(r"Stopped after (\d+)", window.name(window.find("Stopped after")))[1])

    save_as(stage, window, "Save Table…", stage.folder / "times.csv")
    save_as(stage, window, "Save Plot…", stage.folder / "times.svg")
    rows = list(csv.DictReader((stage.folder / "times.csv").read_text().splitlines()))
    own = [row["result"] for row in rows if row["solver"] == "sh ~/solver"]
    assert (len(own), own[0]) == (done, "crashed")
    assert "sh ~/solver: 0 solved" in ElementTree.parse(stage.folder / "times.svg").find("{*}desc").text


def test_solver_that_says_ready_is_kept_running(stage, open_window):
    (stage.folder / "solver").write_text(
        "echo ready; n=0; while read row && read blank; do n=$((n + 1)); echo \"guess 0 0 board $n\"; echo '#.#'; done")
    window = open_window(stage, cli.save(stage.folder / "board.txt", cli.UNIQUE),
                         settings=OWN + "solver-command='sh ~/solver'")
    for number in (1, 2):
        window.press("Solve$")
        window.find(f"board {number}$")


def test_several_solvers_are_kept_and_benchmarked(stage, open_window):
    (stage.folder / "quitter").write_text("echo stat tries $HITORI_PILOT_SEED; echo unknown")
    window = open_window(stage, cli.save(stage.folder / "board.txt", cli.EXAMPLE),
                         settings="solver-command='sh ~/quitter'\nsolver-commands=['echo <b>', 'echo unknown']")
    before = len(stage.windows_of(window.process))
    stage.type("Control_L+comma")
    [preferences] = wait_for(lambda: stage.windows_of(window.process)[before:])
    window.activate("Remove echo <b>$")
    assert wait_for(lambda: "solver-commands=['echo unknown', 'sh ~/quitter']" in stage.settings.read_text())
    stage.close(preferences)
    assert wait_for(lambda: len(stage.windows_of(window.process)) == before)

    window.press("Compare$")
    window.activate("Benchmark…")
    window.activate("Start$")
    window.find("Finished 60 runs")
    save_as(stage, window, "Save Table…", stage.folder / "runs.csv")
    rows = csv.DictReader((stage.folder / "runs.csv").read_text().splitlines())
    assert {(row["solver"], row["tries"]) for row in rows if row["result"] == "gave-up"} == {
        ("echo unknown", ""), ("sh ~/quitter", "1")}
