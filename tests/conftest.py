import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

import grasp.sim  # noqa: F401  (chooses MuJoCo's OpenGL back end before any test imports MuJoCo itself)

_HOME = tempfile.TemporaryDirectory()  # for settings, recordings and the log
os.environ.update({f"XDG_{kind}_HOME": _HOME.name for kind in ("CONFIG", "DATA", "STATE")}, QT_QPA_PLATFORM="offscreen")


@pytest.fixture(scope="session")
def taught_once():
    """Teaching for seed 1, on geometry alone."""
    from tests.geometric_cell import GeometricCell

    return GeometricCell(1).teach().calibration


@pytest.fixture
def cell(taught_once):
    """Seed 1's cell, taught, with its first tableful of eight caps laid."""
    from tests.geometric_cell import GeometricCell

    cell = GeometricCell(1, calibration=taught_once)
    cell.world.refill()
    return cell


@pytest.fixture
def capgrasp():
    """Runs a command as a user would, and returns the finished process."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "capgrasp", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=240, check=False, **options)

    return run


@pytest.fixture
def no_leaks():
    before = set(threading.enumerate()), set(multiprocessing.active_children())
    yield
    threads = {thread for thread in threading.enumerate() if not isinstance(thread, threading._DummyThread)}
    assert threads <= before[0]
    assert set(multiprocessing.active_children()) <= before[1]


@pytest.fixture
def open_window(qtbot, qapp, no_leaks):
    """Opens the window for a new user, and gives its `Operator`. It must leave no thread or process behind."""
    from app.cells.choose import Choice
    from app.window.launch import opened
    from tests.hands import Operator

    for entry in Path(_HOME.name).iterdir():
        shutil.rmtree(entry)
    threads_before = set(sys._current_frames())  # unlike `threading`, this knows of Qt's
    with ExitStack() as windows:

        def open_one(**choice):
            operator = Operator(qtbot, windows.enter_context(opened(qapp, Choice(**choice))))
            operator.rests()
            return operator

        yield open_one
    assert set(sys._current_frames()) <= threads_before
