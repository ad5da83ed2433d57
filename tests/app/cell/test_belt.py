"""The belt through the real drivers, in real time."""

import json

SCENE = "belt"


def test_a_moving_cap_is_placed_by_a_cell_file_that_gives_no_speed(robot, capgrasp):
    before = robot.do()["binned"]
    picked = capgrasp("pick", "--cell", robot.file, "--picks", 2, "--json")
    outcomes = [json.loads(line)["outcome"] for line in picked.stdout.splitlines()]
    assert outcomes.count("placed") == robot.do()["binned"] - before > 0, picked.stdout + picked.stderr
    assert robot.do()["crashes"] == 0
