"""A second check for a knocked camera, made on the way from the hover to the place over the cap.

The approach is a straight line, so its views agree however the camera has been turned about that line. This move begins
level, and so across it. If the camera is where it was taught, each new sight line still meets the one from the hover.
"""

import numpy as np

from grasp.model.observation import PerceptionRequest
from grasp.model.outcomes import Failed, Outcome
from grasp.model.part import Rim
from grasp.model.poses import with_position
from grasp.perception.triangulation import Cone
from grasp.runtime.motion import move_linear
from grasp.runtime.routine import Routine, Script
from servo.geometry.camera import CameraModel
from vision.cap import Cap

_SHORTEST, _LONGEST = 0.005, 0.022  # m from the hover, between which the cap is looked at
_AIM, _LEVEL_FOR = 0.04, 0.012  # m; the arm takes a few frames more to turn downwards
_MAX_SKEW = np.radians(1.0)


def move_over(routine: Routine, camera: CameraModel, locked: Cap, cap: Rim, over: np.ndarray) -> Script[None]:
    """From the hover to `over`, which is clear above the caps. Raises Failed there, if the sight lines miss."""
    hover, hover_eye = routine.flange, (routine.flange @ camera.mount)[:3, 3]
    skews, doubts = [], []

    def move() -> Script[None]:
        bearing = np.arctan2(*(over - hover)[1::-1, 3])
        aim = hover[:2, 3] + _AIM * np.array([np.cos(bearing), np.sin(bearing)])
        yield from move_linear(routine, with_position(hover, aim), _AIM - _LEVEL_FOR)
        yield from move_linear(routine, over, 0.002)

    def follow(exposed_at: float) -> PerceptionRequest | None:
        flange = routine.flange_at(exposed_at)
        if _SHORTEST < np.linalg.norm((flange @ camera.mount)[:3, 3] - hover_eye) < _LONGEST:
            return PerceptionRequest(locked, camera.cap_view(flange, cap.centre, cap.radius))
        return None

    routine.watch = follow
    try:
        for commands in move():
            yield commands
            if (sight := routine.inputs.sight) and sight.caps:
                cone = Cone.through(camera, routine.flange_at(sight.captured_at), sight.caps[0])
                # Off the plane of the two eyes and the cap. An error in a frame's time lies within that plane.
                baseline, seen = cone.apex - hover_eye, cone.rim_at(cap.centre[2]).centre
                normal = np.cross(baseline, cap.centre - hover_eye)
                length = np.linalg.norm(baseline)
                skews.append((seen - cap.centre) @ normal / np.linalg.norm(normal) / length)
                doubts.append(cone.noise * np.linalg.norm(seen - cone.apex) / length)
    finally:
        routine.watch = None
    if skews:
        weights = np.array(doubts) ** -2.0
        skew = np.quantile(skews, 0.5, weights=weights, method="inverted_cdf")
        if abs(skew) > _MAX_SKEW + 3 * min(doubts):
            raise Failed(Outcome.MOVED, "it does not move in the picture as it should")
