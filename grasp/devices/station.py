"""An arm, a gripper and a camera as one station, on the host's monotonic clock."""

import time
from typing import Protocol

from grasp.devices.camera_process import CameraProcess
from grasp.devices.ur.arm import UrArm
from grasp.devices.ur.status import Reading
from grasp.model.signals import COMMAND_LIFETIME, Commands, GripperState, Inputs
from vision.frame import Frame

_MAX_WAIT = 0.04  # s; with no frame the loop still turns, to brake and to hear a stop
_OVERDUE_WAIT = 0.015


class Gripper(Protocol):
    """A gripper's driver. No call waits for the device, and an opening is the width between the pads in m."""

    def read(self, robot: Reading) -> GripperState: ...

    def command(self, opening: float) -> None: ...

    def close(self) -> None: ...


class HardwareStation:
    """The `Station` of a real arm, gripper and camera. Its clock is `time.monotonic`."""

    reading: Reading  # the latest, with the digital inputs

    def __init__(self, arm: UrArm, gripper: Gripper, camera: CameraProcess) -> None:
        self.arm, self.gripper, self.camera = arm, gripper, camera
        self.image_size = camera.size
        self._overdue = False
        self.read()

    def wait(self) -> float | None:
        if self.camera.fault:
            time.sleep(_OVERDUE_WAIT)
        frame = self.camera.wait(_OVERDUE_WAIT if self._overdue else _MAX_WAIT)
        self._overdue = frame is None
        return frame.captured_at if frame else None

    def frame(self) -> Frame:
        if self.camera.newest is None:
            raise RuntimeError("no frame has been announced")
        return self.camera.newest

    def read(self) -> Inputs:
        self.reading = reading = self.arm.read()
        return Inputs(reading.time, reading.arm, self.gripper.read(reading), camera_fault=self.camera.fault)

    def send(self, commands: Commands) -> None:
        self.arm.command(commands.velocity, self.reading.time + commands.lifetime)
        if commands.opening is not None and time.monotonic() - self.reading.time < COMMAND_LIFETIME:
            self.gripper.command(commands.opening)

    def close(self) -> None:
        for device in (self.arm, self.gripper, self.camera):
            device.close()
