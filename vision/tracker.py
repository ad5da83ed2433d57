"""Follows one cap from frame to frame, and would rather lose it than take another for it.

Confidence never chooses between caps: only position and size do. Neighbours are followed too, so that one which
crosses the place of a hidden target is still known for a neighbour.
"""

from dataclasses import dataclass, replace

import numpy as np

from vision.cap import Cap, half_extents
from vision.detector import Detector
from vision.frame import Frame

GATE = 0.5
"""In cap widths. No other cap can lie this near to the target's centre, except on top of it."""
GATE_GROWTH_PER_S, WIDEST_GATE = 4.0, 2.5
"""How the gate opens while the target is unseen and nobody says where it should be."""
SIZE_RATIO = 1.45
HOLDING_CONFIDENCE = 0.5
"""As a share of the detector's threshold: it takes less to keep a cap than to choose one."""
KNOWN_AGAIN = 0.3
"""Likewise, for the confidence that it is a known part."""
RIM_GATE, SHARP_RIM = 0.15, 0.02
"""In cap radii: how near to its expected place, and how sure, a rim must be that the network does not vouch for."""
ANOTHER_EDGE = 0.06
"""As a share of the expected radius: a rim that differs by more is another edge of the cap, such as its liner's."""
NEIGHBOURHOOD = 4.0
COAST_S = 0.7


@dataclass(frozen=True)
class Track:
    """A point that is taken to keep its velocity."""

    place: np.ndarray
    seen_at: float
    velocity: np.ndarray | float = 0.0
    sightings: int = 1

    def at(self, time: float) -> np.ndarray:
        return self.place + self.velocity * min(time - self.seen_at, COAST_S)

    def seen(self, place: np.ndarray, time: float, least_gain: float = 0.5) -> Track:
        if time <= self.seen_at:
            return replace(self, place=place)
        gain = max(least_gain, 1 / (self.sightings + 1))
        velocity = self.velocity + gain * ((place - self.place) / (time - self.seen_at) - self.velocity)
        return Track(place, time, velocity, self.sightings + 1)


