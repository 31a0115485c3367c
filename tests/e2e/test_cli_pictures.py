"""`read`, and `solve` with pictures. How well boards are read is tested in tests/vision."""

import json
import os
import pty
import subprocess
from pathlib import Path

import pytest
from PIL import Image

import cli


@pytest.fixture
def picture(tmp_path):
    return cli.draw(tmp_path / "board.png", cli.EXAMPLE)


def changed(row, col, value):
    board = [list(values) for values in cli.EXAMPLE]
    board[row][col] = value
    return board


BOOK = [cli.EXAMPLE, changed(0, 0, 1), changed(0, 0, 4)]


@pytest.fixture
def book(tmp_path):
    """A PDF with the boards of BOOK: two on its first page, and one on its third."""
    boards = [Image.open(cli.draw(tmp_path / "one.png", board)).convert("RGB") for board in BOOK]
    side = boards[0].width
    pages = [Image.new("RGB", (2 * side, side), "white") for _ in range(3)]
    for board, (page, left) in zip(boards, [(0, 0), (0, side), (2, 0)], strict=True):
        pages[page].paste(board, (left, 0))
    pages[0].save(tmp_path / "book.pdf", save_all=True, append_images=pages[1:], resolution=144, quality=95)
    return tmp_path / "book.pdf"


def test_read(picture):
    outcome = cli.run("read", "--json", picture)
    assert (outcome.returncode, outcome.stderr) == (cli.DONE, "")
    assert outcome.lines == [{
        "source": str(picture), "rows": 5, "cols": 5, "values": cli.EXAMPLE, "painted": [[0] * 5] * 5, "uncertain": [],
        "kept": [[0] * 5] * 5, "boards": 1,
        "box": pytest.approx([cli.MARGIN, cli.MARGIN, 5 * cli.CELL, 5 * cli.CELL], abs=2),
    }]


def test_debug_draws_each_stage(tmp_path, picture):
    assert cli.run("read", "--debug", tmp_path / "stages", picture, picture).returncode == 0
    drawings = sorted((tmp_path / "stages").iterdir())
    stages = ["1-glyphs", "2-lattice", "3-extent", "4-cells", "5-numbers", "6-marks"]
    assert [path.stem for path in drawings] == [f"{number}.{stage}" for number in (1, 2) for stage in stages]
    assert len({path.read_bytes() for path in drawings}) == len(stages)


def test_board_with_no_repeats(tmp_path):
    board = [[(row + col) % 5 + 1 for col in (2, 0, 3, 1, 4)] for row in (0, 3, 1, 4, 2)]
    assert json.loads(cli.run("read", "--json", cli.draw(tmp_path / "board.png", board)).stdout)["values"] == board


def test_read_for_people(tmp_path):
    printed = cli.run("read", cli.draw(tmp_path / "board.png", changed(0, 3, None))).stdout
    assert "board.png: 5×5" in printed and "1 │ 6 2 5 █ 5 │" in printed


def test_read_gives_the_first_board_and_counts(book):
    [line] = cli.run("read", "--json", book).lines
    assert (line["values"], line["boards"], line["page"]) == (BOOK[0], 3, 1)
    assert line["box"] == pytest.approx([cli.MARGIN / 2] * 2 + [5 * cli.CELL / 2] * 2, abs=2)
    assert "2 more boards; --all" in cli.run("read", book).stderr


@pytest.mark.parametrize("verb", [["read", "--all"], ["solve"]])
def test_every_board(book, verb):
    assert [line["values"] for line in cli.run(*verb, "--json", book).lines] == BOOK


def test_all_boards_read_back(book):
    printed = cli.run("read", "--all", book)
    assert printed.stderr == "" and "board 3, on page 3" in printed.stdout
    assert [line["values"] for line in cli.run("solve", "--json", "-", input=printed.stdout).lines] == BOOK


def test_progress_on_a_terminal(book):
    screen, terminal = pty.openpty()
    subprocess.run([cli.PROGRAM, "read", "--json", book], stdout=subprocess.DEVNULL, stderr=terminal, check=True,
                   env=cli.environment({"TERM": "xterm"}), timeout=cli.PATIENCE)
    os.write(terminal, b"\n")
    with open(screen, "rb") as stream:
        shown = stream.readline()
    os.close(terminal)
    assert b"Page 1 of 3" in shown and b"Page 3 of 3" in shown and shown.endswith(b"\033[K\r\n")


