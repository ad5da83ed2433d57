"""Runs a controller through a cell's attempts, and judges each on the plant's truth."""

import math
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import weights
from app.bench.servo.cells import IMAGE_SIZE, Approach, BenchCell, border_gap
from app.bench.servo.plant import Plant
from app.bench.servo.textbook import Gains, Textbook
from servo import Controller, make_controller
from servo.limits import blind_move_time
from servo.methods import Method

Contender = str | Method | Gains

TIMEOUT = 30.0
_HOLD = 0.3  # s within tolerance
_LOWEST_CAMERA = 0.05
_MAX_TILT = math.radians(2)
_FASTEST_CLAIM = 30.0  # tolerances a second


@dataclass(frozen=True, eq=False)
class Trial:
    outcome: str
    seconds: float  # to the start of the hold that ended in a claim; TIMEOUT for a failure
    blind_seconds: float
    # One entry a step.
    times: np.ndarray
    pixels: np.ndarray
    errors: np.ndarray
    tool: np.ndarray
    guarded: np.ndarray
    step_seconds: np.ndarray


def run_cell(contender: Contender, cell: BenchCell, weights_folder: Path = weights.FOLDER) -> list[Trial]:
    """One controller makes all the attempts, so only the first is cold."""
    rng, suite = np.random.default_rng(cell.noise_seed), cell.attempts[0].suite
    if isinstance(contender, Gains):
        return [run_attempt(Textbook(contender, cell.goal, each), cell, each, rng) for each in cell.attempts]
    controller = make_controller(
        contender,
        goal=cell.goal,
        image_size=IMAGE_SIZE,
        target=suite.target,
        arm=suite.arm,
        limits=suite.limits,
        weights_folder=weights_folder,
    )
    return [run_attempt(controller, cell, each, rng) for each in cell.attempts]


def run_attempt(
    controller: Controller | Textbook, cell: BenchCell, attempt: Approach, rng: np.random.Generator
) -> Trial:
    suite, plant = attempt.suite, Plant(attempt, rng)
    claims = isinstance(controller, Controller)
    if isinstance(controller, Controller):
        controller.reset()
    tool_axis = plant.arm.forward_kinematics(attempt.q_start)[:3, 2]
    log: list[tuple[float, np.ndarray, np.ndarray, bool, float]] = []
    now, arrived, outcome = 0.0, math.inf, ""
    while not outcome:
        q, exposed_at = plant.joints(now), now - suite.delay
        stamp = exposed_at + cell.stamp_error + rng.normal(0, suite.stamp_jitter)
        points = plant.detect(exposed_at)
        began = time.perf_counter()
        velocity = controller.step(now, q + cell.joint_zeros, stamp, points)
        took = time.perf_counter() - began
        plant.command(now, velocity)

        flange = plant.arm.forward_kinematics(q)
        pixels = attempt.keypoints(flange, now)
        error = _furthest(pixels - cell.goal) / suite.tolerance_px
        speed = _furthest(pixels - log[-1][1]) / (now - log[-1][0]) / suite.tolerance_px if log else 0.0
        arrived = min(arrived, now) if error <= 1 else math.inf
        log.append((now, pixels, flange[:3, 3], controller.guard_action is not None, took))
        endings = {
            "left view": border_gap(pixels) < 0,
            "hit table": (flange @ attempt.camera.mount)[2, 3] < _LOWEST_CAMERA,
            "tilted": suite.target == "cap" and flange[:3, 2] @ tool_axis < math.cos(_MAX_TILT),
            "false claim": claims and controller.converged and (error > 2 or speed > _FASTEST_CLAIM),
            "settled": controller.converged and now - arrived > _HOLD - 1e-6,
            "timed out": now > TIMEOUT,
        }
        outcome = next((name for name, happened in endings.items() if happened), "")
        now += (1 + suite.jitter * rng.uniform(-1, 1)) / suite.rate

    seconds = log[-1][0] - _HOLD if outcome == "settled" else TIMEOUT
    blind = blind_move_time(plant.arm, suite.limits, attempt.q_start, attempt.q_goal)
    times, paths, tool, guarded, step_seconds = (np.array(column) for column in zip(*log, strict=True))
    errors = np.linalg.norm(paths - cell.goal, axis=-1).max(1)
    return Trial(outcome, seconds, blind, times, paths, errors, tool, guarded, step_seconds)


def _furthest(offsets: np.ndarray) -> float:
    return float(np.hypot(*offsets.T).max())
