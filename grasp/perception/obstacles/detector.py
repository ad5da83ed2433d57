"""From two pictures to the places where something stands."""

from pathlib import Path

import numpy as np
from scipy.special import expit

from grasp.model.observation import Patch
from grasp.perception.obstacles.plane_sweep import sweep
from vision.network import compile_model, infer, read_model
from weights import FOLDER

SHIPPED = FOLDER / "relief.onnx"


class ObstacleDetector:
    """A small network that turns plane-sweep stereo into an occupancy map of the table beside a cap."""

    def __init__(self, weights: Path = SHIPPED) -> None:
        self._request = compile_model(read_model(weights), threads=1, exact=True)

    def find(self, before: np.ndarray, after: np.ndarray, patch: Patch) -> np.ndarray:
        """Return for each cell of the patch the chance in percent that something over 3 mm tall stands on it."""
        return np.round(100 * expit(infer(self._request, sweep(before, after, patch)))).astype(np.uint8)
