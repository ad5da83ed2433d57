"""`capgrasp init`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import reading_input, tell


def init(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The cell file to write, such as cell.toml.")],
) -> None:
    """Write a starter cell file."""
    from app.cells.config.starter import write_starter

    with reading_input():
        write_starter(file)
    tell(f"Wrote {file}. Set the arm's model and address in it, then run `capgrasp doctor --cell` on it.")
