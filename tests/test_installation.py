"""The command on a computer that is not set up as the developers' is."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WITHOUT = """
import ctypes, sys
import capgrasp
load = ctypes.CDLL.__init__
def refuse(self, name, *arguments, **options):
    if name == missing:
        raise OSError(f"{name}: cannot open shared object file")
    load(self, name, *arguments, **options)
ctypes.CDLL.__init__, missing = refuse, sys.argv.pop(1)
capgrasp.main()
"""


@pytest.mark.parametrize(
    ("arguments", "package"),
    [
        (["libxcb-cursor.so.0"], "libxcb-cursor0"),
        (["libxcb-render-util.so.0", "replay", ROOT / "tests/app/recording/format-1.mcap"], "libxcb-render-util0"),
        (["libEGL.so.1"], "libegl1"),
        (["libEGL.so.1", "pick"], "libegl1"),
        (["libGL.so.1", "detect", "photo.jpg"], "libgl1"),
    ],
)
def test_a_missing_library_gets_one_line_that_names_its_package(arguments, package):
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-c", WITHOUT, *arguments]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)
    (line,) = run.stderr.splitlines()
    assert (run.returncode, line.endswith(f"apt install {package}")) == (2, True)


def test_a_users_own_packages_of_the_same_names_are_passed_over(capgrasp, tmp_path):
    for name in ("app", "grasp", "servo", "vision", "weights"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("raise RuntimeError('this one is the user\\'s')")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = capgrasp(
        "replay", ROOT / "tests/app/recording/samples/lost-cap.mcap", "--check", cwd=tmp_path, env=environment
    )
    assert run.returncode == 0, run.stderr
