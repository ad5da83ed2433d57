"""The only code that calls ur-rtde. It runs in a child process, and owns every connection from one thread.

- A velocity never expires on the controller. So the watchdog is armed before the first one, against this process
  dying, and this process sends zero as soon as the parent's commands are stale.
- After a dropped link the library reconnects, over and over. Each time it feeds the watchdog, which keeps the last
  velocity alive, so this process ends as soon as it tries. By default it would also upload its script again, with no
  watchdog. Constructed with FLAG_NO_WAIT alone it uploads nothing.
- A program paused by a safeguard stop may resume at its old velocity, so any fault ends the program.
- Taking control stops whatever program the robot runs. Until `engage`, this only listens.
"""

import math
import os
import re
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from grasp.devices import ur_status
from grasp.devices.ur_status import Controller, Reading
from grasp.faults import Code, Fault, Halt
from grasp.signals import COMMAND_LIFETIME, WATCHDOG, ArmState

_SPEEDJ_PASS = 0.008  # s; with the default of 0, the controller ignores new targets until it has reached the old one
_LONGEST_SILENCE = 0.25  # s
_CLOCK_DRIFT = 1e-4  # s a second
_VARIABLES = (
    "timestamp actual_q actual_qd actual_TCP_pose robot_mode runtime_state safety_status_bits speed_scaling "
    "target_speed_fraction actual_digital_input_bits actual_digital_output_bits"
)
_NO_SCRIPT = Fault(
    Code.PROGRAM_STOPPED, "The robot does not run the control script. Read the pendant, then start again."
)
_NO_FREEDRIVE = Fault(Code.PROGRAM_STOPPED, "The robot refuses freedrive. Read the pendant.")


