"""An editor's own detector, so that the cell's is never touched before a save. It is for one thread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from app.editor.marking import SAME_THING
from app.editor.stills import Still
from vision.cap import Cap, overlap, side_midpoints, whole_in
from vision.detector import DEFAULT_CONFIDENCE, Detector
from vision.parts.examples import Parts

_PLAUSIBLE_DIAMETERS = (0.003, 0.3)  # m. Anything else does not lie on the table, or the camera does not face it.


@dataclass(frozen=True, eq=False)
class Proposal:
    cap: Cap
    diameter: float | None = None  # m


class Finder:
    def __init__(self, weights: Path | None = None, confidence: float = DEFAULT_CONFIDENCE) -> None:
        self.weights, self.confidence = weights, confidence
        self._proposals: WeakKeyDictionary[Still, list[Proposal]] = WeakKeyDictionary()
        self._known: Parts | None = None

    def judged(self, still: Still, parts: Parts | None) -> list[Proposal]:
        """Return every round thing in the picture, with what a detector that knew these parts would make of it."""
        if parts is not self._known:
            self._detector.know(parts)
            self._known = parts
        return [replace(it, cap=self._detector.judged(still.image, it.cap)) for it in self._proposed(still)]

    def outlined(self, still: Still, box: np.ndarray) -> Proposal:
        """Return what a box was drawn round. A thing that is proposed keeps its own box, in which it will be found."""
        nearest = max(self._proposed(still), key=lambda it: overlap(it.cap.box, box), default=None)
        if nearest and overlap(nearest.cap.box, box) >= SAME_THING:
            return nearest
        drawn = replace(filling(box), cap_score=self._detector.cap_score_of(still.image, box))
        fitted = self._detector.refine(still.image, drawn)
        return _measured(still, [fitted])[0] if fitted.refined else Proposal(drawn)  # a hand's box is no measure

    @cached_property
    def _detector(self) -> Detector:
        return Detector(self.weights, self.confidence, threads=1)

    def _proposed(self, still: Still) -> list[Proposal]:
        if still not in self._proposals:
            self._proposals[still] = _measured(still, self._detector.propose(still.image))
        return self._proposals[still]


def filling(box: np.ndarray, upright: bool = True) -> Cap:
    """Return a cap of which nothing is known but that it fills this box."""
    return Cap(0.0, upright, box, side_midpoints(box), 0.05 * float((box[2:] - box[:2]).max()))


def _measured(still: Still, caps: Sequence[Cap]) -> list[Proposal]:
    whole = [cap for cap in caps if cap.upright and cap.radius_px > 1 and whole_in(still.image, cap.box)]
    least, greatest = _PLAUSIBLE_DIAMETERS
    sizes = {cap: size for cap, size in zip(whole, still.measure(whole), strict=True) if least < (size or 0) < greatest}
    return [Proposal(cap, sizes.get(cap)) for cap in caps]
