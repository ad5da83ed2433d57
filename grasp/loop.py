"""The control loop: the one place where a routine meets devices, real or simulated."""

import gc
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from grasp.pick.routine import Routine, still
from grasp.relief.finder import ReliefFinder
from grasp.relief.stereo import Stereo, points
from grasp.relief.sweep import Patch
from grasp.signals import Commands, Inputs, Look, Request, Sight
from vision.cap import Cap, side_midpoints
from vision.detector import Detector
from vision.frame import Frame
from vision.marker import MarkerFinder
from vision.tracker import Tracker


class Station(Protocol):
    """An arm, a gripper and a camera on one clock."""

    image_size: tuple[int, int]

    def wait(self) -> float | None:
        """Wait for the next frame and return its stamp, or None if it is overdue."""

    def frame(self) -> Frame:
        """The pixels of the frame that `wait` announced. They cost time, so they are fetched only on demand."""

    def read(self) -> Inputs:
        """The time and the devices' states."""

    def send(self, commands: Commands) -> None: ...

    def close(self) -> None: ...


class Eyes:
    """Answers a routine's `Look`: the whole frame through the detector, a locked cap through the tracker."""

    def __init__(self, detector: Detector) -> None:
        self._detector, self._tracker = detector, Tracker(detector)
        self._markers, self._relief = MarkerFinder(), ReliefFinder()
        self._locked: Cap | None = None
        self._kept: deque[np.ndarray] = deque(maxlen=2)  # the last pictures that were searched, or looked at for relief

    def warm_up(self, image_size: tuple[int, int]) -> None:
        """The networks are compiled on first use, which must not happen while the arm waits for a command."""
        image, box = np.zeros((image_size[1], image_size[0], 3), np.uint8), np.array([100.0, 100, 160, 160])
        cap = Cap(1.0, True, box, side_midpoints(box), 1.0)
        self._detector.detect(image, thorough=True)
        self._detector.look(image, cap.centre, 2 * cap.radius_px)
        self._detector.refine(image, cap)

    def see(self, frame: Frame, look: Look) -> tuple[Cap, ...]:
        if look.marker:
            return tuple(self._markers.find(frame.image))
        if look.patch or look.locked is None:
            self._kept.append(frame.image.copy())
            return () if look.patch else tuple(self._detector.detect(frame.image, look.weak, look.thorough))
        if look.locked is not self._locked:
            self._locked = look.locked
            self._tracker.lock(look.locked, frame.captured_at)
        cap = self._tracker.follow(frame, look.expected)
        return (cap, *(self._detector.detect(frame.image) if look.around else ())) if cap else ()

    def relief(self, patch: Patch) -> np.ndarray:
        """From the frame just seen, and the one kept before it."""
        return self._relief.find(self._kept[0], self._kept[1], patch)

    def points(self, stereo: Stereo) -> np.ndarray:
        """From the same two frames."""
        return points(self._kept[0], self._kept[1], stereo)


@dataclass(frozen=True)
class Step:
    inputs: Inputs
    commands: Commands
    wish: Commands  # what the routine asked of the safety gate

    @property
    def looked_at(self) -> bool:
        """Whether a frame came, and was searched."""
        return bool(self.inputs.sight and self.inputs.sight.look)


def run(
    routine: Routine,
    station: Station,
    eyes: Eyes,
    stop: Callable[[], str | None] = lambda: None,
    asks: Callable[[], Request] = Request,
) -> Iterator[Step]:
    """Step the routine once a frame until it has finished. `stop` gives a reason when someone asks for a stop."""
    gc.freeze()  # a full collection over all that is loaded would hold up a step for a tenth of a second
    try:
        while not routine.finished:
            sight = None
            if (stamp := station.wait()) is not None:
                look = routine.look_at(stamp)
                caps = eyes.see(station.frame(), look) if look else ()
                relief = eyes.relief(look.patch) if look and look.patch else None
                sight = Sight(stamp, look, caps, relief, eyes.points(look.stereo) if look and look.stereo else None)
            inputs = station.read()
            inputs = replace(inputs, sight=sight, stop=stop() or inputs.stop, request=asks())
            commands = routine.step(inputs)
            station.send(commands)
            yield Step(inputs, commands, routine.wish)
    finally:
        station.send(still())
        gc.unfreeze()
