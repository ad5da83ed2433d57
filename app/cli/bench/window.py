"""`capgrasp bench window`."""

from enum import StrEnum
from typing import Annotated

import typer

from app.cli.bench.cell import show_line
from app.cli.console import FAILED, JsonFlag, leave


class Part(StrEnum):
    LAUNCH = "launch"
    JOB = "job"
    STOP = "stop"
    MEMORY = "memory"


def window(
    parts: Annotated[list[Part] | None, typer.Argument(help="What to measure.  [default: all]")] = None,
    picks: Annotated[int, typer.Option(min=1, help="For `memory`, which runs faster than real time if it can.")] = 500,
    as_json: JsonFlag = False,
) -> None:
    """Time the window's launch, its event loop during a job and its Stop, and watch its memory. Linux only."""
    from app.bench.window import measure, measure_launch

    measures = {
        Part.LAUNCH: measure_launch,
        Part.JOB: lambda: measure("job", 8, "real"),
        Part.STOP: lambda: measure("stop", 12),
        Part.MEMORY: lambda: measure("job", picks, "fast"),
    }
    try:
        for part in parts or Part:
            show_line({"part": part.value} | {key: round(value, 2) for key, value in measures[part]().items()}, as_json)
    except OSError as error:
        leave(str(error), FAILED)
