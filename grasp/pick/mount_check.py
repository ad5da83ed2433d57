"""Has the camera shifted on its mount? Each check holds the hand-eye calibration against the arm's own motion.

No one motion shows every shift. The approach is a straight line, so its two views agree however the camera has been
turned about that line, and the level move that follows it shows that turn. A conveyor allows neither check, since the
cap moves between any two views. Turning the wrist shows every shift, but takes seconds.
"""

from collections.abc import Mapping

import numpy as np

from grasp.model.faults import Code, Fault, Halt
from grasp.model.observation import PerceptionRequest
from grasp.model.outcomes import Failed, Outcome, Reason
from grasp.model.part import Rim
from grasp.model.phases import Phase
from grasp.model.poses import with_position
from grasp.perception.triangulation import Cone, moving_residual, triangulation_residual
from grasp.planning.calibration import Calibration
from grasp.planning.heights import over_caps
from grasp.planning.paths import is_clear
from grasp.runtime.blending import swoop
from grasp.runtime.motion import look_from, move_linear
from grasp.runtime.routine import Routine, Script
from servo.geometry.arrays import Pose
from servo.geometry.camera import CameraModel
from vision.cap import Cap

_MAX_RESIDUAL = np.radians(0.7)  # would put the fingers 2.5 mm out, half their clearance
_MAX_MOVING_RESIDUAL = 0.002  # m at the fingers
_MAX_EPIPOLAR_ERROR = np.radians(1.0)
_BASELINES = (0.005, 0.022)  # m from the hover, between which the cap is looked at in the level move
_AIM, _LEVEL_FOR = 0.04, 0.012  # m; the arm takes a few frames more to turn downwards
_AT_THE_GRIP = 0.001  # m. The arm makes the rest before the fingers have begun to close.
_YAW = np.radians(22)
_MAX_SHIFT = 0.001  # m between where two yaws of the wrist put the cap
CAMERA_MOVED = Fault(
    Code.CAMERA_MOVED,
    "The camera has moved on its mount, or the caps are moving, so the arm did not descend. "
    "Tighten the mount and teach the cell again.",
)


def check_two_views(far: Cone, near: Cone, usual_top: float) -> None:
    """Raises Failed if the views of a still cap from the survey pose and from the hover miss each other."""
    if triangulation_residual(far, near, usual_top) > _MAX_RESIDUAL:
        raise Failed(Outcome.MOVED, Reason.VIEWS_DISAGREE)


def check_moving_views(cones: Mapping[float, Cone], usual_top: float) -> None:
    """Raises Failed if the views of a cap on a conveyor, by their times in s, do not lie on a smooth path."""
    if moving_residual(cones, usual_top) > _MAX_MOVING_RESIDUAL:
        raise Failed(Outcome.MOVED, Reason.MOTION_DISAGREES)


def descend_and_cross_check(routine: Routine, camera: CameraModel, locked: Cap, cap: Rim, grip: Pose) -> Script[None]:
    """Move from the hover to `grip`, level at first. Raises Failed on the way if the cap leaves its epipolar plane."""
    hover, hover_eye = routine.flange, (routine.flange @ camera.mount)[:3, 3]
    errors: list[float] = []
    sigmas: list[float] = []
    checked = False

    def move() -> Script[None]:
        x, y = (grip - hover)[:2, 3]
        bearing = np.arctan2(y, x)
        aim = hover[:2, 3] + max(_AIM, np.hypot(x, y)) * np.array([np.cos(bearing), np.sin(bearing)])
        yield from move_linear(routine, with_position(hover, aim), max(_AIM, np.hypot(x, y)) - _LEVEL_FOR)
        yield from swoop(routine, over_caps(routine.envelope, grip), grip, lambda: checked, _AT_THE_GRIP)

    def baseline_at(exposed_at: float) -> float:
        return float(np.linalg.norm((routine.flange_at(exposed_at) @ camera.mount)[:3, 3] - hover_eye))

    def follow(exposed_at: float) -> PerceptionRequest | None:
        if checked or not _BASELINES[0] < baseline_at(exposed_at) < _BASELINES[1]:
            return None
        return PerceptionRequest(locked, camera.cap_view(routine.flange_at(exposed_at), cap.centre, cap.radius))

    with routine.observing(follow):
        for commands in move():
            yield commands
            if checked or not (observation := routine.inputs.observation):
                continue
            if observation.caps:
                cone = Cone.through(camera, routine.flange_at(observation.captured_at), observation.caps[0])
                # Off the plane of the two eyes and the cap. An error in a frame's time lies within that plane.
                baseline, seen = cone.apex - hover_eye, cone.rim_at(cap.centre[2]).centre
                normal, length = np.cross(baseline, cap.centre - hover_eye), np.linalg.norm(baseline)
                errors.append((seen - cap.centre) @ normal / np.linalg.norm(normal) / length)
                sigmas.append(cone.noise * np.linalg.norm(seen - cone.apex) / length)
            baseline_m = baseline_at(observation.captured_at)
            checked = baseline_m >= _BASELINES[1] or (baseline_m > _BASELINES[0] and not routine.inputs.arm.is_moving)
            if checked and errors:
                median = np.quantile(errors, 0.5, weights=np.array(sigmas) ** -2.0, method="inverted_cdf")
                if abs(median) > _MAX_EPIPOLAR_ERROR + 3 * min(sigmas):
                    raise Failed(Outcome.MOVED, Reason.MOTION_DISAGREES)


def check_by_turning(routine: Routine, calibration: Calibration, locked: Cap, cap: Rim) -> Script[None]:
    """Turn the wrist both ways at the hover. Raises Halt unless the camera puts the cap in one place each time."""
    routine.enter(Phase.CHECKING_MOUNT)
    hover, places = routine.flange, []

    def ask(flange: Pose) -> PerceptionRequest:
        return PerceptionRequest(locked, calibration.camera.cap_view(flange, cap.centre, cap.radius))

    for yaw in (_YAW, -_YAW, 0.0):
        pose = with_position(hover, yaw=yaw)
        if is_clear(routine.envelope, routine.q, pose, routine.inputs.gripper.opening):
            observation = yield from look_from(routine, pose, ask)
            flange = routine.flange_at(observation.captured_at)
            places += [calibration.rim_of(seen, flange, cap.centre[2]).centre for seen in observation.caps]
    yield from move_linear(routine, hover, 0.001)
    if len(places) < 2 or max(np.linalg.norm(one - other) for one in places for other in places) > _MAX_SHIFT:
        raise Halt.of(CAMERA_MOVED)
