"""Frames as JPEG, within a byte rate."""

import cv2
import numpy as np

_RATE = 1.7e6  # bytes a second, which leaves room under 2 MB for all the rest
_SEARCHED, _OTHERS = 88, 70  # JPEG quality, while the rate is kept
_LOWEST_SEARCHED, _LOWEST_OTHERS = 50, 10
_MAX_EXCESS = 3e6  # bytes, at which every quality is at its lowest
_BYTES_A_POINT = 30e3  # of excess over the rate, for each point of quality given up


class JpegEncoder:
    """Frames that the pick searched keep their quality longest, since `--check` must find the same rims in them.

    They also keep their colour at full resolution. Halved, as is usual, it moves the rims three times as far.
    """

    def __init__(self) -> None:
        self._excess = self._time = 0.0

    def jpeg(self, image: np.ndarray, time: float, searched: bool) -> bytes | None:
        """None for a frame that nobody searched, if the rate cannot be kept otherwise."""
        self._excess, self._time = max(0.0, self._excess - _RATE * (time - self._time)), time
        if self._excess > _MAX_EXCESS and not searched:
            return None
        points = int(self._excess / _BYTES_A_POINT)
        if searched:
            quality = max(_SEARCHED - max(0, points - (_OTHERS - _LOWEST_OTHERS)), _LOWEST_SEARCHED)
            sampling = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444
        else:
            quality, sampling = max(_OTHERS - points, _LOWEST_OTHERS), cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
        settings = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, sampling]
        data = cv2.imencode(".jpg", image, settings)[1].tobytes()
        self._excess += len(data)
        return data
