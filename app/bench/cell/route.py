"""How long a shown route takes to learn, and a step along it to compute."""

import time
from contextlib import closing

import numpy as np

from app.cells.simulated import SimulatedCell
from grasp.model.order import Order
from grasp.pick.visual_servo import steer
from grasp.planning.spec import JobSpec
from servo import DEFAULT_METHOD, ROUTE_METHOD


def time_a_route(seed: int, picks: int) -> dict[str, float]:
    """The first learning includes the loading of its libraries. Steps are timed again on what the picks saw."""
    with closing(SimulatedCell("shelf", seed)) as cell:
        for _ in cell.prepare(lambda: None):
            pass
        started = time.perf_counter()
        corridor = cell.store.corridor(cell.rig)
        learning = time.perf_counter() - started
        specs = (
            JobSpec(cell.rig, cell.calibration, Order(method=name), corridor) for name in (ROUTE_METHOD, DEFAULT_METHOD)
        )
        controllers = {spec.method: spec.controller() for spec in specs}
        steps: dict[str, list[float]] = {name: [] for name in controllers}
        for progress in cell.pick(Order(picks), lambda: None):
            inputs, servoing = progress.step.inputs, progress.status.servoing
            for name, controller in controllers.items():
                if inputs.is_whole_frame:
                    controller.reset()
                elif servoing and inputs.observation:
                    controller.goal, started = servoing.goal, time.perf_counter()
                    steer(controller, inputs, inputs.observation, 0.0)
                    steps[name].append(1e3 * (time.perf_counter() - started))
    step, slowest, usual = *np.percentile(steps[ROUTE_METHOD], [50, 99]), np.median(steps[DEFAULT_METHOD])
    return {"learning_s": learning, "step_ms": step, "step_p99_ms": slowest, "over_the_default_step": step / usual}
