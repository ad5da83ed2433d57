from dataclasses import replace

import numpy as np
import pytest

import weights
from app.bench.servo.cells import draw_cell
from app.bench.servo.suites import SUITES, Suite
from app.bench.servo.trial import run_cell
from servo import learned
from servo.geometry.interaction import interaction_matrix
from servo.guards import border, paper
from servo.guards.border_world import ACTIONS, LEVELS, SLOWEST_DRIFT, border_world
from servo.guards.paper_world import paper_world
from servo.guards.world import QNetwork, TrainingWorld
from servo.laws import elm
from servo.training.value_iteration import action_values, optimal_share


@pytest.mark.parametrize(("world", "file"), [(border_world, border.FILE), (paper_world, paper.FILE)])
def test_shipped_network_is_optimal_in_every_state(world, file):
    network = QNetwork.load(weights.FOLDER / file)
    assert optimal_share(world(), network) == 1
    spoiled = QNetwork((*network.layers[:-1], (-network.layers[-1][0], network.layers[-1][1])))
    assert optimal_share(world(), spoiled) < 0.5


def test_value_iteration_solves_a_corridor_by_hand():
    successor = np.array([[0, 1], [0, 2], [1, 2]])
    reward = np.array([[0, 0], [0, 0], [0, 1.0]])
    values = action_values(TrainingWorld(np.eye(3), 0.5, successor, reward, reward > 0))
    assert values == pytest.approx(np.array([[0.125, 0.25], [0.125, 0.5], [0.25, 1]]))


def test_the_border_world_has_a_use_for_every_action_and_none_for_acting_in_the_clear():
    best = action_values(border_world()).argmax(1).reshape(LEVELS)
    assert set(best.ravel()) == set(range(len(ACTIONS)))
    assert not best[4:, 4:, -SLOWEST_DRIFT, 0].any()


def test_the_guard_keeps_targets_that_the_same_method_loses_without_it():
    cells = [draw_cell(SUITES["edge"], 30, number, attempts=5) for number in range(4)]
    guarded, bare = ([t.outcome for cell in cells for t in run_cell(name, cell)] for name in ("dqn-kalman", "kalman"))
    assert set(guarded) == {"settled"}
    assert bare.count("left view") >= 2


def test_the_guard_backs_off_when_a_rolling_marker_would_not_fit():
    goal = ((130, 50), (510, 50), (510, 430), (130, 430))
    cell = draw_cell(Suite(views=(((*goal[1:], goal[0]), goal),)), 30, 0, attempts=1)
    (guarded,), (bare,) = run_cell("dqn-kalman", cell), run_cell("kalman", cell)
    assert (guarded.outcome, bare.outcome) == ("settled", "left view")
    assert guarded.tool[:, 2].max() > guarded.tool[0, 2] + 0.02


@pytest.mark.parametrize("method", ["dqn-kalman", "paper-dqn"])
def test_a_guard_yields_to_a_goal_outside_its_safe_area(method):
    goal = ((12, 15), (142, 15), (142, 145), (12, 145))
    start = tuple((0.8 * u + 120, 0.8 * v + 110) for u, v in goal)
    cell = draw_cell(replace(Suite(), views=((start, goal),)), 31, 0, attempts=1)
    assert run_cell(method, cell)[0].outcome == "settled"


@pytest.mark.parametrize("roll", np.linspace(0, 6, 7))
def test_the_machine_is_a_stable_inverse_of_the_interaction_matrix_at_any_roll(roll):
    arrays = learned.load(weights.FOLDER / elm.FILE)
    machine = elm.Machine(arrays["marker_weights"], arrays["marker_biases"], arrays["marker_readout"])
    points = 0.1 - 0.05j + 0.13 * np.exp(1j * roll) * np.array([[-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]])
    flows = interaction_matrix(points.view(float).reshape(4, 2), np.ones(4)).T.copy()
    moves = machine.move(points.repeat(6, axis=0), points + flows.view(complex))
    shortfalls = np.sort(np.abs(np.linalg.eigvals(moves) - 1))
    assert shortfalls[3] < 0.1
    assert shortfalls[5] < 1  # the two tilts, which a square barely shows: it goes the right way, if not the whole way
    assert moves @ flows == pytest.approx(flows, abs=0.1)


def test_files_are_not_overwritten_and_bad_ones_are_named(tmp_path):
    path = tmp_path / "part.npz"
    learned.save(path, {"values": np.arange(3)})
    assert learned.load(path)["values"].tolist() == [0, 1, 2]
    with pytest.raises(FileExistsError):
        learned.save(path, {})
    np.savez(path, format=learned.FORMAT + 1)
    with pytest.raises(ValueError, match="not in format"):
        learned.load(path)
    np.savez(path, format=learned.FORMAT, values=np.array([{}]))
    with pytest.raises(ValueError, match="cannot read"):
        learned.load(path)
    path.write_bytes(b"")
    with pytest.raises(ValueError, match="capgrasp train servo"):
        learned.load(path)
