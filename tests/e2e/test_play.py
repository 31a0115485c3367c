"""hitori-pilot-cli wins the real games. The games themselves count the wins."""

import shlex

import builds
import pytest
from cli import NOT_FOUND, UNUSABLE
from players import SINGLES, SINGLES_BOARD, win
from waiting import wait_for


def cells(painting):
    return {(row, col) for row, line in enumerate(painting) for col, painted in enumerate(line) if painted}


@pytest.mark.parametrize("size", [5, 10])
def test_hitori(stage, size):
    games = win(stage, stage.hitori(size))
    assert {(game["rows"], game["cols"]) for game in games} == {(size, size)}


@pytest.mark.parametrize("parameters", ["7x4de", "12x12dk", "20x20de"])
def test_singles(stage, parameters):
    win(stage, stage.singles(parameters))


def test_another_algorithm(stage):
    win(stage, stage.hitori(5), 2, "--algorithm", "naive")


@pytest.mark.parametrize("env", [{"GTK_THEME": "Adwaita:dark"}, {"GTK_THEME": "HighContrast"}, {"GDK_SCALE": "2"}],
                         ids=["dark", "high-contrast", "hidpi"])
def test_look(stage, env):
    win(stage, stage.hitori(8, env))


@pytest.mark.parametrize("desktop", [{"bus": False}, {"window_manager": None}, {"compositor": True}, {"depth": 16},
                                     {"server": ["-extension", "MIT-SHM"]}],
                         ids=["no-bus", "no-manager", "compositor", "16-bit", "no-shm"])
def test_desktop(new_stage, desktop):
    stage = new_stage(**desktop)
    win(stage, stage.hitori(6))


def test_second_monitor(new_stage):
    stage = new_stage(size=(3200, 1000))
    for name, left in (("left", 0), ("right", 1600)):
        stage.run("xrandr", "--setmonitor", name, f"1600/400x1000/250+{left}+0", "none").check_returncode()
    game = stage.hitori(6)
    stage.place(game.window, x=2500, y=300)
    assert stage.box(game.window)[0] > 1600
    win(stage, game)


def test_persian_digits(stage):
    win(stage, stage.hitori(9, builds.locale("fa_IR")))


@pytest.mark.parametrize("game, layout",
                         [("hitori", "ru"), ("singles", "ru"), ("hitori", "us(dvorak)"), ("singles", "ru,us")])
def test_keyboard_layout(stage, game, layout):
    stage.run("setxkbmap", layout).check_returncode()
    keymap = stage.x.get_keyboard_mapping(8, 248)
    win(stage, stage.hitori(5) if game == "hitori" else stage.singles("5x5de"))
    assert [row[0] for row in stage.x.get_keyboard_mapping(8, 248)] == [row[0] for row in keymap]


def test_left_handed(stage):
    game = stage.singles("6x6dk")
    stage.x.set_pointer_mapping([3, 2, 1] + list(stage.x.get_pointer_mapping())[3:])
    win(stage, game)


def test_smooth_travel(stage):
    """From far away the pointer crosses the backdrop, which is told of each move however late the test looks."""
    game = stage.hitori(5)
    stage.point_at(1500, 900)
    win(stage, game, 1, speed="smooth")
    assert len(stage.trail) > 3


@pytest.mark.parametrize("compositor, env", [(False, {}), (True, {"GTK_THEME": "Adwaita:dark", "GDK_SCALE": "2"})],
                         ids=["plain", "dark-hidpi-composited"])
def test_clicks_play_again(new_stage, compositor, env):
    stage = new_stage(compositor=compositor)
    game = stage.hitori(5, env)
    win(stage, game, 2, speed="smooth")
    assert game.buttons_pressed() == 1


def test_right_to_left_dialog(stage):
    """Quit and Play Again change places, and neither can be read."""
    game = stage.hitori(5, builds.locale("he_IL"))
    win(stage, game, 2, speed="smooth")
    assert game.buttons_pressed() == 0


def test_begins_on_a_won_game(stage):
    game = stage.hitori(5)
    win(stage, game, 1)
    win(stage, game, 1)
    stage.close(stage.dialog_of(game.process))
    assert wait_for(lambda: len(stage.windows_of(game.process)) == 1)
    win(stage, game, 1)


