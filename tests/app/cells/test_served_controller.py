"""The served controller is as dangerous as a real one, as seen through the unmodified ur-rtde client."""

import socket
import subprocess
import sys
import time

import pytest

FLAWS = "none"  # a lag in the arm would blur when the controller stops it
CLIENT = """
import sys, time, rtde_control, rtde_receive
listeners = [rtde_receive.RTDEReceiveInterface("127.0.0.1") for _ in range(2)]
control = rtde_control.RTDEControlInterface("127.0.0.1")
if sys.argv[1] == "watchdog":
    control.setWatchdog(10)
for _ in range(20):
    control.speedJ([0, 0, 0, 0, 0, 0.1], 3.0, 0.008)
    time.sleep(0.01)
print(*(listener.getActualQd()[5] for listener in listeners))
"""


def wrist_speed(robot):
    before = robot.do()["q"][5]
    time.sleep(0.4)
    return (robot.do()["q"][5] - before) / 0.4


def run_client(mode):
    told = subprocess.run([sys.executable, "-c", CLIENT, mode], capture_output=True, text=True, timeout=30, check=True)
    assert list(map(float, told.stdout.split()[-2:])) == pytest.approx([0.1, 0.1], abs=0.005)


def test_a_velocity_outlives_its_client_and_even_an_open_door(robot):
    run_client("none")
    assert wrist_speed(robot) > 0.05
    robot.do("safety safeguard")
    assert wrist_speed(robot) < 0.01
    robot.do("safety normal")
    assert wrist_speed(robot) > 0.05
    with socket.create_connection(("127.0.0.1", 29999)) as dashboard, dashboard.makefile("rw") as lines:
        print("stop", file=lines, flush=True)
        assert [lines.readline() for _ in range(2)][1] == "Stopped\n"
    assert wrist_speed(robot) < 0.01


def test_unless_the_watchdog_was_armed(robot):
    run_client("watchdog")
    assert robot.until(lambda status: status["program"] == 1, timeout=2)["safety"] == "protective"
    assert wrist_speed(robot) < 0.01


def test_a_dashboard_connection_that_saw_local_mode_stays_refused(robot):
    def stop(lines):
        print("stop", file=lines, flush=True)
        return [lines.readline() for _ in range(2)][1]

    robot.do("local")
    with socket.create_connection(("127.0.0.1", 29999)) as old, old.makefile("rw") as lines:
        old.recv(1, socket.MSG_PEEK)
        robot.do("remote")
        robot.do("pendant play")
        assert "reconnect" in stop(lines)
    assert robot.do()["pendant_program"]
    with socket.create_connection(("127.0.0.1", 29999)) as new, new.makefile("rw") as lines:
        assert stop(lines) == "Stopped\n"
    assert not robot.do()["pendant_program"]


@pytest.mark.long
def test_a_second_server_is_refused_and_leaves_the_first_ones_teaching(robot, capgrasp):
    calibration = robot.file.with_suffix(".taught.json").read_bytes()
    result = capgrasp("simulate", robot.file, "--seed", 3)
    assert (result.returncode, result.stdout) == (1, "")
    assert "another `capgrasp simulate`" in result.stderr
    assert robot.file.with_suffix(".taught.json").read_bytes() == calibration


def test_the_console_lists_its_commands(robot):
    with pytest.raises(ValueError, match="choose from: status"):
        robot.do("explode")