class UrLink:
    period = 0.008

    def __init__(self, address: str, acceleration: float, sets_outputs: bool) -> None:
        from dashboard_client import DashboardClient
        from rtde_io import RTDEIOInterface
        from rtde_receive import RTDEReceiveInterface

        _exit_rather_than_reconnect()
        self._address, self._acceleration = address, acceleration
        self._control: Any = None
        self._fault: Fault | None = None  # once set under control, it stays for the life of this process
        self._velocity, self._sent_at, self._freedrive = [0.0] * 6, -math.inf, False
        self._clock_offset, self._clock_read_at = math.inf, time.monotonic()
        try:
            self._dashboard = DashboardClient(address)
            self._dashboard.connect()
            major, minor = map(int, re.findall(r"(\d+)\.(\d+)\.", self._dashboard.polyscopeVersion())[0])
            recent = (major, minor) >= (5, 6) or (3, 12) <= (major, minor) < (4, 0)
            self._controller = Controller((major, minor), self._dashboard.getRobotModel().strip() if recent else None)
            self._knows_payload = recent
            variables = _VARIABLES.split() + ["payload"] * recent
            self._receive = RTDEReceiveInterface(address, variables=variables, rt_priority=-1)
            self._io = RTDEIOInterface(address) if sets_outputs else None
        except (RuntimeError, IndexError) as error:
            raise Halt.of(self._explain(error)) from None

    def controller(self) -> Controller:
        return self._controller

    def is_remote(self) -> bool:
        """The library makes this check too, but skips it for some addresses."""
        return not self._controller.has_remote_mode or self._dashboard.isInRemoteControl()

    def payload(self) -> float | None:
        return self._receive.getPayload() if self._knows_payload else None

    def tcp_pose(self) -> list[float]:
        return self._receive.getActualTCPPose()

    def read(self) -> Reading:
        receive, stamp = self._receive, None
        while stamp != (stamp := receive.getTimestamp()):  # each getter takes the newest packet, so they can straddle
            q, velocity = np.array(receive.getActualQ()), np.array(receive.getActualQd())
        now, age = time.monotonic(), self._age()
        arm = ArmState(q + velocity * min(age, 0.02), velocity, receive.getSpeedScalingCombined(), self._trouble())
        return Reading(now, arm, receive.getActualDigitalInputBits(), receive.getActualDigitalOutputBits())

    def engage(self) -> list[float]:
        """Take control, with the watchdog armed and the arm still. Returns the TCP's offset."""
        from rtde_control import RTDEControlInterface as Control

        if fault := self._trouble() or (None if self.is_remote() else ur_status.LOCAL_MODE):
            raise Halt.of(fault)
        try:
            control = Control(self._address, flags=Control.FLAG_NO_WAIT, rt_priority=-1)
            control.reuploadScript()
            started = _holds_within(3.0, lambda: self._receive.getRuntimeState() == ur_status.PLAYING)
            started = started and _holds_within(1.0, control.isProgramRunning)
            offset = control.getTCPOffset() if started else []
        except RuntimeError as error:
            raise Halt.of(self._explain(error)) from None
        self._control, self._sent_at = control, -math.inf
        if not (len(offset) == 6 and control.setWatchdog(1 / WATCHDOG)):
            raise Halt.of(self._fail(_NO_SCRIPT))
        return offset

    def command(self, velocity: list[float], sent_at: float) -> None:
        if len(velocity) == 6 and all(map(math.isfinite, velocity)):  # the library would send anything at all
            self._velocity, self._sent_at = velocity, sent_at

    def freedrive(self, on: bool) -> None:
        if self._fault is None and on != self._freedrive:
            self._end_motion()
            self._freedrive = on and self._control.teachMode()
        if on != self._freedrive or self._fault:
            raise Halt.of(self._trouble() or _NO_FREEDRIVE)

    def set_output(self, number: int, on: bool) -> None:
        """Numbered as the controller's bits are: standard 0 to 7, configurable 8 to 15, tool 16 and 17."""
        if self._io is not None and self._age() < _LONGEST_SILENCE:
            banks = (self._io.setStandardDigitalOut, self._io.setConfigurableDigitalOut, self._io.setToolDigitalOut)
            banks[number // 8](number % 8, on)

    def cycle(self) -> None:
        if self._control is None or self._fault:
            self._age()
        elif trouble := self._trouble():
            self._fail(trouble)
        elif self._freedrive:
            self._control.kickWatchdog()
        else:
            fresh = max(time.monotonic() - self._sent_at, self._age()) < COMMAND_LIFETIME
            self._control.speedJ(self._velocity if fresh else [0.0] * 6, self._acceleration, _SPEEDJ_PASS)

    def release(self) -> None:
        """Brake, and give the robot back to its pendant."""
        if self._control is not None and self._fault is None:
            self._end_motion()
            self._control.stopScript()
            self._control.disconnect()
            self._control = None

    def close(self) -> None:
        self.release()

    def _end_motion(self) -> None:
        if self._freedrive:
            self._freedrive = not self._control.endTeachMode()
            return

        def at_rest() -> bool:
            self.cycle()
            return bool(self._fault) or max(map(abs, self._receive.getActualQd())) < 1e-3

        # speedStop blocks and feeds no watchdog, so the braking is done first. Only it ends the script's speed thread.
        self._sent_at = -math.inf
        _holds_within(3.0, at_rest)
        self._control.speedStop()

    def _trouble(self) -> Fault | None:
        receive = self._receive
        if self._fault:
            return self._fault
        if not receive.isConnected() or self._age() > _LONGEST_SILENCE:
            return ur_status.LINK_LOST
        if fault := ur_status.safety_fault(receive.getSafetyStatusBits(), receive.getRobotMode()):
            return fault
        if self._control is not None and receive.getRuntimeState() != ur_status.PLAYING:
            return ur_status.PROGRAM_STOPPED if self.is_remote() else ur_status.LOCAL_MODE
        return None

    def _fail(self, fault: Fault) -> Fault:
        self._fault = fault
        if fault != ur_status.LINK_LOST:  # on a dead link these would hang, and the watchdog has done their work
            with suppress(RuntimeError):
                self._control.speedJ([0.0] * 6, self._acceleration, _SPEEDJ_PASS)
            with suppress(RuntimeError):  # refused if the program has stopped already
                self._dashboard.stop()
        return fault

    def _age(self) -> float:
        """Of the newest packet. Only an advancing robot clock shows a live link; the quickest packet sets the zero."""
        stamp, now = self._receive.getTimestamp(), time.monotonic()
        self._clock_offset = min(self._clock_offset + _CLOCK_DRIFT * (now - self._clock_read_at), now - stamp)
        self._clock_read_at = now
        return now - stamp - self._clock_offset

    def _explain(self, error: Exception) -> Fault:
        if "already in use" in str(error):
            return Fault(
                Code.IN_USE,
                "The robot's RTDE registers are in use. Close any other program that controls it, "
                "and switch off EtherNet/IP, PROFINET and Modbus on the pendant.",
            )
        return Fault(
            Code.NOT_CONNECTED,
            f"The robot at {self._address} cannot be reached ({error}). Check the address and the cable, and that "
            "its dashboard and RTDE services are switched on.",
        )


def _exit_rather_than_reconnect() -> None:
    """No flag turns reconnection off, and `isConnected` can miss it. But the library first announces it, from C++.

    The rest of what it prints is dropped: the operator gets each fault in our own words.
    """
    heard, said = os.pipe()
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1)  # for a traceback
    os.dup2(said, 1)
    os.dup2(said, 2)

    def listen() -> None:
        for line in os.fdopen(heard, "rb"):
            if b"reconnecting" in line.lower():
                os._exit(1)

    threading.Thread(target=listen, daemon=True).start()


def _holds_within(seconds: float, condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.004)
    return True
