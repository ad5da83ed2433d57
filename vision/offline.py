"""Imports the two libraries that would otherwise report home. Nothing else in the project imports them first."""

import importlib
import os
import sys
from types import ModuleType


def import_openvino() -> ModuleType:
    """OpenVINO without its model converter, whose import alone sends an event and writes an id under ~/intel."""
    # None makes that import fail, which OpenVINO allows for. It would also take a fifth of a second.
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]
    return importlib.import_module("openvino")


def import_ultralytics() -> ModuleType:
    """ultralytics with no analytics, no DNS look-up and no installing of packages, which it decides on import."""
    os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
    try:
        return importlib.import_module("ultralytics")
    except ModuleNotFoundError as error:
        raise ValueError(
            f"training and .pt weights need {error.name}: run pip install '.[train]' in capgrasp's clone"
        ) from error
