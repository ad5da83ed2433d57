"""One step of any method: sighting, estimator, law, guard, limits."""

import math
from collections.abc import Iterator

import numpy as np

from servo.convergence import Convergence
from servo.geometry.arrays import Joints, Keypoints, Pose
from servo.geometry.kinematics import pose_error
from servo.geometry.scene import Scene
from servo.history import JointHistory
from servo.interfaces import Estimate, Estimator, Guard, Law, Measurement, PredictedState, Task, least_squares
from servo.response import ArmResponse

BLIND_AFTER = 0.3  # s with no believable sighting, after which the command is zero
_FRESH_PERIODS = 3.5  # convergence outlasts this few missing frames
_OLDEST_FRAME = 1.0  # s
_SMALLEST_TARGET_PX = 2.0
_LOWEST_SHARE = 0.2


class Controller:
    """An image-based visual servo (IBVS): pixels and joint angles go in, and joint velocities come out."""

    converged: bool  # True when the gripper may go
    guard_action: str | None  # what the guard did in the last step, if anything
    error_px: float | None  # of the keypoint furthest from its goal; None with no target in sight
    distance_doubt: float | None  # how unsure the filter is of the target's distance, as a share, if it knows
    scene: Scene | None  # the camera and the target as now estimated, from the methods that estimate them

    def __init__(self, task: Task, goal: Keypoints, estimator: Estimator, guard: Guard, law: Law) -> None:
        self._task, self._estimator, self._guard, self._law = task, estimator, guard, law
        self._response = ArmResponse()
        self.goal = goal
        self.reset()

    @property
    def goal(self) -> Keypoints:
        """The four pixels to reach. May be moved between steps."""
        return self._goal.copy()

    @goal.setter
    def goal(self, pixels: Keypoints) -> None:
        self._goal = checked_goal(pixels, self._task.image_size)
        self.converged = False

    @property
    def safe_area(self) -> tuple[float, float, float, float]:
        """u_min, v_min, u_max, v_max."""
        return self._guard.safe_area

    def reset(self, level: Pose | None = None) -> None:
        """Start on a new target, from rest. What has been learned about the camera and the arm stays.

        Over a cap the flange keeps the orientation of `level`, and by default the one in which it starts.
        """
        self._estimator.reset()
        self._response.reset()
        self._history, self._convergence = JointHistory(), Convergence()
        self._start = level
        self._now = self._captured_at = self._believed_at = -math.inf
        self._doubted = self._servoing = False
        self._velocity = np.zeros(6)
        self._say_nothing()

    def ride_along(self, now: float, q: Joints, commanded: Joints) -> None:
        """In place of `step`, while something else drives the arm. The next step then takes over at that speed."""
        self._record(now, q)
        self._velocity = commanded.copy()
        self._response.commanded(now, commanded)

    def step(
        self, now: float, q: Joints, captured_at: float, points: Keypoints | None, noise_px: float | None = None
    ) -> Joints:
        """Return the joint velocities in rad/s for this step.

        `q` holds the joint angles in rad at the time `now`, in s. `points` holds the target's keypoints in a frame
        exposed at `captured_at` on the same clock, or None if it was not seen. `noise_px` is their standard deviation.
        Raises ValueError for an array of another shape, and if time runs backwards.
        """
        q = np.array(q, float)
        if q.shape != (6,):
            raise ValueError(f"q must hold six joint angles, not an array of shape {q.shape}")
        self._say_nothing()
        if not math.isfinite(now + q.sum()):
            return np.zeros(6)
        if now < self._now:
            raise ValueError(f"time ran backwards from {self._now} to {now} s: call reset() when the clock restarts")
        elapsed = self._record(now, q)
        self._look(captured_at, points, noise_px)

        predicted, arm_jacobian = self._predict(now, q)
        blind = now - self._believed_at > BLIND_AFTER
        estimate = None if blind else self._estimator.estimate(predicted)
        if estimate is not None:
            wanted = self._servo(predicted, estimate, arm_jacobian)
        else:
            wanted = np.zeros(6) if blind else predicted.to_joints @ self._estimator.probe(predicted)
        self._servoing = estimate is not None
        self._accelerate(wanted, arm_jacobian, min(elapsed, 2 * predicted.period))
        self._response.commanded(now, self._velocity)

        if estimate is not None:
            self.scene, self.distance_doubt = estimate.scene, estimate.distance_doubt
            self.error_px = float(np.hypot(*(estimate.pixels - self._goal).T).max())
            if not self._doubted and now - self._believed_at < _FRESH_PERIODS * predicted.period:
                twists = (arm_jacobian @ velocity for velocity in self._past_and_coming(now, predicted.period))
                self.converged = self._convergence.holds(predicted, estimate, twists)
        return np.zeros(6) if blind else self._velocity.copy()

    def _say_nothing(self) -> None:
        self.converged = False
        self.guard_action = self.error_px = self.distance_doubt = self.scene = None

    def _record(self, now: float, q: Joints) -> float:
        """Note the joints, and return the time since the last step."""
        before, self._now = self._now, now
        if self._start is None:
            self._start = self._task.arm.forward_kinematics(self._task.corridor.home if self._task.corridor else q)
        if -math.inf < before < now:
            self._response.moved(before, now, q - self._history.at(before))
        self._history.add(now, q)
        return now - before if math.isfinite(before) else self._history.period

    def _look(self, captured_at: float, points: Keypoints | None, noise_px: float | None) -> None:
        if points is None:
            return
        points = np.array(points, float)
        if points.shape != (4, 2):
            raise ValueError(f"points must be four (u, v) pixels, not an array of shape {points.shape}")
        if not (captured_at > self._captured_at and abs(self._now - captured_at) < _OLDEST_FRAME):
            return
        self._captured_at, self._doubted = min(captured_at, self._now), True
        if not _could_be_a_target(points, self._task.image_size, beyond=min(self._task.image_size) / 4):
            return
        q = self._history.at(captured_at)
        noise = noise_px if noise_px is not None and 0 < noise_px < math.inf else 0.0
        measurement = Measurement(captured_at, points, noise, q, self._task.arm.forward_kinematics(q))
        if self._estimator.observe(measurement, self._history):
            self._believed_at, self._doubted = self._now, False
            self._convergence.add(measurement)

    def _predict(self, now: float, q: Joints) -> tuple[PredictedState, np.ndarray]:
        response = self._response
        q = q + response.pending(now)
        flange, jacobian = self._task.arm.flange_and_jacobian(q)
        held = self._start if self._task.shape.is_round else None
        predicted = PredictedState(
            time=now + response.lag,
            period=self._history.period,
            lag=response.lag,
            afresh=not self._servoing,
            q=q,
            flange=flange,
            to_joints=least_squares(jacobian, np.eye(6)),
            twist=response.share * jacobian @ self._velocity,
            goal=self._goal,
            turn=None if held is None else pose_error(held, flange)[3:],
        )
        return predicted, jacobian

    def _servo(self, predicted: PredictedState, estimate: Estimate, arm_jacobian: np.ndarray) -> np.ndarray:
        limits = self._task.limits
        # Keeping up with the target comes first, and is the one thing that makes up for a slowed arm.
        follow = predicted.to_joints @ estimate.target_twist / max(self._response.share, _LOWEST_SHARE)
        twist = self._law.twist(predicted, estimate)
        twist = twist * limits.room_for(predicted.to_joints @ twist, follow, arm_jacobian)
        twist, self.guard_action = self._guard.correct(predicted, estimate, twist)
        approach = predicted.to_joints @ twist
        if self.guard_action is not None:
            approach *= limits.room_for(approach, follow, arm_jacobian)
        return follow + approach

    def _past_and_coming(self, now: float, period: float) -> Iterator[np.ndarray]:
        """The joint velocity just measured, and each that has been commanded and is still to be made."""
        yield from self._response.coming(now)
        yield (self._history.at(now) - self._history.at(now - period)) / period

    def _accelerate(self, wanted: np.ndarray, arm_jacobian: np.ndarray, seconds: float) -> None:
        """Move the command towards `wanted` in a straight line, so that the arm makes the twist it is asked for."""
        limits = self._task.limits
        if not np.isfinite(wanted).all():
            wanted = np.zeros(6)
        change = wanted / max(1.0, limits.speed_ratio(wanted, arm_jacobian)) - self._velocity
        largest, allowed = float(np.abs(change).max()), limits.joint_acceleration * seconds
        self._velocity = self._velocity + (change if largest <= allowed else change * (allowed / largest))


def checked_goal(pixels: Keypoints, image_size: tuple[int, int]) -> np.ndarray:
    goal = np.array(pixels, float)
    if goal.shape != (4, 2) or not _could_be_a_target(goal, image_size, beyond=0):
        width, height = image_size
        raise ValueError(f"the goal must be four distinct (u, v) pixels in the {width}x{height} image: {goal.tolist()}")
    return goal


def _could_be_a_target(points: Keypoints, image_size: tuple[int, int], beyond: float) -> bool:
    """Whether the points span an area and lie at most `beyond` pixels outside the image. NaN fails both."""
    corners = points.tolist()
    inside = all(-beyond <= u < image_size[0] + beyond and -beyond <= v < image_size[1] + beyond for u, v in corners)
    (u0, v0), (u1, v1), (u2, v2), (u3, v3) = corners
    return inside and abs((u2 - u0) * (v3 - v1) - (v2 - v0) * (u3 - u1)) > (2 * _SMALLEST_TARGET_PX) ** 2
