"""`doctor`, `teach`, freedrive and the grippers, on a served CB3."""

import json
import socket
import time
from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from app.bench.cell.rehearsal import launch
from app.cells import devices
from app.cells.commissioning import Commissioning
from app.cells.doctor import Doctor
from app.cells.file import read_cell_file
from app.cells.real import RealCell
from app.cells.taught_file import load_taught, taught_path
from grasp.devices.robotiq import PORT, Effort, RobotiqGripper
from grasp.faults import Code, Halt
from grasp.tool import ROBOTIQ

ARM = "ur5"


def findings(result):
    return {line["check"]: line for line in map(json.loads, result.stdout.splitlines())}


def say_to_the_gripper(request):
    with socket.create_connection(("127.0.0.1", PORT), timeout=2) as link, link.makefile("rw") as lines:
        print(request, file=lines, flush=True)
        return lines.readline().strip()


def test_connecting_moves_nothing_and_takes_no_control(robot, no_leaks):
    before = robot.do()
    with closing(RealCell(robot.file, read_cell_file(robot.file), "dqn-kalman")) as cell:
        list(cell.prepare(lambda: None))
        assert not any(cell.idle() for _ in range(15))
        assert cell.picture().image.shape == (480, 640, 3)
    after = robot.do()
    assert (*after["q"], after["opening"]) == pytest.approx((*before["q"], before["opening"]), abs=1e-5)
    assert after["programs_started"] == before["programs_started"]


def test_an_order_to_the_fingers_is_obeyed_again_after_the_pendant_has_moved_them(robot):
    gripper, pendant = (RobotiqGripper("127.0.0.1", PORT, ROBOTIQ["2f-85"], Effort(100, 25)) for _ in range(2))
    with closing(gripper), closing(pendant):
        for who, opening in ((gripper, 0.05), (pendant, 0.07), (gripper, 0.05)):
            who.command(opening)
            assert robot.until(lambda status, opening=opening: abs(status["opening"] - opening) < 5e-4, timeout=3)


@pytest.fixture
def gripping(robot):
    """The driver, with its fingers closed on the teaching's cap as a job closes them. The arm is put back after."""
    settings = read_cell_file(robot.file)

    def guide(pose):
        arm.engage()
        arm.freedrive(True)
        robot.do(f"guide {pose}")
        arm.freedrive(False)
        while robot.do()["height"] < 0.006:  # clear of the table, which would hold the fingers back
            arm.command(-0.02 * np.eye(6)[1], time.monotonic())
            time.sleep(0.01)
        arm.release()

    with closing(devices.open_arm(settings, False)) as arm, closing(devices.open_gripper(settings, arm)) as gripper:
        guide("grip")
        gripper.command(2 * load_taught(robot.file)[0].cap.radius - 0.006)
        robot.until(lambda _: gripper.read(None).holding, timeout=5)
        yield gripper
        gripper.command(0.05)
        robot.until(lambda status: status["opening"] > 0.049, timeout=5)  # a weak release would jam
        guide("survey")
    robot.do("refill")


def test_a_cap_that_falls_is_missed_long_before_the_grippers_flag_says_so(robot, gripping):
    time.sleep(0.7)
    assert gripping.read(None).holding
    robot.do("remove")
    robot.until(lambda _: not gripping.read(None).holding, timeout=1)
    assert say_to_the_gripper("GET OBJ") == "OBJ 2"


def test_a_grip_is_gentle_with_regrasp_on_a_release_is_forceful_and_a_short_move_is_slow(robot, gripping):
    def effort():
        return say_to_the_gripper("GET SPE"), say_to_the_gripper("GET FOR")

    assert effort() == ("SPE 100", "FOR 25")
    for opening, wanted in ((0.05, ("SPE 255", "FOR 255")), (0.053, ("SPE 0", "FOR 25"))):
        gripping.command(opening)
        robot.until(lambda _, goal=opening: abs(gripping.read(None).opening - goal) < 5e-4, timeout=3)
        assert effort() == wanted


def test_the_cell_file_sets_the_grips_speed_and_force(robot, edited):
    settings = read_cell_file(edited(("# speed = 100", "speed = 200"), ("# force = 25", "force = 90")))
    with closing(devices.open_gripper(settings, None)) as gripper:
        gripper.command(0.08)
        robot.until(lambda status: status["opening"] > 0.079, timeout=3)
    assert (say_to_the_gripper("GET SPE"), say_to_the_gripper("GET FOR")) == ("SPE 200", "FOR 90")


def test_an_idle_arm_is_slowed_only_by_its_slider(robot):
    with closing(devices.open_arm(read_cell_file(robot.file), False)) as arm:
        assert arm.read().arm.speed_scaling == 1
        robot.do("slider 0.3")
        robot.until(lambda _: arm.read().arm.speed_scaling == 0.3, timeout=2)