def test_two_games_open(stage):
    other = stage.singles("5x5de")
    stage.place(other.window, x=700)
    win(stage, stage.hitori(5))
    assert other.wins() == 0


def test_half_played_hitori_keeps_correct_paint(stage):
    game = stage.hitori(8, seed=5)
    reading = game.read()
    rehearsal = stage.play("--dry-run")
    assert rehearsal.wait() == 0
    right = sorted(cells(rehearsal.games()[0]["painted"]))[:4]
    row, col = right[0]
    game.paint(*right, (row + 1, col))
    stage.click(*game.cell(reading, 7, 7), holding=["Shift_L"])
    stage.click(*game.cell(reading, 7, 0), holding=["Control_L"])

    [played] = win(stage, game, 1)
    assert len(cells(played["painted"]) & {*right, (row + 1, col)}) == len(right)


def test_half_played_singles(stage):
    game = stage.singles(SINGLES)
    reading = game.read()
    game.paint((0, 0), (0, 1), (3, 3))
    for col in range(5):
        stage.click(*game.cell(reading, 4, col), button=3)
    assert game.read()["values"][0][:3] == [None, None, 1]

    [played] = win(stage, game, 1)
    assert "".join(str(value) for row in played["values"] for value in row) == SINGLES_BOARD


def test_solver_command(stage):
    game = stage.singles(SINGLES)
    rehearsal = stage.play("--dry-run")
    assert rehearsal.wait() == 0
    answer = "\n".join("".join(".#"[cell] for cell in row) for row in rehearsal.games()[0]["painted"])
    win(stage, game, 1, "--solver-command", shlex.join(["echo", answer]))


def test_output_for_people(stage):
    stage.singles(SINGLES)
    run = stage.run("hitori-pilot-cli", "play", "--speed", "instant")
    assert (run.returncode, run.stderr) == (0, "")
    assert "Singles 5×5" in run.stdout and "Solution:" in run.stdout and " won in " in run.stdout


def test_reads_the_screen(stage):
    game = stage.singles(SINGLES)
    stage.bystander(*game.point(0, 0.4), 300, 60)
    assert "".join(str(value) for row in game.read()["values"] for value in row) == SINGLES_BOARD


def test_board_in_another_window_is_read_and_not_clicked(stage):
    game = stage.singles(SINGLES)
    game.window.set_wm_class("browser", "Browser")
    stage.x.sync()
    assert game.read()["values"][0] == [3, 3, 1, 1, 2]
    bot = stage.play()
    assert bot.wait() == NOT_FOUND
    assert "No game was found" in bot.complaint()


def test_display_that_cannot_be_opened(stage):
    for verb in ("play", "read", "doctor"):
        run = stage.run("hitori-pilot-cli", verb, env={"DISPLAY": stage.env["DISPLAY"] + ".7"})
        assert run.returncode == UNUSABLE
        assert "cannot be opened" in run.stdout + run.stderr


def test_no_tesseract_data(stage):
    env = {"LD_PRELOAD": builds.program("no-tessdata.c", "-shared", "-fPIC"),
           "ASAN_OPTIONS": "verify_asan_link_order=0"}
    for verb in ("play", "read", "doctor"):
        run = stage.run("hitori-pilot-cli", verb, env=env)
        assert run.returncode == UNUSABLE
        assert "tesseract-ocr-eng" in run.stdout + run.stderr


def test_doctor(stage):
    stage.hitori(5)
    run = stage.run("hitori-pilot-cli", "doctor")
    assert run.returncode == 0
    assert "✓ GNOME Hitori is on the screen" in run.stdout and "✗" not in run.stdout


@pytest.mark.parametrize("extension", ["XTEST", "Composite"])
def test_missing_extension(new_stage, extension):
    stage = new_stage(server=["-extension", extension])
    stage.hitori(5)
    doctor, play = (stage.run("hitori-pilot-cli", verb) for verb in ("doctor", "play"))
    assert doctor.returncode == play.returncode == UNUSABLE
    assert f"✗ {extension} is missing" in doctor.stdout and extension in play.stderr
