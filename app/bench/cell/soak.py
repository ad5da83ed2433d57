"""A long run of random faults at random moments."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from app.bench.cell.faults import FAULTS, FaultResult, SpuriousHalt, inject
from app.bench.cell.processes import SimulatorProcess, Status

_MAX_CALM = 10.0  # s, about a first look at the table and one pick, so that faults fall in every phase
_MOVING = 0.02  # m/s


def soak(cell: SimulatorProcess, seconds: float, seed: int) -> Iterator[tuple[str, FaultResult | None]]:
    """Each fault comes up once in every round, in a random order. A job that halts unprovoked gives its words."""
    rng, ends_at = np.random.default_rng(seed), time.monotonic() + seconds
    while True:
        for name in rng.permutation(list(FAULTS)).tolist():
            try:
                yield name, inject(cell, FAULTS[name], _moving_for(rng.uniform(0, _MAX_CALM)))
            except SpuriousHalt as halt:
                cell.do("refill")  # the detector may have missed the last cap
                yield str(halt), None
            if time.monotonic() > ends_at:
                return


def _moving_for(calm: float) -> Callable[[Status], bool]:
    due: list[float] = []

    def condition(status: Status) -> bool:
        if status["speed"] > _MOVING and not due:
            due.append(time.monotonic() + calm)
        return status["speed"] > _MOVING and time.monotonic() >= due[0]

    return condition


def figures(results: list[tuple[str, FaultResult | None]], status: Status) -> Iterator[dict[str, Any]]:
    """A line for each kind of fault, then one for the whole run."""
    kinds = defaultdict(list)
    for name, result in results:
        if result:
            kinds[name].append(result)
    for name in FAULTS:
        if kinds[name]:
            yield {
                "fault": name,
                **_worst(kinds[name]),
                "untold": sum((FAULTS[name].words or "") not in one.told for one in kinds[name]),
            }
    yield {
        "fault": "all",
        **_worst([result for _, result in results if result]),
        "unprovoked_halts": sum(result is None for _, result in results),
        "placed": status["binned"],
        "crashes": status["crashes"],
        "top_speed": round(status["top_speed"], 4),
        "furthest_out_mm": round(1e3 * status["furthest_out"], 2),
    }


def _worst(results: list[FaultResult]) -> dict[str, int]:
    return {
        "times": len(results),
        "slowest_braking_ms": round(1e3 * max((one.braked_after for one in results), default=0)),
        "moved_again": sum(one.moved_again for one in results),
        "let_go": sum(one.let_go for one in results),
        "miscounted": sum(abs(one.miscounted) for one in results),
    }
