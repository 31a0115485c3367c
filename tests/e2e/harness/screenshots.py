"""screenshots.py FOLDER: photographs the installed window beside a real game, for the manual."""

import sys
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw
from stage import Stage
from waiting import at_rest, wait_for
from window import Window

SIZE = (1340, 800)
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]
FRAME_SECONDS = 0.1


@contextmanager
def desktop(dark=False, settings=""):
    with Stage(size=SIZE, backdrop=0x241F31 if dark else 0x99C1F1) as stage:
        game = stage.hitori(7, {"GTK_THEME": "Adwaita:dark"} if dark else None, seed=11)
        stage.place(game.window, x=24, y=150)
        window = Window(stage, env={"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default"},
                        settings="window-size=(880, 740)\n" + settings)
        stage.place(window.window, x=430, y=30)
        window.find("Row 1, column 1")
        yield stage, game, window


def with_pointer(stage):
    """The X server leaves the pointer out of a picture."""
    picture, (x, y) = stage.screenshot(), stage.pointer()
    ImageDraw.Draw(picture).polygon([(x + dx, y + dy) for dx, dy in ARROW], fill="black", outline="white")
    return picture


def search(path):
    with desktop(settings="animation-speed='slow'") as (stage, _, window):
        window.type("Control_L+Return")
        window.find("Pause$")
        window.type("Alt_L+Home")
        assert wait_for(lambda: stage.type("Alt_L+Right") or window.cells("in conflict"))
        at_rest(lambda: window.screenshot().tobytes())
        window.screenshot().save(path, optimize=True)


def hint(path):
    with desktop(dark=True) as (stage, _, window):
        window.ask_for_move()
        at_rest(lambda: window.screenshot().tobytes())
        stage.screenshot().save(path, optimize=True)


def by_hand(path):
    with Stage(size=SIZE) as stage:
        puzzle = stage.folder / "puzzle.txt"
        puzzle.write_text(stage.run("hitori-pilot-cli", "generate", "--size=7", "--difficulty=hard", "--seed=3").stdout)
        window = Window(stage, puzzle, settings="window-size=(560, 700)")
        window.press("Play by Hand$")
        for _ in range(4):
            window.ask_for_move()
        window.type("Control_L+h", "Escape", "Control_L+t")
        marked = at_rest(lambda: window.cells("painted") | window.cells("kept"))
        row, col = next(cell for cell in sorted(window.cells()) if min(cell) > 0
                        and all(abs(cell[0] - r) + abs(cell[1] - c) > 1 for r, c in marked))
        window.press(f"Row {row + 1}, column {col + 1}")
        stage.click(*window.point(f"Row {row + 1}, column {col}"), 3)
        time.sleep(0.3)
        window.screenshot().save(path, optimize=True)


def film(path):
    with desktop() as (stage, game, window):
        stage.point_at(220, 680)
        frames = [with_pointer(stage)] * 8
        window.type("Control_L+Shift_L+p")
        deadline = None
        while deadline is None or time.monotonic() < deadline:
            frames.append(with_pointer(stage))
            time.sleep(FRAME_SECONDS - time.monotonic() % FRAME_SECONDS)
            deadline = deadline or (game.wins() and time.monotonic() + 1.6) or None

    sample = Image.new("RGB", (SIZE[0], SIZE[1] * 4))
    for index, frame in enumerate((frames[16], frames[20], frames[-12], frames[-1])):
        sample.paste(frame, (0, index * SIZE[1]))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames + frames[-1:] * 10)
    first.save(path, save_all=True, append_images=others, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    search(folder / "light.png")
    hint(folder / "dark.png")
    by_hand(folder / "by-hand.png")
    film(folder / "playing.gif")
