"""The lock in simulated approaches, each with a twin beside the target, a twin passing by and a blind half second."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from app.bench.detector.renders import cast_cap, expose, lay, table
from vision.detector import Detector
from vision.frame import Frame
from vision.tracker import Tracker

RATE_HZ, FRAMES, HIDDEN_FRAMES = 30, 40, 15
DRAWN_PX = 64


@dataclass(frozen=True)
class LockFrame:
    frame: Frame
    target: np.ndarray
    """Its true keypoints."""
    twins: list[np.ndarray]
    """Their true centres."""


def approach(rng: Generator) -> Iterator[LockFrame]:
    """The camera speeds up, closes in and comes to rest, while the target grows from about 45 px to about 85."""
    surface, cap = expose(rng, table(rng, 640, 480)), cast_cap(rng, DRAWN_PX)
    start, goal = rng.uniform((120, 110), (520, 370)), rng.uniform((260, 200), (380, 280))
    first, last = rng.uniform(38, 52), rng.uniform(70, 100)
    aside = np.exp(1j * rng.uniform(0, 2 * np.pi))
    beside, miss, speed = rng.uniform(1.05, 2), rng.uniform(1.0, 1.4), rng.uniform(2, 8)
    hidden_from, cover = rng.integers(6, 18), rng.uniform(0.65, 1.2)
    passes_at = hidden_from + rng.uniform(0, HIDDEN_FRAMES + 3)
    for number in range(FRAMES):
        progress = (1 - np.cos(np.pi * number / (FRAMES - 1))) / 2
        centre, width = start + progress * (goal - start), first + progress * (last - first)
        offsets = [-beside * aside, (miss + 1j * speed * (number - passes_at) / RATE_HZ) * aside]
        twins = [centre + width * np.array([offset.real, offset.imag]) for offset in offsets]
        image = surface.copy()
        *_, target = (lay(image, cap, place, width / DRAWN_PX) for place in [*twins, centre])
        if hidden_from <= number < hidden_from + HIDDEN_FRAMES:
            corners = cv2.boxPoints((centre.tolist(), (2 * cover * width, 3 * width), np.angle(aside, deg=True)))
            cv2.fillPoly(image, [corners.astype(np.int32)], (35, 35, 38))
        yield LockFrame(Frame(image, number / RATE_HZ, number), target, twins)


def follow_approach(detector: Detector, rng: Generator, guided: bool) -> str:
    """`held`, `lost`, `swapped`, or `unseen` if there was nothing to lock onto. A guide is 2 px out, as a pick's is."""
    moments, tracker = approach(rng), Tracker(detector)
    first = next(moments)
    caps = [c for c in detector.detect(first.frame.image) if np.hypot(*(c.centre - first.target.mean(axis=0))) < 10]
    if not caps:
        return "unseen"
    tracker.lock(caps[0], first.frame.captured_at)
    for moment in moments:
        cap = tracker.follow(moment.frame, moment.target + rng.normal(0, 2, 2) if guided else None)
        places = [moment.target.mean(axis=0), *moment.twins]
        if cap and np.argmin([np.hypot(*(cap.centre - place)) for place in places]) != 0:
            return "swapped"
    return "held" if cap else "lost"


def measure_lock(approaches: int, seed: int) -> dict[str, float]:
    """Half are guided by predicted keypoints, as in a pick. Half are not, as in `detect --track`."""
    detector = Detector()
    figures: dict[str, float] = {}
    for name in ("guided", "unguided"):
        guided = name == "guided"
        ends = [
            follow_approach(detector, np.random.default_rng([seed, guided, n]), guided) for n in range(approaches // 2)
        ]
        figures |= {f"{name}_{end}": float(ends.count(end)) for end in ("held", "lost", "swapped", "unseen")}
    return figures
