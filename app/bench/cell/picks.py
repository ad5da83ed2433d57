"""Whole picks on the virtual clock, as the simulator judges them."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from app.cells.cell import Report
from app.cells.simulated import SimulatedCell
from grasp.faults import Halt
from grasp.pick.envelope import Rig
from grasp.tool import ROBOTIQ
from servo.kinematics import ARMS
from servo.limits import Limits


@dataclass(frozen=True)
class Run:
    reports: list[Report]
    halted: list[str]
    picking_s: float  # simulated, with the looks and the approaches that led to no attempt
    simulated_s: float
    computed_s: float


def run_cell(
    scene: str, seed: int, picks: int, method: str | None, tool_speed: float, belt_speed: float | None = None
) -> Run:
    """A job that halts is started again, as an operator would, for as long as it gets anywhere."""
    rig = Rig(ARMS["ur5"], ROBOTIQ["2f-85"], replace(Limits(), tool_speed=tool_speed))
    reports: list[Report] = []
    started, taught_at, halted = time.process_time(), 0.0, []
    with closing(SimulatedCell(scene, seed, method, rig, belt_speed=belt_speed)) as cell:
        try:
            for _ in cell.prepare(lambda: None):
                pass
            taught_at = cell.world.time
        except Halt as halt:
            return Run([], [str(halt)], 0.0, cell.world.time, time.process_time() - started)
        before = -1
        while before < (before := len(reports)) < picks:
            try:
                for progress in cell.pick(picks - before, lambda: None):
                    reports += progress.reports
            except Halt as halt:
                halted.append(str(halt))
    return Run(reports, halted, cell.world.time - taught_at, cell.world.time, time.process_time() - started)


def summary(runs: Sequence[Run]) -> dict[str, Any]:
    judged = [(report, report.truth) for run in runs for report in run.reports if report.truth]
    placed = [(report, truth) for report, truth in judged if report.outcome == "placed" and truth.get("in_bin", True)]
    timed = [
        (report.cycle_s, truth["blind_cycle_s"])
        for report, truth in placed
        if report.cycle_s and truth["blind_cycle_s"]
    ]
    errors = [truth["error_mm"] for _, truth in placed if truth["error_mm"] is not None]
    figures = {
        "attempts": len(judged),
        "pickable": sum(truth.get("pickable", True) for _, truth in judged),
        "pickable_placed": sum(truth.get("pickable", True) for _, truth in placed),
        "placed_untouched": sum(not truth["collisions"] for _, truth in placed),
        "placed": len(placed),
        "failures": dict(Counter(report.outcome for report, _ in judged if report.outcome != "placed")),
        "halted": dict(Counter(halt.split(". ")[0] for run in runs for halt in run.halted)),
        "collisions": sum(truth["collisions"] for _, truth in judged),
        "times_real_time": round(sum(run.simulated_s for run in runs) / sum(run.computed_s for run in runs), 1),
    }
    if went_by := sum(truth.get("went_by", 0) for _, truth in judged):
        figures["went_by"] = went_by
    if not (timed and errors):
        return figures
    if pixels := [truth["error_px"] for _, truth in placed if "error_px" in truth]:
        figures["error_px_worst"] = round(max(pixels), 2)
    return figures | {
        "error_mm_median": round(float(np.median(errors)), 2),
        "error_mm_worst": round(max(errors), 2),
        "cycle_over_blind": round(float(np.median([cycle / blind for cycle, blind in timed])), 2),
        "picks_an_hour": round(3600 * len(placed) / sum(run.picking_s for run in runs)),
    }
