"""From demonstrations to a route, or to the reason why they make none."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import nnls
from scipy.spatial.distance import cdist

from grasp.model.part import Rim
from grasp.model.rig import Rig
from grasp.planning.calibration import Calibration
from servo.demonstration.corridor import Corridor, view

MIN_DEMONSTRATIONS, MAX_DEMONSTRATIONS = 4, 10
FURTHEST_FROM_SHOWN = 0.03  # m outside the places of the demonstrations' caps
AT_THE_SURVEY = 0.03  # m
_PATH_POINTS = 100
_MIN_SPREAD = 0.03  # m between the two caps that lay furthest apart
_MAX_DISAGREEMENT = 0.06  # m between two demonstrations, beyond a share of what lay between their caps
_MAX_MISFIT_PX = 15.0
_MIN_SEEN = 0.6  # of the way
_JOINT_SPREAD, _VIEW_SPREAD = 0.004, 3.0  # rad and px: the least that demonstrations are taken to differ by


@dataclass(frozen=True, eq=False)
class Demonstration:
    """One move by hand from the survey pose to the hover over a cap."""

    cap: Rim
    joints: np.ndarray  # (n, 6), at each frame's exposure
    keypoints: np.ndarray  # (n, 4, 2); NaN where the cap was not seen

    def expected(self, rig: Rig, calibration: Calibration) -> np.ndarray:
        """Return the keypoints (n, 4, 2) that the taught camera would have seen."""
        arm = calibration.measured.fitted(rig).arm
        return np.array(
            [
                calibration.camera.cap_view(arm.forward_kinematics(q), self.cap.centre, self.cap.radius)
                for q in self.joints
            ]
        )


def flaw(rig: Rig, calibration: Calibration, shown: Demonstration) -> str | None:
    """Return, as part of a sentence, what makes one demonstration useless whatever the others are."""
    envelope = calibration.envelope(rig)
    rig = envelope.rig
    places = rig.arm.path(shown.joints)
    if np.linalg.norm(places[0] - rig.arm.forward_kinematics(calibration.survey)[:3, 3]) > 2 * AT_THE_SURVEY:
        return "does not begin at the survey pose"
    for q in shown.joints:
        if edge := envelope.breach(q, calibration.opening(rig.tool)):
            return f"goes too near {edge}, or beyond it"
    seen, strides = np.isfinite(shown.keypoints).all(axis=(1, 2)), np.linalg.norm(np.diff(places, axis=0), axis=1)
    if strides @ seen[1:] <= _MIN_SEEN * strides.sum():
        return "has the cap out of the picture for too much of the way"
    if np.percentile(np.abs(shown.keypoints - shown.expected(rig, calibration))[seen], 90) > _MAX_MISFIT_PX:
        return "does not fit the camera as it is taught now, or its cap was moved"
    return None


def learn_route(rig: Rig, calibration: Calibration, demonstrations: Sequence[Demonstration]) -> Corridor:
    """Raises ValueError, in words for the operator, if they are too few or do not agree."""
    rig = calibration.measured.fitted(rig)
    if len(demonstrations) < MIN_DEMONSTRATIONS:
        raise ValueError(
            f"A route takes at least {MIN_DEMONSTRATIONS} demonstrations, and this cell has {len(demonstrations)}."
        )
    for number, shown in enumerate(demonstrations, 1):
        if what := flaw(rig, calibration, shown):
            raise ValueError(f"Demonstration {number} {what}. Drop it, and show another.")
    caps = np.array([shown.cap.centre[:2] for shown in demonstrations])
    if cdist(caps, caps).max() < _MIN_SPREAD:
        raise ValueError("Every demonstration has its cap in the same place. Show some with the cap elsewhere.")
    from servo.demonstration.mixture import regress  # only here, as their libraries take a second to load
    from servo.demonstration.warping import aligned

    scales = np.repeat([_JOINT_SPREAD, 2 * _VIEW_SPREAD], [6, 3])
    together = aligned([_signal(rig, calibration, shown) / scales for shown in demonstrations]) * scales
    _check_agreement(np.array([rig.arm.path(joints) for joints in together[..., :6]]), caps)
    joints, views = regress(together[..., :6], _JOINT_SPREAD), regress(together[..., 6:], _VIEW_SPREAD)
    return Corridor(*joints, *views, home=calibration.survey, places=caps)


def distance_from_hull(point: np.ndarray, corners: np.ndarray) -> float:
    """Return a point's distance from the convex hull of `corners`. A heavy last row makes the weights sum to one."""
    return float(nnls(np.vstack([(corners - point).T, np.full(len(corners), 1e3)]), np.r_[0 * point, 1e3])[1])


def _signal(rig: Rig, calibration: Calibration, shown: Demonstration) -> np.ndarray:
    from servo.demonstration.warping import evenly

    keypoints = np.where(np.isfinite(shown.keypoints), shown.keypoints, shown.expected(rig, calibration))
    goal = calibration.goal(shown.cap, rig.arm.forward_kinematics(calibration.survey))
    views = [view(points, goal)[0] for points in keypoints]
    return evenly(np.hstack([shown.joints, views]), rig.arm.path(shown.joints), _PATH_POINTS)


def _check_agreement(paths: np.ndarray, caps: np.ndarray) -> None:
    """The mean of two ways round an obstacle leads straight into it. So each must stay near each other one."""
    apart = np.array([[cdist(one, other).min(axis=1) for other in paths] for one in paths])
    excess = (apart - cdist(caps, caps)[..., None] * np.linspace(0, 1, paths.shape[1])).max(axis=2)
    excess = np.maximum(excess, excess.T)
    if excess.max() > _MAX_DISAGREEMENT:
        odd = int((excess - _MAX_DISAGREEMENT).clip(min=0).sum(axis=1).argmax())
        other = int(excess[odd].argmax())
        raise ValueError(
            f"Demonstration {odd + 1} takes another way than demonstration {other + 1}, up to "
            f"{100 * apart[[odd, other], [other, odd]].max():.0f} cm from it. Drop one, and show another."
        )
