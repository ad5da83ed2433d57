import time
from pathlib import Path

import pytest

from app.editor.finder import Finder


@pytest.fixture(scope="session")
def finder():
    return Finder()


@pytest.fixture(scope="session")
def recording():
    """It begins with three caps in view."""
    return Path(__file__).parents[1] / "recording" / "samples" / "clean-pick.mcap"


@pytest.fixture
def settle():
    def wait(editor):
        deadline = time.monotonic() + 60
        while editor.poll() or editor.is_busy:
            assert time.monotonic() < deadline
            time.sleep(0.002)

    return wait
