"""The simulated cell, in MuJoCo. Nothing that decides a motion imports this package."""

import os
import sys

from vision.system_libraries import EGL, require

if sys.platform == "linux":
    # MuJoCo chooses its OpenGL back end as it is imported, and its own default needs a display.
    require(EGL if os.environ.setdefault("MUJOCO_GL", "egl") == "egl" else {})
