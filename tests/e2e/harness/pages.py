"""A Hitori on a web page, served on loopback and shown in Chromium, on a stage of either kind."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from waiting import wait_for

TITLE = "Puzzle Corner"
NEXT_LABEL = "Another board"
LEFT, RIGHT = 0, 2
DISCS = "td.kept { color: white; background: radial-gradient(#555 64%, #0000 66%) }"
BOARDS = [
    {"rows": ["42241", "13234", "41123", "44414", "51432"], "painted": "#.#.....#..#...#.#.#....."},
    {"rows": ["41445", "23141", "22144", "43213", "14342"], "painted": "#..#...#..#..#..#......#."},
]
CHROMIUM = [
    "chromium", "--no-first-run", "--disable-gpu", "--password-store=basic", "--test-type", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=560,560", "--window-position=40,60",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


class Page:
    """`marks` says which mark each button toggles, and `style` is added to the page's own. The habits are
    `every_cell`, for a win that needs them all decided, and `menu`, for the browser's own on the right button."""

    def __init__(self, stage, marks=None, style="", flags=(), **habits):
        setup = {"boards": BOARDS, "marks": {LEFT: "painted"} if marks is None else marks, "style": style, **habits}
        html = Path(__file__).with_name("page.html").read_text().replace("= SETUP", f"= {json.dumps(setup)}")
        reports = self._reports = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(html.encode())

            def do_POST(self):
                reports.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
                self.send_response(204)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        port = self._server.server_port
        self.process = stage.start([*CHROMIUM, *flags, f"--user-data-dir={stage.folder}/chromium-{port}",
                                    f"--app=http://127.0.0.1:{port}/"])
        assert wait_for(lambda: "ready" in reports), "Chromium did not show the page"
        self.window = stage.window_of(self.process)
        stage.wait_until_drawn(self.window)

    def close(self):
        self.process.terminate()
        self.process.wait()
        self._server.shutdown()
        self._server.server_close()

    def wins(self):
        return self._reports.count("win")

    def strays(self):
        """Keys, presses beside the board, and presses on its button before the win."""
        return self._reports.count("stray")

    def pressed_cells(self):
        return [int(report.split()[1]) for report in self._reports if report.startswith("cell")]
