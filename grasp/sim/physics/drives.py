"""What the simulated arm's and gripper's own controllers do with a command."""

from collections import deque

import numpy as np

from grasp.model.tool import Tool

_TOP_JOINT_SPEED = np.pi  # rad/s
_JOINT_RANGE = 2 * np.pi
FINGER_SPEED = 0.15  # m/s
_STALL = 0.002  # m by which the fingers trail their drive once something holds them back


class Delay[Value]:
    """Gives each value back a fixed time later, to the nearest cycle."""

    def __init__(self, seconds: float, first: Value) -> None:
        self.seconds, self.value = seconds, first
        self._waiting: deque[Value] = deque()

    def passed(self, value: Value, dt: float) -> Value:
        self._waiting.append(value)
        if len(self._waiting) > round(self.seconds / dt):
            self.value = self._waiting.popleft()
        return self.value


class ArmDrive:
    """Follows joint velocities as `speedj` does: the joint with furthest to go takes the full acceleration."""

    def __init__(self, q: np.ndarray, lag: float = 0.0) -> None:
        """It obeys each command `lag` seconds late."""
        self.q = q.copy()
        self.speed_scaling = 1.0  # slows the controller's whole clock, as a UR's slider does
        self._velocity = np.zeros(6)
        self.target = np.zeros(6)  # the last that it was told
        self._acceleration = 1.0
        self._orders = Delay(lag, (self.target, self._acceleration))

    @property
    def velocity(self) -> np.ndarray:
        return self._velocity * self.speed_scaling

    def command(self, velocity: np.ndarray, acceleration: float) -> None:
        """A velocity holds until the next one, however long that is."""
        self.target = velocity / max(1.0, np.abs(velocity).max() / _TOP_JOINT_SPEED)
        self._acceleration = acceleration

    def guide(self, q: np.ndarray, dt: float) -> None:
        """As a hand does in freedrive, to `q` in one cycle. Let go, the arm comes to rest."""
        self._velocity, self.target = (q - self.q) / dt / self.speed_scaling, np.zeros(6)

    def halt_at(self, q: np.ndarray) -> None:
        self.q, self._velocity, self.target = q.copy(), np.zeros(6), np.zeros(6)
        self._orders = Delay(self._orders.seconds, (self.target, self._acceleration))

    def advance(self, dt: float) -> None:
        target, acceleration = self._orders.passed((self.target, self._acceleration), dt)
        dt *= self.speed_scaling
        change = target - self._velocity
        self._velocity = self._velocity + change / max(1.0, np.abs(change).max() / (acceleration * dt))
        self.q = np.clip(self.q + self._velocity * dt, -_JOINT_RANGE, _JOINT_RANGE)


class FingerDrive:
    """Moves at a steady speed until the fingers arrive or are held back."""

    def __init__(self, tool: Tool, opening: float, lag: float = 0.0) -> None:
        """It obeys each command `lag` seconds late."""
        self._orders = Delay(lag, opening)
        self._stroke = tool.stroke
        self.opening = self.target = self._fingers = opening
        self.speed = FINGER_SPEED  # m/s
        self.blocked = False

    @property
    def moving(self) -> bool:
        return not self.blocked and self.opening != self.target

    def command(self, opening: float) -> None:
        opening = min(max(opening, 0.0), self._stroke)
        if opening != self.target:
            self.target, self.blocked = opening, False

    def advance(self, dt: float, fingers: float) -> None:
        stride = self.speed * dt
        target = self._orders.passed(self.target, dt)
        wanted = min(max(target, self.opening - stride), self.opening + stride)
        allowed = min(max(wanted, fingers - _STALL - stride), fingers + _STALL + stride)
        self.blocked = target == self.target and allowed != wanted and abs(fingers - self._fingers) < stride / 10
        self.opening, self._fingers = allowed, fingers
