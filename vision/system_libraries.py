"""The Linux libraries that pip cannot install, each with the Debian or Ubuntu package that has it."""

import ctypes
import sys

OPENCV = {"libGL.so.1": "libgl1", "libgthread-2.0.so.0": "libglib2.0-0"}
EGL = {"libEGL.so.1": "libegl1"}
QT = OPENCV | EGL
QT |= {"libfontconfig.so.1": "libfontconfig1", "libdbus-1.so.3": "libdbus-1-3", "libxkbcommon.so.0": "libxkbcommon0"}
_XCB = {"cursor": 0, "icccm": 4, "image": 0, "keysyms": 1, "randr": 0, "render-util": 0, "shape": 0, "xfixes": 0}
X11 = {f"libxcb-{name}.so.{number}": f"libxcb-{name}{number}" for name, number in (_XCB | {"xkb": 1}).items()}
X11 |= {"libX11-xcb.so.1": "libx11-xcb1", "libxkbcommon-x11.so.0": "libxkbcommon-x11-0"}


class MissingLibrary(ImportError):
    """Its message says what to install."""


def require(libraries: dict[str, str]) -> None:
    """Raises MissingLibrary unless each can be loaded. Without them Qt aborts, and others give long tracebacks."""
    if sys.platform == "linux" and (missing := [name for name in libraries if not _loads(name)]):
        packages = " ".join(libraries[name] for name in missing)
        raise MissingLibrary(f"{', '.join(missing)} cannot be loaded. On Debian or Ubuntu: sudo apt install {packages}")


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
