"""One moment of a cell, as the window's widgets draw it. Nothing in it changes afterwards."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from grasp.model.part import Rim
from grasp.model.signals import Inputs
from servo.geometry.arrays import Pose
from vision.cap import Cap

if TYPE_CHECKING:  # the window shows before the control code has loaded
    from app.recording.format.entries import Judgement
    from grasp.runtime.status import ServoState
    from servo.geometry.camera import CameraModel


@dataclass(frozen=True)
class JudgedCap:
    seen: Cap
    rim: Rim
    objection: str | None  # the words for its label, if it cannot be picked


@dataclass(frozen=True)
class Snapshot:
    time: float
    image: np.ndarray | None = None  # None: keep the last picture
    overview: np.ndarray | None = None
    caps: tuple[Cap, ...] = ()
    servoing: ServoState | None = None  # set while one cap is locked; `caps` is then that cap, if it was seen
    judged: tuple[JudgedCap, ...] = ()  # of `caps`, in a taught cell
    inputs: Inputs | None = None
    searched: bool = False  # `caps` holds every cap in the picture
    frame_rate: float = 0.0  # of the camera, live
    eye: tuple[CameraModel, Pose] | None = None  # and the flange's pose: where the picture was taken from

    @classmethod
    def of(cls, inputs: Inputs, servoing: ServoState | None, judgements: tuple[Judgement, ...]) -> Snapshot:
        """Make one with no picture, from a step that is live or recorded."""
        caps = inputs.observation.caps if inputs.observation else ()
        judged = tuple(JudgedCap(caps[it.cap], it.rim, it.objection) for it in judgements)
        if not inputs.is_whole_frame:  # a cap is followed a little way into the descent, but no longer servoed on
            caps = caps[:1] if servoing else ()
        return cls(inputs.now, None, None, caps, servoing, judged, inputs, inputs.is_whole_frame)
