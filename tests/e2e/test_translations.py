"""The installed program in Spanish and German, and its window from right to left."""

import configparser
import gettext
import re
import subprocess

import builds
import cli
import pytest
from players import SINGLES
from waiting import at_rest, wait_for

LOCALES = {"es": "es_ES", "de": "de_DE", "he": "he_IL"}
SHARE = cli.prefix() / "share"
MENU = ["_New Puzzle", "_Open…", "_Paste Picture or Puzzle", "_Unfinished Boards", "_Board", "_View", "P_rint…",
        "Bench_mark…", "Pr_eferences", "_Keyboard Shortcuts", "_Help", "_About Hitori Pilot"]
each_language = pytest.mark.parametrize("language", ["es", "de"])


def speaking(language):
    return builds.locale(LOCALES[language])


@pytest.fixture
def boards(tmp_path):
    """Between them they call for most techniques, and for what-ifs of both kinds and of several moves."""
    path = tmp_path / "boards.txt"
    path.write_text("5x5:4252132515152135513221351\n5x5:5213515423532312133414311\n5x5:3215251334224152554145212\n")
    return path


def catalogue(language):
    return gettext.translation("hitori-pilot", SHARE / "locale", [language])


def without_timings(line):
    assert all(isinstance(value, (int, float)) for key, value in line.items() if key.endswith("microseconds"))
    return {key: value for key, value in line.items() if not key.endswith("microseconds")}


def points_right(stage, window, button):
    """Whether the triangles on a button have their broad sides on the left."""
    x, y = map(round, window.point(button))
    picture = stage.screenshot((x - 8, y - 8, 26, 26)).convert("L")
    ink = picture.point(lambda shade: shade < picture.getpixel((0, 0)) - 40)
    ink = ink.crop(ink.getbbox())
    columns = [index % ink.width for index, inked in enumerate(ink.getdata()) if inked]
    return sum(columns) / len(columns) < (ink.width - 1) / 2


@pytest.mark.parametrize("language, summary, one, several", [
    ("es", "Imprimir cada paso con su motivo", "Esta fila tiene 1 casilla,", "Esta fila tiene 2 casillas,"),
    ("de", "Jeden Schritt mit Begründung ausgeben", "Diese Zeile hat 1 Zelle,", "Diese Zeile hat 2 Zellen,"),
], ids=["es", "de"])
def test_command_line(language, summary, one, several):
    env = speaking(language)
    usage = cli.run("solve", "--help", env=env).stdout
    assert summary in usage and "naive, backtrack, deduce" in usage
    assert one in cli.run("solve", "-", input="1 2 3\n1\n", env=env).stderr
    assert several in cli.run("solve", "-", input="1 2 3\n1 2\n", env=env).stderr


@pytest.mark.parametrize("language, cell, chain", [
    ("es", r"de la fila \d, columna \d", r"habría que [^.]+, luego [^.]+\. Así, "),
    ("de", r"in Zeile \d, Spalte \d", r"müssten Sie [^.]+, dann [^.]+ (schwärzen|stehen lassen)\. Damit "),
], ids=["es", "de"])
def test_solver_sentences_are_whole(boards, language, cell, chain):
    text = "".join(cli.run("solve", "--explain", "--algorithm", algorithm, boards, env=speaking(language)).stdout
                   for algorithm in ("deduce", "backtrack", "fast"))
    steps = re.findall(r"^ *\d+\. .*", text, re.MULTILINE)
    assert len(steps) > 100 and re.search(chain, text)
    for step in steps:
        assert re.search(cell, step) and step.endswith(".") and not re.search(r"[{}]|\b(the|row|cell)\b", step), step


@each_language
def test_translations_keep_placeholders_and_options(language):
    fixed = re.compile(r"\{[^}]*\}?|--[a-z-]*[a-z]")
    messages = {key: text for key, text in catalogue(language)._catalog.items() if key}
    assert any("{chain}" in key for key in messages)
    for key, text in messages.items():
        source = key[0] if isinstance(key, tuple) else key
        assert sorted(fixed.findall(text)) == sorted(fixed.findall(source)), source


