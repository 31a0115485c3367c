"""A Hitori that takes no events, but asks for the state of the mouse once a frame. It exits soon after it is won."""

import os
import time

from pages import BOARDS
from PIL import Image, ImageDraw, ImageFont
from Xlib import X, Xatom, display

PITCH, MARGIN, SIDE = 50, 40, 5
SIZE = SIDE * PITCH + 2 * MARGIN
FRAME = 1 / 30
FONT = ImageFont.truetype("DejaVuSans.ttf", 26)


def draw(painted, is_won):
    picture = Image.new("RGB", (SIZE, SIZE), "white")
    pen = ImageDraw.Draw(picture)
    for cell, number in enumerate("".join(BOARDS[0]["rows"])):
        x, y = MARGIN + cell % SIDE * PITCH, MARGIN + cell // SIDE * PITCH
        pen.rectangle((x, y, x + PITCH, y + PITCH), "#444" if cell in painted else "white", "black")
        pen.text((x + PITCH / 2, y + PITCH / 2), number, "black", FONT, "mm")
    pen.text((MARGIN, 2), "You have won" * is_won, "green", FONT)
    return picture


server = display.Display()
window = server.screen().root.create_window(60, 60, SIZE, SIZE, 0, X.CopyFromParent)
window.set_wm_name("Polled Hitori")
window.change_property(server.intern_atom("_NET_WM_PID"), Xatom.CARDINAL, 32, [os.getpid()])
window.map()
context = window.create_gc()
answer = {cell for cell, mark in enumerate(BOARDS[0]["painted"]) if mark == "#"}
painted, was_down, frames_left = set(), False, 90
while frames_left:
    pointer = window.query_pointer()
    is_down = bool(pointer.mask & X.Button1Mask)
    if is_down and not was_down:
        painted ^= {(pointer.win_y - MARGIN) // PITCH * SIDE + (pointer.win_x - MARGIN) // PITCH}
    was_down = is_down
    frames_left -= painted == answer
    window.put_pil_image(context, 0, 0, draw(painted, painted == answer))
    time.sleep(FRAME)
