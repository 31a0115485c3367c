"""The window's jobs under ThreadSanitizer: capturing, solving, hinting and playing a real game at once."""

import subprocess

import pytest
from stage import HERE

pytestmark = pytest.mark.own_build
SANITIZER = {"TSAN_OPTIONS": f"suppressions={HERE.parent / 'tsan.supp'}"}


@pytest.fixture(scope="module")
def hand_off(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tsan")
    subprocess.run(["meson", "setup", folder, HERE.parents[1], "-Db_sanitize=thread", "-Db_lundef=false"], check=True)
    subprocess.run(["ninja", "-C", folder, "tests/app/hand-off"], check=True)
    # The sanitizer cannot lay out its memory when addresses are as random as newer kernels make them.
    return ["setarch", "-R", folder / "tests/app/hand-off"]


def test_no_race(stage, hand_off):
    game = stage.hitori(6)
    run = stage.run(*hand_off, "30", env=SANITIZER)
    assert (run.returncode, run.stderr) == (0, "")
    wins, sights, answers, _ = map(int, run.stdout.split())
    assert game.wins() >= wins >= 30 and sights and answers


def test_a_race_would_be_seen(stage, hand_off):
    stage.hitori(6)
    assert "data race" in stage.run(*hand_off, "10", "race", env=SANITIZER).stderr
