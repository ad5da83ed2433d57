"""What a UR controller says about itself, and what that means to the operator."""

from dataclasses import dataclass

import numpy as np

from grasp.faults import Code, Fault
from grasp.signals import ArmState

PLAYING = 2
_RUNNING = 7
LINK_LOST = Fault(
    Code.LINK_LOST,
    "The link to the robot is lost. Keep clear until you see the arm at rest, check the network cable, "
    "then start again.",
)
LOCAL_MODE = Fault(
    Code.LOCAL_MODE, "The robot is in local mode. Switch the pendant to remote control, then start again."
)
NO_PAYLOAD = Fault(
    Code.NO_PAYLOAD,
    "The robot's payload is 0 kg. Set the mass of the gripper and camera on the pendant, under Installation.",
)
PROGRAM_STOPPED = Fault(
    Code.PROGRAM_STOPPED,
    "The robot's program has stopped: by the pendant, or by its watchdog when commands did not reach it. "
    "Check the link, then start again.",
)
_EMERGENCY_STOP = Fault(
    Code.EMERGENCY_STOP,
    "An emergency stop was pressed. Release it, power the arm on from the pendant, then start again.",
)
_SAFETY_FAULT = Fault(
    Code.SAFETY_FAULT, "The robot's safety system reports a fault. Read the pendant, and restart the robot from it."
)
_PROTECTIVE_STOP = Fault(
    Code.PROTECTIVE_STOP,
    "The robot has made a protective stop. Find the cause, clear it on the pendant, then start again.",
)
_SAFEGUARD_STOP = Fault(
    Code.SAFEGUARD_STOP, "A safeguard stop was triggered, as by an open door. See that it is clear, then start again."
)
_RECOVERY_MODE = Fault(
    Code.SAFETY_FAULT, "The robot is in recovery mode. Move it inside its safety limits with the pendant."
)
_SAFETY_STOP = Fault(Code.SAFETY_FAULT, "The robot reports a safety stop. Read the pendant, then start again.")
_UNPOWERED = Fault(
    Code.ARM_UNPOWERED,
    "The arm is not powered. Power it on and release its brakes from the pendant, then start again.",
)
_SAFETY_BITS = (
    (0b0011100000, _EMERGENCY_STOP),
    (0b1100000000, _SAFETY_FAULT),
    (0b0000000100, _PROTECTIVE_STOP),
    (0b0000010000, _SAFEGUARD_STOP),
    (0b0000001000, _RECOVERY_MODE),
    (0b10000000000, _SAFETY_STOP),
)


@dataclass(frozen=True)
class Controller:
    """What does not change while connected."""

    version: tuple[int, int]
    model: str | None  # as the dashboard names it, such as "UR5" for both generations; None on old software

    @property
    def is_e_series(self) -> bool:
        return self.version[0] >= 5

    @property
    def has_remote_mode(self) -> bool:
        return self.version >= (5, 6)

    def objection(self, arm: str) -> str | None:
        """Why this controller cannot be driven as the model `arm`, if it cannot."""
        version = "{}.{}".format(*self.version)
        if not ((3, 4) <= self.version < (4, 0) or (5, 4) <= self.version < (6, 0)):
            return f"The robot runs PolyScope {version}. Update it to 3.4 or later, or 5.4 or later."
        found = (self.model or arm).lower().removesuffix("e") + "e" * self.is_e_series
        if found != arm:
            return f'The robot is a {found}, but the cell file says {arm}. Set arm.model = "{found}".'
        return None


@dataclass(frozen=True)
class Reading:
    time: float  # on the host's monotonic clock
    arm: ArmState
    inputs: int = 0  # digital, as bits
    outputs: int = 0


def safety_fault(safety_bits: int, robot_mode: int) -> Fault | None:
    for mask, fault in _SAFETY_BITS:
        if safety_bits & mask:
            return fault
    return None if robot_mode == _RUNNING else _UNPOWERED


def faulted(time: float, last: Reading | None, fault: Fault) -> Reading:
    """A reading for when there is none to be had."""
    return Reading(time, ArmState(last.arm.q if last else np.full(6, np.nan), np.zeros(6), fault=fault))
