"""`capgrasp pick`."""

import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.console import FAILED, JsonFlag, emit, leave, reading_input, tell
from app.cli.record import FolderLimitOption, FramesOption, Recorded, RecordOption, SizeLimitOption, recording_to

if TYPE_CHECKING:
    from app.cells.cell import Cell, Report

CellOption = Annotated[Path | None, typer.Option("--cell", metavar="FILE", help="A cell file. Default: the simulator.")]
SceneOption = Annotated[str | None, typer.Option(metavar="NAME", help="The simulated scene. Default: table.")]
SeedOption = Annotated[int | None, typer.Option(min=0, metavar="N", help="Draws the simulated cell. Default: 0.")]
FlawsOption = Annotated[
    str | None, typer.Option(metavar="GRADE", help="The simulated cell's: none, typical or harsh. Default: typical.")
]
MethodOption = Annotated[
    str | None, typer.Option(metavar="M", help="The servo method. Default: dqn-kalman, or cmvs on a shown route.")
]


def pick(
    cell_file: CellOption = None,
    scene: SceneOption = None,
    seed: SeedOption = None,
    flaws: FlawsOption = None,
    picks: Annotated[int | None, typer.Option(min=1, metavar="N", help="End after this many attempts.")] = None,
    method: MethodOption = None,
    record: RecordOption = None,
    frames: FramesOption = None,
    size_limit: SizeLimitOption = None,
    folder_limit: FolderLimitOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Pick caps with no window, until the table is clear."""
    from app.cells.choose import cell_opener
    from grasp.faults import Halt

    with reading_input():
        recorded = recording_to(record, frames, size_limit, folder_limit)
        cell = cell_opener(cell_file, scene, seed, method, flaws=flaws)()
    outcomes: list[str] = []
    try:
        with closing(cell), interruptions() as stop:
            tell(f"Getting ready: {cell.title}")
            for _ in cell.prepare(stop):
                pass
            for report in _reports(cell, picks, stop, recorded):
                if as_json:
                    emit(_line(len(outcomes), report))
                else:
                    print(f"{len(outcomes) + 1:3}  {report}", flush=True)
                outcomes.append(report.outcome)
    except Halt as halt:
        leave(str(halt), FAILED)
    tell(f"Placed {outcomes.count('placed')} of {len(outcomes)}." if outcomes else "There is no cap to pick.")
    if outcomes and "placed" not in outcomes:
        raise typer.Exit(FAILED)


def _reports(cell: "Cell", picks: int | None, stop: Callable[[], str | None], recorded: Recorded) -> Iterator["Report"]:
    """Of one job; or, where a PLC starts the cell, of each job that it asks for until capgrasp is interrupted."""
    from grasp.faults import Halt

    if not cell.started_by_plc:
        for progress in recorded(cell, cell.pick(picks, stop)):
            yield from progress.reports
        return
    tell("Waiting for the PLC's start signal. Ctrl-C ends.")
    while picks != 0 and not stop():
        if cell.idle():
            try:
                for progress in recorded(cell, cell.pick(picks, stop)):
                    picks = picks and picks - len(progress.reports)
                    yield from progress.reports
            except Halt as halt:
                tell(str(halt))


def _line(number: int, report: "Report") -> dict[str, Any]:
    def rounded(fields: Any) -> dict[str, Any]:
        return {key: round(value, 3) if isinstance(value, float) else value for key, value in fields.items()}

    line = {"attempt": number, "outcome": report.outcome, "servo_s": report.servo_s, "cycle_s": report.cycle_s}
    return (
        rounded(line)
        | ({"reason": report.reason} if report.reason else {})
        | ({"truth": rounded(report.truth)} if report.truth else {})
    )


@contextmanager
def interruptions() -> Iterator[Callable[[], str | None]]:
    """Turns Ctrl-C and SIGTERM into a request to stop, so that the arm brakes and the attempt is still reported."""
    received: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(number, lambda number, _: received.append(number)) for number in numbers]
    try:
        yield lambda: "Stopped from the terminal." if received else None
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
