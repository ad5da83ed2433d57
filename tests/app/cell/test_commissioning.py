"""`doctor`, `teach`, the PLC's signals and the digital tool, on a served CB3."""

import json
import time
from contextlib import closing

import numpy as np
import pytest

from app.bench.cell.rehearsal import launch
from app.cells import devices
from app.cells.file import read_cell_file
from app.cells.real import RealCell
from app.cells.taught_file import load_taught, taught_path
from grasp.devices.robotiq import PORT, RobotiqGripper
from grasp.tool import ROBOTIQ

ARM = "ur5"
PLC = "[plc]\nbin_capacity = 1\ninputs = { start = 1 }\noutputs = { ready = 1, busy = 2, fault = 9, bin_full = 17 }\n"


def findings(result):
    return {line["check"]: line for line in map(json.loads, result.stdout.splitlines())}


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
    gripper, pendant = (RobotiqGripper("127.0.0.1", PORT, ROBOTIQ["2f-85"]) for _ in range(2))
    with closing(gripper), closing(pendant):
        for who, opening in ((gripper, 0.05), (pendant, 0.07), (gripper, 0.05)):
            who.command(opening)
            assert robot.until(lambda status, opening=opening: abs(status["opening"] - opening) < 5e-4, timeout=3)


def test_the_doctor_passes_a_sound_cell_and_leaves_a_running_program_alone(robot, capgrasp):
    with closing(devices.open_arm(read_cell_file(robot.file), False)) as other:
        other.engage()
        before = robot.do()
        result = capgrasp("doctor", "--cell", robot.file, "--json")
        after = robot.do()
    assert result.returncode == 0, result.stdout
    assert {"robot", "remote control", "safety", "camera", "gripper", "weights", "teaching"} <= set(findings(result))
    assert (after["program"], after["programs_started"]) == (2, before["programs_started"])


def test_the_doctor_names_each_failure_and_its_cure(robot, capgrasp):
    for fault in ("safety protective", "gripper inactive", "camera stopped", "payload 0", "tcp 0.25"):
        robot.do(fault)
    result = capgrasp("doctor", "--cell", robot.file, "--json")
    robot.do("payload 1.1"), robot.do("tcp 0.174")
    failed = {check: line["detail"] for check, line in findings(result).items() if not line["ok"]}
    assert result.returncode == 1
    assert set(failed) == {"safety", "gripper", "camera", "payload", "teaching"}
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
    assert abs(by_hand.camera_delay) < 0.01
    assert capgrasp("pick", "--cell", file, "--picks", 1).stdout.split()[1] == "placed"


@pytest.mark.parametrize("slowed", ["slider 0.3", "safety reduced"])
def test_a_slowed_arm_still_picks(robot, capgrasp, slowed):
    robot.do("refill")
    robot.do(slowed)
    line = json.loads(capgrasp("pick", "--cell", robot.file, "--picks", 1, "--json").stdout)
    assert line["outcome"] == "placed"
    assert line["cycle_s"] > 7


def test_a_plc_starts_a_job_on_a_rising_edge_and_is_told_how_it_stands(robot, edited):
    robot.do("refill")
    before = robot.do("input 1 1")
    app = launch("pick", "--cell", edited(more=PLC))
    try:
        robot.until(lambda status: status["outputs"] == 1 << 1)
        time.sleep(0.5)
        assert robot.do("input 1 0")["programs_started"] == before["programs_started"]
        time.sleep(0.3)
        robot.do("input 1 1")
        robot.until(lambda status: status["outputs"] == 1 << 2)
        full = robot.until(lambda status: status["outputs"] == 1 << 1 | 1 << 9 | 1 << 17)
        assert full["binned"] == before["binned"] + 1
    finally:
        app.terminate()
        told = app.communicate()[1]
    assert "bin is full" in told
    assert not robot.do("input 1 0")["outputs"] & (1 << 1 | 1 << 2)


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
