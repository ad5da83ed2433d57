"""The image-based visual servo (IBVS) loop, for a cap on a table, a cap on a conveyor and a marker alike."""

from collections.abc import Callable
from contextlib import closing

import numpy as np

from grasp.model.observation import Observation
from grasp.model.outcomes import Failed, Outcome, Reason
from grasp.model.part import Rim
from grasp.model.signals import Commands, Inputs, still
from grasp.planning.calibration import Calibration
from grasp.runtime.motion import settle
from grasp.runtime.routine import Routine, Script
from grasp.runtime.status import ServoState
from servo import Controller
from servo.geometry.arrays import Joints, Pose

_TIMEOUT = 12.0  # s
_LOST_AFTER = 0.7  # s unseen. The controller has stopped the arm well before.
_MAX_UNDERSHOOT = 0.025  # m below the hover
_TOPS = (-0.02, 0.02)  # m from the top of the taught cap
GOAL_FIXED_WITHIN = 0.03  # m of the hover; nearer, a shifting goal would only delay convergence


class VisualServo:
    """Drives the arm with a controller after one locked target. The fingers go to `opening` m on the way."""

    def __init__(
        self, routine: Routine, controller: Controller, opening: float | None = None, level: Pose | None = None
    ) -> None:
        """The flange keeps the orientation of `level`, and by default its present one."""
        self._routine, self._controller, self._level = routine, controller, level
        self._started = self._seen_at = routine.inputs.now
        self._deadline = routine.deadline(_TIMEOUT)
        self._commands = still(opening)
        self.interrupted = False  # by a pause
        controller.reset(level)

    def take_over_from(self, move: Script[None], update: Callable[[Observation | None], None]) -> Script[None]:
        """Let a planned move drive the arm until the target is sighted."""
        routine, controller = self._routine, self._controller
        with closing(move):
            for commands in move:
                yield Commands(commands.velocity, self._commands.opening)
                self._commands, inputs = still(), routine.inputs
                if inputs.observation and inputs.observation.caps:
                    self._seen_at, self._deadline = inputs.now, routine.deadline(_TIMEOUT)
                    update(inputs.observation)
                    self._steer(inputs.observation)
                    return
                controller.ride_along(
                    inputs.now - self._started, inputs.arm.q, routine.gate.sent / inputs.request.speed
                )
        self._seen_at, self._deadline = routine.inputs.now, routine.deadline(_TIMEOUT)

    def converge(self, update: Callable[[Observation | None], None] = lambda _: None) -> Script[None]:
        """Servo until the controller has converged. `update` sees each step first, and may move the goal or fail."""
        routine, controller = self._routine, self._controller
        while not controller.converged:
            observation = yield from self.coast()
            update(observation)
            if observation:
                if observation.caps:
                    self._seen_at = routine.inputs.now
                self._steer(observation)

    def coast(self) -> Script[Observation | None]:
        """Send the last command for one more step. Raises Failed if the target is lost or the time is up."""
        routine = self._routine
        yield self._commands
        self._commands = Commands(self._commands.velocity)
        if routine.paused:
            # The controller would take an arm that ignores it for a slow one. It starts afresh, from rest.
            while routine.paused:
                routine.servoing = ServoState.of(self._controller)
                yield still()
            yield from settle(routine)
            self._controller.reset(self._level)
            self._seen_at, self._commands, self.interrupted = routine.inputs.now, still(), True
        if routine.inputs.now - self._seen_at > _LOST_AFTER:
            raise Failed(Outcome.LOST, Reason.LOST_SIGHT)
        if routine.robot_time > self._deadline:
            if limit := routine.gate.limited_by:
                raise Failed(Outcome.UNREACHABLE, Reason.GRIP_BARRED, limit)
            raise Failed(Outcome.TIMED_OUT, Reason.NOT_SETTLED)
        return routine.inputs.observation

    def _steer(self, observation: Observation) -> None:
        self._commands = Commands(steer(self._controller, self._routine.inputs, observation, self._started))
        self._routine.servoing = ServoState.of(self._controller)


def steer(controller: Controller, inputs: Inputs, observation: Observation, started: float) -> Joints:
    """Step a controller on the locked target, and return its joint velocities. Its clock counts from `started`."""
    points, noise = (observation.caps[0].keypoints, observation.caps[0].noise_px) if observation.caps else (None, None)
    return controller.step(inputs.now - started, inputs.arm.q, observation.captured_at - started, points, noise)


def check_height(routine: Routine, lowest: float) -> None:
    """Raises Failed if the servo has led the flange well below `lowest` m."""
    if routine.flange[2, 3] < lowest - _MAX_UNDERSHOOT:
        raise Failed(Outcome.LOST, Reason.BELOW_THE_HOVER)


def plausible_top(top: float, calibration: Calibration) -> float:
    """Return the nearest height in m that the top of a cap on the table can have."""
    return calibration.cap.centre[2] + np.clip(top - calibration.cap.centre[2], *_TOPS)


def check_top(cap: Rim, calibration: Calibration) -> None:
    """Raises Failed for a cap that is too high or too low to lie on the table."""
    if not _TOPS[0] <= cap.centre[2] - calibration.cap.centre[2] <= _TOPS[1]:
        raise Failed(Outcome.UNREACHABLE, Reason.OFF_THE_TABLE)
