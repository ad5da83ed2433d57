"""Whole jobs through ur-rtde, the Robotiq socket and the camera's process, in real time."""

import json
from contextlib import closing

import pytest

from app.bench.cell.processes import SimulatorProcess
from app.cells.config.file import read_cell_file
from app.cells.served import settings_for
from grasp.sim.operator.anywhere import open_world
from grasp.sim.scenes.settings import scene_named


@pytest.mark.served
@pytest.mark.long
@pytest.mark.parametrize("arm", ["ur5", "ur5e"])
def test_ten_picks_in_a_row(tmp_path, capgrasp, arm):
    with closing(SimulatorProcess(tmp_path / "cell.toml", "--seed", 3, "--arm", arm)) as robot:
        result = capgrasp("pick", "--cell", robot.file, "--picks", 10, "--json")
        status = robot.do()
    assert [json.loads(line)["outcome"] for line in result.stdout.splitlines()] == ["placed"] * 10, result.stderr
    assert (result.returncode, status["binned"], status["crashes"], status["program"]) == (0, 10, 0, 1)


@pytest.mark.served
@pytest.mark.long
@pytest.mark.parametrize(
    ("seed", "arm", "tool", "sensor"),
    [
        (2, "ur5e", "suction", None),
        (16, "ur10", "pneumatic", 0),
        (23, "ur5", "hand-e", None),
        (4, "ur3", "2f-140", None),
    ],
)
def test_a_cell_laid_out_anywhere_is_served_with_its_own_arm_and_tool(tmp_path, capgrasp, seed, arm, tool, sensor):
    with closing(SimulatorProcess(tmp_path / "cell.toml", "--scene", "anywhere", "--seed", seed)) as robot:
        checked = capgrasp("doctor", "--cell", robot.file)
        result = capgrasp("pick", "--cell", robot.file, "--picks", 1, "--json")
        status = robot.do()
    settings = read_cell_file(robot.file)
    assert (settings.arm.model, settings.gripper.type, settings.gripper.input) == (arm, tool, sensor)
    assert checked.returncode == 0, checked.stdout
    assert [json.loads(line)["outcome"] for line in result.stdout.splitlines()] == ["placed"], result.stderr
    assert (status["binned"], status["holding"], status["crashes"], status["furthest_out"]) == (1, False, 0, 0)


def test_the_served_cells_file_keeps_the_seeds_tool_with_another_arm_and_refuses_another_seeds(tmp_path):
    scene, file = scene_named("anywhere"), tmp_path / "cell.toml"
    settings = settings_for(file, "UR10", scene, seed=2)
    world = open_world(scene, 2, settings.arm.model)
    assert (settings.rig.arm.name, settings.rig.tool) == ("ur10", world.tool)
    assert settings.gripper.input is None
    with pytest.raises(ValueError, match="another gripper than the 2f-85"):
        settings_for(file, None, scene_named("table"), seed=2)
