"""`capgrasp bench tracking` and `capgrasp bench route`."""

from itertools import chain
from typing import Annotated

import typer

from app.cli.bench.cell import show_line
from app.cli.console import FAILED, JsonFlag, leave

Seed = Annotated[int, typer.Option(min=0)]


def tracking(runs: Annotated[int, typer.Option(min=1)] = 10, seed: Seed = 0, as_json: JsonFlag = False) -> None:
    """The adaptive filter beside mistuned plain ones, and fuzzy PID beside plain PID on a ramp. Simulated."""
    from app.bench.servo.tracking import filters, laws

    for line in chain(filters(runs, seed), laws(runs, seed)):
        show_line(line, as_json)


def route(picks: Annotated[int, typer.Option(min=1)] = 5, seed: Seed = 0, as_json: JsonFlag = False) -> None:
    """Time the learning of a shown route and a step along it, in the simulated scene `shelf`."""
    from app.bench.cell.route import time_a_route
    from grasp.model.faults import Halt

    try:
        show_line({name: round(float(value), 2) for name, value in time_a_route(seed, picks).items()}, as_json)
    except Halt as halt:
        leave(str(halt), FAILED)