class Tracker:
    """Keeps the lock on one cap, by searching only around where it is expected."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._cap: Cap | None = None

    def lock(self, cap: Cap, captured_at: float) -> None:
        """Follow this cap from now on, and forget any other."""
        self._cap = cap
        self._target = Track(cap.centre, captured_at)
        self._size = Track(np.log(cap.width_px), captured_at)
        # Held as offsets from the target in cap widths, which the camera's approach leaves unchanged.
        self._neighbours: list[Track] = []
        self._surveyed = self._was_unseen = False

    def follow(self, frame: Frame, expected: np.ndarray | None = None) -> Cap | None:
        """Return the locked cap in this frame, or None if it is not seen. `expected` predicts its keypoints."""
        if self._cap is None:
            raise RuntimeError("lock onto a cap before following it")
        time, image, last = frame.captured_at, frame.image, self._cap
        centre, width = self._target.at(time), float(np.exp(self._size.at(time)))
        if expected is not None:
            centre, width = expected.mean(axis=0), last.width_px * float(half_extents(expected).mean()) / last.radius_px
        if not (np.isfinite(centre).all() and 0 < width < 2 * max(image.shape)):
            return None

        seen = self._detector.look(image, centre, width)
        cap = self._choose(seen, centre, width, time, GATE)
        if expected is None and (cap is None or not self._surveyed):
            others = self._detector.search(image)
            if cap is None:
                # Until the neighbours are known, anything far enough away to be one is taken for one.
                opened = GATE + GATE_GROWTH_PER_S * (time - self._target.seen_at) if self._surveyed else 1.5 * GATE
                cap = self._choose(others, centre, width, time, min(opened, WIDEST_GATE))
            seen, self._surveyed = others, True
        if cap is not None and np.linalg.norm(cap.centre - centre) > width / 4:  # off the crop's centre, it is coarse
            centre = cap.centre
            cap = self._choose(self._detector.look(image, centre, width), centre, width, time, GATE / 2)

        # Any round thing is followed, so one that turns up after a gap must prove to be a part that was shown.
        if cap and self._was_unseen and self._detector.knows_parts:
            is_known = self._detector.judged(image, cap).confidence >= KNOWN_AGAIN * self._detector.confidence
            cap = cap if is_known else None

        if cap is not None:
            cap = replace(self._detector.refine(image, cap), traits=last.traits, name=last.name)
            if expected is not None and is_another_edge(cap, expected) and not _is_sharp(cap):
                cap = self._by_its_rim(image, last, expected) or _as_large_as(cap, expected)
        elif expected is not None:
            cap = self._by_its_rim(image, last, expected)
        self._was_unseen = cap is None
        if cap is not None:
            self._cap = cap
            self._target, centre = self._target.seen(cap.centre, time), cap.centre
            self._size = self._size.seen(np.log(cap.width_px), time, least_gain=0.15)
        offsets = [(other.centre - centre) / width for other in seen if self._plausible(other, width)]
        nearest = 0 if cap is None else GATE / 2
        self._note([offset for offset in offsets if nearest <= np.hypot(*offset) < NEIGHBOURHOOD], time)
        return cap

    def _by_its_rim(self, image: np.ndarray, last: Cap, expected: np.ndarray) -> Cap | None:
        """The network can lose faith in a cap as it comes near. A sharp rim, just where it is expected, is enough."""
        box = np.r_[expected.min(axis=0), expected.max(axis=0)]
        guess = replace(last, confidence=0.0, box=box, keypoints=expected, noise_px=0.0, refined=False)
        cap = self._detector.refine(image, guess)
        in_place = np.abs(cap.keypoints - expected).max() < RIM_GATE * guess.radius_px
        return cap if in_place and _is_sharp(cap) else None

    def _plausible(self, cap: Cap, width: float) -> bool:
        return cap.confidence >= HOLDING_CONFIDENCE * self._detector.confidence and cap.width_px < SIZE_RATIO * width

    def _choose(self, seen: list[Cap], centre: np.ndarray, width: float, time: float, gate: float) -> Cap | None:
        """The one cap in the gate that is of the right size and that no neighbour explains about as well."""
        places = [neighbour.at(time) for neighbour in self._neighbours]
        fitting = []
        for cap in seen:
            offset = (cap.centre - centre) / width
            distance = np.hypot(*offset)
            nearest_neighbour = min((np.hypot(*(offset - place)) for place in places), default=np.inf)
            alike = self._plausible(cap, width) and cap.width_px > width / SIZE_RATIO
            if alike and distance < min(gate, nearest_neighbour):
                fitting.append((distance, cap))
        fitting.sort(key=lambda pair: pair[0])
        if not fitting or (len(fitting) > 1 and fitting[1][0] < 2 * fitting[0][0]):
            return None
        return fitting[0][1]

    def _note(self, offsets: list[np.ndarray], time: float) -> None:
        """Carry each neighbour on to its nearest sighting. One that was moving and has gone is forgotten."""
        waiting, followed = list(self._neighbours), []
        for offset in offsets:
            distances = [np.hypot(*(offset - neighbour.at(time))) for neighbour in waiting]
            if distances and min(distances) < 1.5 * GATE:
                followed.append(waiting.pop(int(np.argmin(distances))).seen(offset, time))
            elif np.hypot(*offset) > GATE:
                followed.append(Track(offset, time))
        kept = [
            n
            for n in waiting
            if time - n.seen_at < COAST_S or (np.linalg.norm(n.velocity) < 1 and np.hypot(*n.at(time)) > 1.5 * GATE)
        ]
        self._neighbours = followed + kept


def is_another_edge(cap: Cap, expected: np.ndarray) -> bool:
    """Return whether the cap's size is too far from that of the expected keypoints for both to mark one edge."""
    return bool(abs(cap.radius_px / half_extents(expected).mean() - 1) > ANOTHER_EDGE)


def _is_sharp(cap: Cap) -> bool:
    return cap.refined and cap.noise_px < SHARP_RIM * cap.radius_px


def _as_large_as(cap: Cap, expected: np.ndarray) -> Cap:
    """In shadow, an upturned cap's liner passes for its rim. That still shows where it is, but not how far away."""
    return replace(cap, keypoints=expected - expected.mean(axis=0) + cap.centre, refined=False)
