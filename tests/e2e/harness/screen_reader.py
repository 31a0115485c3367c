"""The real Orca, heard through its debug log. A user can run only one Orca at a time."""

import contextlib
import os
import re
import threading

from waiting import wait_for


class Orca:
    def __init__(self, stage, address):
        self.speech = []
        self._heard = 0
        self._is_listening = False
        # Orca asks this service whether accessibility is on.
        stage.start(["/usr/libexec/at-spi-bus-launcher"])
        stage.run("gdbus", "wait", "--session", "org.a11y.Bus").check_returncode()
        # Orca would hold back what it writes to a file.
        log, terminal = os.openpty()
        # With no speech server to reach, it still logs what it would say.
        self._process = stage.start(["orca", "--debug-file", os.ttyname(terminal)],
                                    {"AT_SPI_BUS_ADDRESS": address, "SPEECHD_CMD": "/bin/false"})
        threading.Thread(target=self._listen, args=[log], daemon=True).start()
        self.hear("Screen reader on")
        # It speaks before it listens for events.
        assert wait_for(lambda: self._is_listening), "Orca did not start its event loop"
        os.close(terminal)

    def _listen(self, log):
        with contextlib.suppress(OSError), open(log, errors="replace") as lines:
            for line in lines:
                self.speech += re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|None|$)", line)
                self._is_listening |= bool(re.search("ORCA: Starting (registry|Atspi main event loop)", line))

    def hear(self, pattern):
        """Waits for it, from the last thing heard onward."""
        def find():
            assert self._process.poll() is None, "Orca has ended. Is another one running?"
            return next((count for count, said in enumerate(self.speech, 1)
                         if count >= self._heard and re.search(pattern, said)), None)

        found = wait_for(find)
        assert found, f"Orca never said {pattern!r}, only {self.speech}"
        self._heard = found
