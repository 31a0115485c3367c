import contextlib

import pytest
from stage import Stage


@pytest.fixture
def new_stage():
    """Makes private desktops, and takes them down after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(Stage(**options))


@pytest.fixture
def stage(new_stage):
    return new_stage()
