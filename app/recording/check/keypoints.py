"""In the recorded frames, today's detector must find what was recorded, as nearly as JPEG allows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist

from app.recording.check.part import Difference, Found, Part
from app.recording.format.entries import Moment
from app.recording.reader import Recording
from grasp.model.observation import Observation, PerceptionRequest
from grasp.perception.obstacles.detector import ObstacleDetector
from grasp.perception.obstacles.stereo import points
from grasp.perception.pipeline import Perception
from grasp.perception.views import EarlierViews
from vision.cap import Cap
from vision.detector import Detector
from vision.frame import Frame
from vision.parts.file import parts_from_text
from vision.tracker import HOLDING_CONFIDENCE

TOLERANCE_PX = 0.5
DEVIATIONS = 3  # of the noise that the detector states for a cap, where that allows more
BORDERLINE = 0.15  # a cap this near to the threshold of confidence may come or go
RELIEF_POINTS = 1.5  # of percent, in the mean over a map of obstacles
SAME_THING = 0.012  # m within which two points of a stereo pair belong to one thing
SURE_THING = 12  # points so near each other. JPEG can make or unmake a cluster of up to a third as many.
RETRIES = 6
_JPEG_ERROR = 3.0  # grey levels


class KeypointCheck:
    def __init__(self, recording: Recording, weights: Path | None) -> None:
        origin = recording.jobs[0].origin
        if origin.weights and not weights:  # a .pt file can run code, so a recording is never trusted to name one
            raise ValueError(
                f"{recording.path} was recorded with the weights {origin.weights.name}. "
                "Name them with --weights, or leave the frames out with --no-frames."
            )
        self.part = Part("keypoints", "frames", "px")
        self._recording, self._threshold = recording, origin.confidence
        parts = parts_from_text(origin.parts, str(recording.path)) if origin.parts else None
        self._perception = Perception(Detector(weights, origin.confidence, threads=1, parts=parts))
        self._obstacles = ObstacleDetector()
        self._locked: Cap | None = None
        self._views = EarlierViews()

    def take(self, moment: Moment) -> None:
        observation = moment.step.inputs.observation
        if not (observation and (request := observation.request)):
            return
        frame = self._recording.frame_at(moment.time)
        earlier = self._views.exchange(frame.image if frame else None, request)
        if not frame or ((request.patch or request.stereo) and earlier is None):
            self.part.left_out += 1
            return
        self.part.compared += 1
        found = None
        if request.patch and earlier is not None:
            found = _map_differs(self._obstacles.find(earlier, frame.image, request.patch), observation.obstacle_map)
        found = found or self._caps_differ(frame, observation, request)
        if request.stereo and earlier is not None and not found:
            found = compare_points(points(earlier, frame.image, request.stereo), observation.points)
        if found:
            self.part.difference = Difference(moment.number, moment.time, *found)

    def _caps_differ(self, frame: Frame, observation: Observation, request: PerceptionRequest) -> Found | None:
        # Perception tells a new lock by its identity, which a file does not keep.
        if not (request.locked and self._locked and np.array_equal(request.locked.keypoints, self._locked.keypoints)):
            self._locked = request.locked
        request, first = replace(request, locked=self._locked), None
        sure = self._threshold * (HOLDING_CONFIDENCE if request.locked else 1) + BORDERLINE
        for image in might_have_been(frame.image):
            now, then = self._perception.see(Frame(image, observation.captured_at), request), observation.caps
            if request.weak:  # what only might be a cap has no rim that is found twice in one place
                now, then = self._without_the_weak(now), self._without_the_weak(then)
            found = compare(now, then, sure)
            if isinstance(found, float):
                self.part.largest = max(self.part.largest, found)
                return None
            first = first or found
        return first

    def _without_the_weak(self, caps: tuple[Cap, ...]) -> tuple[Cap, ...]:
        return tuple(cap for cap in caps if cap.confidence >= self._threshold)


def _map_differs(now: np.ndarray, then: np.ndarray | None) -> Found | None:
    if then is None or now.shape != then.shape:
        return "the map of obstacles has another size", None
    if (amount := float(np.abs(now - then).mean())) > RELIEF_POINTS:
        return f"by {amount:.1f} points, where {RELIEF_POINTS} are allowed: the map of obstacles", amount
    return None


def compare_points(now: np.ndarray, then: np.ndarray | None) -> Found | None:
    """Of what two stereo pairs show, each (n, 3). JPEG adds and removes single points, but no whole thing."""
    if then is None:
        return "the heights of things were not recorded", None
    for these, others, words in ((then, now, "is not found"), (now, then, "is found, and was not recorded")):
        things = these[(cdist(these, these) < SAME_THING).sum(axis=1) >= SURE_THING]
        unmatched = things[~(cdist(things, others) < SAME_THING).any(axis=1)]
        if len(unmatched):
            x, y, z = unmatched[0]
            return f"the tall thing at x {x:.2f}, y {y:.2f}, z {z:.2f} m {words}", None
    return None


def might_have_been(image: np.ndarray) -> Iterator[np.ndarray]:
    """The picture, then copies as far from it as its original was. A doubtful rim can be read in more than one way."""
    yield image
    rng = np.random.default_rng(0)
    for _ in range(RETRIES):
        yield (image + _JPEG_ERROR * rng.standard_normal(image.shape, np.float32)).round().clip(0, 255).astype(np.uint8)


def compare(now: Sequence[Cap], then: Sequence[Cap], sure: float) -> float | Found:
    """The largest distance between keypoints that agree; or else what differs, and by how much."""
    unmatched, largest = list(now), 0.0
    for recorded in then:
        cap = min(unmatched, key=lambda cap: _apart(cap, recorded), default=None)
        if cap is None or (amount := _apart(cap, recorded)) > recorded.width_px / 2:
            if recorded.confidence >= sure:
                return f"{_named(recorded)}, recorded at {recorded.confidence:.0%}, is not found", None
            continue
        unmatched.remove(cap)
        # JPEG can wash out a faint rim, and the fit then says so. A fit that fails outright earns no allowance.
        tolerance = max(TOLERANCE_PX, DEVIATIONS * recorded.noise_px, DEVIATIONS * cap.noise_px * cap.refined)
        if not amount <= tolerance:
            return f"by {amount:.2f} px, where {tolerance:.2f} is allowed: a keypoint of {_named(recorded)}", amount
        largest = max(largest, amount)
    for cap in unmatched:
        if cap.confidence >= sure:
            return f"{_named(cap)} is found at {cap.confidence:.0%}, and was not recorded", None
    return largest


def _apart(one: Cap, other: Cap) -> float:
    return float(np.abs(one.keypoints - other.keypoints).max())


def _named(cap: Cap) -> str:
    return "the cap at ({:.0f}, {:.0f})".format(*cap.centre)