def test_stop_ends_a_demonstrations_freedrive_while_the_arm_sinks(robot):
    robot.do("sink 0.03")
    with closing(RealCell(robot.file, read_cell_file(robot.file))) as cell:
        asked = []
        steps = Commissioning(cell).demonstrate(lambda: "Stop." if asked else None)
        while next(steps).routine.joint_speed < 0.025:
            pass
        asked.append(True)
        assert robot.do()["freedrive"]
        next(steps)
        assert not robot.do()["freedrive"]
        with pytest.raises(Halt) as raised:
            list(islice(steps, 30))
        assert (raised.value.code, cell.fault) == (Code.STOPPED, None)


def test_the_doctor_passes_a_sound_cell_and_leaves_a_running_program_alone(robot, capgrasp):
    robot.do("force sensor")
    robot.do("pendant play")
    result = capgrasp("doctor", "--cell", robot.file, "--json")
    assert result.returncode == 0, result.stdout
    assert {"robot", "registers", "safety", "camera", "gripper", "weights", "teaching"} <= set(findings(result))
    assert robot.do()["pendant_program"]


def test_the_doctor_finds_registers_that_another_client_holds_and_another_robot(robot):
    settings = read_cell_file(robot.file)
    with closing(devices.open_arm(settings, False)) as other:
        other.engage()
        robot.do("serial 20000000002")
        failed = {found.check: found.detail for found in Doctor(robot.file, settings).findings() if not found.ok}
        assert other.read().arm.fault is None
    assert set(failed) == {"registers", "teaching"}
    assert "another robot" in failed["teaching"]


def test_the_doctor_names_each_failure_and_its_cure(robot, capgrasp):
    for fault in ("safety protective", "gripper inactive", "camera stopped", "payload 0", "tcp 0.25", "fieldbus"):
        robot.do(fault)
    result = capgrasp("doctor", "--cell", robot.file, "--json")
    robot.do("payload 1.1"), robot.do("tcp 0.174")
    failed = {check: line["detail"] for check, line in findings(result).items() if not line["ok"]}
    assert result.returncode == 1
    assert set(failed) == {"registers", "safety", "gripper", "camera", "payload", "teaching"}
    assert "Activate it from the pendant" in failed["gripper"]


def test_no_freedrive_without_a_payload(robot, capgrasp):
    before = robot.do("payload 0")
    result = capgrasp("teach", "--cell", robot.file, input="\n" * 9)
    assert (result.returncode, "payload is 0" in result.stderr) == (1, True)
    assert robot.do("payload 1.1")["programs_started"] == before["programs_started"]


def test_an_untaught_cell_is_taught_from_the_terminal_and_then_picks(robot, edited, capgrasp):
    file = edited()
    taught_path(file).unlink()
    teach = launch("teach", "--cell", file)
    try:
        for pose in (None, "survey", "keep", "drop", "corner", "opposite", "grip", None):
            prompt = ""
            while not prompt.endswith(("go on:", "this pose:", "]:", "stops it:")):
                prompt += (letter := teach.stderr.read(1))
                assert letter, prompt
            if pose not in (None, "keep"):
                robot.do(f"guide {pose}")
                time.sleep(0.3)
            print(file=teach.stdin, flush=True)
        told = teach.communicate(timeout=120)[1]
    finally:
        teach.kill()
    assert teach.returncode == 0, told
    by_hand, by_simulate = load_taught(file)[0], load_taught(robot.file)[0]
    assert by_hand.camera.mount[:2] == pytest.approx(by_simulate.camera.mount[:2], abs=0.01)
    assert load_taught(file)[1].robot == "20000000001"
    assert abs(by_hand.camera_delay) < 0.01
    assert capgrasp("pick", "--cell", file, "--picks", 1).stdout.split()[1] == "placed"


@pytest.mark.parametrize("slowed", ["slider 0.3", "safety reduced"])
def test_a_slowed_arm_still_picks(robot, capgrasp, slowed):
    robot.do("refill")
    robot.do(slowed)
    line = json.loads(capgrasp("pick", "--cell", robot.file, "--picks", 1, "--json").stdout)
    assert line["outcome"] == "placed"
    assert line["cycle_s"] > 7


def test_a_pneumatic_tool_picks_through_an_output_and_an_input(robot, edited, capgrasp):
    file = edited(
        (
            'type = "2f-85"',
            'type = "pneumatic"\nlength = 0.174\nstroke = 0.085\noutput = 0\ninput = 0\nstroke_time = 0.7',
        )
    )
    taught_path(file).write_text(taught_path(file).read_text().replace("2f-85", "pneumatic"))
    with closing(devices.open_arm(read_cell_file(file), True)) as arm:  # cycle the valve, so that the fingers are open
        for level in (True, False):
            arm.set_output(0, level)
            robot.until(lambda status, level=level: np.isclose(status["opening"], 0.0 if level else 0.085, atol=1e-3))
    before = robot.do("refill")
    assert capgrasp("pick", "--cell", file, "--picks", 1).stdout.split()[1] == "placed"
    assert robot.do()["binned"] == before["binned"] + 1
