"""Where a job is recorded, and how much of it is kept."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

SMALLEST_LIMIT = 1_000_000


class NotRecorded(ValueError):
    """A recording that was required cannot be begun."""


@dataclass(frozen=True)
class Options:
    """Sizes are in bytes. By default all is kept and nothing is ever deleted."""

    frames: Literal["all", "failed"] = "all"  # "failed": only those of attempts that fail, and of faults
    size_limit: int | None = None  # of this file. Frames stop at nine tenths of it, and the rest at it.
    folder_limit: int | None = None  # of the recordings that capgrasp has named in its folder: the oldest are deleted
    place: Path | None = None  # a folder, or a file whose name is numbered on if it is taken. None: the user's folder.
    required: bool = False  # a job whose recording cannot be begun does not start

    def __post_init__(self) -> None:
        if self.frames not in ("all", "failed"):
            raise ValueError(f"frames must be all or failed, not {self.frames!r}")
        if any(limit is not None and limit < SMALLEST_LIMIT for limit in (self.size_limit, self.folder_limit)):
            raise ValueError("a limit on the size of recordings must be at least 1 MB")
