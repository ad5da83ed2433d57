"""A pneumatic gripper or a suction cup on one of the robot's digital outputs."""

from grasp.devices.ur.arm import UrArm
from grasp.devices.ur.status import Reading
from grasp.model.signals import GripperState


class DigitalTool:
    """A high output grips. The output is never written until the pick asks, so a held cap stays held."""

    def __init__(self, arm: UrArm, stroke: float, output: int, sensor: int | None, stroke_time: float) -> None:
        self._arm, self._stroke, self._output, self._sensor, self._stroke_time = (
            arm,
            stroke,
            output,
            sensor,
            stroke_time,
        )
        self._gripping: bool | None = None
        self._done_at = 0.0

    def read(self, robot: Reading) -> GripperState:
        gripping = bool(robot.outputs >> self._output & 1)  # read back, since a write is not acknowledged
        if self._gripping is not None and gripping != self._gripping:
            self._done_at = robot.time + self._stroke_time
        self._gripping = gripping
        opening = 0.0 if gripping else self._stroke
        holding = None if self._sensor is None else gripping and robot.is_high(self._sensor)
        return GripperState(opening, opening, robot.time < self._done_at, holding)

    def command(self, opening: float) -> None:
        if (gripping := opening < self._stroke / 2) != self._gripping:
            self._arm.set_output(self._output, gripping)

    def close(self) -> None:
        """It has no connection of its own."""
