import contextlib

import pytest

pytest.register_assert_rewrite("chaos", "players", "stage", "wayland", "window")
from pages import Page  # noqa: E402
from stage import Stage  # noqa: E402
from wayland import Desktop  # noqa: E402
from window import Window  # noqa: E402


@pytest.fixture
def new_stage():
    """Makes private desktops, and takes them down after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(Stage(**options))


@pytest.fixture
def stage(new_stage):
    return new_stage()


@pytest.fixture(scope="session")
def shared_desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def desktop(shared_desktop):
    """GNOME on Wayland. It is slow to start, so the tests take turns on one."""
    with shared_desktop.visit():
        yield shared_desktop


@pytest.fixture
def open_window():
    """Opens hitori-pilot on a stage. List it after the stage, so that the window is closed and judged first."""
    windows = []
    yield lambda *arguments, **options: windows.append(Window(*arguments, **options)) or windows[-1]
    for window in windows:
        window.quit()


@pytest.fixture
def open_page():
    """Opens a web page with a Hitori on a stage. List it after the stage, so that the browser is closed first."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(contextlib.closing(Page(*arguments, **options)))
