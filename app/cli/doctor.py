"""`capgrasp doctor`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import FAILED, JsonFlag, emit, reading_input

CellFileOption = Annotated[Path, typer.Option("--cell", metavar="FILE", help="The cell file.")]


def doctor(cell_file: CellFileOption, as_json: JsonFlag = False) -> None:
    """Check a cell. Nothing moves, and a program on the robot keeps running."""
    from app.cells.config.file import read_cell_file
    from app.cells.hardware.doctor import Doctor

    with reading_input():
        settings = read_cell_file(cell_file)
    healthy = True
    for finding in Doctor(cell_file, settings).findings():
        healthy = healthy and bool(finding.ok)
        if as_json:
            emit(asdict(finding))
        else:
            word, colour = {True: ("ok", "green"), False: ("FAIL", "red"), None: ("-", None)}[finding.ok]
            typer.echo(f"{typer.style(f'{word:4}', fg=colour)}  {finding.check:14}  {finding.detail}")
    if not healthy:
        raise typer.Exit(FAILED)
