"""Waiting for something that can be seen. A test itself sleeps only to time a disturbance."""

import time

# Only a failing test waits this long, so it can be ample for a loaded machine.
PATIENCE = 120


def wait_for(probe, seconds=PATIENCE):
    """The first true value that probe returns, or None once the time is up."""
    deadline = time.monotonic() + seconds
    while (began := time.monotonic()) < deadline:
        if value := probe():
            return value
        # A costly probe would otherwise starve the program that it is waiting for.
        time.sleep(min(max(time.monotonic() - began, 0.01), 0.25))
    return None


def at_rest(probe):
    """The true value that probe returns twice in a row, with time for an animation to draw some frames between."""
    def is_unchanged():
        before = probe()
        time.sleep(0.05)
        return before == probe() and before

    value = wait_for(is_unchanged)
    assert value, f"nothing came to rest: {probe()}"
    return value
