"""One moment of a cell, as the window's widgets draw it. Nothing in it changes afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from grasp.model.signals import Inputs
from vision.cap import Cap

if TYPE_CHECKING:
    from grasp.planning.selection import Verdict
    from grasp.runtime.loop import Step
    from grasp.runtime.routine import Routine
    from servo.geometry.camera import CameraModel

_MAX_VERDICTS = 24  # each takes the control loop's thread a few milliseconds


@dataclass(frozen=True)
class ServoState:
    goal: np.ndarray
    safe_area: tuple[float, float, float, float]
    error_px: float | None
    guard_action: str | None
    distance_doubt: float | None = None


@dataclass(frozen=True)
class Snapshot:
    time: float
    image: np.ndarray | None = None  # None: keep the last picture
    overview: np.ndarray | None = None
    caps: tuple[Cap, ...] = ()
    servoing: ServoState | None = None  # set while one cap is locked; `caps` is then that cap, if it was seen
    verdicts: tuple["Verdict", ...] = ()  # on `caps`, in a taught cell
    inputs: Inputs | None = None
    searched: bool = False  # `caps` holds every cap in the picture
    frame_rate: float = 0.0  # of the camera, live
    eye: tuple["CameraModel", np.ndarray] | None = None  # and the flange's pose: where the picture was taken from


def judged(verdicts: Iterator["Verdict"]) -> tuple["Verdict", ...]:
    return tuple(islice(verdicts, _MAX_VERDICTS))


def snapshot_of(routine: "Routine", step: "Step", image: np.ndarray | None) -> Snapshot:
    """Of a routine that has just made this step."""
    # Here, so that the window can show before the control code has loaded.
    from grasp.pick.job import Job
    from grasp.teach.demonstrating import Demonstrating

    inputs, sight = step.inputs, step.inputs.sight
    searched = bool(sight and sight.look and not sight.look.locked)
    snapshot = Snapshot(inputs.now, image, caps=sight.caps if sight else (), inputs=inputs, searched=searched)
    if isinstance(routine, Demonstrating) and routine.goal is not None and sight and not searched:
        return replace(snapshot, servoing=ServoState(routine.goal, routine.safe_area, None, None))
    if not (sight and isinstance(routine, Job)) or routine.halted:
        return snapshot
    sight = replace(sight, captured_at=sight.captured_at - routine.camera_delay)
    if routine.between_attempts or not routine.rig.belt:  # a belt has taken the caps on from where they were judged
        snapshot = replace(snapshot, eye=(routine.taught.camera, routine.flange_at(sight.captured_at)))
    if searched:
        return replace(snapshot, verdicts=judged(routine.verdicts(sight)))
    it = routine.controller
    # The cap is followed a little way into the descent, but no longer servoed on.
    if not sight.look or (it.converged and inputs.now > routine.converged_at):
        return replace(snapshot, caps=())
    servoing = ServoState(it.goal, it.safe_area, it.error_px, it.guard_action, it.distance_doubt)
    return replace(snapshot, caps=sight.caps[:1], servoing=servoing)
