"""The earlier pictures that a stereo pair is made with."""

import numpy as np

from grasp.model.observation import PerceptionRequest


class EarlierViews:
    """Keeps the last picture that was searched whole or swept for obstacles, and the last of a survey."""

    def __init__(self) -> None:
        self._last: np.ndarray | None = None
        self._survey: np.ndarray | None = None

    def exchange(self, image: np.ndarray | None, request: PerceptionRequest) -> np.ndarray | None:
        """Return the picture with which this request compares `image`, and keep that one if a later request may."""
        earlier = self._survey if request.patch and request.patch.from_survey else self._last
        if request.patch or not request.locked:
            self._last = None if image is None else image.copy()
            self._survey = self._last if request.survey else self._survey
        return earlier
