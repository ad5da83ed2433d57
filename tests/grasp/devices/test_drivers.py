"""What can be checked without a robot. tests/app/cells drives the served one."""

import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from grasp.devices.grippers.robotiq import Effort, RobotiqGripper, count_for, opening_at
from grasp.devices.process_proxy import ProcessProxy
from grasp.devices.ur.dashboard import Dashboard
from grasp.devices.ur.status import ControllerInfo, safety_fault
from grasp.model.faults import Code, Fault, Halt
from grasp.model.tool import ROBOTIQ


@pytest.mark.parametrize("tool", ROBOTIQ.values(), ids=ROBOTIQ)
def test_an_opening_survives_the_grippers_own_unit(tool):
    for opening in np.linspace(0, tool.stroke, 30):
        assert opening_at(tool, count_for(tool, opening)) == pytest.approx(opening, abs=4e-4)
    assert (opening_at(tool, 0), opening_at(tool, 255)) == pytest.approx((tool.stroke, 0))


@pytest.mark.parametrize(
    ("version", "model", "arm", "words"),
    [
        ((3, 15), "UR5", "ur5", None),
        ((5, 11), "UR10", "ur10e", None),
        ((5, 23), "UR3e", "ur3e", None),
        ((3, 6), None, "ur3", None),
        ((3, 5), None, "ur3", "3.6 or later"),
        ((3, 8), None, "ur16e", "is a CB3"),
        ((5, 21), "UR7e", "ur7e", None),
        ((5, 21), "UR5", "ur7e", None),
        ((5, 21), "UR7", "ur5e", None),
        ((5, 21), "UR10", "ur12e", None),
        ((5, 21), "UR12e", "ur7e", '"ur12e"'),
        ((5, 11), "UR16", "ur16e", None),
        ((5, 14), "UR20", "ur10e", "is a UR20, which capgrasp does not support"),
        ((5, 23), "UR8 Long", "ur10e", "is a UR8 Long, which capgrasp does not support"),
        ((10, 7), "UR5", "ur5e", "10.7, which capgrasp does not support"),
        ((5, 3), None, "ur5e", "5.4 or later"),
        ((5, 11), "UR5", "ur5", '"ur5e"'),
        ((3, 15), "UR10", "ur5", '"ur10"'),
    ],
)
def test_a_controller_that_is_not_what_the_cell_file_says_is_refused(version, model, arm, words):
    objection = ControllerInfo(version, model).objection(arm)
    assert objection is None if words is None else words in objection


def test_a_gripper_that_goes_away_is_not_blamed_on_its_port():
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        connecting = pool.submit(RobotiqGripper, *server.getsockname(), ROBOTIQ["2f-85"], Effort(100, 25))
        with server.accept()[0] as link:
            link.sendall(b"FLT 00\nSTA 3\nGTO 1\nPRE 3\nOBJ 3\nPOS 3\n")
            gripper = connecting.result()
            assert gripper.read(None).opening == pytest.approx(0.085)
    with closing(gripper):
        deadline = time.monotonic() + 3
        while not gripper.read(None).fault and time.monotonic() < deadline:
            time.sleep(0.01)
        assert "stopped answering" in gripper.read(None).fault.message


@pytest.mark.parametrize(
    ("replies", "controller"),
    [
        ("URSoftware 3.15.8.106339 (Aug 2022)\nUR10\n2019300123\n", ControllerInfo((3, 15), "UR10", "2019300123")),
        ("URSoftware 3.8.0.61336\n" + "could not understand: 'get'\n" * 2, ControllerInfo((3, 8), None, None)),
    ],
)
def test_a_dashboard_names_the_robot_as_far_as_its_software_can(replies, controller):
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        asking = pool.submit(Dashboard(*server.getsockname()).identify)
        with server.accept()[0] as link:
            link.sendall(f"Connected\n{replies}".encode())
            assert asking.result() == controller


class Failing:
    period = 1.0

    def halt(self):
        raise Halt(Code.LOCAL_MODE, "Local.")

    def unplug(self):
        raise OSError("Unplugged.")

    def crash(self):
        os._exit(1)

    def cycle(self):
        """It has no device."""

    close = cycle


def test_a_fault_keeps_its_code_on_the_way_out_of_a_drivers_process():
    child, faults = ProcessProxy(Failing, 30, Fault(Code.CAMERA_LOST, "Gone.")), []
    for method in ("halt", "unplug", "crash"):
        with pytest.raises(Halt) as raised:
            child.call(method, timeout=10)
        faults.append((raised.value.code, str(raised.value)))
    assert faults == [(Code.LOCAL_MODE, "Local."), (Code.CAMERA_LOST, "Unplugged."), (Code.CAMERA_LOST, "Gone.")]


def test_a_drivers_process_outlives_the_terminals_signals():
    child = ProcessProxy(Failing, 30, Fault(Code.LINK_LOST, "Gone."))
    try:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP):
            os.kill(child.pid, number)
        assert child.call("cycle", timeout=5) is None
    finally:
        child.kill()


def test_only_normal_and_reduced_mode_may_move():
    assert [bit for bit in range(11) if safety_fault(1 << bit, robot_mode=7) is None] == [0, 1]
    assert safety_fault(1, robot_mode=5).code is Code.ARM_UNPOWERED
