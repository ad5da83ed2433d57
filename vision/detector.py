"""Finds the caps in a picture: a quick search of all of it, then a close look at each candidate, then its rim."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from vision.cap import Cap, overlap, whole_in
from vision.cut_out import square_around
from vision.frame import resized
from vision.network import CROP_PX, SAME_CAP_OVERLAP, Network
from vision.rim import RimFitter

DEFAULT_CONFIDENCE = 0.5
CANDIDATE_CONFIDENCE = 0.05
WEAK_CONFIDENCE = 0.08
SECOND_OPINION = 0.35
"""The least confidence that counts in a thorough search. Below it, the other light mostly finds nuts and blocks."""
MAX_CAPS = 300
SEARCH_SCALE = 0.6
"""The network knows caps from about 12 to 130 px wide, so at this scale it finds those from 20 px."""
MAX_SEARCH_PX = 1344
WIDEST_STEP = 6
CLOSE_CAP_PX = 48
"""How wide a cap is made for the close look: the size that the network has seen most."""
DOUBTFUL = (0.15, 0.7)
"""A candidate between these confidences gets further looks."""
TURNS = ((45, 1.15), (160, 0.85))
"""Their angles in degrees, and their zoom."""
CUT_OFF = 0.7
"""The share of its confidence that is left to what the frame's edge cuts: the end of any tube may look like a cap."""
_EVEN_LIGHT, _DARKEST = 150.0, 20.0  # grey levels


class Detector:
    """Use it from one thread at a time. Raises ValueError for weights that are not a model of caps."""

    def __init__(
        self,
        weights: Path | None = None,
        confidence: float = DEFAULT_CONFIDENCE,
        threads: int | None = None,
        exact: bool = False,
    ) -> None:
        if not 0 <= confidence <= 1:
            raise ValueError(f"confidence must be from 0 to 1, not {confidence}")
        self.confidence = confidence
        self._network = Network(weights, threads, exact)
        self._rim = RimFitter()

    def detect(self, image: np.ndarray, weak: bool = False, thorough: bool = False) -> list[Cap]:
        """Return every cap in a BGR image, the most confident first. With `weak`, add whatever might be one.

        With `thorough`, which takes four times as long, it also finds those that are small, in shadow or of a hue that
        the network knows poorly.
        """
        least = min(WEAK_CONFIDENCE, self.confidence) if weak else self.confidence
        caps = [self._confirmed(image, candidate) for candidate in self.search(image)]
        if thorough:
            other = _in_another_light(image)
            again = (self._confirmed(other, candidate) for candidate in _distinct(self.search(other, 1.0) + caps))
            caps += [cap for cap in again if cap.confidence >= min(SECOND_OPINION, self.confidence)]
        caps = _distinct(caps)
        return [self.refine(image, cap) for cap in caps if cap.confidence >= least and not _inside(cap, caps)]

    def search(self, image: np.ndarray, first_scale: float = SEARCH_SCALE) -> list[Cap]:
        """Return whatever might be a cap. Each further, smaller pass finds those that were too large for the last."""
        longest = max(image.shape[:2])
        first = min(first_scale * longest, MAX_SEARCH_PX)
        passes = 1 + max(0, math.ceil(math.log(first / CROP_PX, WIDEST_STEP)))
        found, scale = [], 1.0
        for side in np.geomspace(first, CROP_PX, passes):
            image, scale = resized(image, side / longest / scale), side / longest
            found += [cap.moved(1 / scale, np.zeros(2)) for cap in self._network.find(image, CANDIDATE_CONFIDENCE)]
        return _distinct(found)[:MAX_CAPS]

    def look(self, image: np.ndarray, centre: np.ndarray, width_px: float) -> list[Cap]:
        """Return what the network sees within about one width of the pixel `centre`, where such a cap is expected."""
        crop, scale, corner = square_around(image, centre, width_px * CROP_PX / CLOSE_CAP_PX, CROP_PX)
        return [cap.moved(1 / scale, corner) for cap in self._network.find(crop, CANDIDATE_CONFIDENCE)]

    def refine(self, image: np.ndarray, cap: Cap) -> Cap:
        """Return the cap with its keypoints fitted to its rim's edge, where that can be done."""
        return self._rim.refine(image, cap)

    def _confirmed(self, image: np.ndarray, candidate: Cap) -> Cap:
        """The close look's view of a candidate, with the mean confidence of all the looks at it."""
        seen = self.look(image, _middle(candidate), candidate.width_px)
        close = max(seen, key=lambda cap: overlap(cap.box, candidate.box), default=None)
        if close is None or overlap(close.box, candidate.box) < 0.4:
            close = replace(candidate, confidence=0.0)
        opinions = [candidate.confidence, close.confidence]
        if DOUBTFUL[0] < np.mean(opinions) < DOUBTFUL[1]:
            opinions += self._turned_opinions(image, close)
        return replace(close, confidence=float(np.mean(opinions)) * (1 if whole_in(image, close.box) else CUT_OFF))

    def _turned_opinions(self, image: np.ndarray, cap: Cap) -> Iterator[float]:
        """A cap is one from every side. What only resembles one seldom does so at another angle and size."""
        crop, _, _ = square_around(image, _middle(cap), cap.width_px * 2 * CROP_PX / CLOSE_CAP_PX, 2 * CROP_PX)
        for degrees, zoom in TURNS:
            turn = cv2.getRotationMatrix2D((CROP_PX - 0.5,) * 2, degrees, zoom) - np.array([0, 0, CROP_PX / 2])
            box = CROP_PX / 2 + zoom * CLOSE_CAP_PX / 2 * np.array([-1, -1, 1, 1])
            seen = self._network.find(cv2.warpAffine(crop, turn, (CROP_PX, CROP_PX)), CANDIDATE_CONFIDENCE)
            yield max((other.confidence for other in seen if overlap(other.box, box) > 0.25), default=0.0)


def _in_another_light(image: np.ndarray) -> np.ndarray:
    """With its shadows lifted, and red and blue exchanged."""
    coarse = cv2.resize(image.max(axis=2), None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    light = cv2.resize(cv2.GaussianBlur(coarse.astype(np.float32), (0, 0), 4), image.shape[1::-1])
    return cv2.convertScaleAbs(image[..., ::-1] * (_EVEN_LIGHT / np.maximum(light, _DARKEST))[..., None])


def _middle(cap: Cap) -> np.ndarray:
    return np.asarray((cap.box[:2] + cap.box[2:]) / 2)


def _inside(cap: Cap, others: list[Cap]) -> bool:
    """Whether this is only a part of a likelier cap, such as a round logo or a liner."""
    likelier = np.reshape([other.box for other in others if other.confidence > cap.confidence], (-1, 4))
    slack = 0.1 * cap.width_px
    return bool(((likelier[:, :2] < cap.box[:2] + slack) & (likelier[:, 2:] > cap.box[2:] - slack)).all(axis=1).any())


def _distinct(caps: list[Cap]) -> list[Cap]:
    """The most confident of each group that marks the same cap, in falling order."""
    boxes = [[*cap.box[:2], *(cap.box[2:] - cap.box[:2])] for cap in caps]
    return [caps[index] for index in cv2.dnn.NMSBoxes(boxes, [cap.confidence for cap in caps], 0, SAME_CAP_OVERLAP)]
