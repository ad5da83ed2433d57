"""`capgrasp bench recording`."""

import os
import time
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from app.cli.bench.cell import show_line
from app.cli.console import FAILED, JsonFlag, leave, reading_input, tell


class Figure(StrEnum):
    STEP = "step"
    VIEW = "view"
    CHECK = "check"


def recording(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A recording to measure. Default: a simulated minute.")
    ] = None,
    repeats: Annotated[int, typer.Option(min=1, help="The long recording is the short one so many times over.")] = 60,
    seconds: Annotated[float, typer.Option(min=0.1, help="Of each of the ten runs that time a step.")] = 6.5,
    only: Annotated[list[Figure] | None, typer.Option(help="Measure only these.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Time recording, opening, seeking and checking. Linux only; needs 5 GB in the temporary folder."""
    from app.bench.recording import fixtures, overhead, viewing
    from app.recording.check import check
    from app.recording.summary import summarise

    def show(length: str, figure: str, values: Mapping[str, float]) -> None:
        show_line(
            {"recording": length, "figure": figure} | {key: round(float(it), 3) for key, it in values.items()}, as_json
        )

    wanted = only or list(Figure)
    with reading_input(), TemporaryDirectory() as folder:
        short, long = file or Path(folder) / "short.mcap", Path(folder) / "long.mcap"
        if file is None:
            tell("Simulating a minute")
            fixtures.simulate(short, 60, "table", 0)
        if Figure.STEP in wanted:
            show("short", "step", overhead.overhead(short, seconds))
        paths = {"short": short}
        if repeats > 1 and set(wanted) != {Figure.STEP}:
            tell(f"Writing its messages {repeats} times over")
            fixtures.repeat(short, paths.setdefault("long", long), repeats)
        for length, path in paths.items():
            summary = summarise(path)
            show(length, "size", {"seconds": summary.seconds, "mb_a_second": summary.size / summary.seconds / 1e6})
            if Figure.VIEW in wanted:
                show(length, "view", viewing.viewing(path))
            if Figure.CHECK in wanted:
                wall, processor = time.perf_counter(), time.process_time()
                if not (result := check(path)).passed:
                    leave(f"the check fails, so it cannot be timed:\n{result}", FAILED)
                took = {"times_real_time": time.perf_counter() - wall, "by_cpu_time": time.process_time() - processor}
                show(length, "check", {name: summary.seconds / spent for name, spent in took.items()})
        if "long" in paths and Figure.VIEW in wanted:
            os.truncate(long, int(0.999 * long.stat().st_size))
            show("long, cut off", "view", viewing.viewing(long))