@pytest.mark.parametrize("start, name, package", [
    (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC", "heif-gdk-pixbuf"),
    (b"\0\0\0\x18ftypavif\0\0\0\0mif1avif", "AVIF", "libavif-gdk-pixbuf"),
    (b"RIFF\x20\0\0\0WEBPVP8 ", "WebP", "webp-pixbuf-loader"),
    (b"<svg/>", "SVG", "librsvg2-common"),
])
def test_missing_loader_is_named(tmp_path, start, name, package):
    (tmp_path / "loaders.cache").write_text("# None.\n")
    (tmp_path / "file").write_bytes(start)
    outcome = cli.run("read", tmp_path / "file", env={"GDK_PIXBUF_MODULE_FILE": str(tmp_path / "loaders.cache")})
    assert outcome.returncode == cli.BAD_INPUT and f"{name} pictures" in outcome.stderr and package in outcome.stderr


@pytest.mark.parametrize("verb", ["read", "solve"])
def test_standard_input(picture, verb):
    with picture.open("rb") as stream:
        assert cli.run(verb, "--json", "-", stdin=stream).lines[0]["values"] == cli.EXAMPLE


def test_read_goes_on_past_bad_pictures(tmp_path, picture):
    (tmp_path / "cut.png").write_bytes(picture.read_bytes()[:500])
    (tmp_path / "text.png").write_text("hello\n")
    names = ["cut.png", "text.png", "missing.png"]
    outcome = cli.run("read", "--json", *names, picture, cwd=tmp_path)
    assert outcome.returncode == cli.BAD_INPUT
    assert [line["source"] for line in outcome.lines if "error" in line] == names
    assert outcome.lines[3]["values"] == cli.EXAMPLE
    assert all(name in line for name, line in zip(names, outcome.stderr.splitlines(), strict=True))


@pytest.mark.parametrize("verb", ["read", "solve"])
def test_no_board_outranks_bad_input(tmp_path, verb):
    subprocess.run(["convert", "-size", "300x300", "xc:white", tmp_path / "empty.png"], check=True)
    outcome = cli.run(verb, "empty.png", "missing.png", cwd=tmp_path)
    assert outcome.returncode == cli.NOT_FOUND and "empty.png" in outcome.stderr


def test_hidden_number_counts_as_painted(tmp_path):
    board = changed(0, 0, None)
    [line] = cli.run("solve", "--json", cli.draw(tmp_path / "board.png", board)).lines
    assert (line["values"], line["painted"][0][0]) == (board, 1)
    assert cli.obeys_rules(board, line["painted"])


def test_clear_picture_with_no_solution_is_not_called_misread(tmp_path):
    board = [[1, 2, 3, 4, 5], [2, 3, 4, 5, 1], [4, 4, 4, 4, 2], [5, 1, 2, 3, 4], [3, 5, 1, 2, 6]]
    outcome = cli.run("solve", "--json", cli.draw(tmp_path / "board.png", board))
    [line] = outcome.lines
    assert (outcome.returncode, line["verdict"], line["suspects"][0][0]) == (cli.UNSOLVED, "none", 2)
    assert "This puzzle has no solution" in outcome.stderr


def test_wrong_paint_is_not_called_a_misreading(tmp_path):
    board = changed(2, 2, None)
    board[2][3] = None
    outcome = cli.run("solve", "--json", cli.draw(tmp_path / "board.png", board))
    [line] = outcome.lines
    assert line["verdict"] == "none" and line["suspects"]
    assert all(board[row][col] is None for row, col in line["suspects"])
    assert "paint" in outcome.stderr and "read" not in outcome.stderr.rpartition("board.png")[2]


def test_text_is_not_called_a_misreading():
    outcome = cli.run("solve", "-", input=cli.as_text(cli.UNSOLVABLE))
    assert (outcome.returncode, outcome.stderr) == (cli.UNSOLVED, "")


@pytest.mark.parametrize("name, options", [
    ("interlaced.png", ["-interlace", "PNG"]), ("progressive.jpg", ["-interlace", "Plane"]),
    ("cmyk.jpg", ["-colorspace", "CMYK"]), ("board.webp", []), ("board.tif", []), ("board.bmp", []), ("board.gif", []),
    ("plain.pgm", ["-compress", "none"]), ("board.heic", []), ("board.avif", []),
])
def test_format_reads_whole_or_not_at_all(tmp_path, picture, name, options):
    whole, cut = tmp_path / name, tmp_path / f"cut-{name}"
    subprocess.run(["convert", picture, *options, whole], check=True)
    cut.write_bytes(whole.read_bytes()[:whole.stat().st_size * 9 // 10])
    read, refused = cli.run("read", "--json", whole, cut).lines
    assert read["values"] == cli.EXAMPLE and "cut short" in refused["error"]


@pytest.mark.parametrize("verb", ["read", "solve"])
def test_order_changes_no_reading(verb):
    def read(pictures):
        lines = cli.run(verb, "--json", *pictures).lines
        # The search for suspects gives its best after a second, so it too depends on the clock.
        return {line["source"]: {**line, "microseconds": None, "suspects": None} for line in lines}

    pictures = sorted((Path(__file__).parents[1] / "vision/pictures").glob("*.png"))
    forwards = read(pictures)
    assert len(forwards) > 5 and forwards == read(reversed(pictures))


@pytest.mark.parametrize("title", ["P1", "BM Puzzles", "GIF"])
def test_title_makes_no_picture(title):
    [line] = cli.run("solve", "--json", "-", input=f"{title}\n{cli.as_text(cli.EXAMPLE)}").lines
    assert line["values"] == cli.EXAMPLE
