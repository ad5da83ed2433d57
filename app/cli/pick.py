"""`capgrasp pick`."""

import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.console import FAILED, JsonFlag, emit, ending_signals, leave, reading_input, show, tell
from app.cli.record import FolderLimitOption, FramesOption, Recorded, RecordOption, SizeLimitOption, recording_to
from app.recording.tally import Tally

if TYPE_CHECKING:
    from app.cells.cell import Cell, Progress, Report
    from grasp.model.faults import Halt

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
    from grasp.model.faults import Halt

    with reading_input():
        open_cell = cell_opener(cell_file, scene, seed, method, flaws=flaws)
        recorded = recording_to(record, frames, size_limit, folder_limit)
        cell = open_cell()
    tally, halted = Tally(), None
    try:
        with interruptions() as stop, closing(cell):
            tell(f"Getting ready: {cell.title}")
            for progress in cell.prepare(stop):
                _tell_the_remarks(progress)
            with closing(_steps(cell, picks, stop, recorded)) as steps:
                for progress in steps:
                    for report in progress.reports:
                        _show_attempt(tally.attempts, report, as_json)
                        tally += Tally.of([report.outcome])
                    _tell_the_ending(progress)
    except Halt as halt:
        halted = halt
    if tally.attempts:
        tell(f"{tally}. Success rate: {tally.success_rate}" if tally.placed or tally.failed else f"{tally}.")
    if halted:
        leave(_coded(halted), FAILED)
    if tally.attempts and not tally.placed:
        raise typer.Exit(FAILED)


def _steps(
    cell: "Cell", picks: int | None, stop: Callable[[], str | None], recorded: Recorded
) -> Generator["Progress", None, None]:
    """Of one job; or, where a PLC starts the cell, of each job that it asks for until capgrasp is interrupted."""
    from grasp.model.faults import Halt

    if not cell.started_by_plc:
        yield from recorded(cell, cell.pick(picks, stop))
        return
    tell("Waiting for the PLC's start signal. Ctrl-C ends.")
    while picks is None or picks > 0:
        if reason := stop():
            tell(f"{reason} capgrasp no longer waits for the PLC.")
            return
        if not cell.idle():
            continue
        try:
            with closing(recorded(cell, cell.pick(picks, stop))) as job:
                for progress in job:
                    if picks is not None:
                        picks -= len(progress.reports)
                    yield progress
        except Halt as halt:
            tell(_coded(halt))


def _show_attempt(earlier: int, report: "Report", as_json: bool) -> None:
    if as_json:
        emit(_line(earlier, report))
    else:
        show(f"{earlier + 1:3}  {report}")


def _tell_the_ending(progress: "Progress") -> None:
    routine = progress.routine
    if routine.finished and not routine.halt:
        tell(f"{routine.doing.removesuffix('.')}.")
    _tell_the_remarks(progress)


def _tell_the_remarks(progress: "Progress") -> None:
    """On a routine's last step: what teaching has found, or what a job has left."""
    if progress.routine.finished:
        for remark in progress.routine.remarks:
            tell(f"  {remark}")


def _coded(halt: "Halt") -> str:
    return f"{halt} (code: {halt.code})"


def _line(earlier: int, report: "Report") -> dict[str, Any]:
    def rounded(fields: Any) -> dict[str, Any]:
        return {key: round(value, 3) if isinstance(value, float) else value for key, value in fields.items()}

    line = {
        "attempt": earlier,
        "number": earlier + 1,
        "outcome": report.outcome,
        "servo_s": report.servo_s,
        "cycle_s": report.cycle_s,
    }
    if report.reason:
        line["reason"] = report.reason
    if report.code:
        line["code"] = report.code
    if report.truth:
        line["truth"] = rounded(report.truth)
    return rounded(line)


@contextmanager
def interruptions() -> Iterator[Callable[[], str | None]]:
    """Turns Ctrl-C, SIGTERM and SIGHUP into a request to stop, so that the arm brakes and the attempt is reported."""
    received: list[int] = []
    numbers = ending_signals()
    before = [signal.signal(number, lambda number, _: received.append(number)) for number in numbers]
    try:
        yield lambda: "Stopped from the terminal." if received else None
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
