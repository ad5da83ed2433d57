"""The window's figures. Linux only: it keeps out of the user's settings and recordings by way of XDG's variables."""

import json
import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

_PART = "import app.cli; from app.bench.window.parts import main; main()"  # a real launch loads the commands too


def measure(part: str, *arguments: object) -> dict[str, float]:
    """One part of `app.bench.window.parts`. Its instants come back as seconds since the launch."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE")}
        if not ("DISPLAY" in environment or "WAYLAND_DISPLAY" in environment):
            environment["QT_QPA_PLATFORM"] = "offscreen"
        command, began = [sys.executable, "-c", _PART, part, *map(str, arguments)], time.monotonic()
        result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if result.returncode:
        raise OSError(f"the window's {part} could not be measured: {result.stderr.strip().splitlines()[-1:]}")
    figures = json.loads(result.stdout).items()
    return {key.replace("_at", "_s"): value - began if key.endswith("_at") else value for key, value in figures}


def measure_launch() -> dict[str, float]:
    bare, ours = measure("bare"), measure("launch")
    return ours | {"over_bare_qt": ours["shown_s"] / bare["shown_s"]}