@each_language
@pytest.mark.parametrize("labels", [MENU, ["A_lgorithm", "_Auto-Play", "Co_rrect All"]], ids=["menu", "window"])
def test_mnemonics_differ(language, labels):
    translated = [catalogue(language).gettext(label) for label in labels]
    assert not set(translated) & set(labels)
    assert len({label.split("_")[1][0].lower() for label in translated}) == len(labels)


@each_language
@pytest.mark.parametrize("verb", [("solve", "--explain", "--algorithm", "deduce", "--timeout", "20.5"),
                                  ("compare", "--algorithm", "fast")], ids=["solve", "compare"])
def test_json_is_never_translated(boards, language, verb):
    plain, foreign = (cli.run(*verb, "--json", boards, env=env).lines for env in ({}, speaking(language)))
    assert plain and list(map(without_timings, foreign)) == list(map(without_timings, plain))
    assert subprocess.check_output(["locale", "decimal_point"], env=speaking(language), text=True) == ",\n"


@each_language
def test_desktop_entry_and_metainfo(language):
    entries = configparser.ConfigParser(interpolation=None)
    entries.read(SHARE / "applications/io.github.hitori_pilot.HitoriPilot.desktop", encoding="utf-8")
    entry = entries["Desktop Entry"]
    for key in ("Comment", "Keywords"):
        assert entry[f"{key}[{language}]"] == catalogue(language).gettext(entry[key]) != entry[key]
    metainfo = (SHARE / "metainfo/io.github.hitori_pilot.HitoriPilot.metainfo.xml").read_text(encoding="utf-8")
    assert f'<summary xml:lang="{language}">' in metainfo and f'<p xml:lang="{language}">' in metainfo


@pytest.mark.parametrize("language, buttons, cell, one, several", [
    ("es", ["Detectar", "Resolver", "Jugar", "Pista", "Juego automático"], "Fila 1, columna {}: ",
     "¿Corregir 1 casilla parecida", "¿Corregir 2 casillas"),
    ("de", ["Erkennen", "Lösen", "Lösen & klicken", "Tipp", "Automatisch spielen"], "Zeile 1, Spalte {}: ",
     "Auch 1 ähnliche Zelle ", "Auch 2 ähnliche Zellen"),
], ids=["es", "de"])
def test_window_counts_and_shrinks(stage, open_window, language, buttons, cell, one, several):
    config = stage.folder / ".config/gtk-4.0/settings.ini"
    config.parent.mkdir(parents=True)
    config.write_text("[Settings]\ngtk-font-name=Cantarell 11\n")
    # The first number is there twice, and the second three times.
    stage.singles("4x4:1234214332443434")
    window = open_window(stage, env=speaking(language))
    for col, number, toast in ((1, "8", one), (2, "9", several)):
        window.press(cell.format(col))
        stage.type(number, "Return")
        window.find(toast)

    window.press(buttons[1] + "$")
    window.find(r"\d+ / [1-9]\d*$")
    # Openbox's frame takes ten of these pixels.
    window.resize(370, 700)
    for name in [button + "$" for button in buttons] + [cell.format(4)]:
        assert wait_for(lambda: window.fits(name)), name


def test_right_to_left(stage, open_window):
    """There is no Hebrew catalogue, but GTK's own turns the layout round."""
    stage.singles(SINGLES)
    window = open_window(stage, env=speaking("he"), x=560)
    window.find("Row 1, column 1: 3")
    assert wait_for(lambda: window.point("Algorithm")[0] < window.point("Row 1, column 1: ")[0]
                    < window.point("Row 1, column 5: ")[0])
    window.press("Solve$")
    window.find(r"\d+ / [1-9]\d*$")
    window.type("Alt_L+Home")
    window.find(r"0 / [1-9]\d*$")
    assert at_rest(lambda: window.extents("Step Back$")[2] and window.screenshot().tobytes())
    assert points_right(stage, window, "Step Forward$") and not points_right(stage, window, "Step Back$")

    # The click goes by the board's own box, so that a cell which is wrong about its place cannot mislead it.
    x, y, width, height = window.extents("Board$")
    left, top, *_ = stage.box(window.window)
    side = min(width, height)
    stage.click(left + x + width / 2 - side / 5, top + y + height / 2 - side / 5)
    stage.type("9", "Return", "Right", "8", "Return")
    assert wait_for(lambda: window.cells("corrected") == {(1, 1): "9", (1, 2): "8"})
