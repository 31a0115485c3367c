"""The model under ThreadSanitizer: capturing, solving, hinting and playing a real game at once."""

import subprocess

import pytest
from builds import ROOT

pytestmark = pytest.mark.second_tier
SANITIZER = {"TSAN_OPTIONS": f"suppressions={ROOT / 'tests/tsan.supp'}"}


def test_no_race(new_stage, tmp_path):
    program = "tests/model/use-session"
    subprocess.run(["meson", "setup", tmp_path, ROOT, "-Db_sanitize=thread", "-Db_lundef=false", "-Doptimization=1"],
                   check=True)
    subprocess.run(["ninja", "-C", tmp_path, program], check=True)

    stage = new_stage()
    game = stage.hitori(6)
    # The sanitizer cannot lay out its memory when addresses are as random as newer kernels make them.
    run = stage.run("setarch", "-R", tmp_path / program, "15", env=SANITIZER)
    assert (run.returncode, run.stderr) == (0, ""), run.stderr
    wins, readings, answers, _ = map(int, run.stdout.split())
    assert game.wins() >= wins >= 15 and readings and answers
