"""The methods. Each is a row that names an estimator, a guard and a law."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import weights
from servo.controller import Controller, checked_goal
from servo.demonstration.corridor import Corridor
from servo.estimators.joint_estimator import JointEstimator
from servo.estimators.position_estimator import PositionEstimator
from servo.estimators.projective import adaptive_estimator
from servo.estimators.scene_estimator import SceneEstimator
from servo.geometry.arrays import Keypoints
from servo.geometry.camera import CameraModel
from servo.geometry.kinematics import ArmModel, arm_model
from servo.geometry.shapes import shape_of
from servo.guards.border import BorderGuard, NoGuard
from servo.guards.paper import PaperGuard
from servo.interfaces import Estimator, Guard, Law, Task
from servo.laws.braking import BrakingLaw
from servo.laws.demonstrated import DemonstratedLaw
from servo.laws.elm import ElmLaw
from servo.laws.pid import FuzzyPidLaw
from servo.laws.proportional import DampedLaw, ProportionalLaw
from servo.limits import Limits


@dataclass(frozen=True)
class Method:
    estimator: Callable[[Task], Estimator]
    guard: Callable[[Task], Guard]
    law: Callable[[Task], Law]
    taught: bool = False  # it is for caps only, and needs what a cell has been taught


METHODS = {
    "dqn-kalman": Method(SceneEstimator, BorderGuard, BrakingLaw),
    "kalman": Method(SceneEstimator, NoGuard, BrakingLaw),
    "paper-dqn": Method(JointEstimator, PaperGuard, ProportionalLaw),
    "paper-kalman": Method(JointEstimator, NoGuard, ProportionalLaw),
    "adaptive-kalman": Method(adaptive_estimator, NoGuard, DampedLaw),
    "elm-q": Method(SceneEstimator, NoGuard, ElmLaw),
    "fuzzy-pbvs": Method(PositionEstimator, NoGuard, FuzzyPidLaw, taught=True),
    "cmvs": Method(SceneEstimator, NoGuard, DemonstratedLaw, taught=True),
}
DEFAULT_METHOD, ROUTE_METHOD = "dqn-kalman", "cmvs"
UNTAUGHT_METHODS = tuple(name for name, method in METHODS.items() if not method.taught)
_DEFAULT_LIMITS = Limits()


def make_controller(
    method: str | Method = DEFAULT_METHOD,
    *,
    goal: Keypoints,
    image_size: tuple[int, int],
    target: str,
    arm: str | ArmModel = "ur5",
    limits: Limits = _DEFAULT_LIMITS,
    camera: CameraModel | None = None,
    weights_folder: Path = weights.FOLDER,
    top: float | None = None,
    corridor: Corridor | None = None,
) -> Controller:
    """A controller that brings the four keypoints of a "cap" or a "marker" to the pixels `goal`.

    `method` is a name in `METHODS`, or a row of your own. `camera` is a rough model to start from; without one the
    controller finds out for itself, and its first target must stand still. `fuzzy-pbvs` needs the camera, and
    `top`, about the height of a cap's top. `cmvs` needs the `corridor` that demonstrations have shown.
    """
    if isinstance(method, str):
        if method not in METHODS:
            raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
        method = METHODS[method]
    goal = checked_goal(goal, image_size)
    model = arm_model(arm) if isinstance(arm, str) else arm
    task = Task(shape_of(target, goal), image_size, model, limits, camera, weights_folder, top, corridor)
    return Controller(task, goal, method.estimator(task), method.guard(task), method.law(task))
