"""Everything that goes into a step of the pick, and everything that comes out of it."""

from dataclasses import dataclass, field

import numpy as np

from grasp.model.faults import Fault
from grasp.model.observation import Observation
from grasp.model.order import Request
from servo.geometry.arrays import Joints

COMMAND_LIFETIME = 0.1  # s: an arm that hears nothing for this long brakes by itself
SHORT_LIFETIME = 0.045  # s, near an edge: the next frame's command comes just in time, or the arm begins to brake
WATCHDOG = 0.1  # s: a controller that hears nothing from the arm's process for this long brakes too
MAX_COMMAND = COMMAND_LIFETIME + WATCHDOG  # s: the link may fail just as a command is about to expire
LINEAR_AXES = ("x", "y", "z")  # these, and the next two, are what can be jogged
JOINT_AXES = ("base", "shoulder", "elbow", "wrist 1", "wrist 2", "wrist 3")
LEVEL = "level"
_AT_REST = 0.01  # rad/s


@dataclass(frozen=True)
class ArmState:
    """The arm's joint angles in rad and joint velocities in rad/s, as its controller reports them."""

    q: Joints
    velocity: Joints
    speed_scaling: float = 1.0  # the share of a command that the controller carries out: slider, reduced mode
    fault: Fault | None = None  # why the arm cannot move, and what to do about it

    @property
    def speed(self) -> float:
        """The speed of the fastest joint, in rad/s."""
        return float(np.abs(self.velocity).max())

    @property
    def is_moving(self) -> bool:
        return self.speed > _AT_REST


@dataclass(frozen=True)
class GripperState:
    """The gripper as it reports itself. An opening is the width between the pads, in m."""

    opening: float
    target: float  # the last opening that the gripper has acknowledged
    moving: bool
    holding: bool | None  # None for a tool with no means of telling
    fault: Fault | None = None


@dataclass(frozen=True)
class Inputs:
    """All that a routine learns in one step. `now` is the time of the readings, in s on the cell's clock."""

    now: float
    arm: ArmState
    gripper: GripperState
    observation: Observation | None = None
    camera_fault: Fault | None = None
    stop: str | None = None  # who or what asks for a stop, as a sentence
    request: Request = field(default_factory=Request)

    @property
    def fault(self) -> Fault | None:
        return self.arm.fault or self.gripper.fault or self.camera_fault

    @property
    def is_whole_frame(self) -> bool:
        """Whether a frame has come, and was searched whole."""
        return bool(self.observation and self.observation.is_whole_frame)


@dataclass(frozen=True)
class Commands:
    """Joint velocities for the arm, and an opening in m for the fingers."""

    velocity: Joints  # rad/s
    opening: float | None = None  # None leaves the fingers as they are
    lifetime: float = COMMAND_LIFETIME  # s after which the arm brakes, unless it has had another command


def still(opening: float | None = None) -> Commands:
    """Return the command that brakes the arm, and may send the fingers to an opening in m."""
    return Commands(np.zeros(6), opening)
