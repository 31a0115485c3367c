import contextlib

import pytest
from stage import Stage
from window import Window


@pytest.fixture
def new_stage():
    """Makes private desktops, and takes them down after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(Stage(**options))


@pytest.fixture
def stage(new_stage):
    return new_stage()


@pytest.fixture
def open_window():
    """Opens hitori-pilot on a stage. List it after the stage, so that the window is closed and judged first."""
    windows = []
    yield lambda *arguments, **options: windows.append(Window(*arguments, **options)) or windows[-1]
    for window in windows:
        window.quit()
