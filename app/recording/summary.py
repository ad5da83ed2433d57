"""A recording in one line of a list."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from app.recording.format.layout import HEADER, SECOND, TOTALS
from app.recording.mcap.container import check_header
from app.recording.mcap.index import read_metadata
from app.recording.tally import Tally


@dataclass(frozen=True)
class Summary:
    path: Path
    title: str  # the cell's
    began: datetime  # in local time
    seconds: float
    size: int  # bytes
    tally: Tally
    closed: bool  # False if it was cut off, or is still being written


def summarise(path: Path) -> Summary:
    """A few small reads, unless it was cut off or has format 1. Raises ValueError for one that cannot be opened."""
    with suppress(OSError, KeyError, ValueError), path.open("rb") as file:
        metadata = read_metadata(file)
        header, totals = metadata[HEADER], metadata[TOTALS]
        began = datetime.fromtimestamp(check_header(path, header) / SECOND).astimezone()
        tally = Tally(int(totals["placed"]), int(totals["failed"]), int(totals["stopped"]))
        return Summary(path, header["title"], began, float(totals["seconds"]), path.stat().st_size, tally, True)
    from app.recording.reader import Recording  # here, as it loads the control code

    with Recording(path) as it:
        return Summary(path, it.title, it.began, it.duration, path.stat().st_size, it.tally, not it.container.cut_off)
