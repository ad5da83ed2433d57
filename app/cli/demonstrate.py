"""`capgrasp demonstrate`."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from app.cells.instructions import HOW_TO_SHOW, UNKNOWN_PAYLOAD
from app.cli.console import FAILED, leave, reading_input, tell
from app.cli.doctor import CellFileOption
from app.cli.pick import interruptions
from app.cli.teach import press_enter

if TYPE_CHECKING:
    from app.cells.hardware.cell import RealCell


def demonstrate(
    cell_file: CellFileOption,
    count: Annotated[int, typer.Option(min=0, metavar="N", help="How many to show now; 0 only lists them.")] = 1,
    drop: Annotated[int | None, typer.Option(min=1, metavar="N", help="Drop this one, and show none.")] = None,
) -> None:
    """Show a taught cell its way to the caps, by hand. Four or five demonstrations make a route for `cmvs`."""
    from app.cells.config.file import read_cell_file
    from app.cells.hardware.cell import RealCell
    from app.cells.storage.store import CalibrationStore
    from grasp.model.faults import Halt

    with reading_input():
        settings, store = read_cell_file(cell_file), CalibrationStore(cell_file)
        if store.not_ready_reason:
            raise ValueError(store.not_ready_reason)
        if drop:
            store.drop_demonstration(drop - 1)
        elif count:
            store.check_room_for(count)
            cell = RealCell(cell_file, settings)
            store = cell.store
    if count and not drop:
        try:
            with closing(cell):
                _show(cell, count)
        except (Halt, OSError, ValueError) as error:
            leave(str(error), FAILED)
    for number, shown in enumerate(store.demonstrations, 1):
        print("{:3}  to a cap at x {:.3f}, y {:.3f} m".format(number, *shown.cap.centre))
    try:
        store.corridor(settings.rig)
    except ValueError as error:
        tell(str(error))
    else:
        tell("They make a route, which `capgrasp pick --cell` now follows.")


def _show(cell: RealCell, count: int) -> None:
    from rich.console import Console

    from app.cells.commissioning import Commissioning

    if cell.payload() is None:
        press_enter(UNKNOWN_PAYLOAD, "confirm that it is set")
    for _ in range(count):
        press_enter(f"{HOW_TO_SHOW}\nAny program on the robot is stopped, and the arm goes into freedrive.", "begin")
        with interruptions() as stop, Console(stderr=True).status("") as status:
            for progress in Commissioning(cell).demonstrate(stop):
                status.update(str(progress.status))
        tell(f"Saved demonstration {len(cell.store.demonstrations)}.")
