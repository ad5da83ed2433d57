"""`capgrasp replay`."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import BAD_INPUT, FAILED, JsonFlag, emit, leave, reading_input, require_display, tell


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A recording; or a video, a folder of photos or a RealSense file.")
    ],
    check: Annotated[bool, typer.Option("--check", help="Re-run it with no window, and compare.")] = False,
    method: Annotated[str | None, typer.Option(metavar="M", help="Another servo method to compare with.")] = None,
    weights: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Other detector weights to compare with.")
    ] = None,
    attempt: Annotated[int | None, typer.Option(min=1, metavar="N", help="Open at the attempt of this number.")] = None,
    no_frames: Annotated[bool, typer.Option("--no-frames", help="With --check: only the commands.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show a recording, or check that today's code still does what it recorded. Never commands a device."""
    from app.cells.choose import method_named

    with reading_input():
        method = method_named(method)
        if check and attempt:
            raise ValueError("--check runs the whole recording, so it cannot go with --attempt")
        if not check and (no_frames or as_json):
            raise ValueError("--no-frames and --json go with --check")
        if no_frames and weights:
            raise ValueError("--weights are tried on the frames, so they cannot go with --no-frames")
    if check:
        _check(file, method, weights, not no_frames, as_json)
    else:
        require_display("`--check` and `capgrasp report` need none.")
        from app.window.replay.launch import show

        with reading_input():
            show(file, attempt and attempt - 1, method, weights, tell)


def _check(file: Path, method: str | None, weights: Path | None, frames: bool, as_json: bool) -> None:
    from app.recording.check import check

    with reading_input(), progress_bar("Checking") as progress:
        result = check(file, method, weights, frames, progress)
    for part in result.parts:
        if not as_json:
            print(part)
            continue
        line = asdict(part)
        if part.difference and not math.isfinite(part.difference.amount or 0):
            line["difference"]["amount"] = None
        emit(line)
    for notice in result.notices[result.damaged :]:
        tell(notice)
    if result.damaged:
        leave(result.notices[0], BAD_INPUT)
    if result.difference:
        raise typer.Exit(FAILED)


@contextmanager
def progress_bar(words: str) -> Iterator[Callable[[float], None]]:
    """On a terminal only. The function takes the share done."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(words, total=1)
        yield lambda share: bar.update(task, completed=share)
