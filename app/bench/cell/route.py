"""How long a shown route takes to learn, and a step along it to compute."""

import time
from contextlib import closing

import numpy as np

from app.cells.simulated import SimulatedCell
from grasp.pick.job import Job
from servo import DEFAULT_METHOD, ROUTE_METHOD


def time_a_route(seed: int, picks: int) -> dict[str, float]:
    """The first learning includes the loading of its libraries. Steps are timed again on what the picks saw."""
    with closing(SimulatedCell("shelf", seed)) as cell:
        for _ in cell.prepare(lambda: None):
            pass
        started = time.perf_counter()
        corridor = cell.store.corridor(cell.rig)
        learning = time.perf_counter() - started
        controllers = {
            name: Job(cell.rig, cell.taught, name, corridor=corridor).controller
            for name in (ROUTE_METHOD, DEFAULT_METHOD)
        }
        steps: dict[str, list[float]] = {name: [] for name in controllers}
        for progress in cell.pick(picks, lambda: None):
            job, inputs, sight = progress.routine, progress.step.inputs, progress.step.inputs.sight
            for name, controller in controllers.items():
                if sight and sight.look and not sight.look.locked:
                    controller.reset()
                elif isinstance(job, Job) and sight and sight.caps and not job.controller.converged:
                    controller.goal, started = job.controller.goal, time.perf_counter()
                    controller.step(inputs.now, inputs.arm.q, sight.captured_at, sight.caps[0].keypoints)
                    steps[name].append(1e3 * (time.perf_counter() - started))
    step, slowest, usual = *np.percentile(steps[ROUTE_METHOD], [50, 99]), np.median(steps[DEFAULT_METHOD])
    return {"learning_s": learning, "step_ms": step, "step_p99_ms": slowest, "over_the_default_step": step / usual}
