"""The simulated tool: what its drive does to the model, and what it reports."""

from dataclasses import replace

import mujoco

from grasp.model.signals import GripperState
from grasp.model.tool import Tool
from grasp.sim.mjcf.tools import joint_values
from grasp.sim.physics.drives import Delay, FingerDrive

_STROKE_TIME = 0.3  # s for which a pneumatic or suction tool is taken to move, as in a cell file by default


class Gripper:
    """It obeys `lag` seconds late, and reports as late again. It starts at rest, with the fingers at `opening`."""

    def __init__(self, tool: Tool, data: mujoco.MjData, opening: float, lag: float, has_sensor: bool) -> None:
        self._tool, self._data, self._has_sensor = tool, data, has_sensor
        opening = min(opening, tool.stroke) if tool.positions else tool.stroke
        self.drive = FingerDrive(tool, opening, lag)
        joints = joint_values(tool, opening)
        data.qpos[6 : 6 + len(joints)], data.qvel[6 : 6 + len(joints)] = joints, 0
        self.holds = False  # in truth, whatever it reports
        self._reports = Delay(lag, GripperState(opening, opening, False, False))
        self._switched_to, self._since_switching = opening, _STROKE_TIME

    @property
    def opening(self) -> float:
        """The true one, in m. A suction cup's is a token, which is 0 with the vacuum on."""
        if self._tool.suction:
            return self.drive.opening
        return self._tool.opening_at(self._data.qpos[6]) if self._tool.link else 2 * self._data.qpos[6]

    def advance(self, dt: float, sealed: bool) -> None:
        """`sealed` says whether a suction cup lies on a cap."""
        tool, drive = self._tool, self.drive
        drive.advance(dt, self.opening)
        if tool.suction:
            self._data.ctrl[6] = vacuum = drive.opening < tool.stroke / 2
            self.holds = bool(vacuum and sealed)
        else:
            self._data.ctrl[6] = joint_values(tool, drive.opening)[0]
            self.holds = bool(drive.blocked and drive.target < self.opening)
        self._reports.passed(GripperState(self.opening, drive.target, bool(drive.moving), self.holds), dt)
        self._since_switching = self._since_switching + dt if drive.target == self._switched_to else 0.0
        self._switched_to = drive.target

    def state(self) -> GripperState:
        """As its driver would give it. Of a valve, only the output and perhaps one input are known."""
        report, target = self._reports.value, self.drive.target
        if self._tool.positions:
            return replace(report, moving=report.moving or report.target != target)
        moving = target != self._switched_to or self._since_switching < _STROKE_TIME
        return GripperState(target, target, moving, (report.holding and target == 0) if self._has_sensor else None)
