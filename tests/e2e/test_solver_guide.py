"""Runs every command of docs/writing-a-solver.md, in order, as a reader would."""

import csv
import re
from xml.etree import ElementTree

from builds import ROOT
from players import SINGLES


def test_from_nothing_to_a_plot_and_a_win(stage, tmp_path):
    blocks = re.findall(r"^```sh\n(.*?)^```", (ROOT / "docs" / "writing-a-solver.md").read_text(), re.M | re.S)
    folder = tmp_path / "reader"
    folder.mkdir()
    stage.singles(SINGLES)
    run = stage.run("sh", "-ec", 'cd "$0"\n' + "".join(blocks), folder)
    assert (run.returncode, run.stderr) == (0, "")
    assert "cannot be painted" in run.stdout and "./clingo_solver.py" in run.stdout and " won in " in run.stdout

    rows = list(csv.DictReader((folder / "times.csv").read_text().splitlines()))
    assert len(rows) == 120 and {row["result"] for row in rows} == {"solved"}
    assert sum(int(row["undos"]) for row in rows if row["solver"] == "./solver.py") > 0
    assert "./solver.py: 40 solved" in ElementTree.parse(folder / "times.svg").find("{*}desc").text
    assert (folder / "failed.txt").read_text() == ""

    runs = list(csv.DictReader((folder / "study.csv").read_text().splitlines()))
    assert {row["result"] for row in runs if row["iterations"]} == {"solved", "gave-up"}
    assert re.search(r"^CaDiCaL +10/10 ", run.stdout, re.M)
    assert "Share of runs solved" in ElementTree.parse(folder / "study.svg").find("{*}desc").text
