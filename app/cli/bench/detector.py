"""`capgrasp bench detector`: every figure in docs/detector.md and the model card."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import JsonFlag, emit, reading_input


class Part(StrEnum):
    PHOTOS = "photos"
    LEARNING = "learning"
    RIM = "rim"
    LOCK = "lock"
    START = "start"
    SPEED = "speed"
    MEMORY = "memory"
    TUNING = "tuning"


_ON_PHOTOS = (Part.PHOTOS, Part.LEARNING)


def detector(
    parts: Annotated[list[Part] | None, typer.Argument(help="What to measure.  [default: all]")] = None,
    photos: Annotated[
        Path | None, typer.Option(help="A folder with images/ and labels/, for `photos` and `learning`.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A twentieth of the samples.")] = False,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    json: JsonFlag = False,
) -> None:
    """Measure the detector. `speed`, `memory` and `tuning` need the train extra."""
    with reading_input():
        for part in parts or [part for part in Part if photos or part not in _ON_PHOTOS]:
            for name, figures in _measure(part, photos, 20 if quick else 1, seed):
                if json:
                    emit({"part": name, **figures})
                else:
                    typer.echo("\n".join([name, *(f"  {key:28}{value:.4g}" for key, value in figures.items())]))


def _measure(part: Part, photos: Path | None, fewer: int, seed: int) -> Iterator[tuple[str, dict[str, float]]]:
    from app.bench.detector import accuracy, lock, speed, tuning

    if part in _ON_PHOTOS:
        if photos is None:
            raise ValueError(f"`{part}` needs --photos FOLDER")
        sources = accuracy.measure_photos(photos) if part is Part.PHOTOS else accuracy.measure_learning(photos, seed)
        yield from ((f"{part}: {name}", figures) for name, figures in sources)
        return
    measure, samples = {
        Part.RIM: (accuracy.measure_rim, 1000),
        Part.LOCK: (lock.measure_lock, 1000),
        Part.START: (speed.measure_start, 7),
        Part.SPEED: (speed.measure_speed, 10),
        Part.MEMORY: (speed.measure_memory, 10_000),
        Part.TUNING: (tuning.measure_tuning, 200),
    }[part]
    yield part.value, measure(max(1, samples // fewer), seed)
