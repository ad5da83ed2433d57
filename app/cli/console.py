"""How every command speaks: results on standard output, everything else on standard error."""

import errno
import json
import os
import signal
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn, TextIO

import typer

from vision.system_libraries import QT, X11, require

FAILED = 1
BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Write JSON Lines to standard output, and nothing else.")]


def emit(line: Mapping[str, Any]) -> None:
    """Write one JSON line."""
    show(json.dumps(line, allow_nan=False))


def show(line: str) -> None:
    """Write one line of results. If the terminal has hung up it is dropped, so that the command can end in order."""
    try:
        print(line, flush=True)
    except OSError as error:
        if error.errno != errno.EIO or not stat.S_ISCHR(os.fstat(sys.stdout.fileno()).st_mode):
            raise
        _discard(sys.stdout)


def tell(message: str) -> None:
    """Say something that is not a result. If nobody can hear it any more, that stops nothing."""
    try:
        typer.echo(message, err=True)
    except OSError:
        _discard(sys.stderr)


def leave(message: str, status: int) -> NoReturn:
    tell(f"capgrasp: {message}")
    raise typer.Exit(status)


def ending_signals() -> list[signal.Signals]:
    """Return the signals that ask a command to end. SIGHUP is not among them under `nohup`, nor on Windows."""
    hang_up = getattr(signal, "SIGHUP", None)
    heeded = [hang_up] if hang_up and signal.getsignal(hang_up) is not signal.SIG_IGN else []
    return [signal.SIGINT, signal.SIGTERM, *heeded]


def require_display(instead: str) -> None:
    """Qt would abort without a display, or without one of the libraries that it needs for it."""
    display, wayland, platform = map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform == "linux" and not (display or wayland or platform):
        leave(f"there is no display for the window. {instead}", BAD_INPUT)
    require(QT | X11 if platform == "xcb" or not (platform or wayland) else QT)


@contextmanager
def reading_input() -> Iterator[None]:
    """Around code that takes in what the user gave: its ValueError or OSError becomes one message and exit 2."""
    try:
        yield
    except (ValueError, OSError) as error:
        leave(str(error), BAD_INPUT)


def _discard(stream: TextIO) -> None:
    """Send the stream nowhere from now on. Otherwise what it still holds would fail again at exit."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
