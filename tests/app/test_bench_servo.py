import json
from dataclasses import replace

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from app.bench.servo.cells import IMAGE_SIZE, draw_cell
from app.bench.servo.plant import Plant
from app.bench.servo.suites import SUITES
from app.bench.servo.trial import run_attempt
from app.cli.bench import servo
from servo import make_controller


def bench(*arguments):
    cli = typer.Typer()
    cli.command()(servo.servo)
    cli.command()(servo.paper)
    return CliRunner().invoke(cli, [str(argument) for argument in arguments])


def test_the_plant_ramps_late_and_at_the_sliders_share():
    attempt = draw_cell(replace(SUITES["cap"], lag=0.05, share=0.5), 0, 0, attempts=1).attempts[0]
    plant = Plant(attempt, np.random.default_rng(0))
    plant.command(0.0, 2 * np.eye(6)[5])  # held to 1 rad/s and then halved, which takes 1/6 s to reach
    turned = [(plant.joints(time) - attempt.q_start)[5] for time in (0.05, 0.15, 1.05)]
    assert turned == pytest.approx([0, 1.5 * 0.1**2, 0.5 - 0.5 / 12])


def test_a_controller_with_the_wrong_goal_is_caught_claiming():
    cell = draw_cell(SUITES["cap"], 0, 0, attempts=1)
    controller = make_controller(goal=cell.goal + 3, image_size=IMAGE_SIZE, target="cap")
    assert run_attempt(controller, cell, cell.attempts[0], np.random.default_rng(0)).outcome == "false claim"


def test_methods_and_the_baseline_are_scored_side_by_side():
    result = bench(
        *[
            "servo",
            "--method",
            "dqn-kalman",
            "--method",
            "textbook",
            "--suite",
            "cap",
            "--cells",
            "2",
            "--jobs",
            "1",
            "--json",
        ]
    )
    ours, textbook = map(json.loads, result.stdout.splitlines())
    assert (ours["method"], ours["attempts"], ours["success"], textbook["success"]) == ("dqn-kalman", 10, 1, 1)
    assert ours["success_interval"] == pytest.approx([10 / (10 + 1.96**2), 1], abs=1e-3)
    assert 1 < ours["over_blind"] < textbook["over_blind"]


def test_a_paper_experiment_draws_its_plot_once(tmp_path):
    result = bench("paper", tmp_path, "--experiment", "5.3", "--cells", 1)
    assert "paper-dqn" in result.stdout
    drawn = (tmp_path / "servo-5.3.png").read_bytes()
    assert drawn.startswith(b"\x89PNG")

    again = bench("paper", tmp_path, "--experiment", "5.3")
    assert (again.exit_code, (tmp_path / "servo-5.3.png").read_bytes()) == (2, drawn)
    assert "not overwritten" in again.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--method", "pid"), "paper-dqn"),
        (("--suite", "wet"), "rough"),
        (("--weights", "nowhere", "--jobs", 1), "servo-guard.npz"),
    ],
)
def test_bad_input_is_named(arguments, message):
    result = bench("servo", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
